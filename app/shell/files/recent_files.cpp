#include "app/shell/files/recent_files.h"

#include <QFileInfo>
#include <QSettings>

namespace hexfolio {
namespace {

constexpr int mostFiles = 10;
const QString recentKey = "recentFiles";

} // namespace

QStringList recentFiles() {
    QStringList paths = QSettings().value(recentKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void addToRecent(const QString& path) {
    QStringList paths = QSettings().value(recentKey).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.mid(0, mostFiles));
}

} // namespace hexfolio
