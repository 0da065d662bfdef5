#include "model/exporting/writers/path_text.h"

namespace hexfolio {
namespace {

enum Verb { Move, Line, Curve, Close };

/// Room for this many bytes is enough for most points, so a text is allocated once.
constexpr qsizetype usualPointBytes = 22;

using Points = std::initializer_list<QPointF>;

void appendPoints(QByteArray& text, Points points) {
    for (const QPointF& point : points) {
        if (&point != points.begin())
            text += ' ';
        appendDecimal(text, point.x(), coordinateDecimals);
        text += ' ';
        appendDecimal(text, point.y(), coordinateDecimals);
    }
}

/// Calls `write` with the text so far, each verb and its points.
template <class Write>
QByteArray spelt(const QPainterPath& path, Write write) {
    QPointF start;
    const int count = path.elementCount();
    QByteArray text;
    text.reserve(count * usualPointBytes);
    for (int i = 0; i < count; ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        if (element.isMoveTo()) {
            start = element;
            if (i + 1 < count)
                write(text, Move, Points{element});
            continue;
        }
        const int last = element.isCurveTo() ? i + 2 : i;
        const bool closes = (last + 1 == count || path.elementAt(last + 1).isMoveTo()) &&
                            QPointF(path.elementAt(last)) == start;
        if (element.isCurveTo())
            write(text, Curve, Points{element, path.elementAt(i + 1), path.elementAt(last)});
        else if (!closes)
            write(text, Line, Points{element});
        if (closes)
            write(text, Close, Points{});
        i = last;
    }
    return text;
}

} // namespace

QByteArray pointText(QPointF point) {
    QByteArray text;
    text.reserve(usualPointBytes);
    appendPoints(text, {point});
    return text;
}

QByteArray matrixText(const QTransform& transform) {
    QByteArray text;
    text.reserve(3 * usualPointBytes);
    for (const double factor : {transform.m11(), transform.m12(), transform.m21(), transform.m22()}) {
        appendDecimal(text, factor, 9);
        text += ' ';
    }
    appendPoints(text, {{transform.dx(), transform.dy()}});
    return text;
}

QByteArray svgPathText(const QPainterPath& path) {
    return spelt(path, [](QByteArray& text, Verb verb, Points points) {
        appendPoints(text.append("MLCZ"[verb]), points);
    });
}

QByteArray pdfPathText(const QPainterPath& path) {
    return spelt(path, [](QByteArray& text, Verb verb, Points points) {
        appendPoints(text, points);
        text.append(' ').append("mlch"[verb]).append('\n');
    });
}

} // namespace hexfolio
