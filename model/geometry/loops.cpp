#include "model/geometry/loops.h"

#include "model/base/headroom.h"
#include "model/hex/layout.h"

#include <QTransform>

#include <cerrno>
#include <polyclipping/clipper.hpp>

namespace hexfolio {
namespace {

constexpr double perMm = 10'000;

ClipperLib::Paths toClipper(const Loops& area) {
    ClipperLib::Paths paths;
    paths.reserve(size_t(area.size()));
    // Art can hold any number, and Clipper throws on those that it cannot multiply.
    const auto whole = [](double mm) { return std::llround(qBound(-1e9, mm, 1e9) * perMm); };
    for (const QPolygonF& loop : area) {
        ClipperLib::Path& path = paths.emplace_back();
        path.reserve(size_t(loop.size()));
        for (const QPointF point : loop)
            path.emplace_back(whole(point.x()), whole(point.y()));
    }
    return paths;
}

Loops fromClipper(const ClipperLib::Paths& paths) {
    Loops area;
    for (const ClipperLib::Path& path : paths) {
        if (path.size() < 3)
            continue;
        QPolygonF& loop = area.emplaceBack();
        loop.reserve(qsizetype(path.size()));
        for (const ClipperLib::IntPoint& point : path)
            loop << QPointF(double(point.X), double(point.Y)) / perMm;
    }
    return area;
}

/// Rounding leaves spurs and specks where two edges should have coincided.
Loops cleaned(ClipperLib::Paths paths) {
    ClipperLib::CleanPolygons(paths, 4);
    return fromClipper(paths);
}

/// Clipper swallows every exception, and gives an empty result.
template <class Call>
void callClipper(const ClipperLib::Paths& result, const Call& call) {
    requireHeadroom();
    errno = 0;
    call();
    if (result.empty() && errno == ENOMEM)
        throw std::bad_alloc();
}

/// `tolerance` is how far a round corner may be from its arc.
ClipperLib::Paths offsetBy(const ClipperLib::Paths& paths, double distance, ClipperLib::JoinType corners,
                           double tolerance) {
    ClipperLib::ClipperOffset offset(2, tolerance * perMm);
    offset.AddPaths(paths, corners, ClipperLib::etClosedPolygon);
    ClipperLib::Paths result;
    callClipper(result, [&] { offset.Execute(result, distance * perMm); });
    return result;
}

Loops combined(ClipperLib::ClipType how, const Loops& area, const Loops& other,
               ClipperLib::PolyFillType rule = ClipperLib::pftNonZero) {
    ClipperLib::Clipper clipper;
    clipper.AddPaths(toClipper(area), ClipperLib::ptSubject, true);
    clipper.AddPaths(toClipper(other), ClipperLib::ptClip, true);
    ClipperLib::Paths result;
    callClipper(result, [&] { clipper.Execute(how, result, rule, rule); });
    return cleaned(std::move(result));
}

/// A line that passes between loops is upright or level.
struct Parting {
    bool isUpright = true;
    double at = 0;
};

/// This finds the line that parts the loops most evenly, and passes `gap` clear of them all.
std::optional<Parting> partingOf(const Loops& loops, double gap) {
    std::array<QList<std::pair<double, double>>, 2> spansByAxis;
    for (const QPolygonF& loop : loops) {
        const QRectF box = loop.boundingRect();
        spansByAxis[0].emplaceBack(box.left(), box.right());
        spansByAxis[1].emplaceBack(box.top(), box.bottom());
    }
    std::optional<Parting> best;
    qsizetype mostEven = 0;
    for (auto& spans : spansByAxis) {
        std::sort(spans.begin(), spans.end());
        double reach = std::numeric_limits<double>::lowest();
        for (qsizetype index = 0; index < spans.size(); ++index) {
            const auto [from, to] = spans.at(index);
            if (const qsizetype fewer = std::min(index, spans.size() - index);
                fewer > mostEven && from > reach + 2 * gap) {
                mostEven = fewer;
                best = Parting{&spans == spansByAxis.data(), (reach + from) / 2};
            }
            reach = std::max(reach, to);
        }
    }
    return best;
}

/// Clipper's time grows with the square of the shapes in a row, such as the letters of a long line, so this
/// works on shapes that lie apart in separate lots.
struct Lots {
    std::function<Loops(const Loops&, const Loops&)> work;
    const Progress& progress;
    /// This is true where the second area matters only within the first.
    bool onlyCuts = false;
    /// The work spreads a shape by at most this.
    double reach = 0;

