#pragma once

#include "model/editing/board_model.h"
#include "model/records/scene.h"

namespace hexfolio {

/// Keeps one diagram's replay and scene, and makes them again only when what they come from has changed.
class SceneCache {
public:
    explicit SceneCache(const BoardModel& model) : m_model(model) {}

    struct Request {
        Id<Diagram> diagram;
        int frame = 0;
        /// The piece that moves next is left out, to be drawn on its way.
        bool isGliding = false;
        bool ignoresCrop = false;
        int line = 0;
        bool hasWords = true;

        bool operator==(const Request&) const = default;
    };

    /// Both are null for a diagram that does not exist.
    std::shared_ptr<const Replay> replayOf(Id<Diagram> id, int line);
    std::shared_ptr<const Scene> sceneFor(const Request& request);

private:
    const BoardModel& m_model;

    std::shared_ptr<const Replay> m_replay;
    std::pair<Id<Diagram>, quint64> m_replayChecked;
    std::tuple<QString, Setup, QList<PieceKind>, QList<Player>, Board, Rules, bool> m_replayed;

    std::shared_ptr<const Scene> m_scene;
    Request m_request;
    quint64 m_sceneRevision = 0;
};

} // namespace hexfolio
