#include "model/base/translate.h"
#include "model/records/text/move_reader.h"

// This part of MoveReader reads the forms that format 1 did not have.

namespace hexfolio {

void MoveReader::addFacing(Attempt& attempt) const {
    const qsizetype word = afterSpaces(attempt.end);
    const qsizetype start = hasWord(word, u"facing") ? afterSpaces(word + 6) : 0;
    const Span number{start, start + (at(start + 1).isDigit() ? 2 : 1)};
    if (start == 0 || !at(start).isDigit() || at(number.end).isLetterOrNumber() ||
        (at(number.end) == ',' && !QStringView(u" \n").contains(at(number.end + 1))))
        return;
    const int hour = number.in(m_plain).toInt();
    if (hour < 1 || hour > 12)
        return;
    attempt.action.facing = Heading::ofClock(hour, m_document.board.plan.orientation);
    attempt.end = hasWord(afterSpaces(number.end), u"o'clock") ? afterSpaces(number.end) + 7 : number.end;
}

QList<MoveReader::Attempt> MoveReader::fileCapturesAt(qsizetype start) const {
    const QChar from = at(start), to = at(start + 2);
    constexpr qint64 mostCells = 1000;
    if (!m_cellsHaveLetters || at(start + 1) != 'x' || !from.isLower() || !to.isLower() ||
        at(start + 3).isLetterOrNumber() || m_document.board.cells().size() > mostCells)
        return {};
    for (const Hex cell : m_cellsByFile.isEmpty() ? m_document.board.cells() : HexSet())
        m_cellsByFile.insert(m_naming.notation().format(cell)[0].toLower(), cell);
    // The files of "axe" are too far apart, and it is a word.
    const QList<QChar> files = m_cellsByFile.uniqueKeys();
    if (!files.contains(from) || std::abs(files.indexOf(from) - files.indexOf(to)) != 1)
        return {};
    QList<Attempt> attempts;
    for (const Hex cell : m_cellsByFile.values(to)) {
        attempts << Attempt{{.cells = {cell},
                             .origin = from,
                             .isShortForm = true,
                             .namesFileOnly = true,
                             .kindSpan = {start, start},
                             .cellSpans = {{start + 2, start + 3}}},
                            start + 3};
        addSuffixes(attempts.last());
    }
    return attempts;
}

void MoveReader::addLaterAttempts(qsizetype start, QList<Attempt>& attempts) const {
    using Verb = Action::Verb;
    for (qsizetype index = attempts.size() - 1; index >= 0; --index) {
        const Action action = attempts[index].action;
        if (action.verb == Verb::Go || action.verb == Verb::Place)
            addFacing(attempts[index]);
        // "c3c5d4" moves the line from c3 to c5 sideways, so that c3 lands on d4.
        if (action.verb == Verb::Go && action.cells.size() == 3 && !action.kind && !action.hasArrow &&
            action.cells[0].distanceTo(action.cells[2]) == 1) {
            attempts.insert(index, Attempt(attempts[index]));
            attempts[index].action.verb = Verb::Line;
        }
    }
    if (const std::optional<Head> head = attempts.isEmpty() ? kindAt(start) : std::nullopt;
        head && !head->isLetter) {
        Attempt turning{{.verb = Verb::Turn, .kind = head->kind, .kindSpan = head->span}, head->span.end};
        addFacing(turning);
        if (turning.action.facing)
            attempts << turning;
    }
    attempts << fileCapturesAt(start);
}

std::optional<MoveReader::Attempt> MoveReader::pieceEditAt(qsizetype start) const {
    using enum PieceEdit::Verb;
    const PieceEdit::Verb verb = hasWord(start, u"put") ? Put : hasWord(start, u"take") ? Take : Turn;
    if (verb == Turn && !hasWord(start, u"turn"))
        return {};
    const qsizetype next = afterSpaces(start + (verb == Put ? 3 : 4));
    std::optional<Attempt> found = verb == Put ? ownedPlacementAt(next) : Attempt();
    if (verb != Put)
        addCell(*found, cellAt(next, true));
    if (!found)
        return {};
    if (verb != Take)
        addFacing(*found);
    const Action& action = found->action;
    found->action.edits = {
        {verb, action.cells[0], action.kind, action.owner.value_or(Id<Player>()), action.facing}};
    return verb == Turn && !action.facing && !found->problem ? std::nullopt : found;
}

std::optional<Statement> MoveReader::editAt(qsizetype start) const {
    const bool isPgn = has(start, u"{[%frame");
    const QStringView words = at(start) == '[' ? QStringView(m_plain).sliced(start + 1) : QStringView();
    if (!isPgn && !words.startsWith(u"frame]") && !words.startsWith(u"put ") && !words.startsWith(u"take ") &&
        !words.startsWith(u"turn "))
        return {};
    qsizetype index = afterSpaces(start + (isPgn ? 8 : words.startsWith(u"frame") ? 6 : 1));
    Action action{Action::Verb::Edit};
    std::optional<MoveProblem> problem;
    constexpr qsizetype mostEdits = 1000;
    while (at(index) != ']' && action.edits.size() < mostEdits) {
        const std::optional<Attempt> edit = pieceEditAt(index);
        if (!edit || !edit->isComplete)
            break;
        problem = problem ? problem : edit->problem;
        action.edits << edit->action.edits;
        index = afterSpaces(edit->end);
        index = at(index) == ';' ? afterSpaces(index + 1) : index;
    }
    const QStringView closing = isPgn ? u"]}" : u"]";
    if (has(index, closing))
        return Statement{{start, index + closing.size()}, {action}, problem};
    const QString cell = m_naming.nameOf(m_document.board.footprint().centreCells[0]);
    return Statement{
        {start, std::max(index, start + 1)},
        {},
        MoveProblem{
            {index, endOfWord(index)},
            tr("A frame with no move is written like [put Neutral %1 @ %2; take %2; turn %2 facing 3].")
                .arg(m_document.kinds.value(0, {{}, tr("Stone")}).name, cell)}};
}

} // namespace hexfolio
