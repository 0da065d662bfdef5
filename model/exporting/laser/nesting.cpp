#include "model/exporting/laser/nesting.h"

#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"
#include "model/drawing/text/typesetting.h"
#include "model/exporting/laser/stencil.h"

namespace hexfolio {
namespace {

QRectF cutBox(const Cutting& cutting, const QTransform& turn = {}) {
    QRectF box;
    for (const QPainterPath& cut : cutting.cuts)
        box |= turn.map(cut).boundingRect();
    return box;
}

/// This turns a part so that its grain runs along the longer side of the sheet.
QTransform turnForGrain(const Material* material, const Cutter& cutter) {
    return material ? QTransform().rotate((cutter.hasBed && cutter.bedHeight > cutter.bedWidth ? 90 : 0) -
                                          material->degrees)
                    : QTransform();
}

/// The cells of one veneer, nested. With no bed they make one sheet that is about square.
QList<SheetPlace> nestCells(const QList<const Part*>& cells, const QTransform& turn, const Document& document,
                            const Cutter& cutter) {
    const Layout layout = document.board.layout();
    const QSizeF upright = cutBox(cells.first()->cutting).size();
    // Rounded corners make a tile's box narrower than its flats are apart, so the pitch is from the cell.
    const double flats = document.cellStyle.form == CellStyle::Form::Tiles
                             ? layout.cell() * (1 - document.cellStyle.gapPercent / 100) + cutter.kerf.mm()
                             : std::min(upright.width(), upright.height());
    const double twelfths = std::atan2(turn.m12(), turn.m11()) * 6 / std::numbers::pi;
    const bool fitsLattice = std::abs(twelfths - std::round(twelfths)) < 1e-6;
    const double apart = (fitsLattice ? flats : flats * 2 / sqrt3) + partGap;
    const bool isFlat = (layout.orientation() == Orientation::Flat) == (qRound(twelfths) % 2 == 0);
    const auto placesIn = [&](QSizeF room) {
        return honeycomb(isFlat ? Orientation::Flat : Orientation::Pointy, apart,
                         cutBox(cells.first()->cutting, turn).size(), room, cells.size());
    };
    QSizeF room = cutter.hasBed ? cutter.bed()
                                : QSizeF(1, 1) * (std::ceil(std::sqrt(double(cells.size()))) + 1) * apart;
    while (!cutter.hasBed && placesIn(room).size() < cells.size())
        room += QSizeF(apart, apart);
    const QList<QPointF> places = placesIn(room);
    QList<SheetPlace> sheetPlaces;
    for (qsizetype i = 0; i < cells.size() && !places.isEmpty(); ++i)
        sheetPlaces.append(
            {i / places.size(),
             turn * translationBy(places[i % places.size()] - cutBox(cells[i]->cutting, turn).center())});
    return sheetPlaces;
}

QList<SheetPlace> sheetPlacesOf(const QList<const Part*>& parts, const Document& document,
                                const Cutter& cutter) {
    const Material* material = materialOf(parts.first()->veneer, document.materials);
    const QTransform turn = turnForGrain(material, cutter);
    if (parts.first()->isCell) {
        const QList<SheetPlace> nested = nestCells(parts, turn, document, cutter);
        // With no grain to follow, a quarter turn may save a sheet.
        const QList<SheetPlace> turned =
            material ? nested : nestCells(parts, QTransform().rotate(90), document, cutter);
        if (!nested.isEmpty() || !turned.isEmpty())
            return nested.isEmpty() || (!turned.isEmpty() && turned.last().sheet < nested.last().sheet)
                       ? turned
                       : nested;
    }
    constexpr double boundless = 1e9;
    const QSizeF room = cutter.hasBed ? cutter.bed() : QSizeF(boundless, boundless);
    QList<QTransform> turns;
    QList<QRectF> boxes;
    for (const Part* part : parts) {
        turns << (fitsEitherWay(cutBox(part->cutting, turn).size(), room) ? turn : QTransform());
        boxes << cutBox(part->cutting, turns.last());
    }
    QList<SheetPlace> places = packInRows(boxes, room, partGap);
    for (qsizetype index = 0; index < places.size(); ++index)
        places[index].transform = turns[index] * places[index].transform;
    return places;
}

/// This gives where parts that take up `box` can go on a sheet that has others already.
std::optional<QPointF> shiftOnto(const CuttingSheet& sheet, const QRectF& box, const Cutter& cutter) {
    const QRectF used = cutBox(sheet.cutting);
    for (const QPointF corner :
         {used.bottomLeft() + QPointF(0, partGap), used.topRight() + QPointF(partGap, 0)}) {
        const QSizeF both = (used | QRectF(corner, box.size())).size();
        if (!cutter.hasBed ||
            (both.width() <= cutter.bedWidth.mm() && both.height() <= cutter.bedHeight.mm()))
            return corner - box.topLeft();
    }
    return {};
}

/// A back is engraved first, and the sheet is then turned over from left to right.
QList<CuttingSheet> withNumberedBacks(const QList<CuttingSheet>& fronts, const QList<Part>& parts,
                                      QList<SheetPlace>& placesByPart, double cell) {
    const Progress unwatched;
    StencilMaker stencils(unwatched);
    QList<QList<Burn>> numbers(fronts.size());
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const auto [sheet, transform] = placesByPart[index];
        const QPointF at = transform.map(middleOf(parts[index], cell));
        const Text number = centredText(shapeLine(QString::number(parts[index].number)),
                                        {2 * fronts[sheet].box.center().x() - at.x(), at.y()}, 0.25 * cell,
                                        black, 0.5 * cell);
        if (parts[index].number > 0)
            numbers[sheet] << Burn{stencils.outlinesOf(number)};
    }
    QList<CuttingSheet> sheets;
    QList<qsizetype> newIndices;
    for (qsizetype index = 0; index < fronts.size(); ++index) {
        if (!numbers[index].isEmpty())
            sheets.append({tr("%1, back").arg(fronts[index].name),
                           fronts[index].box,
                           {numbers[index]},
                           fronts[index].material});
        newIndices << sheets.size();
        sheets << fronts[index];
    }
    for (SheetPlace& place : placesByPart)
        place.sheet = newIndices[place.sheet];
    return sheets;
}

} // namespace

