#include "model/drawing/page/border_outline.h"

#include "model/drawing/paths.h"
#include "model/geometry/loops.h"

#include <QtMath>

namespace hexfolio {
namespace {

double supportOf(const QPolygonF& points, QPointF normal) {
    double furthest = std::numeric_limits<double>::lowest();
    for (const QPointF point : points)
        furthest = std::max(furthest, QPointF::dotProduct(point, normal));
    return furthest;
}

QPolygonF joined(const QList<QPolygonF>& polygons) {
    QPolygonF all;
    for (const QPolygonF& polygon : polygons)
        all << polygon;
    return all;
}

QPolygonF allCornersOf(const QList<QRectF>& boxes) {
    QPolygonF all;
    for (const QRectF& box : boxes)
        all << cornersOf(box);
    return all;
}

Sides hexagonAround(const QPolygonF& cells) {
    return std::min({Sides(6, 0, cells), Sides(6, 30, cells)},
                    [](const Sides& a, const Sides& b) { return a.girth() < b.girth(); });
}

BorderOutline polygonBorder(const Border& border, const QPolygonF& cells, const BorderContents& contents) {
    const bool isRectangle = border.outline == Border::Outline::Rectangle;
    Sides sides = isRectangle ? Sides(4, 0, cells) : hexagonAround(cells);
    sides.widenFor(allCornersOf(contents.labels), contents.rim);
    const QPolygonF texts = joined(contents.texts);
    for (qsizetype side = 0; isRectangle && side < 4; ++side)
        sides.distances[side] = std::max(sides.distances[side], supportOf(texts, sides.normals[side]));
    sides.widenFor(texts, 0);
    for (qsizetype side = 0; isRectangle && side < 2; ++side) {
        const double least = side == 0 ? border.leastSize.width() : border.leastSize.height();
        const double spare =
            std::max(0.0, least - sides.distances[side] - sides.distances[side + 2] - 2 * border.margin.mm());
        sides.distances[side] += spare / 2;
        sides.distances[side + 2] += spare / 2;
    }
    return [sides, border](double outset) {
        const double radius = border.cornerRadius.mm() > 0 ? border.cornerRadius.mm() + outset : 0;
        return roundedPolygon(sides.corners(border.margin.mm() + outset), radius);
    };
}

BorderOutline circleBorder(const Document& document, const QPolygonF& cells, const BorderContents& contents) {
    const QPointF centre = document.board.centrePoint();
    const auto reachOf = [centre](const QPolygonF& points) {
        double reach = 0;
        for (const QPointF point : points)
            reach = std::max(reach, lengthOf(point - centre));
        return reach;
    };
    const double radius = std::max({reachOf(cells) + contents.rim, reachOf(allCornersOf(contents.labels)),
                                    reachOf(joined(contents.texts))});
    return [=, margin = document.border.margin.mm()](double outset) {
        return circlePath(centre, radius + margin + outset);
    };
}

/// From a point outside the cells to the nearest of them; it is always within a few cells.
double distanceToCells(QPointF point, const Board& board) {
    const Layout layout = board.layout();
    HexSet nearby;
    for (int reach = 2; nearby.isEmpty(); reach *= 2)
        nearby = HexSet::around(layout.cellAt(point), reach) & board.cells();
    double nearest = std::numeric_limits<double>::max();
    for (const Hex cell : nearby)
        nearest = std::min(nearest, lengthOf(layout.centreOf(cell) - point) - layout.cell() / 2);
    return nearest;
}

BorderOutline followingBorder(const Document& document, QList<QPolygonF> loops,
                              const BorderContents& contents) {
    double band = contents.rim;
    for (const QPointF corner : allCornersOf(contents.labels))
        band = std::max(band, distanceToCells(corner, document.board));
    // A text gets a plate that reaches to the middle of the board, so that it is not cut off alone.
    for (const QPolygonF& text : contents.texts) {
        // The band is for the labels. The plate gives back as much of it as keeps the corners inside.
        const QRectF whole = text.boundingRect();
        const double spare = band / std::numbers::sqrt2;
        const QRectF box =
            boxAround(whole.center(), (whole.size() - QSizeF(spare, spare) * 2).expandedTo({0.1, 0.1}));
        const QPointF middle = document.board.centrePoint();
        loops << cornersOf(box | QRectF(box.left(), middle.y(), box.width(), 1e-3));
    }
    return [loops, distance = band + document.border.margin.mm()](double outset) {
        return pathOf(smoothlyWidened(loops, distance + outset));
    };
}

} // namespace

Sides::Sides(int count, double firstDegrees, const QPolygonF& points) {
    for (int side = 0; side < count; ++side) {
        const double angle = qDegreesToRadians(firstDegrees + 360.0 * side / count);
        normals << QPointF(std::cos(angle), std::sin(angle));
        distances << supportOf(points, normals.last());
    }
}

void Sides::widenFor(const QPolygonF& points, double least) {
    double band = least;
    for (qsizetype side = 0; side < normals.size(); ++side)
        band = std::max(band, supportOf(points, normals[side]) - distances[side]);
    for (double& distance : distances)
        distance += band;
}

QPolygonF Sides::corners(double outset) const {
    QPolygonF points;
    for (qsizetype side = 0; side < normals.size(); ++side) {
        const qsizetype next = (side + 1) % normals.size();
        const double sine = QPointF::dotProduct(across(normals[side]), normals[next]);
        points << (across(normals[side]) * (distances[next] + outset) -
                   across(normals[next]) * (distances[side] + outset)) /
                      sine;
    }
    return points;
}

Sides mitresOf(const Border& border, const QPainterPath& edge) {
    const QPolygonF points = joined(loopsOf(edge));
    return border.outline == Border::Outline::Rectangle ? Sides(4, 0, points)
           : border.outline == Border::Outline::Circle  ? Sides(12, 0, points)
                                                        : hexagonAround(points);
}

std::optional<BorderSide> roomiestSide(const Document& document, const BorderContents& contents) {
    if (document.border.outline != Border::Outline::Hexagon)
        return {};
    const Sides sides = hexagonAround(joined(borderLoops(document.board.cells(), document.board.layout())));
    if (sides.normals.first().y() != 0)
        return {};
    const QPolygonF corners = sides.corners(0);
    std::optional<BorderSide> roomiest;
    double leastDepth = std::numeric_limits<double>::max();
    // The upper sides first, from the left.
    for (const int side : {4, 5, 2, 1}) {
        const QLineF line(corners[side - 1], corners[side]);
        // Labels at the very ends belong to the next side, and a text does not reach them.
        double depth = contents.rim;
        for (const QRectF& label : contents.labels) {
            const double along =
                QPointF::dotProduct(label.center() - line.center(), across(sides.normals[side]));
            if (std::abs(along) < 0.45 * line.length())
                depth =
                    std::max(depth, supportOf(cornersOf(label), sides.normals[side]) - sides.distances[side]);
        }
        if (depth < leastDepth - 0.25 * document.board.cellSize.mm()) {
            leastDepth = depth;
            roomiest = {line.center() + sides.normals[side] * depth, sides.normals[side]};
        }
    }
    return roomiest;
}

BorderOutline borderAround(const Document& document, const BorderContents& contents) {
    const QList<QPolygonF> loops = borderLoops(document.board.cells(), document.board.layout());
    switch (document.border.outline) {
    case Border::Outline::Circle:
        return circleBorder(document, joined(loops), contents);
    case Border::Outline::Cells:
        return followingBorder(document, loops, contents);
    case Border::Outline::Rectangle:
    case Border::Outline::Hexagon:
        break;
    }
    return polygonBorder(document.border, joined(loops), contents);
}

} // namespace hexfolio
