#pragma once

#include "model/base/progress.h"

#include <QStringList>

#include <functional>

class QIODevice;

namespace hexfolio {

struct OutputFile {
    QString path;
    std::function<Status(QIODevice&)> write;
};

/// The files of one export, all in one folder and not yet written.
struct FileSet {
    QList<OutputFile> files;
    QStringList warnings;
};

OutputFile fileOfBytes(QString path, QByteArray bytes);

/// Every path gets all of its file, or they all stay as they were.
Status writeFiles(const QList<OutputFile>& files, Progress& progress);

} // namespace hexfolio
