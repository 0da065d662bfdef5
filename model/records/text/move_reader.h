#pragma once

#include "model/document/naming.h"
#include "model/records/text/move_text.h"

#include <QMultiHash>

namespace hexfolio {

/// Reads single moves out of a text. It must not outlive the document.
class MoveReader {
public:
    /// Format 1 had no figurines, facings or tight lines, and fewer ways to write a capture or a promotion.
    enum class Edition { Format1, Current };
    struct CellWord {
        Span span;
        std::optional<Hex> place;
        bool isOnBoard = false;
    };

    MoveReader(const QString& text, const Document& document, Edition edition = Edition::Current);

    static QString plainCharacters(QString text);
    /// The text with plain dashes and spaces, character for character.
    const QString& plain() const { return m_plain; }
    /// A null character past the end.
    QChar at(qsizetype index) const { return index < m_plain.size() ? m_plain[index] : QChar(); }
    qsizetype afterSpaces(qsizetype index) const;
    bool cellsHaveLetters() const { return m_cellsHaveLetters; }
    CellWord cellAt(qsizetype start, bool mayHaveSpace = false) const;

    /// The move that starts here, with a problem if it is wrong. Nothing for what does not begin like one.
    std::optional<Statement> moveAt(qsizetype start) const;
    /// This makes the reader one of that text, and has no readings unless all of the text is one good move.
    Statement moveIn(const QString& text);
    /// This is moveAt(), but only for a move that begins with a name such as "#1 Fan", which would otherwise
    /// pass for a remark, a tag or a number.
    std::optional<Statement> oddlyNamedMoveAt(qsizetype start) const;
    /// This reads a frame with no move, such as "[frame]" or "[take f6]", and "{[%frame take f6]}" in PGN.
    std::optional<Statement> editAt(qsizetype start) const;
    /// Why plain words are likelier a mistyped move than a caption.
    std::optional<MoveProblem> slipIn(Span words, bool startsLine) const;

private:
    /// How a kind is spelled.
    struct Name {
        QString spelling;
        quint16 id = 0;
        bool isLetter = false;
    };
    struct Head {
        Id<PieceKind> kind;
        Span span;
        bool isLetter = false;
    };
    struct Link {
        qsizetype end = 0;
        /// "to" and "-" may also begin a caption.
        bool needsCell = false;
    };
    struct Attempt {
        Action action;
        qsizetype end = 0;
        std::optional<MoveProblem> problem;
        /// Every cell is a place, if perhaps off the board.
        bool isComplete = true;
    };

    void learnNames();
    static bool isLatinLetter(QChar character) { return character.unicode() < 128 && character.isLetter(); }
    bool has(qsizetype index, QStringView word) const;
    bool hasWord(qsizetype index, QStringView word) const;
    /// Returns where this spelling of a name ends, however widely it is spaced, or -1 if it is not here.
    qsizetype endOfName(qsizetype index, const QString& spelling) const;
    qsizetype endOfWord(qsizetype index) const;
    qsizetype arrowLength(qsizetype index) const;

    QList<Head> headsAt(qsizetype start) const;
    /// The end of a kind's name or letter, and the kind.
    std::optional<Head> kindAt(qsizetype start) const;
    QList<qsizetype> cellEndsFrom(qsizetype start, bool mayHaveSpace) const;
    std::optional<Link> linkAt(qsizetype start, const Action& sofar) const;
    void addCell(Attempt& attempt, const CellWord& cell) const;
    bool addLinkedCell(Attempt& attempt) const;
    void addSuffixes(Attempt& attempt) const;
    std::optional<Attempt> attempt(const Head& head, qsizetype originLength) const;
    std::optional<Attempt> lineAt(qsizetype start) const;
    std::optional<Attempt> ownedPlacementAt(qsizetype start) const;
    QList<Attempt> attemptsAt(qsizetype start) const;
    std::optional<Attempt> keywordAt(qsizetype start) const;
    std::optional<Statement> unnamedMoveAt(qsizetype start) const;

    void addFacing(Attempt& attempt) const;
    void addLaterAttempts(qsizetype start, QList<Attempt>& attempts) const;
    QList<Attempt> fileCapturesAt(qsizetype start) const;
    std::optional<Attempt> pieceEditAt(qsizetype start) const;

    MoveProblem badCell(Span span) const;
    MoveProblem unknownKind(Span span) const;

    const Document& m_document;
    Edition m_edition;
    QString m_plain;
    Naming m_naming;
    bool m_cellsHaveLetters = false;
    bool m_cellsHaveCommas = false;
    bool m_hasOwnNames = false;
    /// By the first character, with its case folded.
    QMultiHash<QChar, Name> m_kindNames;
    /// The players come longest name first.
    QList<Name> m_playerNames;
    /// These are the names of kinds and players that begin with no letter, by their first character.
    QMultiHash<QChar, QString> m_oddNames;
    /// The cells' own names are in plain characters with their case folded.
    QHash<QString, Hex> m_ownNames;
    QMultiHash<QChar, qsizetype> m_ownNameLengths;
    mutable QHash<QString, std::optional<Hex>> m_places;
    /// This is filled when a move first names only a file.
    mutable QMultiMap<QChar, Hex> m_cellsByFile;
};

} // namespace hexfolio
