#pragma once

#include "model/drawing/composer.h"
#include "model/exporting/diagrams/diagram_options.h"
#include "model/exporting/laser/laser_settings.h"
#include "model/exporting/paper.h"
#include "model/exporting/press/press_settings.h"
#include "model/exporting/tiles/tile_settings.h"
#include "model/exporting/tokens/token_settings.h"

#include <QDateTime>

namespace hexfolio {

inline const QString artworkKind = "artwork";
inline const QString tilesKind = "tiles";
inline const QString pressKind = "press";

/// Everything about an export but its document and its path. Each kind of output has a member for
/// its own settings.
struct ExportOptions {
    enum class TextAs { Outlines, Live };

    /// The suffix of one of exportFormats().
    QString format = "pdf";
    int dpi = 300;
    TextAs textAs = TextAs::Outlines;
    /// Its shading is worked out from `overlay`, and its bleed is for artwork only.
    ComposeOptions contents;
    OverlayKind overlay = OverlayKind::None;
    /// The key of one of outputKinds().
    QString kind = artworkKind;
    /// The board ends at its outer cell edges, whatever its frame.
    bool cutsAlongCells = false;
    /// For the lengths in a job's facts.
    Unit unit = Unit::Millimetre;

    /// When the document's file was saved, for a PDF that must be dated.
    QDateTime sourceTime;
    /// A PNG's resolution is lowered until no side is longer; 0 for no limit.
    int maxPixels = 0;

    Paper paper;
    TileSettings tiles;
    PressSettings press;
    Cutter cutter;
    LaserSettings laser;
    TokenSettings tokens;
    DiagramOptions figures;

    bool operator==(const ExportOptions&) const = default;
};

/// Choosing a kind also picks a format that it allows.
Field kindField(ExportOptions& options);
/// The format, among those of the options' kind, and its settings.
Fields formatFields(ExportOptions& options);
/// What stands on the board and where it ends, less what the options' kind ignores.
Fields contentFields(ExportOptions& options, const Document& document);
/// The kind, its own fields and both of the above: what the command line sets and a preset saves.
Fields fieldsOf(ExportOptions& options, const Document& document);

/// The options' contents, with the overlay worked out.
Result<ComposeOptions> contentsOf(const ExportOptions& options, const Document& document, Progress& progress);

} // namespace hexfolio
