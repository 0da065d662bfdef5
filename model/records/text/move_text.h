#pragma once

#include "model/document/document.h"
#include "model/records/text/annotation.h"
#include "model/rules/step.h"

// Move text as it is written, before any piece has moved. The manual's page on moves has the notation.

namespace hexfolio {

/// Characters of the text, `end` not included.
struct Span {
    qsizetype start = 0;
    qsizetype end = 0;

    bool isEmpty() const { return start == end; }
    QString in(const QString& text) const { return text.mid(start, end - start); }
    bool operator==(const Span&) const = default;
};

struct MoveProblem {
    Span span;
    QString message;
    /// Set when the span names no kind of piece, with the kind that was most likely meant, if any.
    QString unknownKind;
    QString nearestKind;

    /// With "line 3, column 8" for its place.
    Diagnostic in(const QString& text) const;
};

/// What a move says, whatever the position.
struct Action {
    /// A line's three cells are its two ends, and where the first of them lands. An edit is a frame with
    /// no move.
    enum class Verb { Go, Line, Place, Remove, Pass, Swap, SwapSides, SwapPieces, Resign, Turn, Edit };

    Verb verb = Verb::Go;
    /// None for whoever is next.
    Id<Player> mover;
    /// None where the cells are to tell.
    Id<PieceKind> kind;
    /// One cell is where to; more are a route.
    QList<Hex> cells;
    Id<PieceKind> promotion;
    bool isEnPassant = false;
    /// The file or rank that the piece comes from, as in "fxe5" and "R4e5".
    QString origin;
    /// As in chess, where a piece that is not on the board cannot arrive.
    bool isShortForm = false;
    bool hasArrow = false;
    /// This is set where a placement says whose the piece is, and is then empty for a neutral one.
    std::optional<Id<Player>> owner;

    std::optional<Heading> facing;
    QList<PieceEdit> edits;
    /// The text is like "fxe", and this reading tries one cell of the file that it names.
    bool namesFileOnly = false;

    // Where each part is written.
    Span moverSpan;
    Span kindSpan;
    QList<Span> cellSpans;
    Span promotionSpan;

    bool meansTheSameAs(const Action& other) const;
};

/// This is all that the text says about one frame besides its move.
struct Caption {
    QString text;
    /// Braces included.
    QList<Span> spans;
    /// These are the spans that are words with no braces around them.
    QList<Span> plainSpans;
    /// The author has chosen this frame for a figure.
    bool isFigure = false;
    /// These are PGN's codes as they are written, such as "[%csl Gf6]", and the marks that they stand for.
    QString codes;
    QList<Mark> marks;
};

/// This is "3." or "3...", as it is typed before a move.
struct TypedNumber {
    int value = 0;
    bool hasEllipsis = false;
    Span span;

    explicit operator bool() const { return !span.isEmpty(); }
};

/// One move, or something that was meant for one.
struct Statement {
    Span span;
    /// The likeliest first: "bxc3" is a pawn's move, and failing that a bishop's.
    QList<Action> readings;
    std::optional<MoveProblem> problem;
    Caption caption;
    TypedNumber number;
    /// This is "+" or "#", as it is typed.
    QString check;
    QList<Annotation> annotations;
    /// The signs straight after the move end here, and its last sign, caption or variation there.
    qsizetype signsEnd = 0;
    qsizetype end = 0;

    qsizetype start() const { return number ? number.span.start : span.start; }
};

struct Tag {
    QString name;
    QString value;
    Span span;
};

/// This tag names the player who moves first, where that is not the first seat.
inline const QString toPlayTag = "ToPlay";
/// An exported diagram begins with the first of these tags. It has the second too where format 1 would read
/// its text in another way.
inline const QString diagramTag = "Diagram";
inline const QString editionTag = "Format";
inline const QString fenTag = "FEN";

/// This is the main line, or a variation, which replaces its parent's moves after the frame `branch`.
struct LineOfPlay {
    /// A variation's span includes its brackets.
    Span span;
    int parent = -1;
    int branch = 0;
    /// This is the caption of frame 0, or the words that lead into a variation.
    Caption opening;
    /// Ends with a problem where the limit of moves is passed.
    QList<Statement> statements;

    int lastFrame() const { return branch + int(statements.size()); }
};

/// This is text that was not read as a move, though it may have been meant for one.
struct Doubt {
    MoveProblem problem;
    Moment moment;
    /// It stands loose among the moves, so the line may lack a move because of it.
    bool mayHideMove = false;
};

/// A game's text is a row of these. A variation opens just after the move that it replaces.
struct Passage {
    enum class Kind { Move, Opening, Closing };

    Kind kind = Kind::Move;
    /// This is the frame that a move leads to, or a variation's first.
    Moment moment;
};

struct Game : LineOfPlay {
    QList<Tag> tags;
    /// A line of plain words before the moves.
    Span title;
    /// This is "1-0" or the like, if the moves end with one.
    Span result;
    QList<LineOfPlay> variations;
    QList<Doubt> doubts;
    /// These are the places of each ";" that begins a remark only because the text is PGN.
    QList<qsizetype> remarks;

    QString tag(const QString& name) const;
    bool isFormat1Export() const { return !tag(diagramTag).isEmpty() && tag(editionTag).isEmpty(); }
    int lineCount() const { return int(variations.size()) + 1; }
    const LineOfPlay& line(int number) const { return number == 0 ? *this : variations[number - 1]; }
    /// A line shares its early frames with others, and this gives the line that holds the frame's move.
    Moment holderOf(Moment moment) const;
    /// The moment must be a holder's, and for a statement not that of frame 0.
    const Statement& statementAt(Moment moment) const;
    const Caption& captionAt(Moment moment) const {
        return moment.frame == 0 ? opening : statementAt(moment).caption;
    }
    QList<Passage> passages() const;
    /// This is frame 0 and then every move, in the order of the text.
    QList<Moment> moments() const;
    /// These are all the moves from the frame before that move, the main one first, itself among them.
    QList<Moment> choicesAt(Moment move) const;
};

enum class Dialect {
    /// This is a diagram's own text.
    Stored,
    /// This is a file or pasted text, whose tags may show that it is PGN or a diagram exported in format 1.
    Foreign,
    Pgn,
    Format1
};

/// At least one game, and at most one more than `mostGames`. It takes any text, in time that follows its
/// length.
QList<Game> parseGames(const QString& text, const Document& document, qsizetype mostGames = 1,
                       Dialect dialect = Dialect::Stored);
/// This is its line of plain words, or else its players or its event. It may be empty.
QString titleOf(const Game& game, const QString& text);
/// This tells whether the game has one of the tags that PGN requires, and not the studio's own.
bool hasPgnTags(const Game& game);

} // namespace hexfolio
