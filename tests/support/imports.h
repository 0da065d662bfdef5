#pragma once

#include "model/importing/source.h"

// For the tests of importers.

namespace hexfolio::imports {

inline const QString fixtures = HEXFOLIO_SOURCE_DIR "/tests/fixtures/import/";

/// As if it were a file of that name with nothing beside it.
Result<Opened> read(const QByteArray& bytes, const QString& name = {});
/// Why it is refused; empty when it is not.
QString refusalOf(const QByteArray& bytes, const QString& name = {});

/// The same text as Windows and other editors save it.
QList<std::pair<QString, QByteArray>> savedOtherWays(const QString& text);

/// The rows of expected.tsv in a folder of files that other programs wrote, each with its file's whole path
/// first. Empty where that folder is not beside the project.
QList<QStringList> expectedRows(const QString& folder);

} // namespace hexfolio::imports
