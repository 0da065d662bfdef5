#include "model/drawing/art/svg/syntax/svg_path.h"

#include "model/drawing/art/svg/syntax/svg_values.h"

#include <QLineF>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

namespace hexfolio::svg {
namespace {

/// Too short to see, and long enough that QPainterPath does not take two points for one.
constexpr double hair = 1e-5;

class PathReader {
public:
    explicit PathReader(QStringView data) : m_scanner(data) {}

    Outline read() {
        for (char16_t command = 0; !m_scanner.atEnd() && !m_outline.isCutShort;) {
            command = m_scanner.letter().value_or(command);
            const auto kind = char16_t(command & ~0x20);
            m_origin = command == kind ? QPointF() : m_at;
            m_outline.isCutShort = (m_previous == 0 && kind != 'M') || !readArguments(kind);
            if (!m_outline.isCutShort)
                perform(kind);
            // More numbers repeat the command, but after a move they are lines.
            if (kind == 'M')
                command = command == kind ? 'L' : 'l';
            else if (kind == 'Z')
                command = 0;
        }
        endSubpath();
        return m_outline;
    }

private:
    bool readArguments(char16_t kind) {
        constexpr std::array<size_t, 10> counts{2, 2, 1, 1, 6, 4, 4, 2, 7, 0};
        const qsizetype index = QStringView(u"MLHVCSQTAZ").indexOf(QChar(kind));
        if (index < 0)
            return false;
        for (size_t argument = 0; argument < counts[size_t(index)]; ++argument) {
            std::optional<double> value;
            // An arc's flags are one digit each, and need nothing between them.
            if (kind != 'A' || (argument != 3 && argument != 4))
                value = m_scanner.number();
            else if (m_scanner.take('0'))
                value = 0;
            else if (m_scanner.take('1'))
                value = 1;
            if (!value)
                return false;
            m_arguments[argument] = *value;
        }
        return true;
    }

    QPointF point(size_t first) const {
        return m_origin + QPointF(m_arguments[first], m_arguments[first + 1]);
    }

    QPointF mirroredControl(char16_t curve, char16_t smoothCurve) const {
        return m_previous == curve || m_previous == smoothCurve ? 2 * m_at - m_control : m_at;
    }

    void perform(char16_t kind) {
        QPainterPath& path = m_outline.path;
        if (kind != 'M' && m_subpathStart < 0) {
            path.moveTo(m_at);
            m_subpathStart = path.elementCount() - 1;
            m_outline.vertices << m_subpathStart;
        }
        switch (kind) {
        case 'M':
            endSubpath();
            m_at = m_start = point(0);
            break;
        case 'L':
            path.lineTo(m_at = point(0));
            break;
        case 'H':
            path.lineTo(m_at = QPointF(m_origin.x() + m_arguments[0], m_at.y()));
            break;
        case 'V':
            path.lineTo(m_at = QPointF(m_at.x(), m_origin.y() + m_arguments[0]));
            break;
        case 'C':
            cubicTo(point(0), point(2), point(4));
            break;
        case 'S':
            cubicTo(mirroredControl('C', 'S'), point(0), point(2));
            break;
        case 'Q':
            quadTo(point(0), point(2));
            break;
        case 'T':
            quadTo(mirroredControl('Q', 'T'), point(0));
            break;
        case 'A':
            arcTo(point(5));
            break;
        default:
            close();
        }
        const int last = path.elementCount() - 1;
        if (kind != 'M' && m_outline.vertices.last() != last)
            m_outline.vertices << last;
        m_previous = kind;
    }

    void cubicTo(QPointF first, QPointF second, QPointF end) {
        m_outline.path.cubicTo(first, m_control = second, m_at = end);
    }

    void quadTo(QPointF control, QPointF end) { m_outline.path.quadTo(m_control = control, m_at = end); }

    /// Works where the ellipse is a unit circle.
    void arcTo(QPointF end) {
        const QPointF start = std::exchange(m_at, end);
        QTransform fromCircle = QTransform().rotate(m_arguments[2]);
        fromCircle.scale(std::abs(m_arguments[0]), std::abs(m_arguments[1]));
        const QPointF halfChord = fromCircle.inverted().map(end - start) / 2;
        const double reach = std::hypot(halfChord.x(), halfChord.y());
        if (!fromCircle.isInvertible() || start == end || reach < 1e-12) {
            m_outline.path.lineTo(end);
            return;
        }
        const bool large = m_arguments[3] != 0;
        const double direction = m_arguments[4] != 0 ? 1 : -1;
        // Radii that cannot span the chord grow until they do.
        const double radius = std::max(1.0, reach);
        const double shortSweep = 2 * std::asin(reach / radius);
        const double sweep = direction * (large ? 2 * std::numbers::pi - shortSweep : shortSweep);
        // Each end of an arc leaves its chord at half the sweep.
        double heading = std::atan2(halfChord.y(), halfChord.x()) - sweep / 2;
        const int pieces = std::max(1, int(std::ceil(std::abs(sweep) / (std::numbers::pi / 2) - 1e-6)));
        const double turn = sweep / pieces;
        const double handle = radius * 4 / 3 * std::tan(std::abs(turn) / 4);
        const double chord = radius * 2 * std::sin(std::abs(turn) / 2);
        const auto along = [&fromCircle](double angle, double length) {
            return fromCircle.map(QPointF(std::cos(angle), std::sin(angle)) * length);
        };
        QPointF from = start;
        for (int piece = 1; piece <= pieces; ++piece) {
            const QPointF to = piece == pieces ? end : from + along(heading + turn / 2, chord);
            m_outline.path.cubicTo(from + along(heading, handle), to - along(heading + turn, handle), to);
            from = to;
            heading += turn;
        }
    }

    /// A subpath of no length still shows its line caps.
    void keepDot() {
        if (m_outline.path.elementCount() - 1 == m_subpathStart)
            m_outline.path.lineTo(m_start + QPointF(hair, 0));
    }

    void close() {
        QPainterPath& path = m_outline.path;
        if (path.elementCount() - 1 > m_subpathStart)
            path.closeSubpath();
        keepDot();
        m_at = m_start;
        m_subpathStart = -1;
    }

    void endSubpath() {
        if (m_subpathStart < 0)
            return;
        keepDot();
        // Without a "Z" it has caps, but a Figure that ends where it began has a join.
        QPainterPath& path = m_outline.path;
        const int last = path.elementCount() - 1;
        if (path.currentPosition() == m_start) {
            QLineF back(m_start, path.elementAt(last - 1));
            for (int index = last - 2; back.isNull() && index > m_subpathStart; --index)
                back.setP2(path.elementAt(index));
            back.setLength(hair);
            path.setElementPositionAt(last, back.x2(), back.y2());
        }
        m_subpathStart = -1;
    }

    Scanner m_scanner;
    Outline m_outline;
    std::array<double, 7> m_arguments{};
    QPointF m_origin, m_at, m_start, m_control;
    char16_t m_previous = 0;
    /// The index of the open subpath's first element, or -1.
    int m_subpathStart = -1;
};

} // namespace

Outline parsePath(QStringView data) {
    return data == u"none" ? Outline() : PathReader(data).read();
}

} // namespace hexfolio::svg
