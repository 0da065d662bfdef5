#pragma once

#include "model/exporting/export_formats.h"

namespace hexfolio {

struct Exported {
    QStringList paths;
    QStringList warnings;
    QList<Fact> facts;
};

/// In the format that `path` ends in. Several sheets of a format without pages go to files numbered
/// after it. Writes every file whole, or leaves them all as they were.
Result<Exported> exportDocument(const Document& document, const ExportOptions& options, const QString& path,
                                Progress& progress);
/// The files that exportDocument() writes for that many sheets.
QStringList pathsOfSheets(const QString& path, qsizetype count, int firstNumber = 1);

} // namespace hexfolio
