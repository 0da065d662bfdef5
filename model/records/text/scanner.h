#pragma once

#include "model/records/text/move_reader.h"

namespace hexfolio {

/// A scanner walks a text, and tells moves from numbering, tags, captions and decoration. This one reads
/// exactly as format 1 did, so that older texts keep their meaning, and RecordScanner adds the rest.
class Scanner {
public:
    Scanner(const QString& text, const Document& document,
            MoveReader::Edition edition = MoveReader::Edition::Format1)
        : m_text(text), m_reader(text, document, edition) {}
    Scanner(const Scanner&) = delete;
    Scanner& operator=(const Scanner&) = delete;
    virtual ~Scanner() = default;

    /// The game's span ends where the next game begins.
    Game readGame(qsizetype start);

protected:
    struct Braces {
        Span span;
        /// Between {{ and }}, every character stands for itself.
        qsizetype fence = 1;
        bool isClosed = false;
    };
    struct Row {
        /// A move or a caption.
        bool hasContent = false;
        bool hasTag = false;
        /// It began with a number.
        bool awaitsMove = false;
    };

    /// This reads whatever must be tried before the usual tokens, and returns whether there was any.
    virtual bool readSpecial() { return false; }
    virtual bool readNumberOrMove();
    virtual void readWords();
    /// The end of the line, unless a brace or the next move comes first.
    virtual qsizetype endOfWords();
    virtual bool tagBeginsGame(const QString&) const { return !m_game.statements.isEmpty(); }
    virtual void addMove(Statement move);
    virtual void addBraces(Span span, const QString& words, qsizetype) { addCaption(span, words); }
    virtual void endGame() {}

    QChar at(qsizetype index) const { return m_reader.at(index); }
    bool has(qsizetype index, QStringView word) const {
        return QStringView(m_reader.plain()).mid(index).startsWith(word);
    }
    LineOfPlay& line() { return m_open.isEmpty() ? m_game : m_game.variations[m_open.last() - 1]; }
    Caption& caption() {
        return line().statements.isEmpty() ? line().opening : line().statements.last().caption;
    }
    /// Before anything else, "# Friday game" is a heading.
    bool isGameBlank() const { return m_game.statements.isEmpty() && m_game.title.isEmpty(); }
    qsizetype endOfRow();
    Braces bracesAt(qsizetype start);
    qsizetype afterDigits(qsizetype start) const;
    /// The end of "12.", "12)" or "12..."; `start` where there is none.
    qsizetype afterNumbering(qsizetype start) const;
    bool isGoodMoveAt(qsizetype start) const;
    /// This tells whether a number that ends there is none, but part of the move or of a decimal.
    bool runsOn(qsizetype numberEnd, const std::optional<Statement>& move) const;
    bool stopsWords(qsizetype index);
    bool readResult(std::initializer_list<QStringView> results);
    /// This returns false if the words are a mistyped move.
    bool addWords(Span words);
    void addCaption(Span span, const QString& words);
    void addProblem(const MoveProblem& problem, qsizetype end);
    /// The reading goes on from there, and all before it belongs to the last move.
    void advanceTo(qsizetype end);

    const QString& m_text;
    MoveReader m_reader;
    Game m_game;
    /// These are the variations that are open, the innermost last.
    QList<int> m_open;
    qsizetype m_at = 0;
    Row m_row;
    bool m_isGameOver = false;

private:
    void readNext();
    bool isComment() const;
    bool readTag();
    void readBraces();
    bool readDecoration();
    void skipVariation();
    void addStatement(Statement statement);

    Span m_knownRow;
    qint64 m_moveCount = 0;
    bool m_hasOpenBrace = false;
    bool m_hasOpenBracket = false;
};

} // namespace hexfolio
