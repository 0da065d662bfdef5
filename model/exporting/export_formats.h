#pragma once

#include "model/exporting/file_set.h"
#include "model/exporting/output_kinds.h"

namespace hexfolio {

/// These are the kind's formats and, for a plain kind, those that hold data.
QStringList formatsOf(const OutputKind& kind);

/// It has one of the four writers. On one machine, the same input always gives the same bytes.
struct ExportFormat {
    QString suffix;
    QString name;
    /// What it is good for, in a sentence.
    QString purpose;
    /// A file a sheet.
    Status (*writeSheet)(const Job&, const Sheet&, const ExportOptions&, QIODevice&, Progress&) = nullptr;
    /// All the sheets in one file.
    Status (*writePages)(const Job&, QIODevice&, Progress&) = nullptr;
    /// Data, not a picture: the file at `path`, first, and any companions beside it.
    Result<FileSet> (*dataFiles)(const Document&, const ExportOptions&, const QString& path,
                                 Progress&) = nullptr;
    /// These are the keys of the shared fields that its data files heed.
    QStringList heeds;
    bool needsDiagram = false;
    /// A plain kind makes this file of its diagram, where the other formats would have its sheets.
    Result<PlainFile> (*diagramFile)(const Document&, const ExportOptions&) = nullptr;
    bool opensInBrowser = false;
    /// Its sheets become pixels, at the resolution that the options give.
    bool hasDpi = false;
};

const QList<ExportFormat>& exportFormats();

/// This is the format that the options have chosen.
ExportFormat formatOf(const ExportOptions& options);
/// The format that a file name asks for.
Result<ExportFormat> formatOfPath(const QString& path);

Status writeSvg(const Job& job, const Sheet& sheet, const ExportOptions& options, QIODevice& out,
                Progress& progress);
Status writePng(const Job& job, const Sheet& sheet, const ExportOptions& options, QIODevice& out,
                Progress& progress);
Status writeDxf(const Job& job, const Sheet& sheet, const ExportOptions& options, QIODevice& out,
                Progress& progress);
Status writePdf(const Job& job, QIODevice& out, Progress& progress);

/// The options' resolution, or as much of it as their most pixels allow.
int dpiOf(const Sheet& sheet, const ExportOptions& options);

/// The size of the PNG of a sheet, or why there cannot be one.
Result<QSize> pixelSizeOf(const Sheet& sheet, const ExportOptions& options);

} // namespace hexfolio
