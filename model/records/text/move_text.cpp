#include "model/records/text/move_text.h"

#include "model/base/limits.h"
#include "model/base/translate.h"
#include "model/records/text/move_reader.h"

#include <QLocale>

namespace hexfolio {
namespace {

/// Walks a text, and tells moves from numbering, tags, captions and decoration.
class Scanner {
public:
    Scanner(const QString& text, const Document& document) : m_text(text), m_reader(text, document) {}

    QList<Game> read(qsizetype mostGames) {
        while (m_at < m_text.size() && m_games.size() <= mostGames) {
            readNext();
            if (QList<Statement>& all = game().statements; all.size() > limits::moves) {
                all.last() = {all.last().span,
                              {},
                              MoveProblem{all.last().span, tr("A game has at most %1 moves. Split it in two.")
                                                               .arg(QLocale().toString(limits::moves))}};
                break;
            }
        }
        game().span.end = m_text.size();
        return m_games;
    }

private:
    Game& game() { return m_games.last(); }
    QChar at(qsizetype index) const { return m_reader.at(index); }

    qsizetype endOfLine() {
        if (m_lineEnd < m_at) {
            m_lineEnd = m_reader.plain().indexOf('\n', m_at);
            m_lineEnd = m_lineEnd < 0 ? m_text.size() : m_lineEnd;
        }
        return m_lineEnd;
    }

    void beginGame() {
        game().span.end = m_at;
        m_games << Game{{m_at, m_at}};
        m_hasResult = false;
    }

    void readNext() {
        const QChar next = at(m_at);
        if (next == '\n')
            m_line = {};
        if (next == '\n' || next == ' ')
            ++m_at;
        else if (std::optional<Statement> move = m_reader.oddlyNamedMoveAt(m_at))
            addMove(std::move(*move));
        else if (next == '{')
            readBraces();
        else if (isComment())
            m_at = endOfLine();
        else if (!readTag() && !readResult() && !readNumberOrMove() && !readDecoration())
            readWords();
    }

    bool isComment() const {
        return (at(m_at) == ';' && (m_line.hasTag || !m_line.hasContent)) ||
               (at(m_at) == '/' && at(m_at + 1) == '/') ||
               (!m_line.hasContent &&
                (at(m_at) == '%' || QStringView(m_reader.plain()).sliced(m_at).startsWith(u"```") ||
                 (at(m_at) == '#' && !isGameBlank())));
    }

    /// Before anything else, "# Friday game" is a heading.
    bool isGameBlank() const { return m_games.last().statements.isEmpty() && m_games.last().title.isEmpty(); }

    bool readTag() {
        qsizetype nameEnd = m_at + 1;
        while (at(m_at) == '[' && at(nameEnd).isLetterOrNumber())
            ++nameEnd;
        if (at(m_at) != '[' || !at(m_at + 1).isLetter() || !QStringView(u" \"“:").contains(at(nameEnd)))
            return false;
        if (!game().statements.isEmpty())
            beginGame();
        qsizetype index = m_reader.afterSpaces(nameEnd + (at(nameEnd) == ':' ? 1 : 0));
        const bool isQuoted = at(index) == '"' || at(index) == u'“';
        const bool runsToEnd = at(index) == '{';
        QString value;
        for (index += isQuoted ? 1 : 0; index < endOfLine(); ++index) {
            const bool isQuote = at(index) == '"' || at(index) == u'”';
            const qsizetype bracket = isQuoted ? m_reader.afterSpaces(index + 1) : index;
            if ((isQuote || !isQuoted) && at(bracket) == ']' &&
                (!runsToEnd || m_reader.afterSpaces(bracket + 1) >= endOfLine())) {
                index = bracket + 1;
                break;
            }
            if (isQuoted && at(index) == '\\' && QStringView(u"\"”\\").contains(at(index + 1)))
                ++index;
            value += m_text[index];
        }
        constexpr int mostTags = 200;
        if (game().tags.size() < mostTags)
            game().tags << Tag{m_text.mid(m_at + 1, nameEnd - m_at - 1), value.trimmed(), {m_at, index}};
        m_at = index;
        m_line.hasTag = true;
        return true;
    }

    /// A caption that holds braces of its own is fenced by more of them: {{ like } this }}.
    void readBraces() {
        qsizetype fence = 0;
        while (at(m_at + fence) == '{')
            ++fence;
        // After one search of the whole text has failed, the others keep to their lines.
        const qsizetype last = m_hasOpenBrace ? endOfLine() : m_text.size();
        qsizetype open = fence;
        qsizetype index = m_at + fence;
        for (; index < last && open > 0; ++index) {
            if (at(index) == '}')
                --open;
            else if (fence > 1)
                open = fence;
            else if (at(index) == '{')
                ++open;
        }
        if (open > 0) {
            m_hasOpenBrace = true;
            return addProblem({{m_at, m_at + fence}, tr("This { is never closed. End the caption with }.")},
                              endOfLine());
        }
        addCaption({m_at, index}, m_text.mid(m_at + fence, index - m_at - 2 * fence).remove('\r'));
    }

    bool readResult() {
        for (const QStringView result : {u"1-0", u"0-1", u"½-½", u"1/2-1/2", u"0.5-0.5"}) {
            const qsizetype end = m_at + result.size();
            if (QStringView(m_reader.plain()).sliced(m_at).startsWith(result) &&
                !at(end).isLetterOrNumber() && at(end) != ',') {
                // On some boards these are cells.
                if (const auto move = m_reader.moveAt(m_at); move && !move->problem &&
                                                             move->readings[0].cells.size() == 1 &&
                                                             move->readings[0].cellSpans[0].end == end)
                    return false;
                m_at = end;
                m_hasResult = true;
                return true;
            }
        }
        return false;
    }

