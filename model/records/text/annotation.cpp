#include "model/records/text/annotation.h"

#include <QList>

namespace hexfolio {
namespace {

struct AnnotationSpellings {
    int number;
    /// The first is the one that is printed.
    QList<QStringView> signs;
};

const QList<AnnotationSpellings>& annotationTable() {
    static const QList<AnnotationSpellings> table{{1, {u"!"}},
                                                  {2, {u"?"}},
                                                  {3, {u"!!", u"‼"}},
                                                  {4, {u"??", u"⁇"}},
                                                  {5, {u"!?", u"⁉"}},
                                                  {6, {u"?!", u"⁈"}},
                                                  {7, {u"$7", u"□"}},
                                                  {10, {u"="}},
                                                  {13, {u"∞"}},
                                                  {14, {u"+=", u"+/=", u"⩲"}},
                                                  {15, {u"=+", u"=/+", u"⩱"}},
                                                  {16, {u"±", u"+/-"}},
                                                  {17, {u"−/+", u"-/+", u"∓"}},
                                                  {18, {u"+−", u"+-", u"+--"}},
                                                  {19, {u"−+", u"-+", u"--+"}},
                                                  {44, {u"=/∞", u"=∞"}}};
    return table;
}

} // namespace

QString signOf(Annotation annotation) {
    for (const AnnotationSpellings& each : annotationTable()) {
        if (each.number == int(annotation))
            return each.signs.first().toString();
    }
    return '$' + QString::number(int(annotation));
}

std::optional<TypedAnnotation> annotationAtStartOf(QStringView text) {
    if (text.isEmpty() || text[0].isLetterOrNumber())
        return {};
    if (text[0] == '$') {
        qsizetype length = 1;
        while (length < std::min<qsizetype>(text.size(), 5) && text[length].isDigit())
            ++length;
        const int number = text.mid(1, length - 1).toInt();
        return number > 0 && number < 256 ? std::optional(TypedAnnotation{Annotation(number), length})
                                          : std::nullopt;
    }
    std::optional<TypedAnnotation> longest;
    for (const AnnotationSpellings& each : annotationTable()) {
        for (const QStringView sign : each.signs) {
            if (text.startsWith(sign) && (!longest || sign.size() > longest->length))
                longest = {Annotation(each.number), sign.size()};
        }
    }
    // "+-2,1" and "=>" are parts of moves.
    const QChar next = longest && longest->length < text.size() ? text[longest->length] : QChar();
    return longest && !judgesMove(longest->annotation) && (next.isLetterOrNumber() || next == '>')
               ? std::nullopt
               : longest;
}

} // namespace hexfolio
