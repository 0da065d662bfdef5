#include "model/records/text/move_reader.h"

namespace hexfolio {
namespace {

using Verb = Action::Verb;

} // namespace

void MoveReader::addCell(Attempt& attempt, const CellWord& cell) const {
    attempt.action.cells << cell.place.value_or(Hex());
    attempt.action.cellSpans << cell.span;
    attempt.end = cell.span.end;
    attempt.isComplete = attempt.isComplete && cell.place;
    if (!cell.isOnBoard && !attempt.problem)
        attempt.problem = badCell(cell.span);
}

bool MoveReader::addLinkedCell(Attempt& attempt) const {
    const std::optional<Link> link = linkAt(attempt.end, attempt.action);
    CellWord cell = link ? cellAt(link->end, link->needsCell) : CellWord();
    if (const auto captured = link && !cell.isOnBoard ? kindAt(link->end) : std::nullopt) {
        // In "f7g6xP b7b5" the move ends at the space.
        const bool isSpaced = at(link->end - 1) == ' ';
        if (const CellWord after = cellAt(isSpaced ? afterSpaces(captured->span.end) : captured->span.end);
            after.place)
            cell = after;
    }
    if (link && (cell.place || link->needsCell)) {
        attempt.action.hasArrow = attempt.action.hasArrow || link->needsCell;
        addCell(attempt, cell);
        return attempt.isComplete;
    }
    if (!m_cellsHaveLetters || attempt.action.cells.isEmpty() || !isLatinLetter(at(attempt.end)))
        return false;
    cell = cellAt(attempt.end);
    if (cell.place)
        addCell(attempt, cell);
    return cell.place.has_value();
}

void MoveReader::addSuffixes(Attempt& attempt) const {
    const auto wholeKindAt = [&](qsizetype index) {
        const auto head = kindAt(index);
        return head && !at(head->span.end).isLetterOrNumber() ? head : std::nullopt;
    };
    qsizetype& end = attempt.end;
    for (int count = 0; count < 4; ++count) {
        const qsizetype next = afterSpaces(end);
        const qsizetype promotionSign = at(end) == '=' || at(end) == '('     ? 1
                                        : m_edition == Edition::Format1      ? 0
                                        : has(end, u"+=") || has(end, u"#=") ? 2
                                                                             : qsizetype(at(end) == '/');
        if (const auto captured = has(end, u"x") ? wholeKindAt(end + 1) : std::nullopt) {
            end = captured->span.end;
        } else if (hasWord(next, u"e.p") || hasWord(next, u"ep")) {
            attempt.action.isEnPassant = true;
            end = next + (at(next + 1) == '.' ? 3 : 2);
            end += at(end) == '.' ? 1 : 0;
        } else if (const auto promoted = promotionSign > 0 || at(end).isLetter()
                                             ? wholeKindAt(end + promotionSign)
                                             : std::nullopt) {
            attempt.action.promotion = promoted->kind;
            attempt.action.promotionSpan = promoted->span;
            end = promoted->span.end + (at(end) == '(' && at(promoted->span.end) == ')' ? 1 : 0);
        } else if (at(end) == '=' && at(end + 1).isLetter() && !attempt.problem) {
            attempt.problem = unknownKind({end + 1, endOfWord(end)});
            end = endOfWord(end);
        }
    }
}

std::optional<MoveReader::Attempt> MoveReader::attempt(const Head& head, qsizetype originLength) const {
    Attempt attempt{{.kind = head.kind, .kindSpan = head.span}, head.span.end + originLength};
    Action& action = attempt.action;
    action.origin = m_plain.mid(head.span.end, originLength);
    const qsizetype next = originLength > 0 ? attempt.end : afterSpaces(attempt.end);
    const bool isLed = head.kind || originLength > 0;
    if (at(next) == '@' && originLength == 0) {
        action.verb = Verb::Place;
        addCell(attempt, cellAt(afterSpaces(next + 1), true));
    } else {
        if (const CellWord cell = cellAt(next, head.kind && !head.isLetter);
            cell.isOnBoard || !isLed || !addLinkedCell(attempt)) {
            if (cell.place && action.cells.isEmpty())
                addCell(attempt, cell);
        }
        while (!action.cells.isEmpty() && attempt.isComplete && action.cells.size() < 1000 &&
               addLinkedCell(attempt)) {
        }
    }
    if (action.cells.isEmpty() || (originLength > 0 && action.cells.size() > 1))
        return {};
    // A capital is a piece, unless everything is in capitals.
    if (originLength > 0 && action.origin[0].isUpper() && !at(action.cellSpans[0].start).isUpper())
        return {};
    // In "b2 -> d2" the b is a file, and never a bishop's letter.
    if (originLength > 0 && action.hasArrow && head.kind && at(head.span.start).isLower() &&
        cellAt(head.span.start).isOnBoard)
        return {};
    addSuffixes(attempt);
    if (at(attempt.end).isLetterOrNumber() && !attempt.problem)
        return {};

    if (!isLed && action.cells.size() == 1 && m_document.kinds.size() == 1) {
        action.verb = Verb::Place;
        action.kind = m_document.kinds.first().id;
    }
    action.isShortForm = action.verb == Verb::Go && action.cells.size() == 1 && !action.hasArrow &&
                         (!head.kind || (head.isLetter && m_cellsHaveLetters));
    return attempt;
}

std::optional<MoveReader::Attempt> MoveReader::keywordAt(qsizetype start) const {
    static const QList<std::pair<QString, Verb>> keywords{{"swap-sides", Verb::SwapSides},
                                                          {"swap-pieces", Verb::SwapPieces},
                                                          {"swap", Verb::Swap},
                                                          {"pass", Verb::Pass},
                                                          {"resign", Verb::Resign},
                                                          {"resigns", Verb::Resign}};
    for (const auto& [word, verb] : keywords) {
        // "swap the guards" is a caption.
        const qsizetype end = start + word.size();
        const qsizetype next = afterSpaces(end);
        if (hasWord(start, word) &&
            (!at(next).isLetter() || start == 0 || at(start - 1) == '\n' || at(endOfWord(next) - 1) == ':' ||
             hasWord(next, u"pass") || hasWord(next, u"resign") || kindAt(next) || cellAt(next).isOnBoard))
            return Attempt{{verb}, end};
    }
    if (!has(start, u"x"))
        return {};
    const CellWord cell = cellAt(afterSpaces(start + 1), true);
    const bool wantsCell = hasWord(start, u"x") && !at(cell.span.start).isLetter();
    if (!cell.place && !wantsCell)
        return {};
    Attempt removal{{Verb::Remove}};
    addCell(removal, cell);
    return removal;
}

std::optional<MoveReader::Attempt> MoveReader::lineAt(qsizetype start) const {
    const CellWord first = hasWord(start, u"line") ? cellAt(afterSpaces(start + 4)) : CellWord();
    if (!first.place || !hasWord(afterSpaces(first.span.end), u"to"))
        return {};
    Attempt line{{Verb::Line}};
    addCell(line, first);
    // Without the arrow, "line a1 to c3" is a caption.
    return addLinkedCell(line) && addLinkedCell(line) && line.action.hasArrow ? std::optional(line)
                                                                              : std::nullopt;
}

std::optional<MoveReader::Attempt> MoveReader::ownedPlacementAt(qsizetype start) const {
    QList<std::pair<qsizetype, Id<Player>>> owners;
    if (hasWord(start, u"neutral"))
        owners.emplaceBack(start + 7, Id<Player>());
    for (const Name& player : m_playerNames) {
        if (const qsizetype end = endOfName(start, player.spelling); end >= 0 && hasWord(end, u"'s"))
            owners.emplaceBack(end + 2, Id<Player>{player.id});
    }
    for (const auto& [end, owner] : std::as_const(owners)) {
        const std::optional<Head> head = kindAt(afterSpaces(end));
        if (std::optional<Attempt> placing = head ? attempt(*head, 0) : std::nullopt;
            placing && placing->action.verb == Verb::Place) {
            placing->action.owner = owner;
            return placing;
        }
    }
    return {};
}

QList<MoveReader::Attempt> MoveReader::attemptsAt(qsizetype start) const {
    QList<Attempt> attempts;
    // A cell that is called "Pass" leaves "pass" to the move.
    const auto keyword = keywordAt(start);
    const CellWord rival = keyword ? cellAt(start) : CellWord();
    if (keyword && (!rival.isOnBoard || (keyword->action.verb == Verb::Remove ? keyword->end > rival.span.end
                                                                              : at(start).isLower())))
        attempts << *keyword;
    for (const Head& head : headsAt(start)) {
        QList<qsizetype> originLengths{0};
        if (const qsizetype end = head.span.end; m_cellsHaveLetters && (head.isLetter || !head.kind)) {
            if (isLatinLetter(at(end)) && !has(end, u"x"))
                originLengths << 1;
            if (head.kind && at(end).isDigit())
                originLengths << (at(end + 1).isDigit() ? 2 : 1);
        }
        for (const qsizetype length : std::as_const(originLengths)) {
            if (auto made = attempt(head, length))
                attempts << std::move(*made);
        }
    }
    for (const std::optional<Attempt>& made : {lineAt(start), ownedPlacementAt(start)}) {
        if (made)
            attempts << *made;
    }
    if (m_edition == Edition::Current)
        addLaterAttempts(start, attempts);
    return attempts;
}

std::optional<Statement> MoveReader::unnamedMoveAt(qsizetype start) const {
    const QList<Attempt> attempts = attemptsAt(start);
    if (attempts.isEmpty())
        return {};
    Statement statement{{start, start}};
    for (const Attempt& each : attempts) {
        if (!each.problem && each.end > statement.span.end)
            statement = {{start, each.end}};
        if (!each.problem && each.end == statement.span.end)
            statement.readings << each.action;
    }
    if (!statement.readings.isEmpty())
        return statement;

    // The reading with the shortest cell in it is the likeliest: "Qc33" is off the board at "c33".
    const Attempt& failed =
        *std::min_element(attempts.begin(), attempts.end(), [](const auto& a, const auto& b) {
            return a.action.origin.size() != b.action.origin.size() && a.action.kind != b.action.kind
                       ? a.action.origin.isEmpty() && a.action.kind
                       : a.problem->span.start > b.problem->span.start;
        });
    statement = {{start, std::max(failed.end, start + 1)}, {}, failed.problem};
    if (failed.isComplete)
        statement.readings << failed.action;
    if (m_cellsHaveLetters && at(start).isUpper() && at(start + 1).isLower() && !kindAt(start)) {
        const QList<Attempt> rest = attemptsAt(start + 1);
        if (std::any_of(rest.begin(), rest.end(), [](const Attempt& each) { return !each.problem; }))
            statement = {statement.span, {}, unknownKind({start, start + 1})};
    }
    return statement;
}

std::optional<Statement> MoveReader::moveAt(qsizetype start) const {
    for (const Name& player : m_playerNames) {
        const qsizetype end = endOfName(start, player.spelling);
        const qsizetype colon = end < 0 ? end : afterSpaces(end);
        if (end < 0 || at(colon) != ':')
            continue;
        if (std::optional<Statement> statement = unnamedMoveAt(afterSpaces(colon + 1))) {
            statement->span.start = start;
            for (Action& action : statement->readings) {
                action.mover = {player.id};
                action.moverSpan = {start, end};
            }
            return statement;
        }
    }
    return unnamedMoveAt(start);
}

Statement MoveReader::moveIn(const QString& text) {
    m_plain = plainCharacters(text);
    const std::optional<Statement> move = moveAt(0);
    return move && !move->problem && move->span.end == text.size() ? *move : Statement();
}

std::optional<Statement> MoveReader::oddlyNamedMoveAt(qsizetype start) const {
    for (auto [name, last] = m_oddNames.equal_range(at(start).toCaseFolded()); name != last; ++name) {
        std::optional<Statement> move = endOfName(start, *name) > start ? moveAt(start) : std::nullopt;
        if (!move || move->readings.isEmpty())
            continue;
        const Action& action = move->readings.first();
        const PieceKind* kind = action.kindSpan.isEmpty() ? nullptr : find(m_document.kinds, action.kind);
        // With a kind called "1.", the text "1. e4" is still a number and a move.
        const bool isSpelledOut =
            kind && (action.hasArrow || action.verb == Verb::Place || kind->role != PieceKind::Role::Unit);
        if (action.mover || isSpelledOut)
            return move;
    }
    return {};
}

} // namespace hexfolio
