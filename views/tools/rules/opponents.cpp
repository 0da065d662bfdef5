#include "views/tools/rules/opponents.h"

#include "model/analysis/balance/balance_report.h"
#include "views/tools/rules/rules_picks.h"

#include <QRandomGenerator>

namespace hexfolio {

Opponents::Opponents(Playtest& playtest, const Perspective& workspace)
    : m_playtest(playtest), m_workspace(workspace), m_seeds(QRandomGenerator::global()->generate64()),
      m_move([this] { moveOn(); }), m_hint([&playtest] { emit playtest.session().anythingChanged(); }) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(450);
    connect(&m_pause, &QTimer::timeout, this, &Opponents::moveOn);
    connect(&playtest.session(), &Session::anythingChanged, this, &Opponents::moveOn);
}

std::optional<engine::Strength> Opponents::strengthOf(engine::Seat seat) const {
    const RulesPicks& own = rulesPicks(m_playtest.session());
    const int level = own.levels[seat ^ int(m_playtest.tryout().referee()->match().status().hasSwappedSides)];
    return level > 0        ? std::optional(engine::Strength(level - 1))
           : own.isWatching ? std::optional(engine::Strength::Medium)
                            : std::nullopt;
}

std::optional<engine::Strength> Opponents::strengthToMove() const {
    const Tryout& tryout = m_playtest.tryout();
    return tryout.legalActions().empty() ? std::nullopt : strengthOf(tryout.referee()->match().status().seat);
}

void Opponents::moveOn() {
    const auto strength = m_workspace.isCurrent() && !m_playtest.example() ? strengthToMove() : std::nullopt;
    if (m_workspace.isCurrent() && rulesPicks(m_playtest.session()).isWatching &&
        m_playtest.tryout().legalActions().empty())
        m_playtest.session().pick([](Picks& picks) { rulesPicks(picks).isWatching = false; });
    if (!strength)
        return m_move.forget();
    const Tryout& tryout = m_playtest.tryout();
    if (std::exchange(m_pausedAt, tryout.revision()) != tryout.revision())
        m_pause.start();
    const auto action = m_move.to({tryout.revision(), *strength}, [&] {
        return [referee = tryout.sharedReferee(), start = tryout.referee()->match(), strength,
                seed = m_seeds.next()](Progress& progress) {
            engine::Match match = start;
            engine::Budget budget([&progress] { return !progress.isCancelled(); });
            engine::Random random(seed);
            return engine::Computer(match.game(), match.position()).act(match, *strength, budget, random);
        };
    });
    if (action && *action && !m_pause.isActive())
        m_playtest.makeQuietly(**action);
}

void Opponents::askForHint() {
    m_playtest.play([](Tryout&, MoveChooser&) { return Status(); });
    const Tryout& tryout = m_playtest.tryout();
    if (tryout.legalActions().empty())
        return;
    m_hint.to(tryout.revision(), [&] {
        return [referee = tryout.sharedReferee(), start = tryout.referee()->match()](Progress& progress) {
            engine::Match match = start;
            return adviceOn(referee->compiled(), match, progress);
        };
    });
    emit m_playtest.session().anythingChanged();
}

bool Opponents::isPreparingHint() const {
    return m_hint.isWorkingOn(m_playtest.tryout().revision());
}

std::shared_ptr<const Advice> Opponents::hint() const {
    return m_playtest.example() ? nullptr : m_hint.ifReady(m_playtest.tryout().revision());
}

void Opponents::toggleWatching() {
    const bool wasWatching = rulesPicks(m_playtest.session()).isWatching && strengthToMove();
    m_playtest.play([wasWatching](Tryout& tryout, MoveChooser&) {
        if (!wasWatching && tryout.legalActions().empty())
            tryout.restart();
        return Status();
    });
    m_playtest.session().pick([wasWatching](Picks& picks) { rulesPicks(picks).isWatching = !wasWatching; });
}

void Opponents::takeBack() {
    m_playtest.session().pick([](Picks& picks) { rulesPicks(picks).isWatching = false; });
    m_playtest.play([this](Tryout& tryout, MoveChooser&) {
        do
            tryout.takeBack();
        while (tryout.hasBegun() && strengthToMove());
        return Status();
    });
}

Fields opponentFields(const Session& session, Picks& picks) {
    QList<Choice> players{{"person", tr("A person")}};
    for (const Choice& strength : strengthChoices())
        players << Choice{strength.key, tr("Computer: %1").arg(strength.label.toLower())};
    Fields fields;
    for (const Seat& seat : session.setup() ? session.setup()->seats : QList<Seat>()) {
        int& level = rulesPicks(picks).levels[std::size_t(fields.size())];
        // An example would otherwise go on hiding the game.
        const auto choose = [&level, &picks](int index) {
            level = index;
            rulesPicks(picks).showsExample = false;
        };
        fields << Field{"seat-" + QString::number(fields.size() + 1),
                        find(session.document().players, seat.player)->name.left(16),
                        ChoiceField{players, level, choose}};
    }
    return fields;
}

} // namespace hexfolio
