#pragma once

#include "views/session/session.h"

namespace hexfolio {

/// These are the ids of the Setups workspace's tools that its panels and commands take up.
namespace tools {

inline const QString place = "place";
inline const QString seat = "seat";

} // namespace tools

struct SetupPicks {
    bool editsAllSeats = true;
    OverlayKind overlay = OverlayKind::None;
    Id<MoveRule> rule;

    bool operator==(const SetupPicks&) const = default;
};

inline SetupPicks& setupPicks(Picks& picks) {
    return picks.of<SetupPicks>();
}

inline const SetupPicks& setupPicks(const Session& session) {
    return session.picks().of<SetupPicks>();
}

/// It is about the picked setup, and null while it is being worked out.
inline const Analyst::Report* fairnessReport(const Session& session) {
    return session.analyst().reportOn(session.picks().setup, setupPicks(session).overlay);
}

} // namespace hexfolio
