#pragma once

#include "model/base/colour.h"
#include "model/base/result.h"

#include <QImage>

// Finding and decoding the files that a tileset names.

namespace hexfolio::tiled {

QString fileNameOf(QString source);

/// The ordinary local file of the right kind that a map means, or an empty string. A map that has been
/// moved often has its files beside it, or was made where letter case did not matter.
QString fileNamed(QString source, const QString& folder, const QStringList& suffixes);

Diagnostic tooManyPixels();

Result<QImage> decoded(const QByteArray& bytes, qint64 mostPixels);

void clearColour(QImage& image, Colour colour);

} // namespace hexfolio::tiled
