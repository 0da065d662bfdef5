#pragma once

#include "model/analysis/balance/advice.h"
#include "model/editing/background_answer.h"
#include "views/session/session.h"

namespace hexfolio {

/// This analyses the frame that is showing, or the picked setup while there is no diagram.
class DiagramAnalysis {
public:
    explicit DiagramAnalysis(Session& session);

    Session& session() const { return m_session; }
    /// Nothing is worked out, or drawn, while nobody looks.
    void setWatched(bool isWatched);

    struct Position {
        Advice advice;
        /// This says why there is no advice.
        QString problem;
    };
    /// Each is null until it is ready.
    std::shared_ptr<const Position> position();
    std::shared_ptr<const Fortunes> fortunes();

private:
    Session& m_session;
    bool m_isWatched = false;
    /// A replay is kept for as long as its game is the same, so that a new mark starts no new search.
    BackgroundAnswer<std::tuple<std::shared_ptr<const Replay>, int, quint64, Id<Setup>>, Position> m_position;
    BackgroundAnswer<std::shared_ptr<const Replay>, Fortunes> m_fortunes;
};

} // namespace hexfolio
