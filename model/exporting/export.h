#pragma once

#include "model/exporting/export_options.h"
#include "model/exporting/file_set.h"
#include "model/exporting/job.h"

// document + options ──► OutputKind::layOut ──► Job ──► the preview, or an ExportFormat's writer

namespace hexfolio {

/// What an output kind lays out. It lasts only as long as the layout does.
struct JobRequest {
    /// Already cut along its cells, if the options ask for that.
    const Document& document;
    const ExportOptions& options;
    /// What stands on the board, with the overlay worked out.
    ComposeOptions contents;
    Progress& progress;
    /// Null, or a composer whose work a new one may share.
    const Composer* earlier = nullptr;

    /// The document with those contents.
    std::shared_ptr<const Composer> board(Length bleed = {}) const;
};

/// The size of the cells, which most jobs list.
Fact cellFact(const JobRequest& request);

struct OutputKind {
    /// As --as and presets spell it.
    QString key;
    QString name;
    /// What it is for, in a sentence.
    QString purpose;
    /// Suffixes, the usual one first.
    QStringList formats;
    /// Its own settings. Each becomes an option, --the-key, so none may be named like a board option.
    /// A choice or a switch KEY with lengths KEY_width and KEY_height becomes --KEY WxH.
    Fields (*fields)(ExportOptions&, const Document&);
    Result<Job> (*layOut)(const JobRequest&);
    /// The keys of the shared fields that mean nothing to it.
    QStringList ignores;
};

/// In the order that the Print workspace offers them: home printer, print shop, laser, tokens, and artwork
/// last.
const QList<OutputKind>& outputKinds();
const OutputKind& kindOf(const ExportOptions& options);
/// The kind's own formats and, for artwork, those that hold data.
QStringList formatsOf(const OutputKind& kind);

/// It has one of the three writers. The same input always gives the same bytes.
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
};

const QList<ExportFormat>& exportFormats();
/// The format that a file name asks for.
Result<ExportFormat> formatOfPath(const QString& path);

/// The document as an export with these options shows it.
Document documentToExport(const Document& document, const ExportOptions& options);
/// At least one sheet, and no more than the limit. `earlier` only saves work.
Result<Job> layOut(const Document& document, const ExportOptions& options, Progress& progress,
                   const Composer* earlier = nullptr);
/// An error if that is more than an export may have. A layout asks before it makes them.
Status checkSheetCount(qint64 count);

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
