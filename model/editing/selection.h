#pragma once

#include "model/editing/board_model.h"
#include "model/hex/symmetry.h"

namespace hexfolio {

/// The selected cells. They are always on the board, and are not part of the document or its history.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(BoardModel& model, QObject* parent = nullptr);

    const HexSet& cells() const { return m_cells; }
    void set(const HexSet& cells);

    /// Turns or mirrors the selected cells' contents in place, and selects them there. `linear` has no shift.
    Status transform(const QString& label, const Isometry& linear, const Symmetry& symmetry);

signals:
    void changed();

private:
    BoardModel& m_model;
    HexSet m_cells;
    /// Kept from one turn to the next, so that six of them come back to the start.
    std::optional<Hex> m_pivot;
};

} // namespace hexfolio
