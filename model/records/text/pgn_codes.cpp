#include "model/records/text/pgn_codes.h"

#include "model/base/translate.h"

namespace hexfolio {
namespace {

/// These stand for the brushes, in their order.
constexpr QStringView brushLetters(u"GRBYKW");

void addMarks(Span list, Mark::Kind kind, const MoveReader& reader, Caption& caption,
              QList<MoveProblem>& problems) {
    const auto isGap = [&](qsizetype index) { return QStringView(u" ,\n").contains(reader.at(index)); };
    for (qsizetype index = list.start; index < list.end;) {
        if (isGap(index)) {
            ++index;
            continue;
        }
        const qsizetype start = index;
        const qsizetype brush = brushLetters.indexOf(reader.at(index++).toUpper());
        Mark mark{.kind = kind, .brush = Mark::Brush(std::max<qsizetype>(brush, 0))};
        for (int count = 0; count < (kind == Mark::Kind::Arrow ? 2 : 1); ++count) {
            if (const MoveReader::CellWord cell = reader.cellAt(index); cell.isOnBoard) {
                mark.path << *cell.place;
                index = cell.span.end;
            }
        }
        if (brush < 0 || !mark.isWhole() || (index < list.end && !isGap(index))) {
            problems << MoveProblem{
                {start, list.end},
                tr("“%1” is not a colour’s letter with cells of this board, so it is not drawn.")
                    .arg(Span{start, list.end}.in(reader.plain()).left(40))};
            return;
        }
        caption.marks << mark;
    }
}

} // namespace

qsizetype codeLengthAt(const QString& text, qsizetype start) {
    const QStringView rest = QStringView(text).sliced(start);
    if (!rest.startsWith(u"[%"))
        return rest.startsWith(figureCode) ? figureCode.size() : 0;
    const auto end = std::find_if(rest.begin() + 1, rest.end(),
                                  [](QChar each) { return QStringView(u"[]{}").contains(each); });
    return end != rest.end() && *end == ']' && rest[2].isLetter() ? end - rest.begin() + 1 : 0;
}

QString takeCodes(Span span, const QString& text, const MoveReader& reader, Caption& caption,
                  QList<MoveProblem>& problems) {
    QString words;
    for (qsizetype index = span.start; index < span.end;) {
        const Span code{index, index + codeLengthAt(reader.plain(), index)};
        if (code.isEmpty()) {
            words += text[index++];
            continue;
        }
        const QString written = code.in(reader.plain());
        if (written == figureCode)
            caption.isFigure = true;
        else
            caption.codes += written;
        if (written.startsWith("[%cal") || written.startsWith("[%csl"))
            addMarks({code.start + 5, code.end - 1}, written[3] == 'a' ? Mark::Kind::Arrow : Mark::Kind::Ring,
                     reader, caption, problems);
        index = words.endsWith(' ') ? reader.afterSpaces(code.end) : code.end;
    }
    return words.remove('\r');
}

QString codesFor(const QList<Mark>& marks, const Naming& naming) {
    const auto nameOf = [&](Hex cell) {
        const QString name = naming.notation().format(cell);
        return name[0].isLetter() ? name : '(' + name + ')';
    };
    QStringList rings, arrows;
    for (const Mark& mark : marks) {
        const QChar brush = brushLetters[qsizetype(mark.brush)];
        if (mark.kind == Mark::Kind::Ring)
            rings << brush + nameOf(mark.path[0]);
        for (qsizetype leg = 1; mark.kind == Mark::Kind::Arrow && leg < mark.path.size(); ++leg)
            arrows << brush + nameOf(mark.path[leg - 1]) + nameOf(mark.path[leg]);
    }
    return (rings.isEmpty() ? QString() : "[%csl " + rings.join(',') + ']') +
           (arrows.isEmpty() ? QString() : "[%cal " + arrows.join(',') + ']');
}

} // namespace hexfolio
