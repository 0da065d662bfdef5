#pragma once

#include "app/cli/command.h"
#include "model/storage/games/move_file.h"

namespace hexfolio {

/// These are the games in the second operand, which may be any kind of record.
Result<RecordedGames> gamesInFile(const Invocation& invocation, Document& document,
                                  const GameOptions& options);
/// --line gives a variation's number or its first move.
Result<int> chosenLine(const Invocation& invocation, const Diagram& diagram, const Document& document);

/// Opens SOURCE, applies the board options, prints any warnings, and returns what `use` returns.
int withBoard(const Invocation& invocation, const std::function<int(Document&)>& use);

/// The setup that --setup names.
Result<Setup> chosenSetup(const Invocation& invocation, const Document& document);

/// The one that --diagram names.
Result<Diagram> namedDiagram(const Invocation& invocation, const Document& document);

/// An error for a name that an export would have.
Status checkDocumentName(const QString& path);

} // namespace hexfolio
