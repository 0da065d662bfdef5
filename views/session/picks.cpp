#include "views/session/picks.h"

namespace hexfolio {

bool Picks::operator==(const Picks& other) const {
    const auto shared = [](const Picks& picks) {
        return std::tie(picks.unit, picks.tool, picks.showsAllNotations, picks.showsCopies, picks.setup,
                        picks.kind, picks.seat);
    };
    const auto isSame = [&](const auto& part) { return part.second.isSame(*this, other); };
    return shared(*this) == shared(other) && std::all_of(m_parts.begin(), m_parts.end(), isSame) &&
           std::all_of(other.m_parts.begin(), other.m_parts.end(), isSame);
}

} // namespace hexfolio
