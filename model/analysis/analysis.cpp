#include "model/analysis/analysis.h"

#include "model/analysis/fairness.h"
#include "model/document/cell_colours.h"
#include "model/rules/movement.h"

namespace hexfolio {
namespace {

/// Breadth first; each cell holds one more than its steps. The sources themselves may be blocked.
HexMap<int> stepsFrom(const Passability& passability, const Topology& topology, QList<Hex> front,
                      const Progress* progress = nullptr) {
    HexMap<int> steps;
    for (const Hex source : std::as_const(front))
        steps.set(source, 1);
    for (int count = 2; !front.isEmpty() && !(progress && progress->isCancelled()); ++count) {
        for (const Hex here : std::exchange(front, {})) {
            for (int direction = 0; direction < 6; ++direction) {
                const Hex next = topology.neighbour(here, direction);
                if (steps.at(next) == 0 && passability.isOpen(next) &&
                    !passability.has(here, direction, EdgeFeature::Wall)) {
                    steps.set(next, count);
                    front << next;
                }
            }
        }
    }
    return steps;
}

std::optional<int> stepsAt(const HexMap<int>& steps, Hex cell) {
    return steps.at(cell) > 0 ? std::optional(steps.at(cell) - 1) : std::nullopt;
}

void divideTerritory(Analysis& analysis, const Passability& passability, const Board& board,
                     Progress& progress) {
    QList<Standing>& standings = analysis.standings;
    QList<HexMap<int>> steps;
    for (Standing& standing : standings) {
        progress.report(steps.size(), standings.size());
        steps << stepsFrom(passability, board.topology(), {standing.seat.start}, &progress);
        for (const Standing& rival : std::as_const(standings)) {
            const auto apart = stepsAt(steps.last(), rival.seat.start);
            if (&rival != &standing && apart && (!standing.stepsToRival || apart < standing.stepsToRival))
                standing.stepsToRival = apart;
        }
    }
    for (const Hex cell : progress.isCancelled() ? HexSet() : board.cells()) {
        HexSet* owner = nullptr;
        int fewest = std::numeric_limits<int>::max();
        for (qsizetype seat = 0; seat < steps.size(); ++seat) {
            if (const int count = steps.at(seat).at(cell); count > 0 && count <= fewest) {
                owner = count < fewest ? &standings[seat].territory : &analysis.contested;
                fewest = count;
            }
        }
        if (owner)
            owner->insert(cell);
    }
}

void countArmy(Standing& standing, const Document& document, const Setup& setup, const Progress& progress) {
    const Movement movement(document, setup, setup);
    const CellColours colours(document);

    for (const Piece& piece : setup.pieces) {
        if (piece.owner != standing.seat.player || progress.isCancelled())
            continue;
        standing.moves += movement.movesOf(piece).size();
        for (const Hex cell : movement.controlOf(piece))
            standing.control.update(cell, [](int& pieces) { ++pieces; });
        ++standing.piecesByKind[piece.kind];
        ++standing.piecesByCellColour[colours.fillOf(piece.cell)];
    }
}

QString cellColourName(Colour colour, const Theme& theme) {
    const QStringList names{tr("On light cells"), tr("On medium cells"), tr("On dark cells"),
                            tr("On accent cells")};
    const qsizetype index =
        QList<Colour>{theme.shades[0], theme.shades[1], theme.shades[2], theme.accent}.indexOf(colour);
    return index >= 0 ? names[index] : tr("On %1").arg(colour.name());
}

} // namespace

HexMap<int> stepsFromCentre(const Board& board) {
    return stepsFrom(Passability(board), board.topology(), board.footprint().centreCells);
}

Analysis analyze(const Document& document, const Setup& setup, Progress& progress) {
    const Passability passability(document.board);
    const HexMap<int> fromCentre =
        stepsFrom(passability, document.board.topology(), document.board.footprint().centreCells, &progress);
    Analysis analysis;
    for (const Seat& seat : setup.seats) {
        const Player* player = find(document.players, seat.player);
        Standing standing{seat, player ? player->name : tr("Player %1").arg(analysis.standings.size() + 1),
                          stepsAt(fromCentre, seat.start)};
        countArmy(standing, document, setup, progress);
        analysis.standings << standing;
    }
    divideTerritory(analysis, passability, document.board, progress);
    if (!progress.isCancelled())
        judgeFairness(document, setup, analysis);
    return analysis;
}

QList<FigureRow> figureTable(const Document& document, const QList<Standing>& standings) {
    QList<FigureRow> rows;
    const auto add = [&](const QString& label,
                         const std::function<std::optional<qint64>(const Standing&)>& figure,
                         bool counts = true) {
        FigureRow& row = rows.emplaceBack(FigureRow{label, {}, counts});
        for (const Standing& standing : standings)
            row.values << (figure(standing) ? QString::number(*figure(standing)) : QString("–"));
    };
    // Where sides are joined, the centre is a cell like any other unless it is the objective.
    const Board& board = document.board;
    add(
        tr("Steps to centre"), [](const Standing& standing) { return standing.stepsToCentre; },
        !board.topology().isWrapped() ||
            board.roleAt(board.footprint().centreCells.first()) == Role::Objective);
    add(tr("Steps to rival"), [](const Standing& standing) { return standing.stepsToRival; });
    add(tr("Territory"), [](const Standing& standing) { return standing.territory.size(); });
    QMap<Id<PieceKind>, int> kinds;
    QMap<Colour, int> colours;
    for (const Standing& standing : standings) {
        kinds.insert(standing.piecesByKind);
        colours.insert(standing.piecesByCellColour);
    }
    if (kinds.isEmpty())
        return rows;
    add(tr("Moves"), [](const Standing& standing) { return standing.moves; });
    add(tr("Cells controlled"), [](const Standing& standing) { return standing.control.used().size(); });
    for (const PieceKind& kind : document.kinds) {
        if (kinds.contains(kind.id))
            add(kind.name, [&](const Standing& standing) { return standing.piecesByKind.value(kind.id); });
    }
    QList<Colour> lightestFirst = colours.keys();
    std::stable_sort(lightestFirst.begin(), lightestFirst.end(),
                     [](Colour a, Colour b) { return a.luminance() > b.luminance(); });
    for (const Colour colour : std::as_const(lightestFirst))
        add(
            cellColourName(colour, document.theme),
            [&](const Standing& standing) { return standing.piecesByCellColour.value(colour); }, false);
    return rows;
}

} // namespace hexfolio
