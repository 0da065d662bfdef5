#pragma once

#include "model/document/army.h"

#include <memory>
#include <optional>

namespace hexfolio {

struct GameResult {
    /// A draw and a shared point have no winners.
    QList<Id<Player>> winners;
    /// This reads like "White wins".
    QString summary;
    /// This is the sentence that ended the game. It is empty after a resignation.
    QString ending;
    /// These are the winning row, chain or ring, where there is one.
    HexSet cells;
    /// The players get unequal parts of the point.
    bool isShared = false;
};

/// The situation is how a game stands between two moves.
struct Situation {
    /// This is whose turn it is; nobody's where nobody has a seat.
    Id<Player> next;
    /// That player's royal piece is attacked on this cell.
    std::optional<Hex> check;
    /// This is null while the game goes on.
    std::shared_ptr<const GameResult> result;
};

/// A step is what one move did.
struct Step {
    /// An edit is a frame with no move: it may put, take or turn pieces, and the turn stays where it is.
    enum class Kind { Move, Arrival, Effect, Removal, Pass, Swap, Resignation, Turning, Edit };

    Kind kind = Kind::Pass;
    Id<Player> mover;
    Situation after;
    /// This is the piece as it stands afterwards, or the one that was removed.
    Piece piece;
    /// A move's route has both its ends.
    QList<Hex> route;
    QList<Piece> captured;
    /// These leave the position, the moving piece first and the captured too, and these enter it.
    QList<Piece> taken;
    QList<Piece> put;
    /// This tells which of its statement's readings it is.
    qsizetype reading = 0;
    /// This says how it breaks the rules, and is empty when it does not.
    QString warning;

    void applyTo(Setup& position) const;
    void takeBackFrom(Setup& position) const;
};

struct PieceEdit {
    enum class Verb { Put, Take, Turn };

    Verb verb = Verb::Put;
    Hex cell;
    Id<PieceKind> kind;
    Id<Player> owner;
    std::optional<Heading> facing;

    bool operator==(const PieceEdit&) const = default;
};

/// An intent is a move whose words have been worked out, and which has yet to be made.
struct Intent {
    Step::Kind kind = Step::Kind::Pass;
    Id<Player> mover;
    /// This is the piece as it stands now, or as it is to arrive.
    Piece piece;
    QList<Hex> route;
    Id<PieceKind> promotion;
    bool isEnPassant = false;
    /// The pieces from this one to that cell move together.
    std::optional<Hex> lineEnd;
    /// Where the text names no owner, the rules may say that a new piece is not the mover's.
    bool namesOwner = false;
    bool swapsSides = false;
    /// The piece faces this way afterwards.
    std::optional<Heading> facing;
    QList<PieceEdit> edits;
};

} // namespace hexfolio
