#pragma once

#include "model/importing/source.h"

// What the importers have in common.

namespace hexfolio {

/// A plain board for an import to shape, named after the file if there is one.
Document blankImport(const QString& path);
/// Gives the plan exactly these cells, as exceptions to its shape.
void fitPlan(Plan& plan, const HexSet& cells);
/// Checks the limits and settles the document, as every import must at its end.
Result<Loaded> finishImport(Document document, const Notices& warnings);

/// This finishes the import of a record with a diagram for each game.
Result<Loaded> documentWith(Document board, const RecordedGames& games, const Foreign& foreign);

/// A terrain that looks like its name where that is a familiar one. Any other gets the colour of `number`.
Terrain terrainCalled(const QString& name, qsizetype number);

/// “a”, “b”, “c” and 4 more
QString quotedList(const QStringList& names);

} // namespace hexfolio
