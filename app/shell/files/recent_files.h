#pragma once

#include <QStringList>

namespace hexfolio {

/// The newest first, and only those that still exist.
QStringList recentFiles();
void addToRecent(const QString& path);

} // namespace hexfolio
