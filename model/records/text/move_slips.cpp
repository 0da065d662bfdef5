#include "model/base/translate.h"
#include "model/base/typed_text.h"
#include "model/records/text/move_reader.h"

// Telling a mistyped move from a caption, and saying what is wrong with it.

namespace hexfolio {

MoveProblem MoveReader::unknownKind(Span span) const {
    const QString name = span.in(m_plain).simplified().left(40);
    const QString nearest = name.size() > 1 ? nearestSpelling(name, namesOf(m_document.kinds)) : QString();
    const QString advice = !nearest.isEmpty() ? tr("Did you mean %1?").arg(nearest)
                           : name.size() == 1
                               ? tr("Add it to a kind’s letters in Setups, or create the kind.")
                               : tr("Correct the name, or create the kind.");
    return {span, tr("There is no piece “%1”. %2").arg(name, advice), name, nearest};
}

std::optional<MoveProblem> MoveReader::slipIn(Span words, bool startsLine) const {
    const auto beginsLikeCell = [this](qsizetype index) {
        const QString word = m_plain.mid(index, endOfWord(index) - index);
        const qsizetype digit =
            std::find_if(word.begin(), word.end(), [](QChar each) { return each.isDigit(); }) - word.begin();
        if (m_cellsHaveLetters)
            return digit > 0 && digit < std::min<qsizetype>(word.size(), 5) && word[0].isLetter();
        return digit < std::min<qsizetype>(word.size(), 3) && !word[0].isLetter() && word.contains(',');
    };
    const auto trimmed = [this](Span span) {
        while (!span.isEmpty() && at(span.end - 1) == ' ')
            --span.end;
        return span;
    };
    MoveProblem unreadable{
        words,
        tr("“%1” looks like a move, but cannot be read. For a caption, put it in { }.")
            .arg(m_plain.mid(words.start, std::min<qsizetype>(words.end - words.start, 40)).simplified())};

    const Span first{words.start, std::min(words.end, endOfWord(words.start))};
    if (beginsLikeCell(words.start))
        return m_cellsHaveLetters || cellAt(words.start).place ? unreadable : badCell(first);
    if (const auto head = kindAt(words.start); head && !head->isLetter) {
        const qsizetype next = afterSpaces(head->span.end);
        if (next >= words.end && startsLine)
            return MoveProblem{head->span,
                               tr("Say where, as in “%1 -> %2”.")
                                   .arg(head->span.in(m_plain),
                                        m_naming.nameOf(m_document.board.footprint().centreCells[0]))};
        const qsizetype target = hasWord(next, u"to") ? afterSpaces(next + 2) : next;
        if (beginsLikeCell(target) || (startsLine && !at(target).isLetter() && target < words.end))
            return cellAt(target).isOnBoard ? unreadable : badCell({target, endOfWord(target)});
    }

    // The name is all that comes before the first cell or sign.
    std::optional<Span> name;
    int wordCount = 0;
    for (qsizetype index = words.start; index < words.end; ++index) {
        const bool beginsWord = index > words.start && at(index - 1) == ' ' && at(index) != ' ';
        const bool isSign =
            arrowLength(index) > 0 || (at(index) == '@' && cellAt(afterSpaces(index + 1)).place);
        if (at(index) == ':' && index == first.end - 1 && unnamedMoveAt(afterSpaces(index + 1)) && startsLine)
            return MoveProblem{{words.start, index},
                               tr("There is no player “%1”. The players are %2.")
                                   .arg(m_plain.mid(words.start, index - words.start),
                                        namesOf(m_document.players).join(", "))};
        wordCount += beginsWord ? 1 : 0;
        const qsizetype target = beginsWord && hasWord(index, u"to") ? afterSpaces(index + 2) : index;
        const CellWord cell = beginsWord ? cellAt(target) : CellWord();
        if (!name && (isSign || cell.place))
            name = trimmed({words.start, index});
        const bool isName = name && !name->isEmpty() && wordCount <= 3 && name->in(m_plain).count(' ') < 2 &&
                            at(words.start).isLetter() && !findNamed(m_document.kinds, name->in(m_plain));
        if (isSign)
            return isName ? unknownKind(*name) : unreadable;
        if (!cell.place)
            continue;
        const auto move = unnamedMoveAt(target);
        const bool isRoute = move && !move->problem && move->readings.first().cells.size() > 1;
        const bool endsLine = move && !at(afterSpaces(move->span.end)).isLetter();
        if (isName && (isRoute || (startsLine && endsLine && cell.isOnBoard) ||
                       (name->end - name->start > 3 && !unknownKind(*name).nearestKind.isEmpty() &&
                        (startsLine || at(words.start).isUpper()))))
            return unknownKind(*name);
        if (isRoute)
            return unreadable;
    }

    const QString word = first.in(m_plain);
    if (startsLine && trimmed(words) == first) {
        for (const PieceKind& kind : m_document.kinds) {
            if (kind.name.startsWith(word, Qt::CaseInsensitive))
                return MoveProblem{first, tr("This move is not finished. For a caption, put it in { }.")};
        }
    }
    const QString keyword = nearestSpelling(word, {"pass", "swap", "resign"});
    if (startsLine && trimmed(words) == first && !keyword.isEmpty() && word.size() <= keyword.size() + 1 &&
        word.startsWith(keyword[0], Qt::CaseInsensitive))
        return MoveProblem{first, tr("Did you mean “%1”? For a caption, put it in { }.").arg(keyword)};
    return {};
}

} // namespace hexfolio
