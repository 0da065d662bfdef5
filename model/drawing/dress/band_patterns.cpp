#include "model/drawing/dress/band_patterns.h"

#include "model/drawing/paths.h"

namespace hexfolio {
namespace {

/// A motif is one repeat of a pattern. It runs from 0 to `length` along a band that lies between −0.5 and
/// 0.5.
struct Motif {
    double length = 1;
    Loops shapes;
};

QPolygonF barOf(double left, double top, double right, double bottom) {
    return cornersOf(QRectF(QPointF(left, top), QPointF(right, bottom)));
}

/// This is the area that a line of that width covers.
Loops thickened(const QPolygonF& line, double width) {
    QPainterPath path;
    path.addPolygon(QTransform::fromScale(100, 100).map(line));
    return mapped(filledLoops(outlineOf(path, {black, 100 * width, Qt::FlatCap, Qt::MiterJoin}, 1)),
                  QTransform::fromScale(0.01, 0.01));
}

QPolygonF curveOf(const std::function<QPointF(double)>& pointAt) {
    constexpr int steps = 24;
    QPolygonF points;
    for (int step = 0; step <= steps; ++step)
        points << pointAt(2 * std::numbers::pi * step / steps);
    return points;
}

Motif motifOf(Band::Pattern pattern) {
    using enum Band::Pattern;
    switch (pattern) {
    case Beads:
        return {0.9, {curveOf([](double angle) {
                    return QPointF(0.45 + 0.3 * std::cos(angle), 0.3 * std::sin(angle));
                })}};
    case Diamonds:
        return {1.7, {QPolygonF({{0, 0}, {0.85, -0.42}, {1.7, 0}, {0.85, 0.42}})}};
    case Checks:
        return {6, {barOf(1.5, -0.5, 4.5, 0.5)}};
    case Chevrons:
        return {0.9,
                {QPolygonF({{-0.02, -0.5}, {0.43, -0.5}, {0.92, 0}, {0.43, 0.5}, {-0.02, 0.5}, {0.47, 0}})}};
    case Rope:
        return {0.72, {curveOf([](double angle) {
                    return QPointF(0.36 + 0.5 * std::cos(angle) +
                                       0.24 * std::sin(angle) * std::abs(std::sin(angle)),
                                   0.43 * std::cos(angle));
                })}};
    case Key:
        return {0.9, thickened(QPolygonF({{0, 0.3},
                                          {0.15, 0.3},
                                          {0.15, -0.3},
                                          {0.75, -0.3},
                                          {0.75, 0.1},
                                          {0.55, 0.1},
                                          {0.55, -0.1},
                                          {0.35, -0.1},
                                          {0.35, 0.3},
                                          {0.9, 0.3}}),
                               0.095)};
    default:
        return {1.8, thickened(curveOf([](double angle) {
                                   return QPointF(0.9 * angle / std::numbers::pi, 0.24 * std::cos(angle));
                               }),
                               0.14)};
    }
}

/// A course is a line with no sharp corner, along which motifs are laid.
class Course {
public:
    explicit Course(QPolygonF points) : m_points(std::move(points)), m_lengths{0} {
        for (qsizetype index = 1; index < m_points.size(); ++index)
            m_lengths << m_lengths.last() + lengthOf(m_points[index] - m_points[index - 1]);
    }

    double length() const { return m_lengths.last(); }

    /// The place is how far along the course, and how far to one side of it.
    QPointF pointAt(QPointF place) const {
        constexpr double reach = 1.5;
        return onLine(place.x()) +
               across(unit(onLine(place.x() + reach) - onLine(place.x() - reach))) * place.y();
    }

private:
    QPointF onLine(double along) const {
        const qsizetype next = std::clamp<qsizetype>(
            std::upper_bound(m_lengths.begin(), m_lengths.end(), along) - m_lengths.begin(), 1,
            m_points.size() - 1);
        return m_points[next - 1] + unit(m_points[next] - m_points[next - 1]) * (along - m_lengths[next - 1]);
    }

    QPolygonF m_points;
    QList<double> m_lengths;
};

/// With no sharp corner there is one course, which ends where it begins.
QList<QPolygonF> partedAtCorners(const QPolygonF& loop) {
    const qsizetype count = loop.size();
    QList<qsizetype> corners;
    for (qsizetype index = 0; index < count; ++index) {
        if (QPointF::dotProduct(unit(loop[index] - loop[(index + count - 1) % count]),
                                unit(loop[(index + 1) % count] - loop[index])) < 0.9)
            corners << index;
    }
    if (corners.isEmpty())
        corners << 0;
    corners << corners.first() + count;
    QList<QPolygonF> parts;
    for (qsizetype part = 0; part + 1 < corners.size(); ++part) {
        QPolygonF& points = parts.emplaceBack();
        for (qsizetype index = corners[part]; index <= corners[part + 1]; ++index)
            points << loop[index % count];
    }
    return parts;
}

} // namespace

Loops patternAlong(const QPolygonF& middle, Band::Pattern pattern, double width, double cornerRoom) {
    const auto lineAt = [&](double offset) {
        const double half = std::clamp(0.018 * width, 0.1, 0.6);
        return without(widened({middle}, offset * width + half), widened({middle}, offset * width - half));
    };
    if (pattern == Band::Pattern::None || middle.size() < 3)
        return {};
    if (pattern == Band::Pattern::Line)
        return lineAt(0);
    if (pattern == Band::Pattern::DoubleLine)
        return lineAt(0.36) + lineAt(-0.36);

    constexpr double mostMotifs = 5000;
    const Motif motif = motifOf(pattern);
    const QList<QPolygonF> parts = partedAtCorners(middle);
    const double room = parts.size() > 1 ? cornerRoom : 0;
    const double pitch = std::max(motif.length * width, Course(middle).length() / mostMotifs);
    Loops shapes;
    for (const QPolygonF& part : parts) {
        const Course course(part);
        const double length = course.length() - 2 * room;
        const int count = qRound(length / pitch);
        for (int index = 0; index < count; ++index) {
            const QTransform toCourse(length / count / motif.length, 0, 0, width,
                                      room + length * index / count, 0);
            for (QPolygonF shape : mapped(motif.shapes, toCourse)) {
                for (QPointF& point : shape)
                    point = course.pointAt(point);
                shapes << shape;
            }
        }
    }
    return shapes;
}

} // namespace hexfolio
