#include "model/drawing/bounds.h"
#include "model/drawing/layers/layers.h"
#include "model/drawing/paths.h"
#include "model/drawing/text/typesetting.h"

namespace hexfolio {
namespace {

/// The mean of the cells where that is among them, else the middle of the nearest.
QPointF heartOf(const HexSet& cells, const Layout& layout) {
    const Centroid centroid = Centroid::of(cells);
    const QPointF mean = layout.pointAt(centroid.q(), centroid.r());
    const QList<Hex> around = centroid.nearestCells();
    if (std::all_of(around.begin(), around.end(), [&](Hex hex) { return cells.contains(hex); }))
        return mean;
    const HexSet rim = cells.rim();
    return layout.centreOf(*std::min_element(rim.begin(), rim.end(), [&](Hex a, Hex b) {
        return lengthOf(layout.centreOf(a) - mean) < lengthOf(layout.centreOf(b) - mean) - 1e-6;
    }));
}

/// A name on a plate, so that it reads over lines and cells of any colour.
void addNamePlate(Items& items, const LayerInput& input, const QString& name, QPointF centre, Colour plate,
                  const NameStyle& style = {}) {
    const double size =
        std::max(0.2 * input.layout.cell() * style.sizePercent / 100, input.theme().smallestText);
    if (name.trimmed().isEmpty() || !input.isLegible(size))
        return;
    const Text text = centredText(shapeLine(name.trimmed(), {{}, true}), centre, size,
                                  style.colour.isVisible() ? style.colour : plate.readableColour());
    const QRectF box = boxAround(centre, QSizeF(text.line.advance + 0.9, 1.35) * size);
    if (!box.intersects(input.region))
        return;
    QPainterPath path;
    path.addRoundedRect(box, 0.4 * size, 0.4 * size);
    items.emplace_back(Figure{path, plate});
    items.emplace_back(text);
}

/// The name is that wide. It goes where it hides least, and as near as it can to where it is wanted.
QPointF placeForName(const Region& region, double width, const LayerInput& input) {
    const Layout& layout = input.layout;
    const Board& board = input.board();
    const QRectF box = layout.boundsOf(region.cells);
    QPointF wanted = heartOf(region.cells, layout);
    if (region.nameStyle.place != NameStyle::Place::Clear)
        wanted.setY(region.nameStyle.place == NameStyle::Place::Top ? box.top() + layout.cell() / 2
                                                                    : box.bottom() - layout.cell() / 2);
    const auto costOf = [&](Hex hex) {
        const Terrain* terrain = board.terrainAt(hex);
        return !board.cells().contains(hex)
                   ? 2.0
                   : 8 * int(input.hasPiece(hex)) + 5 * int(board.hasRoadAt(hex)) +
                         4 * int(board.notes.contains(hex) || input.colours.isLandmark(hex)) +
                         0.3 * int(terrain && !terrain->symbol.isEmpty()) +
                         1.5 * int(!region.cells.contains(hex));
    };
    std::pair best(std::numeric_limits<double>::max(), wanted);
    for (const Hex hex : HexSet::around(layout.cellAt(wanted), 5) & region.cells) {
        const QPointF centre = layout.centreOf(hex);
        const int steps = std::min(20, int(width / layout.cell()) + 1);
        double cost = 0.6 * lengthOf(centre - wanted) / layout.cell();
        for (int step = -steps; step <= steps; ++step) {
            for (const double aside : {-0.1, 0.1})
                cost +=
                    costOf(layout.cellAt(centre + QPointF(width / 2 * step / steps, aside * layout.cell()))) /
                    steps;
        }
        if (cost < best.first - 1e-6)
            best = {cost, centre};
    }
    return best.second;
}

/// Through the middles of the border's edges, which on a lattice runs parallel to the lines.
QPainterPath straightBorderPath(const HexSet& cells, const Layout& layout, double outset) {
    QPainterPath path;
    for (const QPolygonF& loop : borderLoops(cells, layout, outset)) {
        QPolygonF middles;
        for (qsizetype i = 0; i < loop.size(); ++i)
            middles << (loop[i] + loop[(i + 1) % loop.size()]) / 2;
        path.addPath(polygonPath(middles));
    }
    return path;
}

/// The box of art that is as large as the cells can hold. Art is taken to fill an ellipse.
QRectF roomForArt(const HexSet& cells, const Layout& layout, QSizeF art) {
    const QPointF heart = heartOf(cells, layout);
    double scale = std::numeric_limits<double>::max();
    for (const Edge edge : edgesAround(cells)) {
        const QPointF gap = (layout.centreOf(edge.owner()) + layout.centreOf(edge.other())) / 2 - heart;
        scale = std::min(scale, 2 * std::hypot(gap.x() / art.width(), gap.y() / art.height()));
    }
    return boxAround(heart, art * scale * 0.86);
}

/// In a turned view the art stays upright, unless it could then not keep its size.
Group landmarkArt(const Landmark& landmark, const ArtColours& colours, const LayerInput& input) {
    const QSizeF size = input.art.art(landmark.art, input.document)->size;
    const QRectF upright = roomForArt(landmark.cells, input.layout, size);
    const int hours = input.board().hoursTurned();
    const QRectF own =
        hours == 0 ? upright : roomForArt(landmark.cells, input.board().viewed({}, 0).layout(), size);
    if (upright.width() > 0.98 * own.width())
        return input.art.fitted(landmark.art, input.document,
                                hours == 0 ? upright : boxAround(upright.center(), own.size()), colours);
    return {{input.art.fitted(landmark.art, input.document, own, colours)}, QTransform().rotate(30 * hours)};
}

template <class Entry>
QList<QRectF> reachesOf(const QList<Entry>& entries, const Layout& layout) {
    QList<QRectF> boxes;
    for (const Entry& entry : entries) {
        const double name = entry.showsName ? 0.6 * layout.cell() * double(entry.name.size()) : 0;
        boxes << grown(layout.boundsOf(entry.cells), 2 * layout.cell()).adjusted(-name, 0, name, 0);
    }
    return boxes;
}

template <class Entry>
QList<const Entry*> within(const QRectF& region, const QList<Entry>& entries, const QList<QRectF>& reaches) {
    QList<const Entry*> found;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const QRectF& reach = reaches[index];
        if (reach.top() < region.bottom() && reach.bottom() > region.top() && reach.intersects(region))
            found << &entries[index];
    }
    return found;
}

} // namespace

