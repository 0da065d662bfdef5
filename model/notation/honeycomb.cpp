#include "model/notation/notation.h"

namespace hexfolio {
namespace {

constexpr std::array<Hex, 7> digitCells{{{0, 0}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

/// The Spiral Honeycomb Mosaic: seven cells make a flower, seven flowers a larger one, and each digit
/// in base 7 picks one of the seven.
class Honeycomb : public Notation {
public:
    explicit Honeycomb(Hex origin) : m_origin(origin) {}

    QString format(Hex hex) const override {
        QString name;
        Hex rest = hex - m_origin;
        do {
            // Exactly one digit leaves the centre of a flower, which `enlarged` can be undone for.
            for (size_t digit = 0; digit < digitCells.size(); ++digit) {
                const Hex centre = rest - digitCells[digit];
                if ((centre.q - 2 * centre.r) % 7 == 0) {
                    name.prepend(QChar('0' + int(digit)));
                    rest = {(centre.q - 2 * centre.r) / 7, (2 * centre.q + 3 * centre.r) / 7};
                    break;
                }
            }
        } while (rest != Hex());
        return name;
    }

    std::optional<Hex> parse(const QString& name) const override {
        if (name.isEmpty() || name.size() > 16)
            return {};
        Hex cell;
        for (const QChar digit : name) {
            if (digit < '0' || digit > '6')
                return {};
            cell = enlarged(cell) + digitCells[size_t(digit.digitValue())];
        }
        return m_origin + cell;
    }

    QList<Axis> axes() const override { return {}; }

private:
    static Hex enlarged(Hex cell) { return {3 * cell.q + 2 * cell.r, cell.r - 2 * cell.q}; }

    Hex m_origin;
};

} // namespace

std::unique_ptr<Notation> honeycombNotation(const NamedBoard& board) {
    return std::make_unique<Honeycomb>(board.middle());
}

} // namespace hexfolio
