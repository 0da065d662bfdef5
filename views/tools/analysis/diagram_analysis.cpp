#include "views/tools/analysis/diagram_analysis.h"

#include "model/records/judging.h"
#include "model/rules/turn_text.h"
#include "views/tools/diagrams/diagram_picks.h"

namespace hexfolio {

DiagramAnalysis::DiagramAnalysis(Session& session)
    : m_session(session), m_position([&session] { emit session.anythingChanged(); },
                                     [](const Diagnostic& problem) { return Position{{}, problem.message}; }),
      m_fortunes([&session] { emit session.anythingChanged(); }) {}

void DiagramAnalysis::setWatched(bool isWatched) {
    m_isWatched = isWatched;
    if (isWatched)
        return;
    m_position.forget();
    m_fortunes.forget();
}

std::shared_ptr<const DiagramAnalysis::Position> DiagramAnalysis::position() {
    if (!m_isWatched || diagramPicks(m_session).isPlaying)
        return {};
    const auto replay = pickedReplay(m_session);
    const int frame = replay ? std::min(diagramPicks(m_session).frame, replay->lastFrame()) : 0;
    const Id<Setup> setup = m_session.picks().setup;
    return m_position.to({replay, frame, replay ? 0 : m_session.model.revision(), setup}, [&] {
        return [document = m_session.document(), frame, line = replay ? replay->line() : 0,
                diagram = replay ? *pickedDiagram(m_session) : Diagram{.setup = setup}](Progress& progress) {
            if (!hasRules(document))
                return Position{{},
                                tr("The computer needs to know the game. State it in the Rules workspace.")};
            const auto referee = refereeAt(document, diagram, frame, line);
            const Status playable = referee ? checkPlayable(**referee) : referee.error();
            return playable ? Position{adviceOn((*referee)->compiled(), (*referee)->match(), progress)}
                            : Position{{}, playable.error().message};
        };
    });
}

std::shared_ptr<const Fortunes> DiagramAnalysis::fortunes() {
    const auto replay = pickedReplay(m_session);
    if (!m_isWatched || !replay)
        return {};
    return m_fortunes.to(replay, [&] {
        return [document = m_session.document(), diagram = *pickedDiagram(m_session), line = replay->line()](
                   Progress& progress) { return fortunesAlong(document, diagram, progress, line); };
    });
}

} // namespace hexfolio
