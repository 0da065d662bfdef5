#pragma once

#include "model/base/progress.h"
#include "model/document/edits/settle.h"
#include "model/records/text/move_text.h"

// Diagrams as plain text, for forums, chat and game records.

namespace hexfolio {

/// The moves as they were typed, under tags that hold the rest of the diagram.
QString moveFileText(const Diagram& diagram, const Document& document);

/// This is one game as it stands in the text of its file.
struct GameSource {
    Game game;
    QString text;
};

struct GameOptions {
    /// With none: the setup that the game names, else the first, else an empty board.
    Id<Setup> setup;
    /// With none: the game's own name or title, else `fallbackName`.
    QString name;
    QString fallbackName;
    /// A game with an error is added all the same, and the error is a notice.
    bool keepsFaultyGames = false;
    /// The diagrams then follow the rules, and a move against them is an error.
    bool isStrict = false;
    /// Where this is set, no game is checked, and each one's source is added to it for the caller to judge.
    QList<GameSource>* sources = nullptr;
};

/// Adds a diagram for each game. After a failure `document` must be thrown away.
Result<Notices> addGames(Document& document, const QString& typed, const GameOptions& options,
                         Progress& progress);

} // namespace hexfolio
