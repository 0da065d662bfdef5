#include "model/base/translate.h"
#include "model/notation/spelling.h"

namespace hexfolio {
namespace {

constexpr QStringView columnLetters(u"abcdefghijklmnopqrstuvwxyz");

/// A1 is at the top left, and the rows run straight across the page, as in a spreadsheet.
class LetteredColumns : public Notation {
public:
    explicit LetteredColumns(const NamedBoard& board) {
        const HexSet rim = board.cells.rim();
        m_grid = gridOf(rim, board.orientation);
        const ColumnRow least = extentOf(rim, m_grid).first;
        m_first = board.settings.origin ? m_grid.placeOf(*board.settings.origin) : least;
        m_hasNegatives = least.column < m_first.column || least.row < m_first.row - 1;
    }

    QString format(Hex hex) const override { return columnOf(hex) + rowOf(hex); }

    std::optional<Hex> parse(const QString& name) const override {
        const auto parts = splitLetterNumber(name, columnLetters);
        if (!parts)
            return {};
        return m_grid.cellAt({m_first.column + parts->first, m_first.row + parts->second - 1});
    }

    QList<Axis> axes() const override {
        return columnAndRowAxes(
            m_grid.orientation, [*this](Hex hex) { return columnOf(hex); },
            [*this](Hex hex) { return rowOf(hex); }, false);
    }

    QString objection() const override {
        return m_hasNegatives ? tr("Some cells lie before the origin, so their names need a minus sign.")
                              : QString();
    }

private:
    QString columnOf(Hex hex) const {
        return lettersFor(m_grid.placeOf(hex).column - m_first.column, columnLetters).toUpper();
    }
    QString rowOf(Hex hex) const { return QString::number(m_grid.placeOf(hex).row - m_first.row + 1); }

    OffsetGrid m_grid;
    ColumnRow m_first;
    bool m_hasNegatives = false;
};

} // namespace

std::unique_ptr<Notation> letteredColumnsNotation(const NamedBoard& board) {
    return std::make_unique<LetteredColumns>(board);
}

} // namespace hexfolio
