#include "model/base/files.h"

#include "model/base/interruption.h"
#include "model/base/limits.h"
#include "model/base/translate.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace hexfolio {
namespace {

/// QSaveFile takes a long write that a full disk cut short for a success. Writing the rest fails.
class WholeFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 done = 0; done < size;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written <= 0)
                return -1;
            done += written;
        }
        return size;
    }
};

} // namespace

Result<QByteArray> readFile(const QString& path) {
    const auto failure = [&](const QString& cause) {
        return Diagnostic{cause, QDir::toNativeSeparators(path)};
    };
    const auto tooLarge = [&] {
        return failure(tr("The file is larger than the limit of %1 MB.").arg(limits::fileBytes >> 20));
    };
    const QFileInfo info(path);
    if (!info.exists())
        return failure(tr("There is no such file. Check its name and folder."));
    if (info.isDir())
        return failure(tr("This is a folder. Choose a file inside it."));
    if (info.size() > limits::fileBytes)
        return tooLarge();
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(tr("The file cannot be opened (%1).").arg(file.errorString()));

    // A pipe has no size to check beforehand.
    QByteArray bytes;
    bytes.reserve(info.size());
    for (QByteArray piece; !(piece = file.read(1 << 18)).isEmpty();) {
        bytes += piece;
        if (bytes.size() > limits::fileBytes)
            return tooLarge();
    }
    if (file.error() != QFile::NoError)
        return failure(tr("The file cannot be read (%1).").arg(file.errorString()));
    return bytes;
}

Status writeFile(const QString& path, const std::function<Status(QIODevice&)>& write) {
    const QString place = QDir::toNativeSeparators(path);
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        return Diagnostic{tr("This is not an ordinary file. Choose another name."), place};
    if (!info.dir().exists())
        return Diagnostic{tr("The folder does not exist. Create it, or choose another."), place};

    const TidyExit guard;
    WholeFile file(path);
    const auto failure = [&] {
        // A flush that was cut short learns the cause only when it is tried again.
        if (file.isOpen())
            file.flush();
        return Diagnostic{
            tr("The file could not be written (%1), so nothing was replaced. Check the free space "
               "and the permissions, or choose another folder.")
                .arg(file.errorString()),
            place};
    };
    if (!file.open(QIODevice::WriteOnly))
        return failure();
    const Status written = write(file);
    // On Qt 6.4 commit() ignores a failed flush, and would put a truncated file in place.
    if (file.error() != QFile::NoError || !file.flush())
        return failure();
    if (!written)
        return written.error().within(place);
    return file.commit() ? Status() : failure();
}

Status writeFile(const QString& path, const QByteArray& bytes) {
    return writeFile(path, [&](QIODevice& file) {
        file.write(bytes);
        return Status();
    });
}

} // namespace hexfolio
