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
/// These are the files that exportDocument() writes for a job: those of its sheets, then its plain files.
QStringList pathsOf(const Job& job, const QString& path);
/// They refer to `job`, `options` and `progress`, which must last until they are written.
QList<OutputFile> filesOf(const Job& job, const ExportOptions& options, const QString& path,
                          Progress& progress);

} // namespace hexfolio
