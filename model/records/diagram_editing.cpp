#include "model/records/diagram_editing.h"

#include "model/base/translate.h"
#include "model/base/typed_text.h"
#include "model/document/edits/seating.h"
#include "model/records/writing/move_forms.h"
#include "model/records/writing/move_writing.h"
#include "model/records/writing/tree_editing.h"
#include "model/rules/compiled_game.h"

namespace hexfolio {
namespace {

Id<Mark> toggleArea(Diagram& diagram, const Mark& mark) {
    const auto isLike = [&](const Mark& other) {
        return other.kind == mark.kind && other.moment() == mark.moment();
    };
    const auto same = std::find_if(diagram.marks.begin(), diagram.marks.end(), [&](const Mark& other) {
        return isLike(other) && other.brush == mark.brush;
    });
    const bool erases = same != diagram.marks.end() && (mark.area - same->area).isEmpty();
    const Id<Mark> id = same == diagram.marks.end() ? addEntry(diagram.marks, mark) : same->id;
    for (Mark& other : diagram.marks) {
        if (other.id == id)
            other.area = erases ? other.area - mark.area : other.area | mark.area;
        else if (isLike(other) && mark.kind == Mark::Kind::Tint)
            other.area = other.area - mark.area;
    }
    diagram.marks.removeIf([](const Mark& other) { return !other.isWhole(); });
    return erases ? Id<Mark>() : id;
}

bool isSameStep(const Step& one, const Step& other) {
    return std::tie(one.kind, one.mover, one.piece, one.taken) ==
           std::tie(other.kind, other.mover, other.piece, other.taken);
}

bool prefersShortMoves(const PlayedTree& tree, const Document& document) {
    for (qsizetype index = tree.stepsOf(0).size() - 1; index >= 0; --index) {
        if (const Step& step = tree.stepsOf(0)[index]; step.kind == Step::Kind::Move)
            return !tree.game().statements[index].readings[step.reading].hasArrow;
    }
    return hasChessHabits(document, Naming(document.board));
}

/// The diagram takes the text only if that plays as far as the moment.
Result<Moment> takeText(Diagram& diagram, const QString& text, Moment moment, const Document& document) {
    Diagram next = diagram;
    next.moves = text;
    const PlayedTree tree(document, next);
    if (moment.line >= tree.game().lineCount() || !tree.reaches(moment))
        return Diagnostic{
            tree.errorOf(moment.line).value_or(MoveProblem{{}, tr("That cannot be written down.")}).message};
    diagram = next;
    return moment;
}

QList<PieceEdit> editsBetween(const QList<Piece>& before, const QList<Piece>& after,
                              const Document& document) {
    QList<Piece> changed;
    std::set_symmetric_difference(before.begin(), before.end(), after.begin(), after.end(),
                                  std::back_inserter(changed));
    const Setup old{.pieces = before}, now{.pieces = after};
    QList<PieceEdit> edits;
    for (qsizetype index = 0; index < changed.size(); ++index) {
        const Hex cell = changed[index].cell;
        if (index > 0 && changed[index - 1].cell == cell)
            continue;
        const std::span<const Piece> was = old.piecesOn(cell), is = now.piecesOn(cell);
        if (was.size() == 1 && is.size() == 1 && was[0].kind == is[0].kind && was[0].owner == is[0].owner) {
            edits << PieceEdit{.verb = PieceEdit::Verb::Turn, .cell = cell, .facing = is[0].facing};
            continue;
        }
        // Only the top piece can be taken, so the cell is cleared and filled again.
        edits << QList<PieceEdit>(qsizetype(was.size()), PieceEdit{PieceEdit::Verb::Take, cell});
        for (const Piece& piece : is)
            edits << PieceEdit{PieceEdit::Verb::Put, cell, piece.kind, piece.owner,
                               find(document.kinds, piece.kind)->hasFacing ? std::optional(piece.facing)
                                                                           : std::nullopt};
    }
    return edits;
}

} // namespace

Result<Moment> playInto(Diagram& diagram, Moment after, const QString& move, const Document& document) {
    const Replay replay(document, diagram, after.line);
    const PlayedTree& tree = *replay.tree();
    const bool branches = after.frame < replay.lastFrame();
    const Moment next = branches ? replay.momentAt(after.frame + 1) : Moment{replay.line(), after.frame + 1};
    const auto textWith = [&](const QString& written) {
        return branches ? withVariation(tree, next, written)
                        : withMoveAfter(tree, replay.momentAt(after.frame), written);
    };
    const QList<Moment> choices = branches ? tree.game().choicesAt(next) : QList<Moment>();
    Moment added = next;
    if (branches) {
        const qsizetype place = tree.game().statementAt(choices[0]).end;
        added.line =
            1 + int(std::count_if(tree.game().variations.begin(), tree.game().variations.end(),
                                  [place](const LineOfPlay& line) { return line.span.start < place; }));
    }
    Diagram changed = diagram;
    if (const Result<Moment> taken = takeText(changed, textWith(move), added, document); !taken)
        return taken;
    const PlayedTree played(document, changed);
    const Step& step = played.stepAt(added);
    for (const Moment choice : choices) {
        if (tree.reaches(choice) && isSameStep(tree.stepAt(choice), step))
            return choice;
    }
    if (step.kind == Step::Kind::Move && step.warning.isEmpty() && prefersShortMoves(tree, document)) {
        const QString brief =
            shortText(explicitActionOf(played.game().statementAt(added), step), step,
                      replay.positionAt(after.frame), tree, document, Naming(document.board));
        if (takeText(diagram, textWith(brief + checkSignOf(step)), added, document))
            return added;
    }
    diagram = changed;
    return added;
}

Result<Moment> addFrame(Diagram& diagram, Moment after, const Document& document) {
    const PlayedTree tree(document, diagram);
    const QString frame = moveText({Action::Verb::Edit}, document, Naming(document.board));
    return takeText(diagram, withMoveAfter(tree, after, frame), {after.line, after.frame + 1}, document);
}

Result<Moment> arrangeAt(Diagram& diagram, Moment moment, const QList<Piece>& pieces,
                         const Document& document) {
    const Replay replay(document, diagram, moment.line);
    const bool isEdit = moment.frame > 0 && replay.steps()[moment.frame - 1].kind == Step::Kind::Edit;
    const QList<PieceEdit> edits =
        editsBetween(replay.positionAt(moment.frame - (isEdit ? 1 : 0)).pieces, pieces, document);
    const QString text =
        moveText({.verb = Action::Verb::Edit, .edits = edits}, document, Naming(document.board));
    if (!isEdit)
        return edits.isEmpty() ? moment
                               : takeText(diagram, withMoveAfter(*replay.tree(), moment, text),
                                          {moment.line, moment.frame + 1}, document);
    TextPatch patch(diagram.moves);
    patch.replace(replay.statementAt(moment.frame).span, text);
    return takeText(diagram, patch.result(), moment, document);
}

Result<Moment> turnAt(Diagram& diagram, Moment moment, const Piece& piece, Heading facing,
                      const Document& document) {
    const Replay replay(document, diagram, moment.line);
    const Step step = replay.steps().value(moment.frame - 1);
    if (step.piece != piece || !step.put.contains(piece) || hasRules(document)) {
        Setup position = replay.positionAt(moment.frame);
        Step{.taken = {piece}, .put = {{piece.cell, piece.kind, piece.owner, facing}}}.applyTo(position);
        return arrangeAt(diagram, moment, position.pieces, document);
    }
    Action action = replay.statementAt(moment.frame).readings[step.reading];
    action = action.origin.isEmpty() ? action : explicitActionOf(replay.statementAt(moment.frame), step);
    action.facing = facing;
    TextPatch patch(diagram.moves);
    patch.replace(replay.statementAt(moment.frame).span, moveText(action, document, Naming(document.board)));
    return takeText(diagram, patch.result(), moment, document);
}

Setup emptyPosition(Document& document) {
    if (!document.setups.isEmpty())
        return {.seats = document.setups.first().seats};
    const auto usual = usualSeats(document.board, 2);
    Setup position{.seats = usual ? *usual : QList<Seat>()};
    for (qsizetype index = 0; index < position.seats.size(); ++index)
        position.seats[index].player =
            index < document.players.size() ? document.players[index].id : addPlayer(document.players);
    return position;
}

Id<Diagram> addDiagram(Document& document, Diagram diagram) {
    const QString wanted = diagram.name.simplified();
    diagram.name = unusedName(wanted.isEmpty() ? tr("Diagram") : wanted, namesOf(document.diagrams));
    return addEntry(document.diagrams, std::move(diagram));
}

Diagram lineAsDiagram(const Diagram& diagram, const Replay& replay, int frame, const Document& document) {
    Diagram copy = diagram;
    copy.name =
        tr("%1, to %2").arg(diagram.name, frameName(*replay.tree(), replay.momentAt(frame), document));
    copy.moves = textOfLine(replay, frame);
    copy.format1Moves.clear();
    copy.marks.removeIf([&](const Mark& mark) {
        return mark.frame > frame || mark.line != replay.momentAt(mark.frame).line;
    });
    for (Mark& mark : copy.marks)
        mark.line = 0;
    return copy;
}

QStringList keepDiagramsPlayable(Document& edited, const Document& before) {
    QStringList names;
    for (Diagram& diagram : edited.diagrams) {
        const Setup* old = find(before.setups, diagram.setup);
        if (!old || *old == startOf(diagram, edited) ||
            Replay(edited, diagram).lastFrame() >= Replay(before, diagram).lastFrame())
            continue;
        diagram.setup = {};
        diagram.position = {.seats = old->seats, .pieces = old->pieces, .play = old->play};
        names << diagram.name;
    }
    return names;
}

Id<Mark> toggleMark(Diagram& diagram, const Mark& mark) {
    if (mark.isArea())
        return toggleArea(diagram, mark);
    const auto same = std::find_if(diagram.marks.begin(), diagram.marks.end(), [&](const Mark& other) {
        return other.kind == mark.kind && other.path == mark.path && other.showsOn(mark.moment());
    });
    if (same == diagram.marks.end())
        return addEntry(diagram.marks, mark);
    const Id<Mark> id = same->id;
    if (std::exchange(same->brush, mark.brush) != mark.brush)
        return id;
    removeEntry(diagram.marks, id);
    return {};
}

} // namespace hexfolio