    /// The end of "12.", "12)" or "12..."; `start` where there is none.
    qsizetype afterNumbering(qsizetype start) const {
        qsizetype end = start;
        while (end < start + 6 && at(end).isDigit())
            ++end;
        if (end == start || !QStringView(u".):…").contains(at(end)))
            return start;
        for (const qsizetype last = ++end + 3; end < last && at(end) == '.';)
            ++end;
        return end;
    }

    bool isGoodMoveAt(qsizetype start) const {
        const auto move = m_reader.moveAt(m_reader.afterSpaces(start));
        return move && !move->problem;
    }

    bool readNumberOrMove() {
        std::optional<Statement> move = m_reader.moveAt(m_at);
        qsizetype numbered = afterNumbering(m_at);
        if (numbered == m_at && (!move || move->problem)) {
            // A number without its point.
            while (numbered < m_at + 6 && at(numbered).isDigit())
                ++numbered;
            numbered = !m_line.hasContent && at(numbered) == ' ' && isGoodMoveAt(numbered) ? numbered : m_at;
        }
        const bool isCellWithPoint = move && !move->problem && move->span.end > numbered;
        const bool isDecimal = m_line.hasContent && at(numbered).isDigit() && !m_reader.moveAt(numbered);
        if (numbered > m_at && !isCellWithPoint && !isDecimal) {
            if (m_hasResult && at(m_at) == '1' && !at(m_at + 1).isDigit() && !game().statements.isEmpty())
                beginGame();
            m_at = numbered;
            m_line.awaitsMove = !m_line.hasContent || m_line.awaitsMove;
            return true;
        }
        if (!move)
            return false;
        addMove(std::move(*move));
        return true;
    }

    void addMove(Statement move) {
        m_at = move.problem ? std::max(move.span.end, endOfWords()) : move.span.end;
        game().statements << std::move(move);
        m_line = {.hasContent = true};
    }

    bool readDecoration() {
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

    /// The end of the line, unless a brace or the next move comes first.
    qsizetype endOfWords() {
        qsizetype index = m_at + 1;
        for (; index < endOfLine() && at(index) != '{'; ++index) {
            const qsizetype next = at(index) == ';'       ? m_reader.afterSpaces(index + 1)
                                   : at(index - 1) == ' ' ? index
                                                          : -1;
            if (next >= 0 && (at(index) == ';' || afterNumbering(next) > next) &&
                (isGoodMoveAt(afterNumbering(next)) || next >= endOfLine()))
                break;
        }
        return index;
    }

    void readWords() {
        if (at(m_at) == '(' &&
            afterNumbering(m_reader.afterSpaces(m_at + 1)) > m_reader.afterSpaces(m_at + 1))
            return skipVariation();
        const Span words{m_at, endOfWords()};
        if (const auto slip = m_reader.slipIn(words, !m_line.hasContent))
            return addProblem(*slip, words.end);
        if (m_line.awaitsMove)
            return addProblem({words, tr("A move should follow the number, and “%1” is not one.")
                                          .arg(words.in(m_text).left(40).trimmed())},
                              words.end);
        if (!isGameBlank())
            return addCaption(words, words.in(m_text));
        game().title = words;
        m_at = words.end;
    }

    /// Moves in round brackets are another line of play, which reads well enough as a caption.
    void skipVariation() {
        qsizetype index = m_at + 1;
        const qsizetype last = m_hasOpenBracket ? endOfLine() : m_text.size();
        int open = 1;
        for (; index < last && open > 0; ++index)
            open += int(at(index) == '(') - int(at(index) == ')');
        if (open == 0)
            return addCaption({m_at, index}, m_text.mid(m_at, index - m_at).simplified());
        m_hasOpenBracket = true;
        addProblem({{m_at, m_at + 1}, tr("This ( is never closed.")}, endOfLine());
    }

    void addCaption(Span span, const QString& text) {
        Caption& caption = game().statements.isEmpty() ? game().opening : game().statements.last().caption;
        if (!caption.text.isEmpty() && !text.trimmed().isEmpty())
            caption.text += ' ';
        caption.text += text.trimmed();
        caption.spans << span;
        m_at = span.end;
        m_line.hasContent = true;
    }

    void addProblem(const MoveProblem& problem, qsizetype end) {
        game().statements << Statement{{m_at, end}, {}, problem};
        m_at = end;
        m_line = {.hasContent = true};
    }

    struct Line {
        /// A move or a caption.
        bool hasContent = false;
        bool hasTag = false;
        /// It began with a number.
        bool awaitsMove = false;
    };

    const QString& m_text;
    MoveReader m_reader;
    QList<Game> m_games{Game()};
    qsizetype m_at = 0;
    qsizetype m_lineEnd = -1;
    Line m_line;
    bool m_hasResult = false;
    bool m_hasOpenBrace = false;
    bool m_hasOpenBracket = false;
};

} // namespace

Diagnostic MoveProblem::in(const QString& text) const {
    const QStringView before = QStringView(text).left(span.start);
    const qsizetype lineStart = std::max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
    const qsizetype line = before.count('\n') + before.count('\r') - before.count(u"\r\n") + 1;
    return {message, tr("line %1, column %2").arg(line).arg(span.start - lineStart + 1)};
}

QString Game::tag(const QString& name) const {
    const auto found =
        std::find_if(tags.begin(), tags.end(), [&](const Tag& each) { return each.name == name; });
    return found == tags.end() ? QString() : found->value;
}

QList<Game> parseGames(const QString& text, const Document& document, qsizetype mostGames) {
    return Scanner(text, document).read(mostGames);
}

} // namespace hexfolio
