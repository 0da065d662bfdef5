#pragma once

#include "model/editing/background_answer.h"
#include "model/editing/game_basis.h"
#include "model/editing/move_chooser.h"
#include "model/rules/trial/trial.h"
#include "views/session/session.h"

namespace hexfolio {

/// This holds what the Rules workspace's tools and panels share: the game being tried, and the trial. Each is
/// brought up to date when it is asked for, so that other workspaces pay nothing for them.
class Playtest : public QObject {
    Q_OBJECT

public:
    explicit Playtest(Session& session);

    Session& session() const { return m_session; }
    const Tryout& tryout();
    /// A move has been played. Asking costs nothing before the first.
    bool isUnderWay() { return m_tryout.hasBegun() && tryout().referee() && m_tryout.lastStep(); }
    const MoveChooser& chooser();
    /// This is the one way to change the game. It leaves any example, and reports a refusal.
    void play(const std::function<Status(Tryout&, MoveChooser&)>& change);
    void make(engine::Action action);
    /// The computer's moves leave the tool in hand, and the picked sentence, as they are.
    void makeQuietly(engine::Action action);
    /// Another document is about to be opened.
    void forget();

    /// This is null while the trial is under way.
    std::shared_ptr<const TrialReport> report();
    QList<Finding> findings();
    /// This is null unless the board shows it.
    const RuleExample* example();
    /// This is null where the board just shows the setup.
    std::shared_ptr<const Scene> scene();
    /// A sentence's places are shown as this seat reads them.
    qsizetype shownSeat();

signals:
    void gameChanged();

private:
    Session& m_session;
    Tryout m_tryout;
    MoveChooser m_chooser{m_tryout};
    std::optional<std::pair<quint64, Id<Setup>>> m_followed;
    BackgroundAnswer<GameBasis, TrialReport> m_trial;

    std::shared_ptr<const Scene> m_scene;
    std::tuple<quint64, std::shared_ptr<const TrialReport>, const RuleExample*> m_sceneSource;
};

} // namespace hexfolio
