#pragma once

#include <QStringList>

namespace hexfolio {

/// Whether the arguments, after the program's name, ask for the window: there are none, or one SOURCE.
bool asksForStudio(const QStringList& arguments);

/// Runs a subcommand, or prints help, the version or what is wrong. Returns the exit code.
int runCommandLine(const QStringList& arguments);

} // namespace hexfolio
