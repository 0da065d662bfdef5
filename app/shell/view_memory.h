#pragma once

#include <QJsonObject>

namespace hexfolio {

class MainWindow;

/// What this machine has noted about a document's file, under a topic. It is never in the file itself.
QJsonObject noteAbout(const QString& path, const QString& topic);
void keepNoteAbout(const QString& path, const QString& topic, const QJsonObject& note);

/// From now on, a file opens in the workspace, setup, frame and print settings that it was left with.
void rememberViews(MainWindow& window);

} // namespace hexfolio
