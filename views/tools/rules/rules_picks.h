#pragma once

#include "views/session/session.h"

namespace hexfolio {

/// These are the ids of the Rules workspace's tools.
namespace tools {

inline const QString tryIt = "try-it";
inline const QString zone = "zone";

} // namespace tools

struct RulesPicks {
    Id<Sentence> sentence;
    /// The board shows the sentence's example, if it has one, in place of the game that is being tried.
    bool showsExample = false;
    /// The pointer is on this place in a menu, so it is tinted in place of the sentence's.
    std::optional<PlaceChoice> hoveredPlace;
    Id<Zone> zone;
    bool paintsAllSeats = true;
    /// A seat has 0 for a person, and otherwise one more than the computer's strength.
    std::array<int, mostPlayers> levels{};
    bool isWatching = false;

    bool operator==(const RulesPicks&) const = default;
};

inline RulesPicks& rulesPicks(Picks& picks) {
    return picks.of<RulesPicks>();
}

inline const RulesPicks& rulesPicks(const Session& session) {
    return session.picks().of<RulesPicks>();
}

inline const Sentence* pickedSentence(const Session& session) {
    return find(session.document().rules.sentences, rulesPicks(session).sentence);
}

} // namespace hexfolio
