#pragma once

#include "views/tools/board/board_picks.h"

// These work on the text, picture or panel that has the handles.

namespace hexfolio {

/// This calls `use` with the list that holds the thing and with the thing's index there, if it exists.
template <class Use>
void withPlaced(Document& document, const PlacedId& id, Use use) {
    std::visit(Match{[](std::monostate) {},
                     [&](auto own) {
                         auto& list = listOf(document, own);
                         if (const qsizetype index = indexOf(list, own); index >= 0)
                             use(list, index);
                     }},
               id);
}

/// There is none while nothing is held, or another tool is in hand.
std::optional<Placement> heldPlacement(const Session& session);
/// This gives the thing the handles, and takes up the tool that has them.
void hold(Picks& picks, const PlacedId& id);

/// This adds the thing as one step, and holds it.
template <class Entry>
void addPlaced(Session& session, const QString& label, const Entry& entry) {
    Id<Entry> added;
    if (session.check(session.model.edit(
            label, [&](Document& document) { added = addEntry(listOf(document, added), entry); })))
        session.pick([added](Picks& picks) { hold(picks, added); });
}

void copyHeld(Session& session);
/// This returns false if the clipboard holds no such thing.
bool pastePlaced(Session& session);
void duplicateHeld(Session& session);
void deleteHeld(Session& session);
/// Later things of a list lie over earlier ones.
void reorderHeld(Session& session, int places);
void toggleLock(Session& session);
void repeatHeld(Session& session, Repeat repeat);

} // namespace hexfolio
