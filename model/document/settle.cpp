#include "model/document/settle.h"

#include "model/base/limits.h"
#include "model/base/translate.h"
#include "model/document/settle_setups.h"

#include <QLocale>
#include <QSet>

namespace hexfolio {
namespace {

Diagnostic tooManyCells(qint64 count) {
    return {tr("That makes %1 cells, and the limit is %2. Choose a smaller size.")
                .arg(QLocale().toString(count), QLocale().toString(limits::cells))};
}

Status rebuildFootprint(Board& board) {
    Plan& plan = board.plan;
    if (plan.shape.cellCount() > limits::cells)
        return tooManyCells(plan.shape.cellCount());
    const HexSet regular = plan.shape.cells(plan.orientation);
    plan.added = plan.added - regular - plan.removed;
    plan.removed = plan.removed & regular;

    const qint64 count = regular.size() + plan.added.size() - plan.removed.size();
    if (count > limits::cells)
        return tooManyCells(count);
    if (count == 0)
        return Diagnostic{tr("A board needs at least one cell.")};
    const HexBox box = plan.added.box();
    if (std::max({-box.qMin, box.qMax, -box.rMin, box.rMax}) > limits::coordinate)
        return Diagnostic{tr("A cell may lie at most %1 steps from 0,0.").arg(limits::coordinate)};
    board.updateFootprint();
    return {};
}

/// A rectangle stays upright when its orientation or stagger changes, so its cells get other axial
/// coordinates; what is on them keeps its column and row.
void keepColumnsAndRows(Document& edited, const Plan& before, Losses& losses) {
    const Plan& now = edited.board.plan;
    const OffsetGrid from{before.orientation, before.shape.stagger};
    const OffsetGrid to{now.orientation, now.shape.stagger};
    const bool staysRectangle =
        before.shape.kind == Shape::Kind::Rectangle && now.shape.kind == before.shape.kind;
    if (staysRectangle && (from.orientation != to.orientation || from.stagger != to.stagger))
        relocate(edited, [&](Hex hex) { return to.cellAt(from.placeOf(hex)); }, losses);
}

void dropDeletedTerrain(Board& board, const Board& before) {
    QSet<quint16> deleted;
    for (const Terrain& terrain : before.terrains)
        deleted << terrain.id.number;
    for (const Terrain& terrain : std::as_const(board.terrains))
        deleted.remove(terrain.id.number);
    if (deleted.isEmpty())
        return;
    for (const Hex hex : board.painted.used()) {
        if (deleted.contains(board.painted.at(hex).terrain.number))
            board.painted.update(hex, [](Cell& cell) { cell.terrain = {}; });
    }
}

void dropUnusedArt(Document& document) {
    if (document.storedArt.isEmpty())
        return;
    const QStringList used = artInUse(document);
    for (const QString& key : document.storedArt.keys()) {
        if (!used.contains(key))
            document.storedArt.remove(key);
    }
}

Status checkListSizes(const Document& document) {
    const Board& board = document.board;
    if (std::max({board.terrains.size(), board.landmarks.size(), board.regions.size(),
                  document.letterings.size(), document.pictures.size(), document.kinds.size(),
                  document.setups.size()}) > limits::listEntries)
        return Diagnostic{tr("A list holds at most %1 entries.").arg(limits::listEntries)};
    qint64 pieces = 0;
    for (const Setup& setup : document.setups)
        pieces += setup.pieces.size();
    if (pieces > limits::pieces)
        return Diagnostic{tr("The setups hold more than the limit of %1 pieces.").arg(limits::pieces)};
    return {};
}

/// `before` is null for a document with no past.
Result<Notices> settleAgainst(Document& edited, const Document* before) {
    Board& board = edited.board;
    Losses losses;
    if (const Status sizes = checkListSizes(edited); !sizes)
        return sizes.error();
    if (!before || board.plan != before->board.plan) {
        if (before)
            keepColumnsAndRows(edited, before->board.plan, losses);
        if (const Status rebuilt = rebuildFootprint(board); !rebuilt)
            return rebuilt.error();
        dropWhatIsOffTheBoard(edited, losses);
    }
    if (before && board.terrains != before->board.terrains)
        dropDeletedTerrain(board, before->board);
    if (!before || board.notes != before->board.notes)
        board.notes.removeIf([](QMap<Hex, CellNote>::iterator note) { return *note == CellNote(); });
    if (const Status setups = settleSetups(edited, before, losses); !setups)
        return setups.error();
    dropUnusedArt(edited);
    return losses.isEmpty() ? Notices() : Notices{tr("No longer on the board: %1.").arg(losses.join(", "))};
}

} // namespace

Result<Notices> settle(Document& edited, const Document& before) {
    return settleAgainst(edited, &before);
}

Result<Notices> settleLoaded(Document& document) {
    return settleAgainst(document, nullptr);
}

} // namespace hexfolio
