#include "model/base/translate.h"
#include "model/hex/isometry.h"
#include "model/notation/spelling.h"

#include <QHash>

namespace hexfolio {
namespace {

/// column,row counted outward from the board's mirror line, so that c,r mirrors -c,r:
///
///       -2  -1   0   1   2       A row with a cell on the line has a column 0.
///     -2  -1  [group]  1   2     A group that straddles the line is column 0.
///       -2  -1   0   1   2
///         -2  -1   1   2         Any other row skips 0.
class Centred : public Notation {
public:
    explicit Centred(const NamedBoard& board) : m_orientation(board.orientation) {
        const HexBox box = board.cells.box();
        int least = std::numeric_limits<int>::max();
        int most = std::numeric_limits<int>::min();
        for (const HexRun& run : board.cells.runs()) {
            least = std::min(least, across({run.first, run.r}));
            most = std::max(most, across({run.last, run.r}));
        }
        const auto& origin = board.settings.origin;
        m_line = origin ? across(*origin) : floorDiv(least + most, 2);
        m_middleRow = origin ? origin->r : floorDiv(box.rMin + box.rMax, 2);
        const Isometry mirror{3, true, {m_line, 0}};
        m_isMirrored = origin || mirror(board.cells) == board.cells;

        for (const HexSet& group : board.groups) {
            for (const HexRun& run : group.runs()) {
                const int left = m_line - across({run.first, run.r});
                const int right = across({run.last, run.r}) - m_line;
                if (left > 0 && right > 0)
                    m_groupReach[run.r] = std::min(left, right);
            }
        }
    }

    QString format(Hex hex) const override { return joinNumbers({columnOf(hex), hex.r - m_middleRow}); }

    std::optional<Hex> parse(const QString& name) const override {
        const auto numbers = splitNumbers(name, 2);
        if (!numbers)
            return {};
        const int column = numbers->at(0);
        const int r = numbers->at(1) + m_middleRow;
        const int reach = reachOfZero(r);
        if (column == 0 && reach < 0)
            return {};
        const int fromLine = (column > 0 ? reach : -reach) + 2 * column;
        return Hex{(m_line + fromLine - r) / 2, r};
    }

    QList<Axis> axes() const override {
        return columnAndRowAxes(
            Orientation::Pointy, [*this](Hex hex) { return QString::number(columnOf(hex)); },
            [middle = m_middleRow](Hex hex) { return QString::number(hex.r - middle); }, true);
    }

    QString objection() const override {
        return m_isMirrored
                   ? needsOrientation(Orientation::Pointy, m_orientation)
                   : tr("This notation counts from a left–right mirror line, and this board has none.");
    }

private:
    /// In half cells.
    static int across(Hex hex) { return 2 * hex.q + hex.r; }

    /// How many half cells from the line column 0 reaches in a row; -1 where there is no column 0.
    int reachOfZero(int r) const { return m_groupReach.value(r, -floorMod(r - m_line, 2)); }

    int columnOf(Hex hex) const {
        const int fromLine = across(hex) - m_line;
        const int column = std::max(0, (std::abs(fromLine) - reachOfZero(hex.r)) / 2);
        return fromLine < 0 ? -column : column;
    }

    Orientation m_orientation;
    int m_line = 0;
    int m_middleRow = 0;
    bool m_isMirrored = true;
    QHash<int, int> m_groupReach;
};

} // namespace

std::unique_ptr<Notation> centredNotation(const NamedBoard& board) {
    return std::make_unique<Centred>(board);
}

} // namespace hexfolio
