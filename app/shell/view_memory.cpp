#include "app/shell/view_memory.h"

#include "app/shell/main_window.h"
#include "app/shell/workspaces.h"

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
    const Picks& picks = window.session().picks();
    keepNoteAbout(window.files().path(), viewTopic,
                  {{"workspace", picks.workspace},
                   {"setup", picks.setup.number},
                   {"diagram", picks.diagram.number},
                   {"frame", picks.frame},
                   {"print", window.exports().printSettings()}});
}

void restoreView(MainWindow& window) {
    const QJsonObject view = noteAbout(window.files().path(), viewTopic);
    if (view.isEmpty())
        return;
    window.exports().usePrintSettings(view["print"].toObject());
    for (const Workspace& workspace : workspaces()) {
        if (workspace.id == view["workspace"].toString())
            enterWorkspace(window.session(), workspace.id);
    }
    window.session().pick([&](Picks& picks) {
        picks.setup = {quint16(view["setup"].toInt())};
        picks.diagram = {quint16(view["diagram"].toInt())};
        picks.frame = std::max(0, view["frame"].toInt());
    });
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
