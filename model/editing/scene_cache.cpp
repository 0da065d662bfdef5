#include "model/editing/scene_cache.h"

namespace hexfolio {

std::shared_ptr<const Replay> SceneCache::replayOf(Id<Diagram> id, int line) {
    const Document& document = m_model.document();
    const Diagram* diagram = find(document.diagrams, id);
    if (!diagram)
        return {};
    if (const std::pair asked(id, m_model.revision());
        std::exchange(m_replayChecked, asked) != asked || !m_replay) {
        const auto inputs = std::tie(diagram->moves, startOf(*diagram, document), document.kinds,
                                     document.players, document.board, document.rules, diagram->followsRules);
        if (!m_replay || inputs != m_replayed) {
            m_replay = std::make_shared<const Replay>(document, *diagram, line);
            m_replayed = inputs;
        }
    }
    if (m_replay->line() != (line < m_replay->game().lineCount() ? line : 0))
        m_replay = std::make_shared<const Replay>(m_replay->tree(), line);
    return m_replay;
}

std::shared_ptr<const Scene> SceneCache::sceneFor(const Request& request) {
    const auto replay = replayOf(request.diagram, request.line);
    if (!replay)
        return {};
    if (m_scene && m_request == request && m_sceneRevision == m_model.revision())
        return m_scene;
    m_request = request;
    m_sceneRevision = m_model.revision();
    const Document& document = m_model.document();
    const int frame = std::min(request.frame, replay->lastFrame());
    Scene scene = (request.hasWords ? sceneOf : wordlessSceneOf)(
        document, *find(document.diagrams, request.diagram), *replay, frame, 1);
    if (request.hasWords)
        scene.width = usualFigureWidth;
    if (request.ignoresCrop)
        scene.crop = {};
    if (request.isGliding && frame < replay->lastFrame()) {
        scene.steps.clear();
        scene.marks.removeIf([](const Mark& mark) { return mark.frame != Mark::everyFrame; });
        scene.position.pieces.removeOne(replay->steps()[frame].taken.value(0));
    }
    m_scene = std::make_shared<const Scene>(std::move(scene));
    return m_scene;
}

} // namespace hexfolio
