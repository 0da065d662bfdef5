#pragma once

#include "model/base/result.h"

#include <QByteArray>

namespace hexfolio {

bool isGzip(const QByteArray& file);
/// What a gzip file holds, unless that is over the limit for a file.
Result<QByteArray> gunzip(const QByteArray& file);

} // namespace hexfolio
