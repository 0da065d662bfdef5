#pragma once

#include "model/book/pages.h"
#include "model/drawing/composer.h"

namespace hexfolio::book {

struct Remarks {
    QList<std::pair<Id<BookBlock>, Finding>> findings;
    QStringList warnings;
};

/// This refuses at once a book whose texts are past the limit.
Status checkLength(const Document& document);

/// This writes the blocks that are not left out, and then the solutions of any puzzles.
Remarks writeBook(Document document, Flow& flow, Progress& progress, const Composer* earlier = nullptr);

struct SetBook {
    Pages pages;
    Colour accent;
    /// Each has the spot of its block.
    QList<Finding> findings;
    QStringList warnings;
};

/// This sets the document's book in a type area of that size. `earlier` only saves work.
SetBook setBook(const Document& document, QSizeF typeArea, Progress& progress,
                const Composer* earlier = nullptr);

} // namespace hexfolio::book
