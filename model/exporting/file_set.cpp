#include "model/exporting/file_set.h"

#include "model/base/files.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

namespace hexfolio {
namespace {

Status writeWhole(const OutputFile& file, const QString& path, const Progress& progress) {
    Status written = writeFile(path, [&](QIODevice& out) -> Status {
        const Status status = file.write(out);
        return progress.isCancelled() ? Progress::cancellation() : status;
    });
    if (written || path == file.path)
        return written;
    return Diagnostic{written.error().message, QDir::toNativeSeparators(file.path)};
}

/// Moves the staged files into place, and if one will not go, moves everything back.
Status putInPlace(const QList<OutputFile>& files, const QTemporaryDir& stage) {
    QList<std::pair<QString, QString>> moves;
    const auto move = [&moves](const QString& from, const QString& to) {
        const bool hasMoved = QDir().rename(from, to);
        if (hasMoved)
            moves.prepend({from, to});
        return hasMoved;
    };
    for (qsizetype index = 0; index < files.size(); ++index) {
        const QString& path = files[index].path;
        const QString staged = stage.filePath(QString::number(index));
        if ((!QFileInfo::exists(path) || move(path, staged + ".old")) && move(staged, path))
            continue;
        for (const auto& [from, to] : std::as_const(moves))
            QDir().rename(to, from);
        return Diagnostic{tr("The file could not be replaced, so none was. Close any program that has it "
                             "open, or choose another name."),
                          QDir::toNativeSeparators(path)};
    }
    return {};
}

} // namespace

OutputFile fileOfBytes(QString path, QByteArray bytes) {
    return {std::move(path), [bytes = std::move(bytes)](QIODevice& out) {
                out.write(bytes);
                return Status();
            }};
}

Status writeFiles(const QList<OutputFile>& files, Progress& progress) {
    if (files.size() == 1)
        return writeWhole(files.first(), files.first().path, progress);
    for (const OutputFile& file : files) {
        if (const QFileInfo old(file.path); old.exists() && !(old.isFile() && old.isWritable()))
            return Diagnostic{tr("This is not a file that may be replaced. Choose another name."),
                              QDir::toNativeSeparators(file.path)};
    }
    const QString first = files.value(0).path;
    const QTemporaryDir stage(QFileInfo(first).dir().filePath(".hexfolio-XXXXXX"));
    if (!stage.isValid())
        return Diagnostic{tr("The folder cannot be written to (%1). Check that it exists, or choose another.")
                              .arg(stage.errorString()),
                          QDir::toNativeSeparators(first)};
    for (qsizetype index = 0; index < files.size(); ++index) {
        progress.beginPart(index, files.size());
        if (Status written = writeWhole(files[index], stage.filePath(QString::number(index)), progress);
            !written)
            return written;
    }
    return putInPlace(files, stage);
}

} // namespace hexfolio
