#pragma once

#include "model/base/progress.h"
#include "model/document/edits/settle.h"
#include "model/records/text/move_text.h"

// Diagrams as plain text, for forums, chat and game records.

namespace hexfolio {

/// The moves as they were typed, under tags that hold the rest of the diagram.
QString moveFileText(const Diagram& diagram, const Document& document);

/// These tags name a diagram's setup, and hold its marks, title and the like as a document has them.
inline const QString setupTag = "Setup";
inline const QString drawingTag = "Drawing";

/// This is one game of a file, which has not been added to the document.
struct RecordedGame {
    Diagram diagram;
    /// This is the game as it stands in the text of its file, so that a problem is given by its place there.
    Game game;
    QString text;
    /// This says why the game has no start, or cannot be played to its end once that has been checked.
    std::optional<Diagnostic> fault;
    bool hasStart = true;
    /// The first are about reading the file, and the second about the moves.
    Notices warnings, doubts;
    int moveCount = 0;
};
using RecordedGames = QList<RecordedGame>;

struct GameOptions {
    /// With none: the setup that the game names, else the first, else an empty board.
    Id<Setup> setup;
    /// With none: the game's own name or title, else `fallbackName`.
    QString name;
    QString fallbackName;
    /// The diagrams then follow the rules, and a move against them is an error.
    bool isStrict = false;
    bool isPgn = false;
    /// Otherwise a game with no moves counts only if it has a name or a position.
    bool keepsEmptyGames = false;
};

/// This seats two players in a document that has no setup, so that the text may name them.
Result<RecordedGames> gamesInText(Document& document, const QString& typed, const GameOptions& options,
                                  Progress& progress);
/// This plays each game, and notes its fault and its warnings.
Status checkGames(RecordedGames& games, const Document& document, const GameOptions& options,
                  Progress& progress);
/// Where there are several games, each fault says which game it is in.
Notices faultsOf(const RecordedGames& games);
Notices warningsOf(const RecordedGames& games);

} // namespace hexfolio
