#pragma once

#include "model/base/length.h"

namespace hexfolio {

inline const QString tokensKind = "tokens";

struct TokenSettings {
    enum class Machine { Printer, Laser };
    enum class Shape { Round, Hexagon, Standee, Square };
    enum class Backs { None, Same, Player };
    /// The edge of the sheet that it turns about.
    enum class Flip { LongEdge, ShortEdge };

    Machine machine = Machine::Printer;
    Shape shape = Shape::Round;
    /// With none, each kind of piece is as wide as it is on the board.
    Length size;
    /// Of each kind of piece, for each player.
    int spares = 1;
    /// For each player, of each kind that is not on the board at the start.
    int reserves = 0;
    Length bleed = Length::mm(3);
    bool hasCutLines = true;
    Backs backs = Backs::None;
    Flip flip = Flip::LongEdge;
    /// Makes up for a printer that does not register the two sides.
    Length backRight, backDown;

    bool hasBacks() const { return backs != Backs::None && shape != Shape::Standee; }
    bool operator==(const TokenSettings&) const = default;
};

} // namespace hexfolio
