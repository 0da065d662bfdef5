#pragma once

#include "model/base/field.h"
#include "model/base/id.h"
#include "model/engine/vocabulary.h"
#include "model/hex/heading.h"

// Players, kinds of piece, and the setups that put them on the board.

namespace hexfolio {

constexpr int mostPlayers = 6;

struct Player {
    /// The outline of the player's tokens, so that colour is never the only difference.
    enum class Cue { Circle, Square, Hexagon, Diamond, Rosette, Pentagon };

    Id<Player> id;
    QString name;
    Colour colour = white;
    Cue cue = Cue::Circle;

    bool operator==(const Player&) const = default;
};

/// One way that a kind of piece moves.
struct MoveRule {
    using Gait = engine::Gait;
    using Use = engine::GaitUse;
    /// How far from the piece an offset may lie.
    static constexpr int reach = 4;

    Id<MoveRule> id;
    Gait gait = Gait::Step;
    HexSet offsets;
    /// The most steps of a ride, or hops of a chain; 0 for no limit.
    int range = 0;
    Use use = Use::MoveOrCapture;
    /// The offsets are drawn facing up, and turn with the piece's facing or its player's forward.
    bool isRelative = false;
    /// Only from the cells where this side's pieces of the kind begin the setup.
    bool fromStartOnly = false;

    bool operator==(const MoveRule&) const = default;
};

struct PieceKind {
    enum class Role { Unit, Obstacle, Ground, Effect };
    /// A cell holds at most one piece in each.
    enum class Level { Under, Solid, Over };

    Id<PieceKind> id;
    QString name;
    /// Separated by spaces. The first goes on a lettered disc.
    QString letters;
    /// Empty for a lettered disc.
    QString art;
    double sizePercent = 80;
    Role role = Role::Unit;
    bool hasFacing = false;
    QList<MoveRule> moves;
    /// A move that names only its cell, such as "f6", is made by a piece of this kind.
    bool isImplied = false;
    /// A counter is square, and bears its values under its symbol.
    bool isCounter = false;
    QString values;

    Level level() const {
        return role == Role::Ground ? Level::Under : role == Role::Effect ? Level::Over : Level::Solid;
    }
    QStringList letterList() const {
        return QString(letters).replace(',', ' ').split(' ', Qt::SkipEmptyParts);
    }
    bool operator==(const PieceKind&) const = default;
};

struct Piece {
    Hex cell;
    Id<PieceKind> kind;
    /// None for a neutral piece.
    Id<Player> owner;
    /// The default for every piece of a kind that has no facing.
    Heading facing;

    auto operator<=>(const Piece&) const = default;
};

struct Seat {
    Id<Player> player;
    Hex start;
    Heading forward;

    bool operator==(const Seat&) const = default;
};

/// This counts like pieces that are off the board.
struct PieceCount {
    Id<PieceKind> kind;
    Id<Player> owner;
    /// Pieces in a reserve have no captor.
    Id<Player> captor;
    int count = 0;

    bool operator==(const PieceCount&) const = default;
};

struct Setup;

/// This is what a position taken from a game knows besides its pieces. By default the game has not begun.
struct PlayState {
    /// The game began from this setup, whose rules and starting cells still hold.
    Id<Setup> origin;
    /// With none, the first seat is to move.
    Id<Player> toMove;
    int turnsPlayed = 0;
    /// The player to move has taken this many of the turn's actions.
    int actionsTaken = 0;
    /// This many turns have gone by without what the rules count as progress.
    int quietTurns = 0;
    /// These are the two ends of the last move, where it can be taken en passant.
    QList<Hex> lastMove;
    QList<PieceCount> reserves, captures;
    QList<Id<Player>> out;

    bool operator==(const PlayState&) const = default;
};

struct Setup {
    /// How one army becomes the others, where the seats allow both.
    enum class Copying { Turned, Mirrored };

    Id<Setup> id;
    QString name;
    /// In turn order.
    QList<Seat> seats;
    /// Sorted, and so cell by cell.
    QList<Piece> pieces;
    Copying copying = Copying::Turned;
    PlayState play;
    /// It was made from this player's army in that setup, and should change when that does.
    Id<Setup> source;
    Id<Player> sourceArmy;

    /// The place in the turn order, from 0; -1 for a player who is not seated.
    qsizetype seatOf(Id<Player> player) const;
    std::span<const Piece> piecesOn(Hex cell) const;
    bool has(const Piece& piece) const { return std::binary_search(pieces.begin(), pieces.end(), piece); }
    bool operator==(const Setup&) const = default;
};

Fields fieldsOf(Player& player);
Fields fieldsOf(MoveRule& rule);
Fields fieldsOf(PieceKind& kind, Length cell);
Fields fieldsOf(Setup& setup);
Field headingField(const QString& key, const QString& label, Heading& heading, Orientation orientation);

/// Adds a player with a name, colour and cue that no other has. There must be room for one.
Id<Player> addPlayer(QList<Player>& players);

} // namespace hexfolio