AreaReaches::AreaReaches(const Board& board)
    : regions(reachesOf(board.regions, board.layout())),
      landmarks(reachesOf(board.landmarks, board.layout())) {}

Items regionAreas(const LayerInput& input) {
    const double width = 0.05 * input.layout.cell();
    const bool isLattice = input.document.cellStyle.form == CellStyle::Form::Points;
    Items items;
    for (const Region* each : within(input.region, input.board().regions, input.reaches.regions)) {
        const Region& region = *each;
        const Colour colour = input.theme().printed(region.colour);
        // Cutting a region to the window makes false borders, so the cut is made well outside it.
        const HexSet shown = input.layout.cellsIn(grown(input.region, 2 * input.layout.cell()), region.cells);
        const auto border = [&](double outset) {
            return isLattice ? straightBorderPath(shown, input.layout, outset)
                             : borderPath(shown, input.layout, outset);
        };
        // A region that is made of a material has given it to its cells.
        if (!shown.isEmpty() && region.tintPercent > 0 &&
            !materialOf(region.colour, input.document.materials)) {
            items.emplace_back(Figure{border(0), colour.withOpacity(region.tintPercent / 100)});
            append(items, gridOf(shown & input.cells, input));
        }
        if (!shown.isEmpty() && region.outlined)
            items.emplace_back(
                Figure{border(-0.7 * width), {}, {colour, width}, Figure::Subject::RegionOutline});
    }
    return items;
}

Items regionLayer(const LayerInput& input) {
    Items items = input.document.cellStyle.form == CellStyle::Form::Points ? Items() : regionAreas(input);
    for (const Region* each : within(input.region, input.board().regions, input.reaches.regions)) {
        const Region& region = *each;
        if (region.cells.isEmpty() || !region.showsName)
            continue;
        const NameStyle& style = region.nameStyle;
        const double size = std::max(0.3 * input.layout.cell(), input.theme().smallestText);
        if (style.place == NameStyle::Place::Middle) {
            addNamePlate(items, input, region.name,
                         heartOf(region.cells, input.layout) + QPointF(0, 0.29 * input.layout.cell()),
                         input.theme().printed(region.colour), style);
        } else if (input.isLegible(size * style.sizePercent / 100)) {
            const QPointF centre = placeForName(
                region, shapeLine(region.name, {{}, true}).advance * size * style.sizePercent / 100, input);
            append(items, placeName(region.name, style, centre, size,
                                    input.colourUnder(input.layout.cellAt(centre))));
        }
    }
    return items;
}

Items landmarkLayer(const LayerInput& input) {
    Items items;
    for (const Landmark* each : within(input.region, input.board().landmarks, input.reaches.landmarks)) {
        if (input.progress.isCancelled())
            break;
        const Landmark& landmark = *each;
        const Colour fill = input.colours.fillOf(landmark);
        if (grown(input.layout.boundsOf(landmark.cells), input.layout.cell()).intersects(input.region)) {
            const CellStyle& style = input.document.cellStyle;
            const double inset =
                style.form == CellStyle::Form::Hexagons ? 0 : input.layout.cell() * style.gapPercent / 200;
            const QPainterPath shape = borderPath(landmark.cells, input.layout, -inset);
            items.emplace_back(
                Figure{shape, input.paintOf(fill, {landmark.id.number, shape.boundingRect().center()}),
                       input.gridLine()});
            if (const Material* material = input.stock.materialOf(fill))
                append(items, bevelOf(widened(filledLoops(shape), -input.gridLine().width / 2), *material));
            if (!landmark.art.isEmpty()) {
                const ArtColours colours{
                    input.theme().printed(ArtColours().body),
                    fill.mixedWith(fill.readableColour(), input.theme().isSparing ? 0.4 : 0.85)};
                items.emplace_back(landmarkArt(landmark, colours, input));
            }
        }
        if (landmark.showsName && !landmark.cells.isEmpty()) {
            const double below = landmark.art.isEmpty() ? 0 : 0.36 * input.layout.cell();
            addNamePlate(items, input, landmark.name,
                         heartOf(landmark.cells, input.layout) + QPointF(0, below), fill);
        }
    }
    return items;
}

} // namespace hexfolio
