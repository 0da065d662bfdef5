#include "model/document/edits/settle.h"

#include "model/base/limits.h"
#include "model/base/translate.h"
#include "model/document/dress/settle_dress.h"
#include "model/document/edits/name_checks.h"
#include "model/document/edits/settle_rules.h"
#include "model/document/edits/settle_setups.h"

#include <QLocale>
#include <QSet>

namespace hexfolio {
namespace {

Diagnostic tooManyCells(qint64 count) {
    return {tr("That makes %1 cells, and the limit is %2. Choose a smaller size.")
                .arg(QLocale().toString(count), QLocale().toString(limits::cells))};
}

/// The result is empty when the plan can have its wrap.
QString objectionToWrap(const Plan& plan) {
    const Shape& shape = plan.shape;
    if (Topology::allows(shape, plan.orientation, plan.wrap))
        return plan.wrap == Wrap::None ||
                       (plan.added - plan.removed - shape.cells(plan.orientation)).isEmpty()
                   ? QString()
                   : tr("A board with cells added outside its shape cannot have joined sides.");
    if (shape.kind == Shape::Kind::Rectangle)
        return plan.orientation == Orientation::Flat
                   ? tr("Left and right can be joined only with an even number of columns.")
                   : tr("Top and bottom can be joined only with an even number of rows.");
    return shape.kind == Shape::Kind::Hexagon && shape.stretch == 0
               ? tr("A hexagon joins all its sides or none.")
               : tr("Only a rectangle, a rhombus or a regular hexagon can have joined sides.");
}

/// A wrap that was asked for must be possible. One that a new shape cannot keep is given up, with a notice.
Result<QString> settleWrap(Plan& plan, const Document* before) {
    const QString objection = plan.shape.cellCount() > limits::cells ? QString() : objectionToWrap(plan);
    if (objection.isEmpty())
        return objection;
    if (!before || before->board.plan.wrap != plan.wrap)
        return Diagnostic{objection};
    plan.wrap = Wrap::None;
    return tr("The sides are no longer joined. %1").arg(objection);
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
    qint64 pieces = 0;
    qsizetype marks = 0;
    for (const Diagram& diagram : document.diagrams) {
        pieces += diagram.position.pieces.size();
        marks = std::max(marks, diagram.marks.size());
    }
    if (std::max({board.terrains.size(), board.landmarks.size(), board.regions.size(),
                  document.letterings.size(), document.pictures.size(), document.panels.size(),
                  document.kinds.size(), document.setups.size(), document.diagrams.size(), marks}) >
        limits::listEntries)
        return Diagnostic{tr("A list holds at most %1 entries.").arg(limits::listEntries)};
    for (const Setup& setup : document.setups)
        pieces += setup.pieces.size();
    if (pieces > limits::pieces)
        return Diagnostic{tr("The setups hold more than the limit of %1 pieces.").arg(limits::pieces)};
    return {};
}

/// A diagram whose setup has been deleted takes it for a position of its own.
void keepStartsOfDiagrams(Document& edited, const Document& before) {
    for (qsizetype index = 0; index < edited.diagrams.size(); ++index) {
        const Id<Setup> id = edited.diagrams.at(index).setup;
        if (const Setup* deleted = find(edited.setups, id) ? nullptr : find(before.setups, id)) {
            edited.diagrams[index].setup = {};
            edited.diagrams[index].position = {
                .seats = deleted->seats, .pieces = deleted->pieces, .play = deleted->play};
        }
    }
}

/// A text that spells the board's name is its printed title, and retyping that renames the board.
void followPrintedTitle(Document& edited, const Document& before) {
    const auto firstLine = [](const Lettering& text) {
        return text.text.section('\n', 0, 0).left(200).simplified();
    };
    for (const Lettering& was : before.letterings) {
        const Lettering* now = firstLine(was) == before.title ? find(edited.letterings, was.id) : nullptr;
        if (now && edited.title == before.title)
            edited.title = firstLine(*now);
    }
}

/// `before` is null for a document with no past.
Result<Notices> settleAgainst(Document& edited, const Document* before) {
    Board& board = edited.board;
    Losses losses;
    if (const Status sizes = checkListSizes(edited); !sizes)
        return sizes.error();
    if (before && edited.letterings != before->letterings)
        followPrintedTitle(edited, *before);
    if (before && edited.setups != before->setups)
        keepStartsOfDiagrams(edited, *before);
    Notices notices;
    if (!before || board.plan != before->board.plan) {
        const Result<QString> unwrapped = settleWrap(board.plan, before);
        if (!unwrapped)
            return unwrapped.error();
        if (!unwrapped->isEmpty())
            notices << *unwrapped;
        if (before)
            relocate(edited, before->board.plan);
        if (const Status rebuilt = rebuildFootprint(board); !rebuilt)
            return rebuilt.error();
        dropWhatIsOffTheBoard(edited, losses);
    }
    if (before && board.terrains != before->board.terrains)
        dropDeletedTerrain(board, before->board);
    if (!before || board.notes != before->board.notes)
        board.notes.removeIf(
            [](QMap<Hex, CellNote>::iterator note) { return note->name.isEmpty() && note->text.isEmpty(); });
    if (const Status setups = settleSetups(edited, before, losses); !setups)
        return setups.error();
    if (const Status names = before ? checkNewNames(edited, *before) : Status(); !names)
        return names.error();
    if (const Status rules = settleRules(edited, before); !rules)
        return rules.error();
    if (const Status dress = settleDress(edited, before); !dress)
        return dress.error();
    dropUnusedArt(edited);
    if (!losses.isEmpty())
        notices << tr("No longer on the board: %1.").arg(losses.join(", "));
    return notices;
}

} // namespace

Result<Notices> settle(Document& edited, const Document& before) {
    return settleAgainst(edited, &before);
}

Result<Notices> settleLoaded(Document& document) {
    return settleAgainst(document, nullptr);
}

} // namespace hexfolio
