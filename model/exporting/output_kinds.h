#pragma once

#include "model/exporting/export_options.h"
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

/// In the order that the Print workspace offers them, with artwork last.
const QList<OutputKind>& outputKinds();

const OutputKind& kindOf(const ExportOptions& options);

/// The document as an export with these options shows it.
Document documentToExport(const Document& document, const ExportOptions& options);

/// At least one sheet, and no more than the limit. `earlier` only saves work.
Result<Job> layOut(const Document& document, const ExportOptions& options, Progress& progress,
                   const Composer* earlier = nullptr);

/// An error if that is more than an export may have. A layout asks before it makes them.
Status checkSheetCount(qint64 count);

} // namespace hexfolio
