#pragma once

#include "model/importing/table/spreadsheet.h"

namespace hexfolio::table {

class CellReader;

/// One row seldom shows what a spreadsheet has done to a table, but its first rows together do.
struct Habits {
    /// A name such as 3.09 shows that rows are padded, so 3.1 is what is left of 3.10.
    bool padsAfterPoint = false;
    /// A name such as 03.1 or 3.10 shows that the names were kept as text.
    bool keepsZeros = false;
    /// Both the column and the row are 0 somewhere.
    bool countsFromZero = false;
    /// Each player is named once, above rows that name none.
    bool mergesPlayers = false;
    /// Some rows that name no player could be the lower part of a merged cell.
    bool mayMergePlayers = false;
    /// The players' numbers look as if they began at 0.
    bool mayCountPlayersFromZero = false;
};

Habits habitsOf(Spreadsheet spreadsheet, const CellReader& cells);

} // namespace hexfolio::table
