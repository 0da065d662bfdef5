#pragma once

#include "model/document/document.h"

namespace hexfolio {

/// These are the parts of a document that decide how a game in one of its setups is played.
struct GameBasis {
    GameBasis(const Document& document, Id<Setup> setupId)
        : board(document.board), players(document.players), kinds(document.kinds),
          setup(document.setups.value(indexOf(document.setups, setupId))), rules(document.rules) {}

    Board board;
    QList<Player> players;
    QList<PieceKind> kinds;
    Setup setup;
    Rules rules;

    bool operator==(const GameBasis&) const = default;
};

} // namespace hexfolio
