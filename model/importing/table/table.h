#pragma once

#include "model/base/progress.h"
#include "model/document/edits/settle.h"

// Pieces, terrain and text from a spreadsheet, one row a cell.

namespace hexfolio {

struct TableOutcome {
    /// Settled.
    Document document;
    /// The first that was made, if the table has pieces.
    Id<Setup> setup;
    /// "12 pieces and the terrain of 40 cells"
    QString summary;
    Notices warnings;
};

/// `document` with the table's terrain and text, and its pieces as a new setup called `name`. One bad row
/// refuses the whole table.
Result<TableOutcome> withTable(const Document& document, const QString& text, const QString& name,
                               Progress& progress);
Result<TableOutcome> withTableFile(const Document& document, const QString& path, Progress& progress);

/// Whether pasted text is a table for this document: it has a header, or columns that speak for themselves.
bool isTableFor(const Document& document, const QString& text);
/// Takes a file's bytes too, since decoding a huge one is most of the wait for its refusal.
Status checkTableLength(QAnyStringView text);
/// Says how to get a table out of an .xlsx, .ods or .xls file.
Status checkNotAWorkbook(const QByteArray& file);

} // namespace hexfolio
