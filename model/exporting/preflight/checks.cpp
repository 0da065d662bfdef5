#include "model/exporting/preflight/checks.h"

#include "model/exporting/export_formats.h"

#include <QLocale>

namespace hexfolio {
namespace {

QString number(double value, int decimals = 0) {
    return QLocale().toString(value, 'f', decimals);
}

/// "Edge labels: “12” and 33 more", which each message goes on from.
QString subjectOf(const WorstCase& worst) {
    if (worst.subject.isEmpty())
        return worst.count > 1 ? tr("%1, in %2 places").arg(worst.layerName, number(double(worst.count)))
                               : worst.layerName;
    const QString text = worst.subject.size() > 30 ? worst.subject.left(29) + "…" : worst.subject;
    return worst.count > 1
               ? tr("%1 (“%2” and %3 more)").arg(worst.layerName, text, number(double(worst.count - 1)))
               : tr("%1 (“%2”)").arg(worst.layerName, text);
}

QString waysToEnlarge(LayerId layer) {
    if (layer == layers::cellLabels || layer == layers::edgeLabels)
        return tr("Raise the labels’ size, use larger cells, or turn the labels off.");
    if (layer == layers::figures)
        return tr("Use fewer columns or larger paper.");
    if (layer == layers::text)
        return tr("Raise its size.");
    if (layer == layers::tokens)
        return tr("Use wider tokens or fewer letters.");
    return tr("Use larger cells or shorter text.");
}

QString waysToThicken(LayerId layer) {
    if (layer == layers::grid || layer == layers::cells)
        return tr("Raise the line width.");
    if (layer == layers::figures)
        return waysToEnlarge(layer);
    if (layer == layers::lowerPictures || layer == layers::upperPictures)
        return tr("Make the picture larger, or thicken its lines.");
    return layer == layers::tokens ? tr("Use wider tokens.") : tr("Use larger cells.");
}

} // namespace

int wantedDpi(const ExportOptions& options) {
    return formatOf(options).hasDpi ? std::min(300, options.dpi) : 300;
}

Finding findingOf(const WorstCase& worst, const ExportOptions& options) {
    using enum Finding::Level;
    const QString subject = subjectOf(worst);
    const double measure = worst.measure;
    switch (worst.check) {
    case Check::Glyph:
        return {Error, "glyph",
                tr("%1: no installed font has every character, so some would print as boxes. Install a font "
                   "that has them, other than as colour emoji, or change the text.")
                    .arg(subject)};
    case Check::SafeZone:
        return {Warning, "safe-zone",
                tr("%1: within %2 of the edge or beyond it, where the trim may cut. Widen the margin, or use "
                   "smaller cells.")
                    .arg(subject, options.press.safeZone.display(options.unit))};
    case Check::Fold:
        return {
            Warning, "fold",
            tr("%1: across a fold, where print cracks and wears. Move it off the fold, or accept the crease.")
                .arg(subject)};
    case Check::TextSize:
        // A handout's figures are reduced on purpose, and their captions name the cells.
        return {measure < 4 && worst.layerId != layers::figures ? Error : Warning, "text-size",
                tr("%1: as small as %2 pt, and text under %3 pt is hard to read. %4")
                    .arg(subject, number(measure, 1), number(smallestText), waysToEnlarge(worst.layerId))};
    case Check::TextContrast:
        return {
            measure < 1.5 ? Error : Warning, "text-contrast",
            tr("%1: too faint, with a contrast of %2 to 1 where %3 is needed. Change its colour or the one "
               "behind it.")
                .arg(subject, number(measure, 1), number(faintestText))};
    case Check::LineWidth:
        return {Warning, "line-width",
                tr("%1: lines as thin as %2 pt, and those under %3 pt may break up or vanish. %4")
                    .arg(worst.layerName, number(measure, 2), number(thinnestLine, 2),
                         waysToThicken(worst.layerId))};
    case Check::Resolution:
        return {
            measure < wantedDpi(options) / 3.0 ? Error : Warning, "resolution",
            tr("The picture “%1” has %2 dpi at this size, and will look soft under %3. Use a file with %4 "
               "times as many pixels across, or make it smaller.")
                .arg(worst.subject, number(measure), number(wantedDpi(options)),
                     number(std::ceil(10 * wantedDpi(options) / measure) / 10, 1))};
    case Check::Ink:
        break;
    }
    return {
        Warning, "ink",
        tr("%1: %2 takes %3% of ink, over the limit of %4%. It will be held to the limit and print a little "
           "paler; choose a lighter colour to decide how.")
            .arg(worst.layerName, worst.subject, number(-measure), number(options.press.inkLimitPercent))};
}

} // namespace hexfolio
