#include "model/notation/spelling.h"

namespace hexfolio {
namespace {

/// column,row where one of the two counts half cells, so that their sum is always even.
class Doubled : public Notation {
public:
    Doubled(const NamedBoard& board, Orientation suited)
        : m_origin(board.origin()), m_suited(suited), m_orientation(board.orientation) {}

    QString format(Hex hex) const override { return joinNumbers({placeOf(hex).column, placeOf(hex).row}); }

    std::optional<Hex> parse(const QString& name) const override {
        const auto numbers = splitNumbers(name, 2);
        if (!numbers || (numbers->at(0) + numbers->at(1)) % 2 != 0)
            return {};
        const int column = numbers->at(0);
        const int row = numbers->at(1);
        return m_origin + (m_suited == Orientation::Flat ? Hex{column, (row - column) / 2}
                                                         : Hex{(column - row) / 2, row});
    }

    QList<Axis> axes() const override {
        return columnAndRowAxes(
            m_suited, [*this](Hex hex) { return QString::number(placeOf(hex).column); },
            [*this](Hex hex) { return QString::number(placeOf(hex).row); }, true);
    }

    QString objection() const override { return needsOrientation(m_suited, m_orientation); }

private:
    ColumnRow placeOf(Hex hex) const {
        const auto [q, r] = hex - m_origin;
        return m_suited == Orientation::Flat ? ColumnRow{q, 2 * r + q} : ColumnRow{2 * q + r, r};
    }

    Hex m_origin;
    Orientation m_suited;
    Orientation m_orientation;
};

} // namespace

std::unique_ptr<Notation> doubledNotation(const NamedBoard& board, Orientation suited) {
    return std::make_unique<Doubled>(board, suited);
}

} // namespace hexfolio
