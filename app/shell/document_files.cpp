#include "app/shell/document_files.h"

#include "model/storage/templates.h"
#include "views/widgets/appearance.h"
#include "views/widgets/background_task.h"
#include "views/widgets/file_dialogs.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace hexfolio {
namespace {

constexpr int recentFileCount = 10;
const QString recentKey = "recentFiles";

/// Qt gives a message box's second paragraph no switch for plain text, so there is only one.
void prepare(QMessageBox& box, const QString& title, const QString& text) {
    box.setWindowTitle(title);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
}

} // namespace

DocumentFiles::DocumentFiles(Session& session, QWidget& window) : m_session(session), m_window(window) {
    connect(&session.model.history(), &QUndoStack::cleanChanged, this, &DocumentFiles::changed);
}

QString DocumentFiles::name() const {
    if (!m_path.isEmpty())
        return QFileInfo(m_path).completeBaseName();
    const QString title = m_session.document().title.simplified();
    return title.isEmpty() ? tr("Untitled") : title;
}

bool DocumentFiles::isModified() const {
    return !m_session.model.history().isClean();
}

QStringList DocumentFiles::recent() {
    QStringList paths = QSettings().value(recentKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void DocumentFiles::startFrom(const Document& document) {
    if (mayDiscard())
        replaceDocument(document, {});
}

void DocumentFiles::replaceDocument(const Document& document, const QString& path) {
    // The first click on another board must not erase or paint it with what the last one left in hand.
    m_session.pick([](Picks& picks) {
        picks.workspace = boardWorkspace;
        picks.tool = "select";
        picks.editsAllSeats = true;
        picks.overlay = OverlayKind::None;
        picks.ink = picks.colour;
        picks.symmetry.clear();
    });
    m_session.model.reset(document);
    setPath(path);
}

bool DocumentFiles::open(const QString& source) {
    const QString chosen = source.isEmpty() ? askToOpen(&m_window, "documents", tr("Open"),
                                                        tr("Hexfolio boards (*.%1)").arg(documentSuffix))
                                            : source;
    if (chosen.isEmpty())
        return false;
    // First, because saving may write the very file that is about to be read.
    if (!mayDiscard())
        return false;
    Result<Loaded> loaded = Progress::cancellation();
    if (!runWithProgress(&m_window, tr("Opening %1").arg(QFileInfo(chosen).fileName()),
                         [&](Progress&) { loaded = loadSource(chosen); }))
        return false;
    if (!loaded)
        return m_session.check(loaded.error());
    replaceDocument(loaded->document,
                    chosen.startsWith(templatePrefix, Qt::CaseInsensitive) ? QString() : chosen);
    if (const QStringList warnings = loaded->warnings + m_session.composer()->warnings(); !warnings.isEmpty())
        m_session.check(Diagnostic{warnings.join('\n')});
    return true;
}

bool DocumentFiles::save() {
    return m_path.isEmpty() ? saveAs() : saveTo(m_path);
}

bool DocumentFiles::saveAs() {
    const QString suggestion = m_path.isEmpty() ? fileNameFrom(name()) + '.' + documentSuffix : m_path;
    const QString path =
        askToSave(&m_window, "documents", tr("Save As"), suggestion, tr("Hexfolio boards"), documentSuffix);
    return !path.isEmpty() && saveTo(path);
}

bool DocumentFiles::saveTo(const QString& path) {
    m_session.model.endGesture();
    Status saved;
    runWithProgress(&m_window, tr("Saving %1").arg(QFileInfo(path).fileName()),
                    [&, document = m_session.document()](Progress& progress) {
                        saved = saveDocument(document, path, &progress);
                    });
    if (saved) {
        m_session.model.history().setClean();
        setPath(path);
        return true;
    }
    QMessageBox box(&m_window);
    prepare(box, tr("Not Saved"),
            tr("Your work is still open, but it has not been saved.") + "\n\n" + saved.error().text());
    const QPushButton* elsewhere = box.addButton(tr("Save As…"), QMessageBox::AcceptRole);
    box.addButton(QMessageBox::Close);
    box.exec();
    return box.clickedButton() == elsewhere && saveAs();
}

bool DocumentFiles::mayDiscard() {
    m_session.model.endGesture();
    if (!isModified())
        return true;
    QMessageBox box(&m_window);
    prepare(box, tr("Unsaved Changes"), tr("Save the changes to “%1”?").arg(name()));
    box.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Save);
    setLook(box.defaultButton(), ButtonLook::Primary);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void DocumentFiles::setPath(const QString& path) {
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    if (!path.isEmpty()) {
        QStringList paths = QSettings().value(recentKey).toStringList();
        paths.removeAll(m_path);
        paths.prepend(m_path);
        QSettings().setValue(recentKey, paths.mid(0, recentFileCount));
    }
    emit changed();
}

} // namespace hexfolio
