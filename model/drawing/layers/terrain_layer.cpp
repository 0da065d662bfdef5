#include "model/drawing/layers/layers.h"
#include "model/drawing/paths.h"

namespace hexfolio {
namespace {

using Pattern = Terrain::Pattern;

/// The strokes of a pattern across a cell that is 1 wide.
QList<QLineF> strokesOf(Pattern pattern) {
    QList<QLineF> strokes;
    for (int row = -5; row <= 5; ++row) {
        const double y = row * 0.2;
        if (pattern == Pattern::Stripes || pattern == Pattern::Crosshatch)
            strokes << QLineF(-1, y + 1, 1, y - 1);
        if (pattern == Pattern::Crosshatch)
            strokes << QLineF(-1, y - 1, 1, y + 1);
        if (pattern == Pattern::Bricks) {
            strokes << QLineF(-1, y + 0.1, 1, y + 0.1);
            for (int column = -2; column <= 2; ++column) {
                const double x = (column + (row % 2 == 0 ? 0.5 : 0)) * 0.36;
                strokes << QLineF(x, y - 0.1, x, y + 0.1);
            }
        }
        const auto wave = [y](int step) {
            return QPointF(step * 0.025, y + 0.028 * std::cos(step * std::numbers::pi / 5));
        };
        for (int step = -24; pattern == Pattern::Waves && step < 24; ++step)
            strokes << QLineF(wave(step), wave(step + 1));
    }
    return strokes;
}

/// The part of a line inside a convex polygon around the origin.
std::optional<QLineF> clipped(const QLineF& line, const QPolygonF& polygon) {
    double from = 0;
    double to = 1;
    for (qsizetype i = 0; i + 1 < polygon.size(); ++i) {
        QPointF outward = across(polygon[i + 1] - polygon[i]);
        if (QPointF::dotProduct(outward, polygon[i]) < 0)
            outward = -outward;
        const double start = QPointF::dotProduct(line.p1() - polygon[i], outward);
        const double end = QPointF::dotProduct(line.p2() - polygon[i], outward);
        if (start > 0 && end > 0)
            return {};
        if (start > 0)
            from = std::max(from, start / (start - end));
        if (end > 0)
            to = std::min(to, start / (start - end));
    }
    return from < to ? std::optional(QLineF(line.pointAt(from), line.pointAt(to))) : std::nullopt;
}

Figure patternFigure(Pattern pattern, const QPainterPath& shape, double cell, Colour lineColour) {
    // In cell widths, but flattened at a size where a curve gets enough corners.
    const QPolygonF room = QTransform::fromScale(0.01, 0.01)
                               .map(shape.toFillPolygon(QTransform::fromScale(88 / cell, 88 / cell)));
    QPainterPath path;
    if (pattern == Pattern::Dots) {
        const Layout dots(Orientation::Pointy, Length::mm(0.19));
        for (const Hex dot : HexSet::around({}, 3)) {
            if (room.containsPoint(dots.centreOf(dot), Qt::OddEvenFill))
                path.addEllipse(dots.centreOf(dot) * cell, 0.028 * cell, 0.028 * cell);
        }
        return {path, lineColour};
    }
    for (const QLineF& stroke : strokesOf(pattern)) {
        if (const auto part = clipped(stroke, room)) {
            if (path.isEmpty() || lengthOf(path.currentPosition() - part->p1() * cell) > 1e-6)
                path.moveTo(part->p1() * cell);
            path.lineTo(part->p2() * cell);
        }
    }
    return {path, {}, {lineColour, 0.022 * cell}};
}

} // namespace

Items terrainMarks(const Terrain& terrain, Colour fill, const Document& document, ArtLibrary& art) {
    const Layout layout = document.board.layout();
    const QPainterPath shape = cellShape(document.cellStyle, layout);
    Items marks;
    if (terrain.pattern != Pattern::None)
        marks.emplace_back(patternFigure(terrain.pattern, shape, layout.cell(),
                                         fill.mixedWith(fill.readableColour(), 0.33)));
    if (!terrain.symbol.isEmpty()) {
        // A designer's own picture is often a whole tile, so it gets the whole cell.
        const QRectF whole = shape.boundingRect();
        const double width = std::max(0.62 * std::min(whole.width(), whole.height()), 0.2 * layout.cell());
        const QRectF box = isBuiltInArt(terrain.symbol) ? boxAround({}, {width, width}) : whole;
        Group symbol = art.fitted(terrain.symbol, document, box,
                                  {.detail = fill.mixedWith(fill.readableColour(), 0.62)});
        marks.emplace_back(isBuiltInArt(terrain.symbol) ? std::move(symbol)
                                                        : Group{{std::move(symbol)}, {}, shape});
    }
    return marks;
}

Items terrainLayer(const LayerInput& input) {
    QMap<std::pair<Id<Terrain>, Colour>, QList<QPointF>> places;
    for (const Hex hex : input.board().terrains.isEmpty() ? HexSet() : input.cells) {
        if (const Id<Terrain> terrain = input.board().painted.at(hex).terrain)
            places[{terrain, input.colours.fillOf(hex)}] << input.layout.centreOf(hex);
    }
    Items items;
    for (auto group = places.cbegin(); group != places.cend() && !input.progress.isCancelled(); ++group) {
        const Terrain* terrain = find(input.board().terrains, group.key().first);
        if (Items marks = terrainMarks(*terrain, group.key().second, input.document, input.art);
            !marks.empty())
            items.emplace_back(stampsOf(std::move(marks), *group));
    }
    return items;
}

} // namespace hexfolio
