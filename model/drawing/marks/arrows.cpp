#include "model/drawing/marks/arrows.h"

#include "model/drawing/paths.h"

#include <QHash>

#include <map>
#include <numeric>

namespace hexfolio {
namespace {

// In cells.
constexpr double shaftWidth = 0.13;
constexpr double headLength = 0.33;
constexpr double headWidth = 0.38;
constexpr double laneWidth = 0.36;
constexpr double casingWidth = 0.028;

double lengthAlong(const QPolygonF& line) {
    double length = 0;
    for (qsizetype index = 1; index < line.size(); ++index)
        length += lengthOf(line[index] - line[index - 1]);
    return length;
}

/// Without so much of its end; always at least two points.
QPolygonF shortened(QPolygonF line, double by) {
    while (line.size() > 2 && lengthOf(line.last() - line[line.size() - 2]) <= by) {
        by -= lengthOf(line.last() - line[line.size() - 2]);
        line.removeLast();
    }
    const QPointF back = line[line.size() - 2] - line.last();
    line.last() += unit(back) * std::min(by, 0.999 * lengthOf(back));
    return line;
}

QPolygonF reversed(QPolygonF line) {
    std::reverse(line.begin(), line.end());
    return line;
}

void addCurve(QPolygonF& line, QPointF from, QPointF pull, QPointF to, int segments) {
    for (int index = 0; index <= segments; ++index) {
        const double t = double(index) / segments;
        line << from * (1 - t) * (1 - t) + pull * 2 * t * (1 - t) + to * t * t;
    }
}

QPolygonF centreLine(const Arrow& arrow, double aside, const Layout& layout) {
    QPolygonF points;
    const QList<Hex>& route = arrow.route;
    for (qsizetype index = 0; index < route.size(); ++index) {
        const QPointF in = index > 0 ? unit(layout.centreOf(route[index] - route[index - 1])) : QPointF();
        const QPointF out =
            index + 1 < route.size() ? unit(layout.centreOf(route[index + 1] - route[index])) : QPointF();
        points << layout.centreOf(route[index]) + across(unit(in + out)) * aside;
    }
    QPolygonF line;
    if (route.size() == 2 && arrow.bend != Mark::Bend::None) {
        const QPointF along = points[1] - points[0];
        const double bulge = std::max(0.3 * lengthOf(along), 0.7 * layout.cell());
        addCurve(line, points[0],
                 points[0] + along / 2 +
                     across(unit(along)) * (arrow.bend == Mark::Bend::Right ? bulge : -bulge),
                 points[1], 48);
        return line;
    }
    line << points.first();
    for (qsizetype index = 1; index + 1 < points.size(); ++index) {
        const QPointF corner = points[index];
        const double reach = 0.3 * layout.cell();
        addCurve(line, corner + unit(points[index - 1] - corner) * reach, corner,
                 corner + unit(points[index + 1] - corner) * reach, 10);
    }
    return line << points.last();
}

/// How far to its right each arrow moves, in lanes, to keep clear of those on the same stretch.
QList<double> lanesOf(const QList<Arrow>& arrows) {
    struct Stretch {
        qint64 from, to;
        qsizetype arrow;
        bool isBackward;
    };
    // A straight arrow's line is its direction and its distance from 0,0. Others share only whole routes.
    std::map<std::pair<std::vector<Hex>, qint64>, std::vector<Stretch>> lines;
    for (qsizetype index = 0; index < arrows.size(); ++index) {
        std::vector<Hex> route(arrows[index].route.begin(), arrows[index].route.end());
        const bool isBackward = route.back() < route.front();
        if (isBackward)
            std::reverse(route.begin(), route.end());
        const Hex whole = route.back() - route.front();
        const Mark::Bend bend = route.size() == 2 ? arrows[index].bend : Mark::Bend::None;
        if (route.size() > 2 || bend != Mark::Bend::None) {
            const int side = bend == Mark::Bend::None ? 0 : (bend == Mark::Bend::Left) == isBackward ? 1 : -1;
            lines[{route, side}].push_back({0, 1, index, isBackward});
            continue;
        }
        const int steps = std::gcd(whole.q, whole.r);
        const Hex step{whole.q / steps, whole.r / steps};
        const auto along = [step](Hex hex) { return qint64(hex.q) * step.q + qint64(hex.r) * step.r; };
        lines[{{step}, qint64(route[0].q) * step.r - qint64(route[0].r) * step.q}].push_back(
            {along(route[0]), along(route[1]), index, isBackward});
    }
    QList<double> lanes(arrows.size());
    for (auto& line : lines) {
        std::vector<Stretch>& all = line.second;
        std::stable_sort(all.begin(), all.end(),
                         [](const Stretch& a, const Stretch& b) { return a.from < b.from; });
        for (size_t first = 0, last = 0; first < all.size(); first = last) {
            // Each stretch of one overlapping bunch takes the first lane that is free.
            std::vector<qint64> laneEnds;
            for (qint64 reach = all[first].to; last < all.size() && (last == first || all[last].from < reach);
                 ++last) {
                auto lane = std::find_if(laneEnds.begin(), laneEnds.end(),
                                         [&](qint64 end) { return end <= all[last].from; });
                lane = lane == laneEnds.end() ? laneEnds.insert(lane, 0) : lane;
                *lane = all[last].to;
                lanes[all[last].arrow] = double(lane - laneEnds.begin());
                reach = std::max(reach, all[last].to);
            }
            for (size_t index = first; index < last; ++index) {
                double& lane = lanes[all[index].arrow];
                lane = (double(laneEnds.size() - 1) / 2 - lane) * (all[index].isBackward ? -1 : 1);
            }
        }
    }
    return lanes;
}

} // namespace

QList<QPolygonF> layOutArrows(const QList<Arrow>& arrows, const Layout& layout) {
    QHash<Hex, int> tips, tails;
    for (const Arrow& arrow : arrows) {
        ++tips[arrow.route.last()];
        ++tails[arrow.route.first()];
    }
    const double cell = layout.cell();
    const QList<double> lanes = lanesOf(arrows);
    QList<QPolygonF> lines;
    for (qsizetype index = 0; index < arrows.size(); ++index) {
        const Arrow& arrow = arrows[index];
        const Hex tip = arrow.route.last();
        const Hex tail = arrow.route.first();
        const double tipGap = std::max(arrow.tipGap, cell * (tips[tip] > 1         ? 0.26
                                                             : tails.contains(tip) ? 0.12
                                                                                   : 0));
        const double tailGap =
            std::max(arrow.tailGap, cell * (tails[tail] > 1 || tips.contains(tail) ? 0.16 : 0));
        QPolygonF line = shortened(centreLine(arrow, lanes[index] * laneWidth * cell, layout), tipGap);
        // Between neighbours the tail gives way, so that there is always more than a head.
        const double spare = std::max(0.0, lengthAlong(line) - (headLength + 0.1) * cell);
        lines << reversed(shortened(reversed(line), std::min(tailGap, spare)));
    }
    return lines;
}

QPainterPath polylinePath(const QPolygonF& points) {
    QPainterPath path;
    path.addPolygon(points);
    return path;
}

Stroke casingOf(Colour colour, double cell) {
    return {colour.luminance() > 0.4 ? Colour::rgb(0x1b1917) : white, casingWidth * cell};
}

Items casedLine(const QPainterPath& path, Colour colour, double width, double cell, bool isDashed) {
    Stroke line{colour, width};
    if (isDashed)
        line.dashes = {0.14 * cell, 0.1 * cell + width};
    Stroke casing = line;
    casing.paint = casingOf(colour, cell).paint;
    casing.width += 2 * casingWidth * cell;
    return {Figure{path, {}, casing}, Figure{path, {}, line}};
}

Items arrowItems(const QPolygonF& line, Colour colour, bool isDashed, double cell) {
    const QPolygonF shaft = shortened(line, headLength * cell);
    const QPointF out = unit(line.last() - shaft.last());
    const QPointF base = line.last() - out * headLength * cell;
    const QPointF wing = across(out) * headWidth * cell / 2;
    const QPainterPath head = polygonPath(QPolygonF({line.last(), base + wing, base - wing}));
    // From the head backward, so that a dash always joins it.
    Items items = casedLine(polylinePath(reversed(shaft)), colour, shaftWidth * cell, cell, isDashed);
    Stroke casing = casingOf(colour, cell);
    casing.width *= 2;
    items.insert(items.begin() + 1, Figure{head, {}, casing});
    items.emplace_back(Figure{head, colour});
    return items;
}

} // namespace hexfolio
