#pragma once

#include "model/records/diagram_editing.h"
#include "model/storage/games/move_file.h"

namespace hexfolio {

/// This adds a diagram for each game, unless one has a fault. After a failure `document` must be thrown away.
inline Result<Notices> addGames(Document& document, const QString& typed, const GameOptions& options,
                                Progress& progress) {
    Result<RecordedGames> games = gamesInText(document, typed, options, progress);
    if (const Status checked = games ? checkGames(*games, document, options, progress) : games.error();
        !checked)
        return checked.error();
    for (const RecordedGame& record : std::as_const(*games)) {
        if (record.fault)
            return *record.fault;
        addDiagram(document, record.diagram);
    }
    return warningsOf(*games);
}

} // namespace hexfolio
