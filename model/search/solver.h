#pragma once

#include "model/engine/match.h"
#include "model/search/budget.h"
#include "model/search/stones.h"

namespace hexfolio::engine {

/// All of this is proven, for the team of the player to move against all the others together.
struct Solution {
    enum class Result : std::uint8_t { Unknown, Win, Loss, Draw };

    Result result = Result::Unknown;
    /// Each is a whole turn.
    std::vector<Actions> winningTurns;
    /// Every turn has been settled, so no other one wins, or wins within the limit.
    bool isComplete = false;
};

/// With a limit above 0, a win must come within that many of the player's turns. The search goes on until it
/// has settled every turn or the budget is cancelled, and leaves the match as it found it.
Solution solve(Match& match, int turnLimit, Budget& budget);

/// This is far quicker where it applies: two seats add stones, an extra stone never hurts, no swap lies
/// ahead, and at most 64 cells are empty.
std::optional<Solution> solveStones(Match& match, Budget& budget);

} // namespace hexfolio::engine
