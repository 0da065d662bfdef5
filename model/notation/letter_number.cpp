#include "model/base/translate.h"
#include "model/notation/spelling.h"

namespace hexfolio {
namespace {

constexpr QStringView alphabet(u"abcdefghijklmnopqrstuvwxyz");

/// As in Hex, with a1 at the top left and the letter for the column; or as in Abalone, with A1 at the
/// bottom left and a capital for the row.
class LetterNumber : public Notation {
public:
    explicit LetterNumber(const NamedBoard& board)
        : m_lettersAreRows(board.settings.letters == NotationSettings::Letters::RowsFromBottom) {
        const HexBox box = board.cells.box();
        const Hex corner{box.qMin, m_lettersAreRows ? box.rMax : box.rMin};
        m_first = board.settings.origin.value_or(corner);
        m_hasNegatives =
            m_first.q > corner.q || (m_lettersAreRows ? m_first.r < corner.r : m_first.r > corner.r);
    }

    QString format(Hex hex) const override { return letterOf(hex) + numberOf(hex); }

    std::optional<Hex> parse(const QString& name) const override {
        const auto parts = splitLetterNumber(name, alphabet);
        if (!parts)
            return {};
        const auto [letter, number] = *parts;
        return m_first + (m_lettersAreRows ? Hex{number - 1, -letter} : Hex{letter, number - 1});
    }

    QList<Axis> axes() const override {
        const auto letters = [*this](Hex hex) { return letterOf(hex); };
        const auto numbers = [*this](Hex hex) { return numberOf(hex); };
        if (m_lettersAreRows)
            return {{{}, letters, Hex::direction(3), Hex::direction(0)},
                    {{}, numbers, Hex::direction(5), Hex::direction(2)}};
        // On a hexagon these two exits would share a side, so the numbers go to the right.
        return {{{}, letters, Hex::direction(2), Hex::direction(5)},
                {{}, numbers, Hex::direction(0), Hex::direction(3)}};
    }

    QString objection() const override {
        return m_hasNegatives ? tr("Some cells lie before the origin, so their names need a minus sign.")
                              : QString();
    }

private:
    QString letterOf(Hex hex) const {
        return m_lettersAreRows ? lettersFor(m_first.r - hex.r, alphabet).toUpper()
                                : lettersFor(hex.q - m_first.q, alphabet);
    }
    QString numberOf(Hex hex) const {
        return QString::number((m_lettersAreRows ? hex.q - m_first.q : hex.r - m_first.r) + 1);
    }

    bool m_lettersAreRows;
    Hex m_first;
    bool m_hasNegatives = false;
};

} // namespace

std::unique_ptr<Notation> letterNumberNotation(const NamedBoard& board) {
    return std::make_unique<LetterNumber>(board);
}

} // namespace hexfolio
