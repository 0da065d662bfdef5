#pragma once

#include "model/document/document.h"
#include "model/document/finding.h"
#include "model/engine/position.h"

namespace hexfolio {

/// This is a document's game in one of its setups, as the engine takes it, with the way there and back.
struct CompiledGame {
    engine::Game game;
    /// These are in the order of the engine's numbers.
    QList<Hex> cells;
    QList<Id<PieceKind>> kinds;
    QList<Id<Player>> players;
    QList<Sentence> sentences;
    /// The sentences with errors have been left out.
    QList<Finding> conflicts;

    engine::Cell numberOf(Hex cell) const;
    engine::Seat seatOf(Id<Player> player) const;
    Id<Player> playerOf(engine::Seat seat) const { return players.value(seat); }
    /// This is empty for ground pieces and effects, which the rules leave alone.
    engine::Code codeOf(Id<PieceKind> kind, Id<Player> owner) const;
    engine::Occupant occupantOf(const Piece& piece, const Document& document) const;
    Piece pieceOf(engine::Occupant occupant, engine::Cell cell, const Document& document) const;

    engine::Position positionOf(const Setup& setup, const Document& document) const;
    /// The result has the seats, and the ground pieces, of `start`.
    Setup setupOf(const engine::Position& position, const Setup& start, const Document& document) const;
};

bool hasRules(const Document& document);
/// A document with no rules is played by these: pieces move and capture by their gaits, or else are placed.
QList<Sentence> defaultSentences(const Document& document);

/// It fails for a board or an army that is too large to be played.
Result<CompiledGame> compileGame(const Document& document, const Setup& setup);

/// A swap of pieces mirrors them in the long diagonal of a square rhombus, and otherwise leaves them where
/// they are.
Isometry swapMirrorOf(const Board& board);

} // namespace hexfolio
