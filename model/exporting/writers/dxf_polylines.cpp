#include "model/exporting/writers/dxf_polylines.h"

#include "model/drawing/paths.h"
#include "model/geometry/loops.h"

#include <numbers>

namespace hexfolio {
namespace {

/// Nothing if the curve is not part of a circle.
std::optional<double> bulgeOf(QPointF a, QPointF b, QPointF c, QPointF d) {
    const QPointF chord = d - a;
    const double length = lengthOf(chord);
    const QPointF side = across(unit(chord));
    const double bulge = 2 * QPointF::dotProduct((a + 3 * b + 3 * c + d) / 8 - a, side) / length;
    const QPointF handle = chord * (1 - bulge * bulge) / 3 + across(chord) * 2 * bulge / 3;
    const QPointF mirrored = 2 * QPointF::dotProduct(handle, side) * side - handle;
    if (length > 0 && lengthOf(a + handle - b) + lengthOf(d + mirrored - c) < 1e-3 * length)
        return bulge;
    return {};
}

/// This is the bulge of the arc that the corners from `first` to `last` follow closely, if they do.
std::optional<double> bulgeThrough(const QList<Corner>& line, qsizetype first, qsizetype last) {
    // These are in millimetres: how far a corner, and the middle of a line, may be from the arc.
    constexpr double cornerTolerance = 0.004;
    constexpr double lineTolerance = 0.022;
    const QPointF start = line[first].at;
    const QPointF middle = line[(first + last) / 2].at - start;
    const QPointF end = line[last].at - start;
    const double bend = QPointF::dotProduct(across(end), middle);
    if (std::abs(bend) <= cornerTolerance * lengthOf(end))
        return {};
    const QPointF centre =
        (across(end) * QPointF::dotProduct(middle, middle) - across(middle) * QPointF::dotProduct(end, end)) /
        (2 * bend);
    const double radius = lengthOf(centre);
    double sweep = 0;
    for (qsizetype index = first; index < last; ++index) {
        const QPointF from = line[index].at - start - centre;
        const QPointF to = line[index + 1].at - start - centre;
        const double turn = std::atan2(QPointF::dotProduct(across(to), from), QPointF::dotProduct(from, to));
        if (line[index].bulge != 0 || turn * bend <= 0 || std::abs(lengthOf(to) - radius) > cornerTolerance ||
            radius - lengthOf((from + to) / 2) > lineTolerance)
            return {};
        sweep += turn;
    }
    return std::abs(sweep) <= std::numbers::pi ? std::optional(std::tan(sweep / 4)) : std::nullopt;
}

} // namespace

QList<QList<Corner>> polylinesOf(const QPainterPath& path) {
    QList<QList<Corner>> lines;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        if (element.isMoveTo())
            lines.emplaceBack();
        QList<Corner>& line = lines.last();
        if (!element.isCurveTo()) {
            line.append({element});
            continue;
        }
        const QPointF second = path.elementAt(++i);
        const QPointF end = path.elementAt(++i);
        if (const auto bulge = bulgeOf(line.last().at, element, second, end)) {
            line.last().bulge = *bulge;
        } else {
            QPainterPath curve(line.last().at);
            curve.cubicTo(element, second, end);
            const QPolygonF points = loopsOf(curve, 0.005).first();
            for (qsizetype step = 1; step + 1 < points.size(); ++step)
                line.append({points[step]});
        }
        line.append({end});
    }
    return lines;
}

QList<Corner> withArcsRestored(const QList<Corner>& line) {
    constexpr qsizetype fewestLines = 3;
    constexpr qsizetype mostLines = 200;
    QList<Corner> restored;
    for (qsizetype first = 0, last = 1; first < line.size(); first = last++) {
        restored << line[first];
        for (qsizetype tried = first + fewestLines; tried < std::min(line.size(), first + mostLines);
             ++tried) {
            const std::optional<double> bulge = bulgeThrough(line, first, tried);
            if (!bulge)
                break;
            restored.last().bulge = *bulge;
            last = tried;
        }
    }
    return restored;
}

} // namespace hexfolio
