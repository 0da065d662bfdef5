#pragma once

#include "model/exporting/output_kinds.h"

namespace hexfolio {

inline const QString rulebookKind = "rulebook", kitKind = "kit";

struct BookSettings {
    /// Two pages go on each side of a sheet, in the order that folding needs.
    bool isBooklet = false;
    Length bleed;

    bool operator==(const BookSettings&) const = default;
};

/// This sets the document's book on the options' paper. Without `numbersPages`, a page only names the game.
Result<Job> layOutBook(const Document& document, const JobRequest& request, const BookSettings& settings,
                       bool numbersPages = true);

} // namespace hexfolio
