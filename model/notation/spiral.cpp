#include "model/notation/notation.h"

#include <cmath>

namespace hexfolio {
namespace {

/// 0 in the middle, then ring by ring in the order of Hex::ring.
class Spiral : public Notation {
public:
    explicit Spiral(Hex origin) : m_origin(origin) {}

    QString format(Hex hex) const override {
        const Hex cell = hex - m_origin;
        const int ring = cell.length();
        for (int side = 0; side < 6; ++side) {
            const Hex corner = cornerOf(ring, side);
            const int step = corner.distanceTo(cell);
            if (step < ring && corner + Hex::direction(side) * step == cell)
                return QString::number(firstOf(ring) + qint64(side) * ring + step);
        }
        return "0";
    }

    std::optional<Hex> parse(const QString& name) const override {
        bool isNumber = false;
        const qint64 number = name.toUInt(&isNumber);
        if (!isNumber)
            return {};
        if (number == 0)
            return m_origin;
        int ring = int(std::sqrt(double(number) / 3)) + 1;
        while (firstOf(ring) > number)
            --ring;
        const int along = int(number - firstOf(ring));
        return m_origin + cornerOf(ring, along / ring) + Hex::direction(along / ring) * (along % ring);
    }

    QList<Axis> axes() const override { return {}; }

private:
    static qint64 firstOf(qint64 ring) { return 1 + 3 * ring * (ring - 1); }
    static Hex cornerOf(int ring, int side) { return Hex::direction(4 + side) * ring; }

    Hex m_origin;
};

} // namespace

std::unique_ptr<Notation> spiralNotation(const NamedBoard& board) {
    return std::make_unique<Spiral>(board.middle());
}

} // namespace hexfolio
