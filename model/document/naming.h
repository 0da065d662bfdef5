#pragma once

#include "model/document/board.h"

#include <QHash>

namespace hexfolio {

/// The names of one board's cells: its notation, and the names that the designer gave.
class Naming {
public:
    explicit Naming(const Board& board);

    const Notation& notation() const { return *m_notation; }
    /// The cell's own name if it has one, else its coordinates; with "-" for a minus.
    QString nameOf(Hex hex) const;
    /// The cell on the board that someone means by `typed`, or why there is none.
    Result<Hex> cellNamed(const QString& typed) const;
    /// The place that `typed` spells, on the board or off it.
    std::optional<Hex> placeNamed(const QString& typed) const;

    /// Why `name` cannot be this cell's own name; empty when it can.
    QString objectionTo(const QString& name, Hex hex) const;

private:
    HexSet m_cells;
    std::shared_ptr<const Notation> m_notation;
    QHash<Hex, QString> m_ownNames;
    QHash<QString, Hex> m_byOwnName;
};

NamedBoard namedBoard(const Board& board);
/// There must be some cells.
Hex nearestCell(const HexSet& cells, Hex place);

} // namespace hexfolio
