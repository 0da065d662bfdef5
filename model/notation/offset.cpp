#include "model/notation/spelling.h"

namespace hexfolio {
namespace {

/// column,row with every other line staggered: odd-r, even-r, odd-q and even-q.
class Offset : public Notation {
public:
    Offset(const NamedBoard& board, OffsetGrid grid)
        : m_origin(board.origin()), m_grid(grid), m_orientation(board.orientation) {}

    QString format(Hex hex) const override { return joinNumbers({placeOf(hex).column, placeOf(hex).row}); }

    std::optional<Hex> parse(const QString& name) const override {
        const auto numbers = splitNumbers(name, 2);
        return numbers ? std::optional(m_origin + m_grid.cellAt({numbers->at(0), numbers->at(1)}))
                       : std::nullopt;
    }

    QList<Axis> axes() const override {
        return columnAndRowAxes(
            m_grid.orientation, [*this](Hex hex) { return QString::number(placeOf(hex).column); },
            [*this](Hex hex) { return QString::number(placeOf(hex).row); }, true);
    }

    QString objection() const override { return needsOrientation(m_grid.orientation, m_orientation); }

private:
    ColumnRow placeOf(Hex hex) const { return m_grid.placeOf(hex - m_origin); }

    Hex m_origin;
    OffsetGrid m_grid;
    Orientation m_orientation;
};

} // namespace

std::unique_ptr<Notation> offsetNotation(const NamedBoard& board, OffsetGrid grid) {
    return std::make_unique<Offset>(board, grid);
}

} // namespace hexfolio