    Loops of(const Loops& area, const Loops& other) const {
        constexpr qsizetype mostPoints = 2000;
        if (progress.isCancelled())
            return {};
        if (pointCount(area) + pointCount(other) <= mostPoints)
            return work(area, other);
        const Loops counted = onlyCuts ? area : area + other;
        const QRectF all = boxOf(counted).adjusted(-1, -1, 1, 1);
        const auto parting =
            pointCount(counted) > mostPoints ? partingOf(counted, reach + 0.001) : std::nullopt;
        if (!parting)
            return work(area, onlyCuts ? cropped(other, all) : other);
        QRectF first = all;
        QRectF second = all;
        if (parting->isUpright) {
            first.setRight(parting->at);
            second.setLeft(parting->at);
        } else {
            first.setBottom(parting->at);
            second.setTop(parting->at);
        }
        Loops result = of(cropped(area, first), cropped(other, first));
        return result << of(cropped(area, second), cropped(other, second));
    }
};

Loops combinedInLots(ClipperLib::ClipType how, const Loops& area, const Loops& other,
                     const Progress& progress) {
    const auto work = [how](const Loops& one, const Loops& two) { return combined(how, one, two); };
    return Lots{work, progress, how != ClipperLib::ctUnion}.of(area, other);
}

/// Keeps the side where `depth` is not negative. The winding there stays as it was.
template <class Depth>
QPolygonF keptSide(const QPolygonF& loop, Depth depth) {
    QPolygonF kept;
    for (qsizetype i = 0; i < loop.size(); ++i) {
        const QPointF from = loop[i];
        const QPointF to = loop[(i + 1) % loop.size()];
        if (depth(from) >= 0)
            kept << from;
        if (depth(from) * depth(to) < 0)
            kept << from + (to - from) * (depth(from) / (depth(from) - depth(to)));
    }
    return kept;
}

} // namespace

Loops loopsOf(const QPainterPath& path, double tolerance) {
    Loops loops;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        if (element.isMoveTo())
            loops.emplaceBack();
        QPolygonF& loop = loops.last();
        if (!element.isCurveTo()) {
            loop << element;
            continue;
        }
        const QPointF a = loop.last();
        const QPointF b = element;
        const QPointF c = path.elementAt(++i);
        const QPointF d = path.elementAt(++i);
        const double bend = std::max(lengthOf(a - 2 * b + c), lengthOf(b - 2 * c + d));
        const int steps = int(qBound(1.0, std::ceil(std::sqrt(0.75 * bend / tolerance)), 1000.0));
        for (int step = 1; step <= steps; ++step) {
            const double t = double(step) / steps;
            const double u = 1 - t;
            loop << u * u * u * a + 3 * u * u * t * b + 3 * u * t * t * c + t * t * t * d;
        }
    }
    for (QPolygonF& loop : loops) {
        if (loop.size() > 1 && loop.isClosed())
            loop.removeLast();
    }
    return loops;
}

Loops filledLoops(const QPainterPath& path, double tolerance) {
    return combined(ClipperLib::ctUnion, loopsOf(path, tolerance), {},
                    path.fillRule() == Qt::OddEvenFill ? ClipperLib::pftEvenOdd : ClipperLib::pftNonZero);
}

