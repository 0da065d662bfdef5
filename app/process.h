#pragma once

namespace hexfolio {

/// Sets the signals, warnings and names that a command and the studio share. It comes before the application.
void prepareProcess();

} // namespace hexfolio
