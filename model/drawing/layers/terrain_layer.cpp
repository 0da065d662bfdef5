#include "model/drawing/layers/layers.h"
#include "model/drawing/paths.h"

#include <QFile>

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

/// A symbol that roads pass under is drawn after them, on a disc that hides them.
Items terrainStamps(const LayerInput& input, bool isOverRoads) {
    constexpr quint32 variants = 6;
    const Board& board = input.board();
    const bool isAnyOver = std::any_of(board.terrains.begin(), board.terrains.end(),
                                       [](const Terrain& each) { return each.liesOverRoads; });
    QMap<std::tuple<Id<Terrain>, Colour, int>, QList<QPointF>> places;
    for (const Hex hex : board.terrains.isEmpty() || (isOverRoads && !isAnyOver) ? HexSet() : input.cells) {
        const Terrain* terrain = board.terrainAt(hex);
        if (terrain &&
            isOverRoads == (terrain->liesOverRoads && !terrain->symbol.isEmpty() && board.hasRoadAt(hex)))
            places[{terrain->id, input.colours.fillOf(hex),
                    terrain->varies ? int(pieceNumberOf(hex) % variants) : 0}]
                << input.layout.centreOf(hex);
    }
    Items items;
    for (auto group = places.cbegin(); group != places.cend() && !input.progress.isCancelled(); ++group) {
        const auto [terrain, fill, variant] = group.key();
        Items marks = terrainMarks(*find(board.terrains, terrain), fill, input.document, input.art, variant);
        if (isOverRoads)
            marks.insert(marks.begin(),
                         Figure{circlePath({}, 0.36 * input.layout.cell()),
                                fill,
                                {input.theme().road.mixedWith(black, 0.62), 0.02 * input.layout.cell()}});
        if (!marks.empty())
            items.emplace_back(stampsOf(std::move(marks), *group));
    }
    return items;
}

} // namespace

Items terrainMarks(const Terrain& terrain, Colour fill, const Document& document, ArtLibrary& art,
                   int variant) {
    const Layout layout = document.board.layout();
    const QPainterPath shape = cellShape(document.cellStyle, layout);
    const double strength = document.theme.isSparing ? 0.4 : 1;
    Items marks;
    if (terrain.pattern != Pattern::None)
        marks.emplace_back(patternFigure(terrain.pattern, shape, layout.cell(),
                                         fill.mixedWith(fill.readableColour(), 0.33 * strength)));
    if (terrain.symbol.isEmpty())
        return marks;
    QRectF whole = shape.boundingRect();
    if (!isBuiltInArt(terrain.symbol)) {
        // A designer's own picture is often a whole tile, so it gets the whole cell.
        if (terrain.isCovered)
            whole = boxAround(
                {},
                art.art(terrain.symbol, document)->size.scaled(whole.size(), Qt::KeepAspectRatioByExpanding));
        marks.emplace_back(Group{
            {art.fitted(terrain.symbol, document, whole)}, {}, shape, document.theme.isSparing ? 0.13 : 1});
        return marks;
    }
    const QString other = QString("variants/%1-%2").arg(terrain.symbol.section('/', -1)).arg(variant % 3 + 1);
    const double width = std::max(0.62 * std::min(whole.width(), whole.height()), 0.2 * layout.cell());
    Group symbol = art.fitted(
        variant % 3 > 0 && QFile::exists(builtInArtPath(other)) ? other : terrain.symbol, document,
        boxAround({}, {width, width}), {.detail = fill.mixedWith(fill.readableColour(), 0.62 * strength)});
    const double scale = std::array{1.0, 0.94, 1.05}[size_t(variant / 2)];
    symbol.transform *= QTransform::fromScale(variant % 2 == 0 ? scale : -scale, scale);
    marks.emplace_back(std::move(symbol));
    return marks;
}

Items terrainLayer(const LayerInput& input) {
    return terrainStamps(input, false);
}

Items terrainOverRoads(const LayerInput& input) {
    return terrainStamps(input, true);
}

} // namespace hexfolio
