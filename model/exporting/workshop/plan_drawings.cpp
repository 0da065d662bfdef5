#include "model/exporting/workshop/plan_drawings.h"

#include "model/drawing/bounds.h"
#include "model/drawing/layers/layers.h"
#include "model/drawing/paths.h"
#include "model/drawing/text/typesetting.h"
#include "model/exporting/output_kinds.h"

#include <QtMath>

namespace hexfolio {
namespace {

Text planLabel(const QString& words, QPointF centre, double size = PlanPages::typeSize, double widest = 1e9) {
    return centredText(shapeLine(words), centre, size, textOnPaper, widest);
}

Figure doubleArrow(QPointF from, QPointF to, double head) {
    QPainterPath path = linePath(from, to);
    const QPointF way = unit(to - from) * head;
    for (const auto& [tip, back] : {std::pair(from, way), std::pair(to, -way)})
        path.addPolygon(QPolygonF({tip + back + 0.35 * across(back), tip, tip + back - 0.35 * across(back)}));
    return {path, {}, {textOnPaper, 0.15}};
}

/// The part's grain is a line that breaks for its label.
Items mapPart(const Part& part, const WoodNeed& wood, const QTransform& toPage, double cell) {
    const QPointF middle = toPage.map(middleOf(part, cell));
    const double across = cell * scaleOf(toPage), size = std::clamp(0.25 * across, 2.15, 4.0);
    Items items{
        Figure{toPage.map(pathOf(part.shape)), white.mixedWith(wood.colour, 0.3), {textOnPaper, 0.15}}};
    if (wood.grainDegrees) {
        const QPointF way = QTransform().rotate(*wood.grainDegrees).map(QPointF(across, 0)),
                      aside = hexfolio::across(way);
        QPainterPath lines;
        for (const double offset : {-0.26, 0.0, 0.26})
            lines.addPath(linePath(middle + aside * offset - way * (0.46 - 0.6 * std::abs(offset)),
                                   middle + aside * offset + way * (0.46 - 0.6 * std::abs(offset))));
        items.emplace_back(Figure{lines, {}, {wood.colour.mixedWith(black, 0.35), 0.14}});
    }
    const Text label = planLabel(wood.letter + QString::number(part.number), middle, size);
    items.emplace_back(Figure{boxPath(boxAround(middle, QSizeF(label.line.advance + 0.2, 1.1) * size)),
                              white.mixedWith(wood.colour, 0.3)});
    items.emplace_back(label);
    return items;
}

Items cellTemplate(const QPainterPath& shape, QPointF centre, Unit unit) {
    const QRectF box = shape.boundingRect().translated(centre);
    return {Figure{shape.translated(centre), {}, {textOnPaper, 0.15, Qt::FlatCap, Qt::MiterJoin}},
            Figure{linePath(centre - QPointF(2, 0), centre + QPointF(2, 0)), {}, {textOnPaper, 0.12}},
            Figure{linePath(centre - QPointF(0, 2), centre + QPointF(0, 2)), {}, {textOnPaper, 0.12}},
            doubleArrow(box.bottomLeft() + QPointF(0, 3), box.bottomRight() + QPointF(0, 3), 1.6),
            planLabel(Length::mm(box.width()).display(unit), {centre.x(), box.bottom() + 6}),
            doubleArrow(box.topRight() + QPointF(3, 0), box.bottomRight() + QPointF(3, 0), 1.6),
            planLabel(Length::mm(box.height()).display(unit), {box.right() + 13, centre.y()})};
}

/// This is the end of one member, with its outer edge along the top of the room.
Items mitreTemplate(const CuttingList& list, const QRectF& room, const Document& document, Unit unit) {
    const double slope = std::tan(qDegreesToRadians(list.mitreDegrees)),
                 end = room.left() + std::min(room.width() - 52, 120.0);
    Items items;
    double depth = 0, labelTop = 0;
    for (const Band& band : list.bands) {
        const double from = std::exchange(depth, std::min(room.height(), depth + band.width.mm()));
        if (depth <= from)
            break;
        const QPolygonF strip({{room.left(), from},
                               {end - slope * from, from},
                               {end - slope * depth, depth},
                               {room.left(), depth}});
        items.emplace_back(Figure{polygonPath(strip.translated(0, room.top())),
                                  white.mixedWith(band.colour, 0.3),
                                  {textOnPaper, 0.12}});
        const double y = std::max((from + depth) / 2, labelTop);
        labelTop = y + 3.6;
        items.emplace_back(
            Figure{linePath({end - slope * (from + depth) / 2 + 0.6, room.top() + (from + depth) / 2},
                            {end + 5, room.top() + y}),
                   {},
                   {Colour::rgb(0x888888), 0.12}});
        const TextLine words = shapeLine(band.width.display(unit) + ' ' + veneerName(band.colour, document));
        const double size = std::min(2.8, 45 / words.advance);
        items.emplace_back(Text{words, {end + 6, room.top() + y + capHeight * size / 2}, size, textOnPaper});
    }
    return items;
}

} // namespace

Status addNumberedMap(PlanPages& pages, const CuttingList& list, const Document& document,
                      Progress& progress) {
    const double cell = document.board.cellSize.mm();
    const QRectF whole = document.board.bounds();
    const double leastCell = 4.2 + 1.5 * double(QString::number(list.parts.size()).size());
    constexpr double headroom = 24;
    const QSizeF room = pages.area().size() - QSizeF(0, headroom);
    const double fitting = std::min(room.width() / whole.width(), room.height() / whole.height());
    const double scale = std::clamp(fitting, leastCell / cell, std::max(1.0, leastCell / cell));
    // Each part goes on the page that holds its middle, so the pages leave room for half a cell.
    const QSizeF window = scale > fitting ? room / scale - QSizeF(1.2, 1.2) * cell : whole.size();
    QMap<std::pair<int, int>, QList<const Part*>> byWindow;
    for (const Part& part : list.parts) {
        const QPointF place = middleOf(part, cell) - whole.topLeft();
        byWindow[{int(place.y() / window.height()), int(place.x() / window.width())}] << &part;
    }
    if (Status counted = checkSheetCount(byWindow.size()); !counted)
        return counted;
    for (const auto& [place, parts] : byWindow.asKeyValueRange()) {
        if (!progress.report(pages.pages().size(), byWindow.size() + 2))
            return Progress::cancellation();
        pages.beginPage();
        pages.addHeading(byWindow.size() == 1
                             ? tr("The map")
                             : tr("The map: row %1, column %2").arg(place.first + 1).arg(place.second + 1));
        pages.addText(tr("Each part has its wood’s letter and its own number. The lines in a part show how "
                         "its grain runs."));
        const QRectF box = pages.reserve(std::min(pages.heightLeft(), room.height()));
        const QPointF middle = whole.topLeft() + QPointF((place.second + 0.5) * window.width(),
                                                         (place.first + 0.5) * window.height());
        Group map{{}, {}, boxPath(grown(box, 0.5))};
        for (const Part* part : parts)
            append(map.items, mapPart(*part, list.woodOf(*part),
                                      translationBy(-middle) * QTransform::fromScale(scale, scale) *
                                          translationBy(box.center()),
                                      cell));
        pages.draw({map});
    }
    return {};
}

QStringList addTemplates(PlanPages& pages, const CuttingList& list, const Document& document, Unit unit) {
    pages.beginPage();
    pages.addHeading(tr("Templates, at full size"));
    const Length ruler = unit == Unit::Inch ? Length::mm(3 * mmPerInch) : Length::mm(100);
    pages.addText(tr("Print this page at 100%, and not fitted to the paper. This line is then %1 long.")
                      .arg(ruler.display(unit)));
    const QRectF line = pages.reserve(6);
    pages.draw(
        {doubleArrow({line.left(), line.center().y()}, {line.left() + ruler.mm(), line.center().y()}, 2)});

    QStringList warnings;
    const QPainterPath shape = cellShape(document.cellStyle, document.board.layout());
    const QSizeF size = shape.boundingRect().size() + QSizeF(26, 12);
    if (size.width() > pages.area().width() || size.height() > pages.area().height() - 12) {
        warnings << tr(
            "A cell is too large for this paper, so the plan has no template for it. Choose larger paper.");
    } else {
        if (size.height() + 12 > pages.heightLeft())
            pages.beginPage();
        pages.addHeading(tr("A cell"), 3.8);
        const QRectF room = pages.reserve(size.height());
        pages.draw(
            cellTemplate(shape, room.topLeft() - shape.boundingRect().topLeft() + QPointF(1, 1), unit));
    }
    if (list.mitreDegrees > 0) {
        const double depth =
            std::min(Border{.bands = list.bands}.frameWidth().mm(), 0.5 * pages.area().width());
        const double height = depth + 3.6 * double(list.bands.size());
        if (height + 20 > pages.heightLeft())
            pages.beginPage();
        pages.addHeading(tr("A mitre, %1° from square").arg(list.mitreDegrees), 3.8);
        pages.addText(tr("The outer edge of the frame is at the top."));
        const QRectF room = pages.reserve(height);
        pages.draw(mitreTemplate(list, {room.topLeft() + QPointF(0, 2), QSizeF(room.width(), depth)},
                                 document, unit));
    }
    return warnings;
}

} // namespace hexfolio
