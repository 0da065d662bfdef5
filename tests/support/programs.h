#pragma once

#include <QStringList>

// Running the built program, and the independent readers that check what it writes.

namespace hexfolio::programs {

struct Outcome {
    /// -1 when it did not start, crashed or hung.
    int exitCode = -1;
    QString out;
    QString errors;
};

/// With no display. Where there is such a limit, `fileSizeLimit` bytes make a longer write fail.
Outcome runProgram(const QString& program, const QStringList& arguments, const QString& folder = {},
                   qint64 fileSizeLimit = 0);

/// The studio itself, with its arguments as a shell would split them.
Outcome runStudio(const QString& line, const QString& folder, qint64 fileSizeLimit = 0);

/// Empty when the file cannot be read.
QByteArray bytesOf(const QString& path);

} // namespace hexfolio::programs
