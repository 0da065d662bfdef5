#include "model/notation/spelling.h"

namespace hexfolio {
namespace {

/// q,r
class Axial : public Notation {
public:
    explicit Axial(Hex origin) : m_origin(origin) {}

    QString format(Hex hex) const override { return joinNumbers({hex.q - m_origin.q, hex.r - m_origin.r}); }

    std::optional<Hex> parse(const QString& name) const override {
        const auto numbers = splitNumbers(name, 2);
        return numbers ? std::optional(m_origin + Hex{numbers->at(0), numbers->at(1)}) : std::nullopt;
    }

    QList<Axis> axes() const override {
        return {{"q", [origin = m_origin](Hex hex) { return QString::number(hex.q - origin.q); },
                 Hex::direction(2), Hex::direction(5)},
                {"r", [origin = m_origin](Hex hex) { return QString::number(hex.r - origin.r); },
                 Hex::direction(0), Hex::direction(3)}};
    }

private:
    Hex m_origin;
};

} // namespace

std::unique_ptr<Notation> axialNotation(const NamedBoard& board) {
    return std::make_unique<Axial>(board.origin());
}

} // namespace hexfolio
