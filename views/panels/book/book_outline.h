#pragma once

#include "views/session/session.h"

class QWidget;

namespace hexfolio {

struct BookPicks {
    Id<BookBlock> block{1};

    bool operator==(const BookPicks&) const = default;
};

/// This is the list of the book's blocks, with the settings of the one that is picked.
QWidget* bookOutline(Session& session);

/// This searches for puzzles, and lets the user choose which to keep.
void findPuzzles(Session& session, QWidget* parent);

} // namespace hexfolio
