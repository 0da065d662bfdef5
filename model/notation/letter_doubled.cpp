#include "model/base/translate.h"
#include "model/notation/spelling.h"

namespace hexfolio {
namespace {

constexpr QStringView lineLetters(u"abcdefghijklmnopqrstuvwxyz");

/// A letter names a straight line of cells, and the number counts half cells along it, so that B03 touches
/// A02 and A04. The lines are the columns of flat-top cells, and the rows of pointy-top ones.
class LetterDoubled : public Notation {
public:
    explicit LetterDoubled(const NamedBoard& board)
        : m_orientation(board.orientation), m_digits(board.settings.digits) {
        Place least = placeOf(board.cells.first());
        for (const HexRun& run : board.cells.runs()) {
            const Place place = placeOf({run.first, run.r});
            least = {std::min(least.line, place.line), std::min(least.halves, place.halves)};
        }
        m_first = board.settings.origin ? placeOf(*board.settings.origin) : least;
        m_hasNegatives = least.line < m_first.line || least.halves < m_first.halves - 1;
    }

    QString format(Hex hex) const override { return letterOf(hex) + numberOf(hex); }

    std::optional<Hex> parse(const QString& name) const override {
        const auto parts = splitLetterNumber(name, lineLetters);
        if (!parts)
            return {};
        const int line = m_first.line + parts->first;
        const int twice = m_first.halves + parts->second - 1 - line;
        if (twice % 2 != 0)
            return {};
        return isFlat() ? Hex{line, twice / 2} : Hex{twice / 2, line};
    }

    QList<Axis> axes() const override {
        const std::function<QString(Hex)> letters = [*this](Hex hex) { return letterOf(hex); };
        const std::function<QString(Hex)> numbers = [*this](Hex hex) { return numberOf(hex); };
        return columnAndRowAxes(m_orientation, isFlat() ? letters : numbers, isFlat() ? numbers : letters,
                                false);
    }

    QString objection() const override {
        return m_hasNegatives ? tr("Some cells lie before the origin, so their names need a minus sign.")
                              : QString();
    }

private:
    struct Place {
        int line = 0;
        int halves = 0;
    };

    bool isFlat() const { return m_orientation == Orientation::Flat; }
    Place placeOf(Hex hex) const {
        return isFlat() ? Place{hex.q, 2 * hex.r + hex.q} : Place{hex.r, 2 * hex.q + hex.r};
    }
    QString letterOf(Hex hex) const {
        return lettersFor(placeOf(hex).line - m_first.line, lineLetters).toUpper();
    }
    QString numberOf(Hex hex) const {
        const int number = placeOf(hex).halves - m_first.halves + 1;
        return (number < 0 ? "-" : "") + QString::number(std::abs(number)).rightJustified(m_digits, '0');
    }

    Orientation m_orientation;
    int m_digits;
    Place m_first;
    bool m_hasNegatives = false;
};

} // namespace

std::unique_ptr<Notation> letterDoubledNotation(const NamedBoard& board) {
    return std::make_unique<LetterDoubled>(board);
}

} // namespace hexfolio
