#include "model/document/edits/relocation.h"

#include "model/base/translate.h"
#include "model/document/edits/edge_relocation.h"

namespace hexfolio {
namespace {

void addLoss(Losses& losses, qint64 count, const QString& one, const QString& many) {
    if (count > 0)
        losses << counted(count, one, many);
}

void dropPaint(Board& board, Losses& losses) {
    qint64 cells = 0;
    qint64 edges = 0;
    for (const Hex hex : board.painted.used() - board.cells()) {
        cells += board.painted.at(hex).isPainted() ? 1 : 0;
        board.painted.update(hex, [](Cell& cell) { cell = {.edges = cell.edges}; });
        for (const EdgeFeature feature : edgeFeatures) {
            for (int side = 0; side < 3; ++side) {
                if (const Edge edge(hex, side);
                    board.has(edge, feature) && !board.cells().contains(edge.other())) {
                    board.set(edge, feature, false);
                    ++edges;
                }
            }
        }
    }
    addLoss(losses, cells, tr("%1 painted cell"), tr("%1 painted cells"));
    addLoss(losses, edges, tr("%1 stretch of wall, river or road"),
            tr("%1 stretches of wall, river or road"));
}

template <class Area>
void trimAreas(QList<Area>& areas, const HexSet& cells, Losses& losses) {
    for (Area& area : areas) {
        const HexSet left = area.cells & cells;
        if (left != area.cells)
            losses << (left.isEmpty() ? tr("“%1”") : tr("part of “%1”")).arg(area.name);
        area.cells = left;
    }
}

} // namespace

std::function<Hex(Hex)> relocationBetween(const Plan& before, const Plan& now) {
    const OffsetGrid from{before.orientation, before.shape.stagger};
    const OffsetGrid to{now.orientation, now.shape.stagger};
    const bool staysRectangle =
        before.shape.kind == Shape::Kind::Rectangle && now.shape.kind == before.shape.kind;
    if (!staysRectangle || (from.orientation == to.orientation && from.stagger == to.stagger))
        return {};
    return [from, to](Hex hex) { return to.cellAt(from.placeOf(hex)); };
}

void relocate(Document& document, const Plan& before) {
    Board& board = document.board;
    const auto newPlace = relocationBetween(before, board.plan);
    if (!newPlace)
        return;
    const Board old = board;
    const auto move = [&](HexSet& cells) { cells = cells.mapped(newPlace); };
    move(board.plan.added);
    move(board.plan.removed);
    for (Landmark& landmark : board.landmarks)
        move(landmark.cells);
    for (Region& region : board.regions)
        move(region.cells);
    if (board.notation.origin)
        board.notation.origin = newPlace(*board.notation.origin);
    const auto moveArmies = [&](Setup& setup) {
        for (Seat& seat : setup.seats)
            seat.start = newPlace(seat.start);
        for (Piece& piece : setup.pieces)
            piece.cell = newPlace(piece.cell);
    };
    std::for_each(document.setups.begin(), document.setups.end(), moveArmies);
    for (Diagram& diagram : document.diagrams) {
        moveArmies(diagram.position);
        move(diagram.crop);
        for (Mark& mark : diagram.marks)
            mark.relocate(newPlace);
    }
    board.notes.clear();
    for (auto note = old.notes.begin(); note != old.notes.end(); ++note)
        board.notes.insert(newPlace(note.key()), *note);

    board.painted = {};
    const HexSet used = old.painted.used();
    for (const Hex hex : used) {
        Cell cell = old.painted.at(hex);
        cell.edges = 0;
        board.painted.set(newPlace(hex), cell);
    }
    relocateEdges(old, {before.orientation, before.shape.stagger}, board,
                  {board.plan.orientation, board.plan.shape.stagger});
}

void dropWhatIsOffTheBoard(Document& document, Losses& losses) {
    Board& board = document.board;
    dropPaint(board, losses);
    const qint64 notes = board.notes.removeIf(
        [&](QMap<Hex, CellNote>::iterator note) { return !board.cells().contains(note.key()); });
    addLoss(losses, notes, tr("the text or name of %1 cell"), tr("the text or names of %1 cells"));
    trimAreas(board.regions, board.cells(), losses);
    trimAreas(board.landmarks, board.cells(), losses);
    board.landmarks.removeIf([](const Landmark& landmark) { return landmark.cells.isEmpty(); });
    qint64 marks = 0;
    for (Diagram& diagram : document.diagrams) {
        diagram.crop = diagram.crop & board.cells();
        for (Mark& mark : diagram.marks)
            mark.area = mark.area & board.cells();
        marks += diagram.marks.removeIf(
            [&](const Mark& mark) { return !mark.isWhole() || !(mark.cells() - board.cells()).isEmpty(); });
    }
    addLoss(losses, marks, tr("%1 mark of a diagram"), tr("%1 marks of diagrams"));
}

} // namespace hexfolio
