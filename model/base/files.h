#pragma once

#include "model/base/result.h"

#include <functional>

class QIODevice;

namespace hexfolio {

/// The whole of a file, unless it is over the size limit.
Result<QByteArray> readFile(const QString& path);

/// The one way that anything is written: `path` gets all that `write` wrote, or stays as it was.
Status writeFile(const QString& path, const std::function<Status(QIODevice&)>& write);
Status writeFile(const QString& path, const QByteArray& bytes);

} // namespace hexfolio
