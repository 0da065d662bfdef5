#pragma once

#include "model/analysis/balance/advice.h"
#include "model/editing/background_answer.h"
#include "model/search/computer.h"
#include "views/tools/rules/playtest.h"

namespace hexfolio {

/// This plays the computer's seats in the game that is being tried, and gives hints. It thinks on another
/// thread, and only while its workspace is the current one.
class Opponents : public QObject {
public:
    Opponents(Playtest& playtest, const Perspective& workspace);

    Playtest& playtest() const { return m_playtest; }
    /// This is empty while a person is to move, or the game is over.
    std::optional<engine::Strength> strengthToMove() const;

    void askForHint();
    bool isPreparingHint() const;
    /// This is null unless one was asked for at this very position.
    std::shared_ptr<const Advice> hint() const;

    /// While the game is watched, the computer also plays the people's seats.
    void toggleWatching();
    /// This goes back to the last choice that a person made.
    void takeBack();

private:
    using Question = std::pair<quint64, engine::Strength>;

    std::optional<engine::Strength> strengthOf(engine::Seat seat) const;
    void moveOn();

    Playtest& m_playtest;
    const Perspective& m_workspace;
    /// Each move stays on the board for a moment, so that a person can follow the game.
    QTimer m_pause;
    quint64 m_pausedAt = 0;
    engine::Random m_seeds;
    BackgroundAnswer<Question, std::optional<engine::Action>> m_move;
    BackgroundAnswer<quint64, Advice> m_hint;
};

/// There is a field for each seat of the setup, which makes it a person or a level.
Fields opponentFields(const Session& session, Picks& picks);

} // namespace hexfolio
