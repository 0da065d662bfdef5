#include "model/exporting/laser/nesting.h"

#include "model/drawing/bounds.h"

namespace hexfolio {
namespace {

QRectF cutBox(const Cutting& cutting) {
    QRectF box;
    for (const QPainterPath& cut : cutting.cuts)
        box |= cut.boundingRect();
    return box;
}

/// The cells of one veneer, nested. With no bed they make one sheet that is about square.
QList<SheetPlace> nestCells(const QList<const Part*>& cells, const Document& document, const Cutter& cutter) {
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
    QList<SheetPlace> sheetPlaces;
    for (qsizetype i = 0; i < cells.size() && !places.isEmpty(); ++i) {
        const QPointF shift = places[i % places.size()] - cutBox(cells[i]->cutting).center();
        sheetPlaces.append({i / places.size(), QTransform::fromTranslate(shift.x(), shift.y())});
    }
    return sheetPlaces;
}

QList<SheetPlace> sheetPlacesOf(const QList<const Part*>& parts, const Document& document,
                                const Cutter& cutter) {
    if (parts.first()->isCell) {
        if (QList<SheetPlace> nested = nestCells(parts, document, cutter); !nested.isEmpty())
            return nested;
    }
    QList<QRectF> boxes;
    for (const Part* part : parts)
        boxes << cutBox(part->cutting);
    constexpr double boundless = 1e9;
    return packInRows(boxes, cutter.hasBed ? cutter.bed() : QSizeF(boundless, boundless), partGap);
}

} // namespace

QList<CuttingSheet> sheetsOf(const QList<Part>& parts, const Document& document, const ExportOptions& options,
                             QList<SheetPlace>& placesByPart) {
    placesByPart.resize(parts.size());
    QMap<std::tuple<double, Colour, bool>, QList<const Part*>> stocks;
    for (const Part& part : parts)
        stocks[{part.veneer.isVisible() ? -part.veneer.luminance() : -2, part.veneer, !part.isCell}] << &part;
    QList<CuttingSheet> sheets;
    for (const QList<const Part*>& stock : std::as_const(stocks)) {
        const QList<SheetPlace> sheetPlaces = sheetPlacesOf(stock, document, options.cutter);
        const qsizetype first = sheets.size();
        const Colour veneer = stock.first()->veneer;
        const QString name = veneer.isVisible()                        ? tr("Veneer %1").arg(veneer.name())
                             : options.own.of<LaserSettings>().isInlay ? tr("Frame")
                                                                       : QString();
        for (qsizetype i = 0; i < stock.size(); ++i) {
            while (sheets.size() <= first + sheetPlaces[i].sheet)
                sheets.append({name, {}, {}, veneer.isVisible() ? white.mixedWith(veneer, 0.6) : white});
            sheets[first + sheetPlaces[i].sheet].cutting.add(stock[i]->cutting, sheetPlaces[i].transform);
            placesByPart[stock[i] - parts.constData()] = {first + sheetPlaces[i].sheet,
                                                          sheetPlaces[i].transform};
        }
    }
    for (CuttingSheet& sheet : sheets) {
        sheet.box = cutBox(sheet.cutting);
        // A little in from the corner of the bed, where there is room.
        if (const QSizeF bed = options.cutter.bed(); options.cutter.hasBed) {
            const QSizeF rim = ((bed - sheet.box.size()) / 2).boundedTo({partGap, partGap});
            sheet.box = {sheet.box.topLeft() - QPointF(rim.width(), rim.height()), bed};
        } else {
            // Half of a line on the page's very edge is off the page, and some drivers then drop it.
            constexpr double bareRim = 1;
            sheet.box = grown(sheet.box, bareRim);
        }
    }
    return sheets;
}

std::function<Spot(const QRectF&)> locatorOf(const QList<Part>& parts, const QList<SheetPlace>& sheetPlaces) {
    QList<QPolygonF> outlines;
    for (const Part& part : parts)
        outlines << *std::max_element(
            part.shape.begin(), part.shape.end(),
            [](const QPolygonF& a, const QPolygonF& b) { return sizeOf(a) < sizeOf(b); });
    // An inlay's cells come before the border that is around them all.
    return [outlines, sheetPlaces](const QRectF& place) {
        qsizetype part = 0;
        while (part + 1 < outlines.size() && !outlines[part].containsPoint(place.center(), Qt::OddEvenFill))
            ++part;
        return Spot{sheetPlaces[part].sheet, sheetPlaces[part].transform.mapRect(place)};
    };
}

} // namespace hexfolio
