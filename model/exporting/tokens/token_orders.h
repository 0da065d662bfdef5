#pragma once

#include "model/document/document.h"

namespace hexfolio {

/// So many of one player's pieces of one kind.
struct TokenOrder {
    Id<Player> owner;
    Id<PieceKind> kind;
    qint64 count = 0;
};

/// What the setup needs, player by player, with the reserves but no spares. A setup with no pieces is taken
/// for a game of placing them: the players share one of the first kind for every cell.
QList<TokenOrder> tokensNeeded(const Document& document, const Setup& setup, int reserves);

} // namespace hexfolio