QList<CuttingSheet> sheetsOf(const QList<Part>& parts, const Document& document, const ExportOptions& options,
                             QList<SheetPlace>& placesByPart) {
    placesByPart.resize(parts.size());
    QMap<std::tuple<double, Colour, bool>, QList<const Part*>> stocks;
    for (const Part& part : parts)
        stocks[{part.veneer.isVisible() ? -part.veneer.luminance() : -2, part.veneer, !part.isCell}] << &part;
    const auto& settings = options.own.of<LaserSettings>();
    QList<CuttingSheet> sheets;
    Colour lastVeneer;
    for (const QList<const Part*>& stock : std::as_const(stocks)) {
        QList<SheetPlace> sheetPlaces = sheetPlacesOf(stock, document, options.cutter);
        qsizetype first = sheets.size();
        const Colour veneer = stock.first()->veneer;
        const QString name = veneer.isVisible() ? veneerName(veneer, document)
                             : settings.isInlay ? tr("Frame")
                                                : QString();
        // Landmarks share the last sheet of their veneer's cells, if they fit.
        if (std::exchange(lastVeneer, veneer) == veneer && veneer.isVisible() &&
            sheetPlaces.last().sheet == 0) {
            QRectF box;
            for (qsizetype i = 0; i < stock.size(); ++i)
                box |= cutBox(stock[i]->cutting, sheetPlaces[i].transform);
            if (const auto shift = shiftOnto(sheets.last(), box, options.cutter)) {
                --first;
                for (SheetPlace& place : sheetPlaces)
                    place.transform *= translationBy(*shift);
            }
        }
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
    const bool isNumbered = settings.numbers == LaserSettings::Numbers::Automatic
                                ? !document.materials.isEmpty()
                                : settings.numbers == LaserSettings::Numbers::OnBacks;
    return settings.isInlay && isNumbered
               ? withNumberedBacks(sheets, parts, placesByPart, document.board.cellSize.mm())
               : sheets;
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
