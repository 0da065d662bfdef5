#pragma once

#include "model/book/galley.h"
#include "model/document/finding.h"

namespace hexfolio::book {

/// Its places are measured from the top left corner of the type area.
struct BookPage {
    Items words;
    QList<PlacedPlate> plates;
};

struct Pages {
    QList<BookPage> pages;
    /// Each heading comes with the index of its page.
    QList<std::pair<QString, qsizetype>> headings;
    /// This is where each block begins.
    QMap<Id<BookBlock>, Spot> spots;
};

/// This fills column after column, and keeps together what asks to be as far as a column can hold it.
Pages paginate(const QList<Slab>& slabs, const Typography& type);

} // namespace hexfolio::book
