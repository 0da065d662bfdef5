#include "model/base/translate.h"
#include "model/notation/spelling.h"

#include <QRegularExpression>

namespace hexfolio {
namespace {

/// 0101: padded column and row from the top left.
class Wargame : public Notation {
public:
    explicit Wargame(const NamedBoard& board) : m_settings(board.settings) {
        const HexSet rim = board.cells.rim();
        m_grid = gridOf(rim, board.orientation);
        const auto [least, most] = extentOf(rim, m_grid);
        const ColumnRow first = m_settings.origin ? m_grid.placeOf(*m_settings.origin) : least;
        m_shift = {m_settings.firstColumn - first.column, m_settings.firstRow - first.row};
        m_hasNegatives = least.column + m_shift.column < 0 || least.row + m_shift.row < 0;
        m_digits = m_settings.digits;
        if (m_settings.separator == NotationSettings::Separator::None) {
            const int largest = std::max({most.column + m_shift.column, most.row + m_shift.row,
                                          -least.column - m_shift.column, -least.row - m_shift.row});
            m_digits = std::max(m_digits, int(QString::number(largest).size()));
        }
        m_runTogether.setPattern(QString(R"(^(-?\d{1,%1})(-?\d{%1})$)").arg(m_digits));
    }

    QString format(Hex hex) const override {
        const QString first = isColumnFirst() ? columnOf(hex) : rowOf(hex);
        const QString second = isColumnFirst() ? rowOf(hex) : columnOf(hex);
        if (m_settings.separator != NotationSettings::Separator::None)
            return first + QStringList{"", ".", "-", ",", "/"}.at(int(m_settings.separator)) + second;
        // Off the board, a longer number or a sign would run together into the name of another cell.
        const auto fits = [this](const QString& number) {
            return number.size() == m_digits + (m_hasNegatives && number.startsWith('-') ? 1 : 0);
        };
        return first + (fits(first) && fits(second) ? "" : ".") + second;
    }

    std::optional<Hex> parse(const QString& name) const override {
        static const QRegularExpression separated(R"(^(-?\d{1,6})(?: ?[-.,/] ?| )(-?\d{1,6})$)");
        auto match = separated.match(name);
        // With no separator a hyphen is a sign, and a spreadsheet may have dropped leading zeros.
        if (m_settings.separator == NotationSettings::Separator::None &&
            ((m_hasNegatives && !name.contains('.')) || !match.hasMatch()))
            match = m_runTogether.match(name);
        if (!match.hasMatch())
            return {};
        const int column = match.captured(isColumnFirst() ? 1 : 2).toInt();
        const int row = match.captured(isColumnFirst() ? 2 : 1).toInt();
        return m_grid.cellAt({column - m_shift.column, row - m_shift.row});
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
    bool isColumnFirst() const { return m_settings.order == NotationSettings::Order::ColumnFirst; }
    QString padded(int number) const {
        return (number < 0 ? "-" : "") + QString::number(std::abs(number)).rightJustified(m_digits, '0');
    }
    QString columnOf(Hex hex) const { return padded(m_grid.placeOf(hex).column + m_shift.column); }
    QString rowOf(Hex hex) const { return padded(m_grid.placeOf(hex).row + m_shift.row); }

    NotationSettings m_settings;
    OffsetGrid m_grid;
    ColumnRow m_shift;
    int m_digits = 2;
    QRegularExpression m_runTogether;
    bool m_hasNegatives = false;
};

} // namespace

std::unique_ptr<Notation> wargameNotation(const NamedBoard& board) {
    return std::make_unique<Wargame>(board);
}

} // namespace hexfolio
