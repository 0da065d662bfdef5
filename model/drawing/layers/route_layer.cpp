#include "model/drawing/layers/layers.h"
#include "model/drawing/layers/route_art.h"
#include "model/drawing/paths.h"

namespace hexfolio {
namespace {

/// Where a route passes through a junction it bends smoothly; where it ends or forks it runs straight in.
void addJunction(QPainterPath& path, QPointF junction, const QList<QPointF>& arms) {
    if (arms.size() == 2) {
        path.moveTo(arms[0]);
        path.quadTo(junction, arms[1]);
        return;
    }
    for (const QPointF arm : arms) {
        path.moveTo(arm);
        path.lineTo(junction);
    }
}

QPointF middleOf(Edge edge, const Layout& layout) {
    return (layout.centreOf(edge.owner()) + layout.centreOf(edge.other())) / 2;
}

QPainterPath roadPath(const LayerInput& input, const QList<Edge>& roads) {
    QMap<Hex, QList<QPointF>> arms;
    for (const Edge road : roads) {
        arms[road.owner()] << middleOf(road, input.layout);
        arms[road.other()] << middleOf(road, input.layout);
    }
    QPainterPath path;
    for (auto cell = arms.cbegin(); cell != arms.cend(); ++cell) {
        if (input.cells.contains(cell.key()))
            addJunction(path, input.layout.centreOf(cell.key()), *cell);
    }
    return path;
}

QPainterPath riverPath(const LayerInput& input, const QList<Edge>& rivers) {
    QMap<Hex, QList<QPointF>> arms;
    for (const Edge river : rivers) {
        for (const int corner : {river.side() - 1, river.side()})
            arms[Vertex::corner(river.owner(), corner).sum] << middleOf(river, input.layout);
    }
    QPainterPath path;
    for (auto vertex = arms.cbegin(); vertex != arms.cend(); ++vertex)
        addJunction(path, input.layout.pointOf({vertex.key()}), *vertex);
    return path;
}

/// What lies on a seam shows on both sides of the board, though it may be stored on one.
QList<Edge> edgesCarrying(EdgeFeature feature, const HexSet& owners, const Board& board) {
    QList<Edge> edges;
    for (const Hex owner : owners) {
        for (int side = 0; side < 3; ++side) {
            if (board.carries({owner, side}, feature))
                edges << Edge(owner, side);
        }
    }
    return edges;
}

} // namespace

Items routeLayer(const LayerInput& input) {
    // A cropped diagram keeps what is painted beyond its cells.
    const auto edgesWith = [&board = input.board(), owners = input.cells.grown()](EdgeFeature feature) {
        QList<Edge> edges = board.topology().isWrapped() ? edgesCarrying(feature, owners, board)
                                                         : board.edgesWith(feature, owners);
        edges.removeIf([&](Edge edge) {
            return !board.cells().contains(edge.owner()) && !board.cells().contains(edge.other());
        });
        return edges;
    };
    const double cell = input.layout.cell();
    const Theme& theme = input.theme();
    Items items;
    if (const auto rivers = edgesWith(EdgeFeature::River); !rivers.isEmpty())
        items.emplace_back(riverFigure(riverPath(input, rivers), theme, cell));
    QMap<RoadKind, QList<Edge>> roads;
    for (const Edge road : edgesWith(EdgeFeature::Road)) {
        const auto [one, other] = input.board().topology().placesOf(road);
        roads[std::max(input.board().roadKindOf(one), input.board().roadKindOf(other))] << road;
        if (theme.hasBridges && input.board().carries(road, EdgeFeature::River))
            append(items, bridgeFigures(middleOf(road, input.layout), input.layout.heading(road.side()),
                                        theme, cell));
    }
    // Tracks lie under the roads that they join.
    for (const RoadKind kind : {RoadKind::Track, RoadKind::Road, RoadKind::Highway, RoadKind::Railway}) {
        if (roads.contains(kind))
            append(items, roadFigures(roadPath(input, roads[kind]), kind, theme, cell));
    }
    append(items, terrainOverRoads(input));
    QPainterPath walls;
    for (const Edge wall : edgesWith(EdgeFeature::Wall)) {
        const auto [from, to] = input.layout.endsOf(wall);
        walls.moveTo(from);
        walls.lineTo(to);
    }
    if (!walls.isEmpty())
        items.emplace_back(wallFigure(walls, theme, cell));
    return items;
}

} // namespace hexfolio
