#include "model/exporting/writers/path_text.h"

namespace hexfolio {
namespace {

enum Verb { Move, Line, Curve, Close };

/// Calls `write` with each verb and its coordinates.
template <class Write>
void walk(const QPainterPath& path, Write write) {
    QPointF start;
    const int count = path.elementCount();
    for (int i = 0; i < count; ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        if (element.isMoveTo()) {
            start = element;
            if (i + 1 < count)
                write(Move, pointText(element));
            continue;
        }
        const int last = element.isCurveTo() ? i + 2 : i;
        const bool closes = (last + 1 == count || path.elementAt(last + 1).isMoveTo()) &&
                            QPointF(path.elementAt(last)) == start;
        if (element.isCurveTo())
            write(Curve, pointText(element) + ' ' + pointText(path.elementAt(i + 1)) + ' ' +
                             pointText(path.elementAt(last)));
        else if (!closes)
            write(Line, pointText(element));
        if (closes)
            write(Close, QByteArray());
        i = last;
    }
}

} // namespace

QByteArray matrixText(const QTransform& transform) {
    QByteArray text;
    for (const double factor : {transform.m11(), transform.m12(), transform.m21(), transform.m22()})
        text += decimalText(factor, 9) + ' ';
    return text + pointText({transform.dx(), transform.dy()});
}

QByteArray svgPathText(const QPainterPath& path) {
    QByteArray text;
    walk(path, [&](Verb verb, const QByteArray& numbers) { text.append("MLCZ"[verb]).append(numbers); });
    return text;
}

QByteArray pdfPathText(const QPainterPath& path) {
    QByteArray text;
    walk(path, [&](Verb verb, const QByteArray& numbers) {
        text.append(numbers).append(' ').append("mlch"[verb]).append('\n');
    });
    return text;
}

} // namespace hexfolio
