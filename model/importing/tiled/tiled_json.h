#pragma once

#include "model/base/result.h"

#include <QJsonObject>
#include <QMap>

// Tiled saves one structure as XML or as JSON. Both are read into the layout of its JSON.

namespace hexfolio::tiled {

/// A map or a tileset. From XML, every value is a string, and "type" is the name of the root.
Result<QJsonObject> parseFile(const QByteArray& utf8);

QString textOf(const QJsonValue& value);
/// `fallback` when it is absent, and NaN when it is no number.
double numberOf(const QJsonValue& value, double fallback = 0);
/// The same, kept within a billion; what is no number gives `fallback`.
int wholeOf(const QJsonValue& value, int fallback = 0);
bool isOn(const QJsonValue& value, bool fallback);

/// Custom properties, by name in lower case.
using Properties = QMap<QString, QString>;
Properties propertiesOf(const QJsonValue& listOrObject);

Diagnostic tooManyCells();
/// Exactly `count` tile ids with their flip flags, from the "data" of a layer or of one of its chunks.
Result<QList<quint32>> tileIdsOf(const QJsonValue& data, const QJsonObject& layer, qint64 count);

} // namespace hexfolio::tiled
