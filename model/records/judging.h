#pragma once

#include "model/records/replay.h"
#include "model/rules/referee.h"

// These hold whole records strictly to the rules.

namespace hexfolio {

struct Judgement {
    /// This many moves were legal, up to the first that was not.
    int moves = 0;
    /// This is the first move that breaks a rule or cannot be read, which is number `moves` + 1.
    std::optional<MoveProblem> illegal;
    /// This is how the legal moves ended the game, if they did.
    std::shared_ptr<const GameResult> result;
};

/// This judges the main line. Loose words that could be a move count as a move that cannot be read, so
/// that no game passes unless it was read whole. It fails where the game is too large to referee.
Result<Judgement> judge(const Document& document, const Setup& start, const Game& game);
Result<Judgement> judge(const Document& document, const Diagram& diagram);

/// The referee has followed the diagram as far as that frame, which must be one that it reaches.
Result<std::shared_ptr<Referee>> refereeAt(const Document& document, const Diagram& diagram, int frame,
                                           int line = 0);
/// This is a frame of the diagram's replay, with the side to move and all else that play needs to go on.
Setup setupAt(const Document& document, const Diagram& diagram, const Replay& replay, int frame);

} // namespace hexfolio
