#include "model/records/text/record_scanner.h"

#include "model/base/translate.h"
#include "model/records/text/pgn_codes.h"

#include <QRegularExpression>

namespace hexfolio {

bool RecordScanner::isPgn() const {
    return (m_dialect == Dialect::Pgn && m_game.tag(diagramTag).isEmpty()) ||
           (m_dialect == Dialect::Foreign && hasPgnTags(m_game));
}

bool RecordScanner::tagBeginsGame(const QString& name) const {
    // A game with no moves, such as a forfeit, shows only by its result or by its first tag coming again.
    return !m_game.statements.isEmpty() || (m_dialect != Dialect::Stored && !m_game.tags.isEmpty() &&
                                            (!m_game.result.isEmpty() || m_game.tags[0].name == name));
}

bool RecordScanner::readSpecial() {
    std::optional<Statement> move = m_reader.editAt(m_at);
    if (!move)
        move = nullMoveAt(m_at);
    if (move)
        addMove(std::move(*move));
    return move || readRemark() || readClock() || readBracket() || readFigureOrCode() || readSign() ||
           readResult({u"3/4-1/4", u"1/4-3/4", u"¾-¼", u"¼-¾", u"0.75-0.25", u"0.25-0.75"});
}

qsizetype RecordScanner::afterGap(qsizetype index) const {
    for (const qsizetype last = index + 200; index < last && (at(index) == ' ' || at(index) == '\n');)
        ++index;
    return index;
}

std::optional<Statement> RecordScanner::nullMoveAt(qsizetype start) const {
    if (!has(start, u"--") || (start > 0 && at(start - 1) == '-') ||
        !(at(start + 2).isNull() || QStringView(u" \n){!?;").contains(at(start + 2))))
        return {};
    // Before plain words, it is a dash.
    const qsizetype next = m_reader.afterSpaces(start + 2);
    if (at(next).isLetter() && !m_reader.moveAt(next))
        return {};
    return Statement{{start, start + 2}, {Action{Action::Verb::Pass}}};
}

bool RecordScanner::beginsMove(qsizetype start) const {
    const std::optional<Statement> move = m_reader.moveAt(start);
    return (move && !move->readings.isEmpty()) || nullMoveAt(start) || m_reader.editAt(start);
}

bool RecordScanner::readRemark() {
    if (at(m_at) != ';' || !isPgn())
        return false;
    if (const qsizetype next = m_reader.afterSpaces(m_at + 1);
        isGoodMoveAt(std::max(next, numberAt(next).span.end)))
        addDoubt({m_at, endOfRow()},
                 tr("In PGN, “;” begins a remark, so the rest of this line is not played. If it is "
                    "a move, take the “;” out."));
    m_game.remarks << m_at;
    m_at = endOfRow();
    return true;
}

bool RecordScanner::readClock() {
    static const QRegularExpression clock(
        R"(^(?:[\[(] ?(?:(?:\d+:)?\d+:\d\d(?:\.\d+)?|\d+(?:\.\d+)? ?s) ?[\])]|(?:\d+:)?\d+:\d\d(?:\.\d+)?(?=$|[\s)])))");
    if (!at(m_at).isDigit() && at(m_at) != '[' && at(m_at) != '(')
        return false;
    const qsizetype length =
        line().statements.isEmpty() ? 0 : clock.match(m_reader.plain().mid(m_at, 20)).capturedLength();
    // Where cells are numbers, "2:15" is a move.
    if (length == 0 || (at(m_at).isDigit() && isGoodMoveAt(afterNumbering(m_at))))
        return false;
    advanceTo(m_at + length);
    return true;
}

bool RecordScanner::readSign() {
    const std::optional<TypedAnnotation> typed =
        annotationAtStartOf(QStringView(m_reader.plain()).sliced(m_at));
    Statement* move = line().statements.isEmpty() ? nullptr : &line().statements.last();
    const bool isCheck = !typed && move && m_at == move->signsEnd && (at(m_at) == '+' || at(m_at) == '#');
    if (!typed && !isCheck)
        return false;
    const qsizetype end = m_at + (typed ? typed->length : 1);
    if (typed && typed->annotation == figureAnnotation) {
        caption().isFigure = true;
        caption().spans << Span{m_at, end};
    } else if (move) {
        constexpr qsizetype mostSigns = 8;
        if (isCheck && move->check.size() < mostSigns)
            move->check += at(m_at);
        else if (typed && move->annotations.size() < mostSigns)
            move->annotations << typed->annotation;
        move->signsEnd = move->signsEnd == move->end ? end : move->signsEnd;
    }
    advanceTo(end);
    return true;
}

bool RecordScanner::readFigureOrCode() {
    if (has(m_at, figureWord)) {
        caption().isFigure = true;
        addCaption({m_at, m_at + figureWord.size()}, {});
        return true;
    }
    const qsizetype length = at(m_at) == '[' ? codeLengthAt(m_reader.plain(), m_at) : 0;
    if (length > 0)
        addBraces({m_at, m_at + length}, m_text.mid(m_at, length), 1);
    return length > 0;
}

void RecordScanner::addBraces(Span span, const QString& words, qsizetype fence) {
    if (fence > 1 || !words.contains('['))
        return addCaption(span, words);
    QList<MoveProblem> problems;
    const QString rest =
        takeCodes({span.start + (at(span.start) == '{' ? 1 : 0), span.end - (at(span.start) == '{' ? 1 : 0)},
                  m_text, m_reader, caption(), problems);
    for (const MoveProblem& problem : std::as_const(problems))
        addDoubt(problem.span, problem.message);
    addCaption(span, rest);
}

bool RecordScanner::leadsToNumberedMove(qsizetype start) const {
    constexpr qsizetype longestLeadIn = 400;
    bool hasMove = false;
    for (qsizetype index = start, depth = 1; index < std::min(start + longestLeadIn, m_text.size());
         ++index) {
        depth += int(at(index) == '(') - int(at(index) == ')');
        // Each bracket looks only as far as the next, so that many of them take no longer than few.
        if (depth == 0 || (depth > 1 && !hasMove))
            return hasMove;
        if (const qsizetype end = afterNumbering(index);
            !hasMove && at(index - 1) == ' ' && end > index && at(end - 1) != ')')
            hasMove = isGoodMoveAt(end);
    }
    return false;
}

bool RecordScanner::opensVariation(qsizetype bracket) {
    if (line().statements.isEmpty() || isSmiley(bracket))
        return false;
    // A cell may stand in brackets, though where cells have letters only those who always do so mean that.
    if (const auto move = m_reader.moveAt(bracket); move && !move->readings.isEmpty())
        return m_reader.cellsHaveLetters() && !m_bracketsCells && !move->problem &&
               move->readings[0].cellSpans.value(0) == move->span;
    qsizetype start = afterGap(bracket + 1);
    while (at(start) == '{') {
        const Braces braces = bracesAt(start);
        if (!braces.isClosed || m_reader.editAt(start))
            return true;
        start = afterGap(braces.span.end);
    }
    if (const TypedNumber number = numberAt(start); number && at(number.span.end - 1) != ')') {
        const qsizetype next = afterGap(number.span.end);
        return beginsMove(next) || m_reader.moveAt(next) || at(next) == '{';
    }
    const qsizetype afterDots = has(start, u"...") ? start + 3 : at(start) == u'…' ? start + 1 : start;
    const auto move = m_reader.moveAt(m_reader.afterSpaces(afterDots));
    if (!move || move->problem)
        return m_reader.editAt(start) || nullMoveAt(start) || leadsToNumberedMove(start);
    // "(f6 is better)" and "(resigns)" are remarks.
    qsizetype next = move->span.end;
    while (next < move->span.end + 8 && QStringView(u" !?+#,").contains(at(next)))
        ++next;
    return at(next).isLetter() ? beginsMove(next) : !move->readings[0].cells.isEmpty() || at(next) != ')';
}

bool RecordScanner::readBracket() {
    if (at(m_at) == '(' && opensVariation(m_at)) {
        const int branch = line().lastFrame() - 1;
        m_game.variations << LineOfPlay{{m_at, m_text.size()}, m_open.isEmpty() ? 0 : m_open.last(), branch};
        m_open << int(m_game.variations.size());
        ++m_at;
    } else if (at(m_at) == ')' && !m_open.isEmpty()) {
        line().span.end = m_at + 1;
        const bool isEmpty = line().statements.isEmpty();
        m_open.removeLast();
        if (isEmpty)
            addDoubt(m_game.variations.takeLast().span, tr("There is no move to be read in these brackets."));
        advanceTo(m_at + 1);
    } else {
        return false;
    }
    m_number = {};
    m_row = {.hasContent = true};
    return true;
}

TypedNumber RecordScanner::numberAt(qsizetype start) const {
    const qsizetype digits = afterDigits(start);
    if (digits == start)
        return {};
    const std::optional<Statement> move = m_reader.moveAt(start);
    const qsizetype pointed = at(digits) == ')' && !m_open.isEmpty() ? start : afterNumbering(start);
    if (pointed > start ? runsOn(pointed, move) : (move && !move->problem) || at(digits) != ' ')
        return {};
    qsizetype end = digits + (pointed > start && at(digits) != '.' && at(digits) != u'…' ? 1 : 0);
    int dots = 0;
    for (qsizetype next = m_reader.afterSpaces(end); dots < 6 && (at(next) == '.' || at(next) == u'…');
         next = m_reader.afterSpaces(end)) {
        dots += at(next) == '.' ? 1 : 3;
        end = next + 1;
    }
    if (end == digits && !beginsMove(m_reader.afterSpaces(end)))
        return {};
    return {Span{start, digits}.in(m_reader.plain()).toInt(), dots > 1, {start, end}};
}

bool RecordScanner::readNumberOrMove() {
    if (const TypedNumber number = numberAt(m_at)) {
        if (number.value == 1 && m_open.isEmpty() && !m_game.statements.isEmpty() &&
            (m_lastMainNumber > 1 || !m_game.result.isEmpty())) {
            beginNextGame();
            return true;
        }
        m_number = number;
        m_at = number.span.end;
        m_row.awaitsMove = !m_row.hasContent || m_row.awaitsMove;
        return true;
    }
    std::optional<Statement> move = m_reader.moveAt(m_at);
    if (!move)
        return false;
    addMove(std::move(*move));
    return true;
}

/// A row of plain words just before it is the next game's title.
void RecordScanner::beginNextGame() {
    m_isGameOver = true;
    Caption& last = caption();
    if (last.plainSpans.isEmpty() || last.plainSpans.last() != last.spans.last())
        return;
    const Span title = last.spans.last();
    qsizetype before = title.start - 1;
    while (at(before) == ' ')
        --before;
    if (at(before) != '\n' || afterGap(title.end) != m_at)
        return;
    last.plainSpans.removeLast();
    last.spans.removeLast();
    last.text = last.text.chopped(title.in(m_text).trimmed().size()).trimmed();
    m_game.doubts.removeIf([title](const Doubt& doubt) { return doubt.problem.span.start >= title.start; });
    m_game.statements.last().end = before;
    m_at = title.start;
}

void RecordScanner::addMove(Statement move) {
    if (move.problem && !m_open.isEmpty())
        move.span.end = std::min(move.span.end, endOfWords());
    if (m_open.isEmpty() && !m_game.result.isEmpty() && !m_game.statements.isEmpty() &&
        m_game.statements.last().span.start < m_game.result.start && !move.readings.value(0).cells.isEmpty())
        addDoubt(move.span,
                 tr("The moves go on after the result. If another game starts here, number it from 1."));
    move.number = std::exchange(m_number, {});
    m_lastMainNumber = move.number && m_open.isEmpty() ? move.number.value : m_lastMainNumber;
    m_bracketsCells = at(move.span.start) == '(';
    Scanner::addMove(std::move(move));
}

qsizetype RecordScanner::endOfWords() {
    const QChar first = at(m_at);
    int depth = first == '(' ? 1 : 0;
    qsizetype index = m_at + 1;
    for (; index < endOfRow() && at(index) != '{'; ++index) {
        const QChar next = at(index);
        if (depth == 0 && (next == '('   ? opensVariation(index)
                           : next == ')' ? !m_open.isEmpty() && !isSmiley(index)
                           : next == '[' ? has(index, figureWord) || m_reader.editAt(index)
                                         : (next == ';' && isPgn()) || stopsWords(index)))
            break;
        depth = std::max(0, depth + int(next == '(' && !isSmiley(index)) - int(next == ')'));
        // A move may follow a remark in brackets.
        const bool endsRemark = (first == '(' && next == ')' && depth == 0) || (first == '[' && next == ']');
        if (endsRemark && (isGoodMoveAt(index + 1) || numberAt(m_reader.afterSpaces(index + 1))))
            return index + 1;
    }
    return index;
}

void RecordScanner::readWords() {
    const Span words{m_at, endOfWords()};
    const bool isTitle = isGameBlank();
    const TypedNumber number = std::exchange(m_number, {});
    if (!addWords(words))
        return;
    if (number)
        addDoubt({number.span.start, words.end},
                 tr("A move should follow the number, and “%1” is not one.")
                     .arg(words.in(m_text).left(40).trimmed()),
                 true);
    else
        doubtWords(words, isTitle);
}

void RecordScanner::doubtWords(Span words, bool isTitle) {
    static const QRegularExpression likeMove(R"(\p{L}\d|\d\s?,\s?-?\d|[-=]>|@|[♔-♟]|^\d+[.…]{2})");
    static const QRegularExpression likeNumber(R"(^\d+(…|\.(?!\d)))");
    static const QRegularExpression likeRest(R"(^(?=.*[\da-z])(?!.*\pL\pL)[!-~\s…]+$|^[\s.…]+$|^facing \d)");
    static const QRegularExpression word(R"([^\s(\[]+)");
    const QString plain = words.in(m_reader.plain()).trimmed();
    const bool isBracketed = plain.startsWith('(') && plain.endsWith(')');
    for (const QRegularExpressionMatch& match : word.globalMatch(plain)) {
        const Span span{words.start + match.capturedStart(), words.start + match.capturedEnd()};
        const Action action =
            m_reader.moveAt(span.start).value_or(Statement()).readings.value(0, {Action::Verb::Resign});
        const bool isMove =
            action.verb != Action::Verb::Resign && !(action.cells.isEmpty() && (isTitle || isBracketed));
        const bool opensLikeVariation =
            isBracketed && match.capturedStart() <= 2 && match.captured().contains(likeNumber);
        if (isMove || opensLikeVariation || (!isTitle && match.captured().contains(likeMove)))
            return addDoubt(
                span,
                tr("“%1” stands among plain words, but could be a move. Give it a line of its own, "
                   "or put the words in { }.")
                    .arg(match.captured().left(40)),
                !isBracketed);
    }
    // Where a move is a few letters, so is one that has lost its cell's number.
    static const QRegularExpression likeShortMove(
        R"(^(?=.*[a-zA-Z])(\d+\.*\s+)?(\S{1,3}|[A-Z]\S\S[^a-pr-wy]|[A-Z]\S?x\S{1,3})[+#!?]*$)");
    if (!isTitle &&
        (plain.contains(likeRest) || (m_reader.cellsHaveLetters() && plain.contains(likeShortMove))))
        return addDoubt(words,
                        tr("“%1” belongs to no move. For a caption, put it in { }.").arg(plain.left(40)));
    QList<qsizetype> open;
    for (qsizetype index = words.start; index < words.end; ++index) {
        const bool isStray = at(index) == '}' || (at(index) == ')' && open.isEmpty() && !isSmiley(index));
        if (isStray)
            return addDoubt(
                {index, index + 1},
                tr("This %1 closes nothing. For a caption, put the words in { }.").arg(at(index)));
        if (at(index) == '(' && !isSmiley(index))
            open << index;
        else if (at(index) == ')' && !open.isEmpty())
            open.removeLast();
    }
    if (!open.isEmpty())
        addDoubt({open[0], open[0] + 1},
                 tr("This ( begins no variation, and is not closed on its line. For a caption, put the words "
                    "in { }."),
                 true);
}

void RecordScanner::addDoubt(Span span, const QString& message, bool mayHideMove) {
    mayHideMove = mayHideMove && m_open.isEmpty();
    if (constexpr qsizetype mostDoubts = 100; m_game.doubts.size() < (mayHideMove ? 2 : 1) * mostDoubts)
        m_game.doubts << Doubt{
            {span, message}, {m_open.isEmpty() ? 0 : m_open.last(), line().lastFrame()}, mayHideMove};
}

void RecordScanner::endGame() {
    if (!m_open.isEmpty()) {
        const qsizetype end = std::exchange(m_at, m_game.variations[m_open.first() - 1].span.start);
        m_game.variations.resize(m_open.first() - 1);
        m_open.clear();
        addProblem({{m_at, m_at + 1}, tr("This ( is never closed.")}, m_at + 1);
        m_at = end;
    }
    m_number = {};
    m_lastMainNumber = 0;
    m_bracketsCells = false;
}

} // namespace hexfolio
