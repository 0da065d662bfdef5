#include "model/exporting/laser/laser.h"

#include "model/base/limits.h"
#include "model/drawing/bounds.h"
#include "model/exporting/laser/engraving.h"
#include "model/exporting/laser/panels.h"
#include "model/exporting/laser/parts.h"

#include <QLocale>

namespace hexfolio {
namespace {

QRectF cutBox(const Cutting& cutting) {
    QRectF box;
    for (const QPainterPath& cut : cutting.cuts)
        box |= cut.boundingRect();
    return box;
}

/// The cells of one veneer, nested. With no bed they make one sheet that is about square.
QList<Berth> nestCells(const QList<const Part*>& cells, const Document& document, const Cutter& cutter) {
    const QSizeF size = cutBox(cells.first()->cutting).size();
    const double pitch = std::min(size.width(), size.height()) + partGap;
    const double side = (std::ceil(std::sqrt(double(cells.size()))) + 1) * pitch;
    const Orientation orientation = document.board.plan.orientation;
    // Rounded corners make a tile's box narrower than its flats are apart, so the pitch is from the cell.
    const double apart = document.cellStyle.form == CellStyle::Form::Tiles
                             ? document.board.cellSize.mm() * (1 - document.cellStyle.gapPercent / 100) +
                                   cutter.kerf.mm() + partGap
                             : pitch;
    const QList<QPointF> places =
        honeycomb(orientation, apart, size, cutter.hasBed ? cutter.bed() : QSizeF(side, side), cells.size());
    QList<Berth> berths;
    for (qsizetype i = 0; i < cells.size() && !places.isEmpty(); ++i) {
        const QPointF shift = places[i % places.size()] - cutBox(cells[i]->cutting).center();
        berths.append({i / places.size(), QTransform::fromTranslate(shift.x(), shift.y())});
    }
    return berths;
}

QList<Berth> berthsOf(const QList<const Part*>& parts, const Document& document, const Cutter& cutter) {
    if (parts.first()->isCell) {
        if (QList<Berth> nested = nestCells(parts, document, cutter); !nested.isEmpty())
            return nested;
    }
    QList<QRectF> boxes;
    for (const Part* part : parts)
        boxes << cutBox(part->cutting);
    constexpr double boundless = 1e9;
    return packInRows(boxes, cutter.hasBed ? cutter.bed() : QSizeF(boundless, boundless), partGap);
}

/// The board or its frame first, then the veneers from light to dark. Also tells where each part went.
QList<CuttingSheet> sheetsOf(const QList<Part>& parts, const Document& document, const ExportOptions& options,
                             QList<Berth>& berthsByPart) {
    berthsByPart.resize(parts.size());
    QMap<std::tuple<double, Colour, bool>, QList<const Part*>> stocks;
    for (const Part& part : parts)
        stocks[{part.veneer.isVisible() ? -part.veneer.luminance() : -2, part.veneer, !part.isCell}] << &part;
    QList<CuttingSheet> sheets;
    for (const QList<const Part*>& stock : std::as_const(stocks)) {
        const QList<Berth> berths = berthsOf(stock, document, options.cutter);
        const qsizetype first = sheets.size();
        const Colour veneer = stock.first()->veneer;
        const QString name = veneer.isVisible()      ? tr("Veneer %1").arg(veneer.name())
                             : options.laser.isInlay ? tr("Frame")
                                                     : QString();
        for (qsizetype i = 0; i < stock.size(); ++i) {
            while (sheets.size() <= first + berths[i].sheet)
                sheets.append({name, {}, {}, veneer.isVisible() ? white.mixedWith(veneer, 0.6) : white});
            sheets[first + berths[i].sheet].cutting.add(stock[i]->cutting, berths[i].transform);
            berthsByPart[stock[i] - parts.constData()] = {first + berths[i].sheet, berths[i].transform};
        }
    }
    for (CuttingSheet& sheet : sheets) {
        sheet.box = cutBox(sheet.cutting);
        // A little in from the corner of the bed, where there is room.
        if (const QSizeF bed = options.cutter.bed(); options.cutter.hasBed) {
            const QSizeF rim = ((bed - sheet.box.size()) / 2).boundedTo({partGap, partGap});
            sheet.box = {sheet.box.topLeft() - QPointF(rim.width(), rim.height()), bed};
        }
    }
    return sheets;
}

std::function<Spot(const QRectF&)> locatorOf(const QList<Part>& parts, const QList<Berth>& berths) {
    QList<QPolygonF> outlines;
    for (const Part& part : parts)
        outlines << *std::max_element(
            part.shape.begin(), part.shape.end(),
            [](const QPolygonF& a, const QPolygonF& b) { return sizeOf(a) < sizeOf(b); });
    // An inlay's cells come before the frame that is around them all.
    return [outlines, berths](const QRectF& place) {
        qsizetype part = 0;
        while (part + 1 < outlines.size() && !outlines[part].containsPoint(place.center(), Qt::OddEvenFill))
            ++part;
        return Spot{berths[part].sheet, berths[part].transform.mapRect(place)};
    };
}

QList<Fact> partFacts(const QList<Part>& parts) {
    QMap<Colour, qint64> counts;
    for (const Part& part : parts)
        ++counts[part.veneer];
    const qint64 panels = counts.take(Colour());
    QList<Fact> facts;
    if (panels > 1)
        facts.append({tr("Panels"), QLocale().toString(panels)});
    if (!counts.isEmpty())
        facts.append({tr("Inlay"), tr("%1 in %2")
                                       .arg(counted(parts.size() - panels, tr("%1 part"), tr("%1 parts")),
                                            counted(counts.size(), tr("%1 veneer"), tr("%1 veneers")))});
    return facts;
}

Status checkBoard(const Document& document, const ExportOptions& options) {
    const qint64 cells = document.board.cells().size();
    if (cells > limits::laserCells)
        return Diagnostic{tr("The board has %1 cells; the limit for a laser cutter is %2. Make it smaller.")
                              .arg(QLocale().toString(cells), QLocale().toString(limits::laserCells))};
    const double hole = cellShape(document.cellStyle, document.board.layout()).boundingRect().width();
    const bool isCut = options.laser.holes == LaserSettings::Holes::Cut || options.laser.isInlay;
    if (hasRoundCells(document) && isCut && hole > 0 && hole <= options.cutter.kerf.mm())
        return Diagnostic{
            tr("The holes are no wider than the kerf. Make them larger, or score them instead.")};
    return checkColours(options.cutter);
}

} // namespace

Fields laserFields(ExportOptions& options, const Document& document) {
    LaserSettings& laser = options.laser;
    const bool isRound = hasRoundCells(document);
    const bool hasShades = !laser.isInlay && !(isRound && laser.holes == LaserSettings::Holes::Cut);
    const Fields own{
        {"inlay", tr("Inlay, a veneer for each colour"), SwitchField{&laser.isInlay}, true,
         tr("Cut every cell as a part, with a sheet for each colour and one for the frame")},
        {"holes", tr("Pits and peg holes"),
         choiceOf(laser.holes, {{"cut", tr("Cut through")}, {"score", tr("Scored")}}),
         isRound && !laser.isInlay},
        {"shades", tr("Cell shades"),
         choiceOf(laser.shades,
                  {{"fill", tr("Grey fills")}, {"hatch", tr("Hatching")}, {"none", tr("None")}}),
         hasShades, tr("How the darker cells are engraved; the lightest stay bare")},
        {"hatch_spacing", tr("Hatch spacing"),
         LengthField{&laser.hatchSpacing, Length::mm(0.5), Length::mm(20)},
         hasShades && laser.shades == LaserSettings::Shades::Hatch},
    };
    return own + fieldsOf(options.cutter);
}

QStringList laserAdvice(const Document& document, const ExportOptions& options) {
    constexpr Length weakestWeb = Length::mm(1.5);
    const CellStyle& style = document.cellStyle;
    const bool hasHoles =
        hasRoundCells(document) && options.laser.holes == LaserSettings::Holes::Cut && !options.laser.isInlay;
    const QSizeF shape = cellShape(style, document.board.layout()).boundingRect().size();
    const Length web = style.form == CellStyle::Form::Tiles
                           ? document.board.cellSize * (style.gapPercent / 100)
                           : document.board.cellSize - Length::mm(shape.width());
    const bool hasSockets = options.laser.isInlay && !cellsAbut(style);
    QStringList advice;
    if ((hasHoles || hasSockets) && web < weakestWeb)
        advice << tr("Only %1 is left between two holes, which may burn through. Leave at least %2.")
                      .arg(web.display(options.unit), weakestWeb.display(options.unit));
    if (hasHoles && style.form == CellStyle::Form::Pits &&
        (document.cellLabels.shown || !document.board.notes.isEmpty() || !document.board.terrains.isEmpty()))
        advice << tr("Labels and symbols in the pits would fall out with them, so they are not engraved. "
                     "Score the pits to keep them.");
    if (std::any_of(document.pictures.begin(), document.pictures.end(),
                    [](const Picture& picture) { return picture.depth == Picture::Depth::Background; }))
        advice << tr("A background picture is not engraved. To engrave it, place it under the cells.");
    return advice;
}

Status checkColours(const Cutter& cutter) {
    if (cutter.cutColour == cutter.scoreColour || cutter.cutColour == cutter.engraveColour ||
        cutter.scoreColour == cutter.engraveColour)
        return Diagnostic{
            tr("A cutter tells engraving, scoring and cutting apart by colour, and two of them have "
               "the same one. Give each its own.")};
    return {};
}

Result<Job> layOutLaser(const JobRequest& request) {
    const Document& document = request.document;
    const ExportOptions& options = request.options;
    Progress& progress = request.progress;
    if (const Status checked = checkBoard(document, options); !checked)
        return checked.error();
    const auto inked = std::make_shared<const Composer>(
        inOneInk(document), ComposeOptions{.setup = request.contents.setup}, request.earlier);
    progress.beginStage(0, 0.01);
    auto parts = partsOf(document, inked->page(), options.laser, options.cutter, progress);
    if (!parts)
        return parts.error();
    const QList<Burn> burns = engravingOf(document, *inked, options.laser, progress);
    progress.beginStage(0.7, 0.9);
    markParts(*parts, document, burns, options.laser, options.cutter, progress);
    progress.beginStage(0.9, 1);
    QList<Berth> berths;
    auto job =
        cuttingJob(sheetsOf(*parts, document, options, berths), options.cutter, options.unit, progress);
    if (!job)
        return job;
    job->finishedSize = inked->page().trimBox.size();
    job->facts = partFacts(*parts) + job->facts;
    job->board = inked;
    job->locate = locatorOf(*parts, berths);
    job->warnings = laserAdvice(document, options);
    return job;
}

} // namespace hexfolio
