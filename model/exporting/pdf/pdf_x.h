#pragma once

#include "model/exporting/job.h"
#include "model/exporting/pdf/pdf_objects.h"

namespace hexfolio {

/// Adds what PDF/X-4 asks of a file whose pages are already in the job's inks: the output intent, and the
/// same title, dates and name of the standard both in `info` and as XMP.
void markAsPdfX4(QPDF& pdf, PdfObject info, const Job& job, const QByteArray& contentHash);

} // namespace hexfolio
