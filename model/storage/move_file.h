#pragma once

#include "model/base/progress.h"
#include "model/document/edits/settle.h"

// Diagrams as plain text, for forums, chat and game records.

namespace hexfolio {

/// The moves as they were typed, under tags that hold the rest of the diagram.
QString moveFileText(const Diagram& diagram, const Document& document);

struct GameOptions {
    /// With none: the setup that the game names, else the first, else an empty board.
    Id<Setup> setup;
    /// With none: the game's own name or title, else `fallbackName`.
    QString name;
    QString fallbackName;
    /// A game with an error is added all the same, and the error is a notice.
    bool keepsFaultyGames = false;
};

/// Adds a diagram for each game. After a failure `document` must be thrown away.
Result<Notices> addGames(Document& document, const QString& typed, const GameOptions& options,
                         Progress& progress);

} // namespace hexfolio
