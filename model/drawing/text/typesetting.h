#pragma once

#include "model/drawing/drawing.h"
#include "model/drawing/typeface.h"

namespace hexfolio {

/// Books, handouts and plans set their running text in this.
constexpr Colour textOnPaper = Colour::rgb(0x191919);

inline const QString builtInFamily = "Lato";
/// Of the built-in family's capitals and figures, in ems.
constexpr double capHeight = 0.72;

/// Shapes one line in any script. Text that the built-in family covers never touches the system's
/// fonts, which keeps start-up quick and the bytes of an export the same on every machine.
TextLine shapeLine(const QString& text, const FontChoice& font = {});

/// The line with the middle of its capitals at `centre`, set smaller if it would exceed `widest`.
Text centredText(TextLine line, QPointF centre, double size, Colour colour, double widest = 1e9);

/// Whether some character had no glyph in any font.
bool lacksGlyphs(const TextLine& line);
bool isInstalled(const QString& family);

/// Makes the built-in family available to widgets and to QFont.
void registerBuiltInFamily();

} // namespace hexfolio
