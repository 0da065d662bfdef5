#pragma once

#include "model/exporting/job.h"
#include "model/exporting/pdf/pdf_objects.h"

namespace hexfolio {

/// This gives a PDF that has all its pages an outline, which a viewer opens beside them.
void addBookmarks(QPDF& pdf, const std::vector<Bookmark>& bookmarks);

} // namespace hexfolio
