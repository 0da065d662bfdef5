#pragma once

#include <QtGlobal>

/// Opens the window, and returns the exit code once it has closed. The name is plain so that it can be looked
/// up in a library.
extern "C" Q_DECL_EXPORT int runHexfolioStudio(int argc, char** argv);
