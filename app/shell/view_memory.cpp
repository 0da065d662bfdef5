#include "app/shell/view_memory.h"

#include "app/shell/main_window.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QSettings>

namespace hexfolio {
namespace {

const QString viewTopic = "views";

QString keyFor(const QString& path, const QString& topic) {
    return topic + '/' + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex();
}

void keepView(MainWindow& window) {
    keepNoteAbout(window.files().path(), viewTopic, window.workspaces().note());
}

void restoreView(MainWindow& window) {
    if (const QJsonObject view = noteAbout(window.files().path(), viewTopic); !view.isEmpty())
        window.workspaces().recall(view);
}

} // namespace

QJsonObject noteAbout(const QString& path, const QString& topic) {
    return QJsonDocument::fromJson(QSettings().value(keyFor(path, topic)).toString().toUtf8()).object();
}

void keepNoteAbout(const QString& path, const QString& topic, const QJsonObject& note) {
    if (!path.isEmpty())
        QSettings().setValue(keyFor(path, topic),
                             QString(QJsonDocument(note).toJson(QJsonDocument::Compact)));
}

void rememberViews(MainWindow& window) {
    QObject::connect(&window.files(), &DocumentFiles::leaving, &window, [&window] { keepView(window); });
    QObject::connect(&window.files(), &DocumentFiles::reopened, &window, [&window] { restoreView(window); });
}

} // namespace hexfolio
