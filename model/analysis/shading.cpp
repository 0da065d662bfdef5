#include "model/analysis/shading.h"

#include "model/document/passability.h"

namespace hexfolio {
namespace {

constexpr Colour sharedColour = Colour::rgb(0x9b59b6);

Shading distanceShading(const Board& board) {
    Shading shading{tr("Steps from the centre"), {}, stepsFromCentre(board)};
    // The search starts from the centre even where that is blocked or missing.
    QList<Hex> closed = board.footprint().centreCells;
    closed.removeIf([passability = Passability(board)](Hex hex) { return passability.isOpen(hex); });
    const HexSet reached = shading.numbers.used() - HexSet(closed);
    int furthest = 0;
    for (const Hex hex : reached)
        furthest = std::max(furthest, shading.numbers.at(hex) - 1);
    const int width = furthest / 9 + 1;
    const int bands = furthest / width + 1;
    for (int band = 0; band < bands; ++band) {
        // From light to dark, so that the order survives greyscale.
        const double share = 2.0 * band / std::max(1, bands - 1);
        const Colour teal = Colour::rgb(0x3fa9a0);
        const Colour colour = share <= 1 ? Colour::rgb(0xfff3a0).mixedWith(teal, share)
                                         : teal.mixedWith(Colour::rgb(0x23286b), share - 1);
        const int last = std::min(furthest, (band + 1) * width - 1);
        shading.areas << Shading::Area{last == band * width ? QString::number(last)
                                                            : QString("%1–%2").arg(band * width).arg(last),
                                       {},
                                       colour};
    }
    for (const Hex hex : reached)
        shading.areas[(shading.numbers.at(hex) - 1) / width].cells.insert(hex);
    shading.areas.removeIf([](const Shading::Area& area) { return area.cells.isEmpty(); });
    return shading;
}

Shading::Area areaOf(const QString& name, const HexSet& cells, Colour colour, Id<Player> player = {}) {
    return {QString("%1 (%2)").arg(name, QString::number(cells.size())), cells, colour, player};
}

/// `cells` has each player's in turn, and last those that are nobody's alone.
Shading playerShading(const QString& title, const Document& document, const Analysis& analysis,
                      const QList<HexSet>& cells, const QString& shared) {
    Shading shading{title};
    for (qsizetype seat = 0; seat < analysis.standings.size(); ++seat) {
        if (const Player* player = find(document.players, analysis.standings[seat].seat.player))
            shading.areas << areaOf(player->name, cells[seat], player->colour, player->id);
    }
    shading.areas << areaOf(shared, cells.last(), sharedColour);
    return shading;
}

QList<HexSet> territories(const Analysis& analysis) {
    QList<HexSet> cells;
    for (const Standing& standing : analysis.standings)
        cells << standing.territory;
    return cells << analysis.contested;
}

/// A cell goes to whoever has the most pieces bearing on it.
QList<HexSet> strongholds(const QList<Standing>& standings) {
    HexSet controlled;
    for (const Standing& standing : standings)
        controlled = controlled | standing.control.used();
    QList<HexSet> cells(standings.size() + 1);
    for (const Hex hex : controlled) {
        QList<int> counts;
        for (const Standing& standing : standings)
            counts << standing.control.at(hex);
        const int most = *std::max_element(counts.cbegin(), counts.cend());
        cells[counts.count(most) == 1 ? counts.indexOf(most) : standings.size()].insert(hex);
    }
    return cells;
}

/// Adds the line that runs out from `centre`, and returns whether it came all the way round to it.
bool addLine(Hex centre, Hex step, const Topology& topology, const Passability& passability, Shading& shading,
             QList<Hex>& cells) {
    Hex start = centre;
    Hex end = centre;
    bool isLoop = false;
    while (!isLoop) {
        const Hex next = topology.wrapped(end + step);
        if ((next != centre && !passability.isOpen(next)) || passability.isWalledOff(end, end + step))
            break;
        if (next != end + step) {
            shading.lines.emplaceBack(start, end + step);
            start = next - step;
        }
        end = next;
        isLoop = end == centre;
        if (!isLoop)
            cells << end;
    }
    if (end != start)
        shading.lines.emplaceBack(start, end);
    return isLoop;
}

/// The straight ways in: each runs out from the centre until something stops it.
Shading lineShading(const Board& board) {
    const Passability passability(board);
    Shading shading{tr("Lines to the centre")};
    for (const bool isDiagonal : {false, true}) {
        QList<Hex> cells;
        for (const Hex centre : board.footprint().centreCells) {
            std::array<bool, 3> isLoop{};
            for (int index = 0; index < 6; ++index) {
                const Hex step = isDiagonal ? Hex::diagonal(index) : Hex::direction(index);
                // A loop is the same line in the opposite direction.
                if (bool& isDone = isLoop[size_t(index % 3)]; !isDone)
                    isDone = addLine(centre, step, board.topology(), passability, shading, cells);
            }
        }
        shading.areas << areaOf(isDiagonal ? tr("Along a diagonal") : tr("Along a direction"), HexSet(cells),
                                Colour::rgb(isDiagonal ? 0x2f7fc1 : 0xffd84d));
    }
    return shading;
}

} // namespace

Field overlayField(OverlayKind& kind) {
    return {"overlay", tr("Overlay"),
            choiceOf(kind, {{"none", tr("None")},
                            {"distance", tr("Distance")},
                            {"territory", tr("Territory")},
                            {"control", tr("Control")},
                            {"lines", tr("Lines to centre")}})};
}

std::shared_ptr<const Shading> shadingOf(OverlayKind kind, const Document& document,
                                         const Analysis& analysis) {
    const auto shared = [](Shading shading) { return std::make_shared<const Shading>(std::move(shading)); };
    switch (kind) {
    case OverlayKind::Distance:
        return shared(distanceShading(document.board));
    case OverlayKind::Territory:
        return shared(
            playerShading(tr("Territory"), document, analysis, territories(analysis), tr("Contested")));
    case OverlayKind::Control:
        return shared(playerShading(tr("Most pieces in range"), document, analysis,
                                    strongholds(analysis.standings), tr("Tied")));
    case OverlayKind::Lines:
        return shared(lineShading(document.board));
    case OverlayKind::None:
        break;
    }
    return {};
}

} // namespace hexfolio
