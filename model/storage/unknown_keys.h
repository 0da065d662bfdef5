#pragma once

#include <QJsonObject>
#include <QStringList>

// Keys that this version does not know are kept, so that a load and a save lose nothing.

namespace hexfolio {

/// What `file` has that `known` lacks, in the same nesting; `paths` gets the name of each key.
QJsonObject unknownKeysOf(const QJsonObject& file, const QJsonObject& known, QStringList& paths);
/// Puts them back, except those of list entries that have since been deleted.
QJsonObject withUnknownKeys(QJsonObject known, const QJsonObject& unknown);

} // namespace hexfolio
