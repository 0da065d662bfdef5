#pragma once

#include "model/base/result.h"

#include <QJsonObject>

namespace hexfolio {

/// JSON for people to read and to diff: keys that say what a thing is come first and the rest in
/// alphabetical order, and whatever fits on one line stays on one.
QByteArray jsonText(const QJsonValue& value, int indent = 0);
QByteArray jsonLine(const QJsonValue& value);

/// Reads an object in any encoding that decodeText() does. An error names its line and column.
Result<QJsonObject> parseJsonObject(const QByteArray& bytes);

} // namespace hexfolio
