#include "model/exporting/file_set.h"

#include "model/base/files.h"
#include "model/base/interruption.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

#include <map>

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

/// A symbolic link stays, and the file that it leads to is replaced or made.
QString targetOf(QString path) {
    constexpr int mostLinks = 40;
    for (int count = 0; count < mostLinks && QFileInfo(path).isSymbolicLink(); ++count) {
        // A relative link starts from where its folder really is.
        const QFileInfo link(path);
        path = QFileInfo(QDir(link.dir().canonicalPath()), link.fileName()).symLinkTarget();
    }
    return path;
}

struct StagedFile {
    QString path;
    QString target;
};

/// Moves the staged files into place, and if one will not go, moves everything back.
Status putInPlace(const QList<StagedFile>& files) {
    QList<std::pair<QString, QString>> moves;
    const auto move = [&moves](const QString& from, const QString& to) {
        const bool hasMoved = QDir().rename(from, to);
        if (hasMoved)
            moves.prepend({from, to});
        return hasMoved;
    };
    for (const auto& [staged, path] : files) {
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
    const TidyExit guard(&progress);
    if (files.size() == 1)
        return writeWhole(files.first(), files.first().path, progress);
    for (const OutputFile& file : files) {
        if (const QFileInfo old(targetOf(file.path));
            old.isSymbolicLink() || (old.exists() && !(old.isFile() && old.isWritable())))
            return Diagnostic{tr("This is not a file that may be replaced. Choose another name."),
                              QDir::toNativeSeparators(file.path)};
    }
    // A file can be moved in one step only within its disk, so each folder gets a stage.
    std::map<QString, QTemporaryDir> stages;
    QList<StagedFile> staged;
    for (const OutputFile& file : files) {
        progress.beginPart(staged.size(), files.size());
        const QFileInfo target(targetOf(file.path));
        const QTemporaryDir& stage =
            stages.try_emplace(target.path(), target.dir().filePath(".hexfolio-XXXXXX")).first->second;
        if (!stage.isValid())
            return Diagnostic{
                tr("The folder cannot be written to (%1). Check that it exists, or choose another.")
                    .arg(stage.errorString()),
                QDir::toNativeSeparators(file.path)};
        const QString path = stage.filePath(QString::number(staged.size()));
        if (Status written = writeWhole(file, path, progress); !written)
            return written;
        if (target.exists())
            QFile::setPermissions(path, target.permissions());
        staged << StagedFile{path, target.filePath()};
    }
    return putInPlace(staged);
}

} // namespace hexfolio
