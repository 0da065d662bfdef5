#include "model/notation/spelling.h"

namespace hexfolio {
namespace {

/// q,r,s, which add up to zero.
class Cube : public Notation {
public:
    explicit Cube(const NamedBoard& board) : m_origin(board.origin()), m_axes(axialNotation(board)->axes()) {
        // Three axes take two sides of a hexagon each.
        m_axes << Axis{"s", [origin = m_origin](Hex hex) { return QString::number((hex - origin).s()); },
                       Hex::direction(4), Hex::direction(1)};
    }

    QString format(Hex hex) const override {
        const Hex cell = hex - m_origin;
        return joinNumbers({cell.q, cell.r, cell.s()});
    }

    std::optional<Hex> parse(const QString& name) const override {
        const auto numbers = splitNumbers(name, 3);
        if (!numbers || numbers->at(0) + numbers->at(1) + numbers->at(2) != 0)
            return {};
        return m_origin + Hex{numbers->at(0), numbers->at(1)};
    }

    QList<Axis> axes() const override { return m_axes; }

private:
    Hex m_origin;
    QList<Axis> m_axes;
};

} // namespace

std::unique_ptr<Notation> cubeNotation(const NamedBoard& board) {
    return std::make_unique<Cube>(board);
}

} // namespace hexfolio
