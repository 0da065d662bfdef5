#pragma once

#include "model/base/progress.h"
#include "model/rules/referee.h"
#include "model/search/solver.h"

// These prove things about a position, or say that they could not. They never estimate.

namespace hexfolio {

struct Solved {
    engine::Solution solution;
    /// These are the winning turns as move text.
    QStringList winningMoves;
    QString summary;

    QString key() const { return QStringList{"unknown", "win", "loss", "draw"}[qsizetype(solution.result)]; }
};

/// With `moves` above 0, a win must come within that many of the player's own turns.
Solved solvePosition(Referee& referee, int moves, double seconds, Progress& progress,
                     int megabytes = engine::usualSearchMegabytes);

struct TacticCheck {
    enum class Kind { Sound, HasOtherSolutions, Unsound, Unknown };

    Kind kind = Kind::Unknown;
    QString summary;
};

/// This checks that each move of the player who is to move at that frame forces a win by the diagram's end,
/// and that no other move would. The frame must not be the last.
Result<TacticCheck> checkTactic(const Document& document, const Diagram& diagram, int frame, double seconds,
                                Progress& progress, int line = 0);

} // namespace hexfolio
