#pragma once

#include "app/cli/command.h"

namespace hexfolio {

/// Opens SOURCE, applies the board options, prints any warnings, and returns what `use` returns.
int withBoard(const Invocation& invocation, const std::function<int(Document&)>& use);

/// The setup that --setup names.
Result<Setup> chosenSetup(const Invocation& invocation, const Document& document);

/// The one that --diagram names.
Result<Diagram> namedDiagram(const Invocation& invocation, const Document& document);

/// An error for a name that an export would have.
Status checkDocumentName(const QString& path);

} // namespace hexfolio
