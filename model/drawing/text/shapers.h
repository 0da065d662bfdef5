#pragma once

#include "model/drawing/drawing.h"
#include "model/drawing/typeface.h"

// The two ways that shapeLine() has of turning text into glyphs.

namespace hexfolio {

/// This shares a stretch of a line evenly among the characters of `text`.
void spreadCharacters(QList<PlacedCharacter>& characters, QStringView text, double left, double width,
                      bool isRightToLeft);

QByteArray builtInFontFile(const FontChoice& font);
/// HarfBuzz on the compiled-in font.
TextLine shapeWithBuiltIn(const QString& text, const FontChoice& font);
/// Qt's text layout, with its font fallback and its handling of right-to-left scripts.
TextLine shapeWithInstalled(const QString& text, const FontChoice& font);

} // namespace hexfolio
