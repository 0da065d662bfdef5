#pragma once

#include "model/exporting/job.h"

#include <QPageLayout>

class QPagedPaintDevice;

namespace hexfolio {

/// A page of exactly the sheet's size, with no margins.
QPageLayout pageLayoutOf(const Sheet& sheet);

/// Paints the sheets at true size, one a page, on a printer or the like. Any thread may.
Status printSheets(const QList<Sheet>& sheets, QPagedPaintDevice& printer, Progress& progress);

} // namespace hexfolio
