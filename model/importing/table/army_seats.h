#pragma once

#include "model/document/document.h"

namespace hexfolio::table {

/// Where turns or mirrors of the board take the first army to each of the others, but not its seat to theirs,
/// this moves the seats so that they do. Seats that a table never named must not make a fair setup unfair.
/// Returns whether any seat moved.
bool seatByArmies(Setup& setup, const Document& document);

} // namespace hexfolio::table
