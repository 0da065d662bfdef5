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

/// A kind of output says here all that the rest of the program may know of it. A function in the kind's own
/// file returns this, and has a line in output_kinds.inc.
struct OutputKind {
    /// This is how much of a diagram the kind shows.
    enum class Frames { One, OneOrAll, WholeDiagram };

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
    Frames frames = Frames::One;
    /// This is true where it makes a setup's pieces. The other kinds start with a bare board.
    bool needsSetup = false;
    /// This is true where it is the document as it stands. It then also takes the formats that hold data, and
    /// adds nothing to a file's name.
    bool isPlain = false;
    /// With a text, it has an entry in the File menu.
    QString menuText;
};

/// In the order that the Print workspace offers them, with artwork last.
const QList<OutputKind>& outputKinds();

const OutputKind& kindOf(const ExportOptions& options);

/// This is true where that output goes on the paper of a desk printer.
bool isOnPaper(ExportOptions options, const Document& document);

/// The document as an export with these options shows it.
Document documentToExport(const Document& document, const ExportOptions& options);

/// The job has a sheet or a plain file, and no more sheets than the limit. `earlier` only saves work.
Result<Job> layOut(const Document& document, const ExportOptions& options, Progress& progress,
                   const Composer* earlier = nullptr);

/// An error if that is more than an export may have. A layout asks before it makes them.
Status checkSheetCount(qint64 count);

} // namespace hexfolio
