#include "views/tools/rules/playtest.h"

#include "views/tools/rules/rules_picks.h"

namespace hexfolio {
namespace {

Scene exampleScene(const RuleExample& example) {
    if (!example.isForbidden)
        return {.position = example.position, .steps = {example.step}, .isFigure = false};
    Scene scene{.position = example.position, .isFigure = false};
    addEntry(scene.marks,
             {.kind = Mark::Kind::Cross, .brush = Mark::Brush::Red, .path = {example.step.piece.cell}});
    if (!example.step.route.isEmpty())
        addEntry(scene.marks, {.kind = Mark::Kind::Arrow,
                               .brush = Mark::Brush::Red,
                               .path = example.step.route,
                               .isDashed = true});
    return scene;
}

} // namespace

Playtest::Playtest(Session& session)
    : m_session(session),
      m_trial(
          [&session] {
              if (rulesPicks(session).showsExample)
                  emit session.drawingChanged();
              emit session.anythingChanged();
          },
          [](const Diagnostic& problem) {
              return TrialReport{{{Finding::Level::Error, "unplayable", problem.message}}};
          }) {}

std::shared_ptr<const TrialReport> Playtest::report() {
    const GameBasis basis(m_session.document(), m_session.picks().setup);
    return m_trial.to(basis, [&] { return std::bind_front(runTrial, m_session.document(), basis.setup); });
}

const Tryout& Playtest::tryout() {
    const Id<Setup> setup = m_session.picks().setup;
    if (const std::pair now(m_session.model.revision(), setup); std::exchange(m_followed, now) != now)
        m_tryout.follow(m_session.document(), find(m_session.document().setups, setup));
    return m_tryout;
}

const MoveChooser& Playtest::chooser() {
    tryout();
    return m_chooser;
}

void Playtest::play(const std::function<Status(Tryout&, MoveChooser&)>& change) {
    const quint64 before = tryout().revision();
    const Status done = change(m_tryout, m_chooser);
    m_session.pick([&](Picks& picks) {
        rulesPicks(picks).showsExample = false;
        picks.tool = picks.tool == tools::zone ? tools::tryIt : picks.tool;
    });
    if (m_tryout.revision() != before) {
        emit gameChanged();
        emit m_session.drawingChanged();
    }
    emit m_session.anythingChanged();
    m_session.check(done);
}

void Playtest::make(engine::Action action) {
    play([action](Tryout& game, MoveChooser&) {
        const engine::Actions& legal = game.legalActions();
        if (std::find(legal.begin(), legal.end(), action) != legal.end())
            game.make(action);
        return Status();
    });
}

void Playtest::makeQuietly(engine::Action action) {
    m_tryout.make(action);
    emit gameChanged();
    emit m_session.drawingChanged();
    emit m_session.anythingChanged();
}

void Playtest::forget() {
    m_tryout.follow({}, nullptr);
    m_followed.reset();
}

QList<Finding> Playtest::findings() {
    if (m_session.document().rules.sentences.isEmpty())
        return {};
    report();
    return m_trial.last() ? m_trial.last()->findings : QList<Finding>();
}

const RuleExample* Playtest::example() {
    const RulesPicks& own = rulesPicks(m_session);
    const auto trial = own.showsExample && !own.hoveredPlace ? report() : nullptr;
    if (!trial)
        return nullptr;
    const auto found = trial->examples.find(own.sentence);
    return found == trial->examples.end() ? nullptr : &*found;
}

std::shared_ptr<const Scene> Playtest::scene() {
    const RuleExample* shown = example();
    const std::tuple source(tryout().revision(), shown ? report() : nullptr, shown);
    if (std::exchange(m_sceneSource, source) == source)
        return m_scene;
    m_scene.reset();
    if (shown) {
        m_scene = std::make_shared<const Scene>(exampleScene(*shown));
    } else if (m_tryout.referee() && m_tryout.hasBegun()) {
        const Step* last = m_tryout.underway().empty() ? m_tryout.lastStep() : nullptr;
        m_scene = std::make_shared<const Scene>(Scene{.position = m_tryout.position(),
                                                      .steps = last ? QList{*last} : QList<Step>(),
                                                      .isFigure = false});
    }
    return m_scene;
}

qsizetype Playtest::shownSeat() {
    const Setup* setup = m_session.setup();
    if (!setup || m_session.picks().tool == tools::zone)
        return std::max(0, m_session.picks().seat);
    Id<Player> player = tryout().situation().next;
    if (const RuleExample* shown = example()) {
        const auto& result = shown->step.after.result;
        player = result ? result->winners.value(0, shown->step.mover) : shown->step.mover;
    }
    const qsizetype wanted = std::max<qsizetype>(0, setup->seatOf(player));
    const Sentence* sentence = pickedSentence(m_session);
    for (qsizetype later = 0; sentence && later < setup->seats.size(); ++later) {
        if (const qsizetype seat = (wanted + later) % setup->seats.size();
            (sentence->terms.seats >> seat & 1) != 0)
            return seat;
    }
    return wanted;
}

} // namespace hexfolio
