#include "views/widgets/file_dialogs.h"

#include "model/base/files.h"
#include "model/drawing/art/art.h"
#include "views/widgets/background_task.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>

namespace hexfolio {
namespace {

QDir lastFolder(const QString& purpose) {
    const QDir remembered(QSettings().value("folders/" + purpose, QDir::currentPath()).toString());
    return remembered.exists() ? remembered : QDir::home();
}

QString remembering(const QString& purpose, const QString& path) {
    if (!path.isEmpty())
        QSettings().setValue("folders/" + purpose, QFileInfo(path).absolutePath());
    return path;
}

} // namespace

QString askToOpen(QWidget* parent, const QString& purpose, const QString& title, const QString& filter) {
    return remembering(purpose, QFileDialog::getOpenFileName(parent, title, lastFolder(purpose).path(),
                                                             filter + ";;" + tr("All files (*)")));
}

QString askToSave(QWidget* parent, const QString& purpose, const QString& title, const QString& suggestion,
                  const QString& kind, const QString& suffix) {
    QFileDialog dialog(parent, title, lastFolder(purpose).absoluteFilePath(suggestion),
                       filterOf(kind, {suffix}));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    // The dialog takes the end of "board v1.2" for a suffix, and has then not checked the name we will use.
    if (QFileInfo(path).suffix().compare(suffix, Qt::CaseInsensitive) != 0) {
        path += '.' + suffix;
        if (QFileInfo::exists(path) &&
            !mayReplace(parent, title,
                        tr("“%1” already exists. Replace it?").arg(QFileInfo(path).fileName())))
            return {};
    }
    return remembering(purpose, path);
}

QString filterOf(const QString& name, const QStringList& suffixes) {
    return QString("%1 (*.%2)").arg(name, suffixes.join(" *."));
}

bool mayReplace(QWidget* parent, const QString& title, const QString& question) {
    QMessageBox box(QMessageBox::Warning, title, question, QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    return box.exec() == QMessageBox::Yes;
}

QString fileNameFrom(const QString& text) {
    static const QRegularExpression unsafe(R"([\x00-\x1f<>:"/\\|?*]+|^[ .]+|[ .]+$)");
    const QString name = text.left(80).replace(unsafe, " ").simplified();
    return name.isEmpty() ? tr("Board") : name;
}

Result<StoredArt> loadArtFile(QWidget* parent, const QString& path) {
    const QString name = QFileInfo(path).fileName();
    const auto read = [name, path](Progress& progress) -> Result<StoredArt> {
        const auto bytes = readFile(path);
        if (!bytes || progress.isCancelled())
            return bytes ? Progress::cancellation() : bytes.error();
        if (const auto art = readArt(*bytes); !art)
            return art.error().within(name);
        return StoredArt{name, *bytes};
    };
    return awaitWithProgress(parent, tr("Reading %1").arg(name), read, OnCancel::Leave);
}

std::optional<Result<StoredArt>> askForArt(QWidget* parent) {
    const QString path =
        askToOpen(parent, "art", tr("Choose a Picture"), filterOf(tr("Pictures"), artSuffixes));
    if (path.isEmpty())
        return {};
    return loadArtFile(parent, path);
}

} // namespace hexfolio
