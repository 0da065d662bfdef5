#include "model/base/translate.h"
#include "model/notation/spelling.h"

namespace hexfolio {
namespace {

constexpr QStringView files(u"abcdefghiklmnopqrstuvwxyz");

/// Hexagonal chess: files are straight and have no j; ranks bend at the middle file.
class Glinski : public Notation {
public:
    explicit Glinski(const NamedBoard& board) : m_middle(board.middle()), m_orientation(board.orientation) {
        for (const HexRun& run : board.cells.runs()) {
            m_radius = std::max(
                {m_radius, m_middle.distanceTo({run.first, run.r}), m_middle.distanceTo({run.last, run.r})});
        }
        m_isHexagon = board.cells.box() == HexSet::around(m_middle, m_radius).box();
    }

    QString format(Hex hex) const override { return fileOf(hex) + rankOf(hex); }

    std::optional<Hex> parse(const QString& name) const override {
        const auto parts = splitLetterNumber(name, files);
        if (!parts)
            return {};
        const int q = parts->first - m_radius;
        return m_middle + Hex{q, firstRank(q) - parts->second + 1};
    }

    QList<Axis> axes() const override {
        return {{{}, [*this](Hex hex) { return fileOf(hex); }, Hex::direction(5), Hex::direction(2)},
                {{}, [*this](Hex hex) { return rankOf(hex); }, Hex::direction(3), Hex::direction(1)}};
    }

    QString objection() const override {
        return m_isHexagon ? needsOrientation(Orientation::Flat, m_orientation)
                           : tr("This notation is made for a regular hexagon, counted from its middle.");
    }

private:
    /// The r of rank 1 on a file.
    int firstRank(int q) const { return std::min(m_radius, m_radius - q); }
    QString fileOf(Hex hex) const { return lettersFor(hex.q - m_middle.q + m_radius, files); }
    QString rankOf(Hex hex) const {
        return QString::number(firstRank(hex.q - m_middle.q) - (hex.r - m_middle.r) + 1);
    }

    Hex m_middle;
    Orientation m_orientation;
    int m_radius = 0;
    bool m_isHexagon = true;
};

} // namespace

std::unique_ptr<Notation> glinskiNotation(const NamedBoard& board) {
    return std::make_unique<Glinski>(board);
}

} // namespace hexfolio
