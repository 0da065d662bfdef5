#pragma once

#include "model/document/document.h"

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
    /// A line's three cells are its two ends, and where the first of them lands.
    enum class Verb { Go, Line, Place, Remove, Pass, Swap, SwapSides, SwapPieces, Resign };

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

    // Where each part is written.
    Span moverSpan;
    Span kindSpan;
    QList<Span> cellSpans;
};

struct Caption {
    QString text;
    /// Braces included.
    QList<Span> spans;
};

/// One move, or something that was meant for one.
struct Statement {
    Span span;
    /// The likeliest first: "bxc3" is a pawn's move, and failing that a bishop's.
    QList<Action> readings;
    std::optional<MoveProblem> problem;
    Caption caption;
};

struct Tag {
    QString name;
    QString value;
    Span span;
};

/// This tag names the player who moves first, where that is not the first seat.
inline const QString toPlayTag = "ToPlay";

struct Game {
    Span span;
    QList<Tag> tags;
    /// A line of plain words before the moves.
    Span title;
    /// Of frame 0.
    Caption opening;
    /// Ends with a problem where the limit of moves is passed.
    QList<Statement> statements;

    QString tag(const QString& name) const;
    const Caption& captionOf(int frame) const { return frame == 0 ? opening : statements[frame - 1].caption; }
};

/// At least one game, and at most one more than `mostGames`. It takes any text, in time that follows its
/// length.
QList<Game> parseGames(const QString& text, const Document& document, qsizetype mostGames = 1);

} // namespace hexfolio
