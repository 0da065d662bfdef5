#pragma once

#include "model/drawing/composer.h"
#include "model/exporting/diagrams/diagram_options.h"
#include "model/exporting/laser/laser_settings.h"
#include "model/exporting/own_settings.h"
#include "model/exporting/paper.h"
#include "model/exporting/press/press_settings.h"

#include <QDateTime>

namespace hexfolio {

/// This is the key of the kind that an export has unless another is chosen.
inline const QString artworkKind = "artwork";

/// This is everything about an export but its document and its path.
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
    enum class Ink { Full, Low };
    Ink ink = Ink::Full;
    /// For the lengths in a job's facts.
    Unit unit = Unit::Millimetre;

    /// When the document's file was saved, for a PDF that must be dated.
    QDateTime sourceTime;
    /// A PNG's resolution is lowered until no side is longer; 0 for no limit.
    int maxPixels = 0;

    // Several kinds share these, or preflight and the writers read them.
    Paper paper;
    PressSettings press;
    Cutter cutter;
    DiagramOptions figures;

    /// Whatever only one kind needs is in here.
    OwnSettings own;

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
