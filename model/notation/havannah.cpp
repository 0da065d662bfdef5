#include "model/notation/spelling.h"

namespace hexfolio {
namespace {

constexpr QStringView rowLetters(u"abcdefghijklmnopqrstuvwxyz");

/// The letter is the row and the number is a diagonal, so that a1 and the last cell are opposite corners.
class HavannahNotation : public Notation {
public:
    explicit HavannahNotation(const NamedBoard& board) {
        const HexSet rim = board.cells.rim();
        const Hex corner =
            *std::min_element(rim.begin(), rim.end(), [](Hex a, Hex b) { return a.q + a.r < b.q + b.r; });
        const int top = board.cells.box().rMin;
        m_first = board.settings.origin.value_or(Hex{corner.q + corner.r - top, top});
    }

    QString format(Hex hex) const override { return rowOf(hex) + diagonalOf(hex); }

    std::optional<Hex> parse(const QString& name) const override {
        const auto parts = splitLetterNumber(name, rowLetters);
        return parts ? std::optional(m_first + Hex{parts->second - 1 - parts->first, parts->first})
                     : std::nullopt;
    }

    QList<Axis> axes() const override {
        return {{{}, [*this](Hex hex) { return rowOf(hex); }, Hex::direction(3), Hex::direction(0)},
                {{}, [*this](Hex hex) { return diagonalOf(hex); }, Hex::direction(1), Hex::direction(4)}};
    }

private:
    QString rowOf(Hex hex) const { return lettersFor(hex.r - m_first.r, rowLetters); }
    QString diagonalOf(Hex hex) const { return QString::number(hex.q + hex.r - m_first.q - m_first.r + 1); }

    Hex m_first;
};

} // namespace

std::unique_ptr<Notation> havannahNotation(const NamedBoard& board) {
    return std::make_unique<HavannahNotation>(board);
}

} // namespace hexfolio