QPainterPath pathOf(const Loops& area) {
    requireHeadroom();
    QPainterPath path;
    // Qt does not check a reservation, so a large path is left to grow.
    if (const qsizetype elements = pointCount(area) + area.size(); elements < 100'000)
        path.reserve(int(elements));
    for (const QPolygonF& loop : area) {
        path.addPolygon(loop);
        path.closeSubpath();
    }
    return path;
}

Loops united(const Loops& area, const Loops& other, const Progress& progress) {
    return combinedInLots(ClipperLib::ctUnion, area, other, progress);
}

Loops without(const Loops& area, const Loops& other, const Progress& progress) {
    return combinedInLots(ClipperLib::ctDifference, area, other, progress);
}

Loops common(const Loops& area, const Loops& other, const Progress& progress) {
    return combinedInLots(ClipperLib::ctIntersection, area, other, progress);
}

Loops widened(const Loops& area, double distance, Qt::PenJoinStyle corners, const Progress& progress) {
    if (distance == 0)
        return area;
    const bool isRound = corners == Qt::RoundJoin;
    const auto work = [=](const Loops& lot, const Loops&) {
        return cleaned(
            offsetBy(toClipper(lot), distance, isRound ? ClipperLib::jtRound : ClipperLib::jtMiter, 0.02));
    };
    return Lots{work, progress, false, std::max(0.0, isRound ? distance : 2 * distance)}.of(area, {});
}

Loops smoothlyWidened(const Loops& area, double distance) {
    ClipperLib::Paths paths = toClipper(area);
    ClipperLib::SimplifyPolygons(paths, ClipperLib::pftNonZero);
    return fromClipper(offsetBy(paths, distance, ClipperLib::jtRound, 0.005));
}

Loops mapped(Loops area, const QTransform& transform) {
    requireHeadroom();
    for (QPolygonF& loop : area)
        loop = transform.map(loop);
    return area;
}

Loops cropped(const Loops& area, const QRectF& box) {
    Loops inside;
    for (QPolygonF loop : area) {
        const QRectF own = loop.boundingRect();
        if (!own.intersects(box))
            continue;
        if (own.left() < box.left())
            loop = keptSide(loop, [&](QPointF point) { return point.x() - box.left(); });
        if (own.right() > box.right())
            loop = keptSide(loop, [&](QPointF point) { return box.right() - point.x(); });
        if (own.top() < box.top())
            loop = keptSide(loop, [&](QPointF point) { return point.y() - box.top(); });
        if (own.bottom() > box.bottom())
            loop = keptSide(loop, [&](QPointF point) { return box.bottom() - point.y(); });
        if (loop.size() > 2)
            inside << loop;
    }
    return inside;
}

QList<Loops> islandsOf(const Loops& area) {
    QList<std::pair<double, QPolygonF>> outers;
    Loops holes;
    for (const QPolygonF& loop : area) {
        if (const double size = sizeOf(loop); size > 0)
            outers.emplaceBack(size, loop);
        else
            holes << loop;
    }
    // A hole belongs to the smallest loop around it.
    std::stable_sort(outers.begin(), outers.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    QList<Loops> islands;
    QList<QRectF> boxes;
    for (const auto& [size, loop] : std::as_const(outers)) {
        islands << Loops{loop};
        boxes << loop.boundingRect();
    }
    for (const QPolygonF& hole : std::as_const(holes)) {
        const QRectF box = hole.boundingRect();
        for (qsizetype i = 0; i < islands.size(); ++i) {
            if (i + 1 == islands.size() ||
                (boxes[i].contains(box) && windingAt(outers[i].second, (hole[0] + hole[1]) / 2) != 0)) {
                islands[i] << hole;
                break;
            }
        }
    }
    return islands;
}

int windingAt(const QPolygonF& loop, QPointF point) {
    int winding = 0;
    for (qsizetype i = 0; i < loop.size(); ++i) {
        const QPointF from = loop[i] - point;
        const QPointF to = loop[(i + 1) % loop.size()] - point;
        if ((from.y() > 0) != (to.y() > 0) &&
            from.x() - from.y() * (to.x() - from.x()) / (to.y() - from.y()) > 0)
            winding += to.y() > 0 ? 1 : -1;
    }
    return winding;
}

QRectF boxOf(const Loops& area) {
    QRectF box;
    for (const QPolygonF& loop : area)
        box |= loop.boundingRect();
    return box;
}

double sizeOf(const QPolygonF& loop) {
    double twice = 0;
    for (qsizetype i = 1; i + 1 < loop.size(); ++i) {
        const QPointF from = loop[i] - loop[0];
        const QPointF to = loop[i + 1] - loop[0];
        twice += from.x() * to.y() - from.y() * to.x();
    }
    return twice / 2;
}

double sizeOf(const Loops& area) {
    double size = 0;
    for (const QPolygonF& loop : area)
        size += sizeOf(loop);
    return size;
}

qsizetype pointCount(const Loops& area) {
    qsizetype count = 0;
    for (const QPolygonF& loop : area)
        count += loop.size();
    return count;
}

} // namespace hexfolio
