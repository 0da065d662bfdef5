#pragma once

#include "model/rules/referee.h"

namespace hexfolio {

/// This is the long form of move text for actions that could be made from the match's position.
QString textOf(engine::Match& match, std::span<const engine::Action> actions,
               const QString& separator = "; ");

/// This fails, with the reason, where the game is over or the player to move has no move.
Status checkPlayable(Referee& referee);

/// This reads like "White can capture on the first move, with …", and is empty where that is not so.
struct FirstCapture {
    QString message;
    Id<Sentence> sentence;
};
FirstCapture captureOnFirstMove(Referee& referee);

} // namespace hexfolio
