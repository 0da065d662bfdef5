#include "model/play/shading.h"

#include "model/document/ground.h"

namespace hexfolio {
namespace {

constexpr Colour sharedColour = Colour::rgb(0x9b59b6);

Shading distanceShading(const Board& board) {
    Shading shading{tr("Steps from the centre"), {}, stepsFromCentre(board)};
    // The search starts from the centre even where that is blocked or missing.
    QList<Hex> closed = board.footprint().centreCells;
    closed.removeIf([ground = Ground(board)](Hex hex) { return ground.isOpen(hex); });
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

Shading playerShading(const Document& document, const Analysis& analysis, OverlayKind kind) {
    const bool isTerritory = kind == OverlayKind::Territory;
    HexSet shared = isTerritory ? analysis.contested : HexSet();
    HexSet seen;
    for (const Standing& standing : isTerritory ? QList<Standing>() : analysis.standings) {
        shared = shared | (seen & standing.control);
        seen = seen | standing.control;
    }
    Shading shading{isTerritory ? tr("Territory") : tr("Cells controlled")};
    for (const Standing& standing : analysis.standings) {
        if (const Player* player = find(document.players, standing.seat.player))
            shading.areas << areaOf(standing.name,
                                    (isTerritory ? standing.territory : standing.control) - shared,
                                    player->colour, player->id);
    }
    shading.areas << areaOf(isTerritory ? tr("Contested") : tr("By several"), shared, sharedColour);
    return shading;
}

/// The straight ways in: each runs out from the centre until something stops it.
Shading lineShading(const Board& board) {
    const Ground ground(board);
    Shading shading{tr("Lines to the centre")};
    for (const bool isDiagonal : {false, true}) {
        QList<Hex> cells;
        for (const Hex centre : board.footprint().centreCells) {
            for (int index = 0; index < 6; ++index) {
                const Hex step = isDiagonal ? Hex::diagonal(index) : Hex::direction(index);
                Hex end = centre;
                while (ground.isOpen(end + step) && !ground.isWalledOff(end, end + step)) {
                    end = end + step;
                    cells << end;
                }
                if (end != centre)
                    shading.lines.emplaceBack(centre, end);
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
    if (kind == OverlayKind::None)
        return {};
    if (kind == OverlayKind::Distance)
        return std::make_shared<const Shading>(distanceShading(document.board));
    return std::make_shared<const Shading>(
        kind == OverlayKind::Lines ? lineShading(document.board) : playerShading(document, analysis, kind));
}

} // namespace hexfolio
