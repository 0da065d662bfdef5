#include "model/records/text/scanner.h"

#include "model/base/limits.h"
#include "model/base/translate.h"

#include <QLocale>

namespace hexfolio {

Game Scanner::readGame(qsizetype start) {
    m_game = {};
    m_game.span.start = m_at = start;
    m_row = {};
    m_moveCount = 0;
    for (m_isGameOver = false; m_at < m_text.size() && !m_isGameOver;) {
        readNext();
        const bool isTooLong = line().lastFrame() > limits::moves;
        if (!isTooLong && m_moveCount <= limits::variationMoves)
            continue;
        const Span span = line().statements.last().span;
        if (m_open.isEmpty())
            m_game.statements.removeLast();
        m_open.clear();
        m_at = span.start;
        addProblem(
            {span, (isTooLong ? tr("A game has at most %1 moves. Split it in two.")
                              : tr("A game and its variations have at most %1 moves. Split it in two."))
                       .arg(QLocale().toString(isTooLong ? limits::moves : limits::variationMoves))},
            span.end);
        m_at = m_text.size();
    }
    endGame();
    m_game.span.end = m_at;
    return m_game;
}

qsizetype Scanner::endOfRow() {
    if (m_at < m_knownRow.start || m_at >= m_knownRow.end) {
        const qsizetype end = m_reader.plain().indexOf('\n', m_at);
        m_knownRow = {m_at, end < 0 ? m_text.size() : end};
    }
    return m_knownRow.end;
}

void Scanner::readNext() {
    const QChar next = at(m_at);
    if (next == '\n')
        m_row = {};
    if (next == '\n' || next == ' ')
        ++m_at;
    else if (std::optional<Statement> move = m_reader.oddlyNamedMoveAt(m_at))
        addMove(std::move(*move));
    else if (readSpecial())
        return;
    else if (next == '{')
        readBraces();
    else if (isComment())
        m_at = endOfRow();
    else if (!readTag() && !readResult({u"1-0", u"0-1", u"½-½", u"1/2-1/2", u"0.5-0.5"}) &&
             !readNumberOrMove() && !readDecoration())
        readWords();
}

bool Scanner::isComment() const {
    return (at(m_at) == ';' && (m_row.hasTag || !m_row.hasContent)) || has(m_at, u"//") ||
           (!m_row.hasContent &&
            (at(m_at) == '%' || has(m_at, u"```") || (at(m_at) == '#' && !isGameBlank())));
}

bool Scanner::readTag() {
    qsizetype nameEnd = m_at + 1;
    while (at(m_at) == '[' && at(nameEnd).isLetterOrNumber())
        ++nameEnd;
    if (at(m_at) != '[' || !at(m_at + 1).isLetter() || !QStringView(u" \"“:").contains(at(nameEnd)))
        return false;
    m_isGameOver = tagBeginsGame(m_text.mid(m_at + 1, nameEnd - m_at - 1));
    if (m_isGameOver)
        return true;
    qsizetype index = m_reader.afterSpaces(nameEnd + (at(nameEnd) == ':' ? 1 : 0));
    const bool isQuoted = at(index) == '"' || at(index) == u'“';
    const bool runsToEnd = at(index) == '{';
    QString value;
    for (index += isQuoted ? 1 : 0; index < endOfRow(); ++index) {
        const bool isQuote = at(index) == '"' || at(index) == u'”';
        const qsizetype bracket = isQuoted ? m_reader.afterSpaces(index + 1) : index;
        if ((isQuote || !isQuoted) && at(bracket) == ']' &&
            (!runsToEnd || m_reader.afterSpaces(bracket + 1) >= endOfRow())) {
            index = bracket + 1;
            break;
        }
        if (isQuoted && at(index) == '\\' && QStringView(u"\"”\\").contains(at(index + 1)))
            ++index;
        value += m_text[index];
    }
    constexpr int mostTags = 200;
    if (m_game.tags.size() < mostTags)
        m_game.tags << Tag{m_text.mid(m_at + 1, nameEnd - m_at - 1), value.trimmed(), {m_at, index}};
    m_at = index;
    m_row.hasTag = true;
    return true;
}

bool Scanner::readDecoration() {
    const QChar next = at(m_at);
    if (next == '$' && at(m_at + 1).isDigit()) {
        for (++m_at; at(m_at).isDigit();)
            ++m_at;
        return true;
    }
    const bool isDash =
        next == '-' && !at(m_at + 1).isLetterOrNumber() && at(m_at + 1) != '>' && at(m_at + 2) != '>';
    if (!isDash && !QStringView(u";,.:!?+#*`|>…•·◦▪‣●○■±∓†‡‼⁇⁈⁉\uf0b7").contains(next))
        return false;
    ++m_at;
    return true;
}

/// In format 1, moves in round brackets are a caption.
void Scanner::skipVariation() {
    qsizetype index = m_at + 1;
    const qsizetype last = m_hasOpenBracket ? endOfRow() : m_text.size();
    int open = 1;
    for (; index < last && open > 0; ++index)
        open += int(at(index) == '(') - int(at(index) == ')');
    if (open == 0) {
        caption().plainSpans << Span{m_at, index};
        return addCaption({m_at, index}, m_text.mid(m_at, index - m_at).simplified());
    }
    m_hasOpenBracket = true;
    addProblem({{m_at, m_at + 1}, tr("This ( is never closed.")}, endOfRow());
}

/// A caption that holds braces of its own is fenced by more of them: {{ like } this }}.
Scanner::Braces Scanner::bracesAt(qsizetype start) {
    qsizetype fence = 0;
    while (at(start + fence) == '{')
        ++fence;
    // After one search of the whole text has failed, the others keep to their lines.
    const qsizetype last = m_hasOpenBrace ? endOfRow() : m_text.size();
    qsizetype open = fence;
    qsizetype index = start + fence;
    for (; index < last && open > 0; ++index) {
        if (at(index) == '}')
            --open;
        else if (fence > 1)
            open = fence;
        else if (at(index) == '{')
            ++open;
    }
    m_hasOpenBrace = m_hasOpenBrace || open > 0;
    return {{start, index}, fence, open == 0};
}

void Scanner::readBraces() {
    const auto [span, fence, isClosed] = bracesAt(m_at);
    if (!isClosed)
        return addProblem({{m_at, m_at + fence}, tr("This { is never closed. End the caption with }.")},
                          endOfRow());
    addBraces(span, Span{span.start + fence, span.end - fence}.in(m_text).remove('\r'), fence);
}

bool Scanner::readResult(std::initializer_list<QStringView> results) {
    for (const QStringView result : results) {
        const qsizetype end = m_at + result.size();
        if (!has(m_at, result) || at(end).isLetterOrNumber() || at(end) == ',')
            continue;
        // On some boards these are cells.
        if (const auto move = m_reader.moveAt(m_at); move && !move->problem &&
                                                     move->readings[0].cells.size() == 1 &&
                                                     move->readings[0].cellSpans[0].end == end)
            return false;
        if (m_open.isEmpty())
            m_game.result = {m_at, end};
        m_at = end;
        return true;
    }
    return false;
}

qsizetype Scanner::afterDigits(qsizetype start) const {
    qsizetype end = start;
    while (end < start + 6 && at(end).isDigit())
        ++end;
    return end;
}

qsizetype Scanner::afterNumbering(qsizetype start) const {
    qsizetype end = afterDigits(start);
    if (end == start || !QStringView(u".):…").contains(at(end)))
        return start;
    for (const qsizetype last = ++end + 3; end < last && at(end) == '.';)
        ++end;
    return end;
}

bool Scanner::isGoodMoveAt(qsizetype start) const {
    const auto move = m_reader.moveAt(m_reader.afterSpaces(start));
    return move && !move->problem;
}

bool Scanner::runsOn(qsizetype numberEnd, const std::optional<Statement>& move) const {
    return (move && !move->problem && move->span.end > numberEnd) ||
           (m_row.hasContent && at(numberEnd).isDigit() && !m_reader.moveAt(numberEnd));
}

bool Scanner::readNumberOrMove() {
    std::optional<Statement> move = m_reader.moveAt(m_at);
    qsizetype numbered = afterNumbering(m_at);
    if (const qsizetype bare = afterDigits(m_at); numbered == m_at && (!move || move->problem) &&
                                                  !m_row.hasContent && at(bare) == ' ' && isGoodMoveAt(bare))
        numbered = bare;
    if (numbered > m_at && !runsOn(numbered, move)) {
        m_isGameOver = !m_game.result.isEmpty() && at(m_at) == '1' && !at(m_at + 1).isDigit() &&
                       !m_game.statements.isEmpty();
        m_at = m_isGameOver ? m_at : numbered;
        m_row.awaitsMove = !m_row.hasContent || m_row.awaitsMove;
        return true;
    }
    if (!move)
        return false;
    addMove(std::move(*move));
    return true;
}

bool Scanner::stopsWords(qsizetype index) {
    const qsizetype next = at(index) == ';'       ? m_reader.afterSpaces(index + 1)
                           : at(index - 1) == ' ' ? index
                                                  : -1;
    return next >= 0 && (at(index) == ';' || afterNumbering(next) > next) &&
           (isGoodMoveAt(afterNumbering(next)) || next >= endOfRow());
}

qsizetype Scanner::endOfWords() {
    qsizetype index = m_at + 1;
    while (index < endOfRow() && at(index) != '{' && !stopsWords(index))
        ++index;
    return index;
}

void Scanner::readWords() {
    if (at(m_at) == '(' && afterNumbering(m_reader.afterSpaces(m_at + 1)) > m_reader.afterSpaces(m_at + 1))
        return skipVariation();
    addWords({m_at, endOfWords()});
}

bool Scanner::addWords(Span words) {
    std::optional<MoveProblem> slip = m_reader.slipIn(words, !m_row.hasContent);
    if (!slip && m_row.awaitsMove)
        slip = MoveProblem{words, tr("A move should follow the number, and “%1” is not one.")
                                      .arg(words.in(m_text).left(40).trimmed())};
    if (slip) {
        addProblem(*slip, words.end);
    } else if (isGameBlank()) {
        m_game.title = words;
        m_at = words.end;
    } else {
        caption().plainSpans << words;
        addCaption(words, words.in(m_text));
    }
    return !slip;
}

void Scanner::addStatement(Statement statement) {
    statement.signsEnd = statement.end = statement.span.end;
    line().statements << std::move(statement);
    ++m_moveCount;
    m_row = {.hasContent = true};
}

void Scanner::addMove(Statement move) {
    m_at = move.problem ? std::max(move.span.end, endOfWords()) : move.span.end;
    addStatement(std::move(move));
}

void Scanner::addProblem(const MoveProblem& problem, qsizetype end) {
    addStatement({{m_at, end}, {}, problem});
    m_at = end;
}

void Scanner::addCaption(Span span, const QString& words) {
    if (!caption().text.isEmpty() && !words.trimmed().isEmpty())
        caption().text += ' ';
    caption().text += words.trimmed();
    caption().spans << span;
    advanceTo(span.end);
    m_row.hasContent = true;
}

void Scanner::advanceTo(qsizetype end) {
    m_at = end;
    if (!line().statements.isEmpty())
        line().statements.last().end = end;
}

} // namespace hexfolio
