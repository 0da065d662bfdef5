#pragma once

#include "model/exporting/job.h"

#include <QPageLayout>
#include <QPageRanges>

class QPagedPaintDevice;

namespace hexfolio {

/// This is which pages the user asked for, and in what order.
struct PageChoice {
    enum class Parity { Both, Odd, Even };

    /// With none, all are printed.
    QPageRanges ranges;
    Parity parity = Parity::Both;
    bool isReversed = false;
    /// This stays 1 for a printer that makes the copies itself.
    int copies = 1;
    bool isCollated = true;
};

/// These are the sheets in the order to send them.
QList<Sheet> chosenSheets(const QList<Sheet>& all, const PageChoice& choice);

/// A page of exactly the sheet's size, with no margins.
QPageLayout pageLayoutOf(const Sheet& sheet);

/// Paints the sheets at true size, one a page, on a printer or the like. Any thread may.
Status printSheets(const QList<Sheet>& sheets, QPagedPaintDevice& printer, Progress& progress);

} // namespace hexfolio
