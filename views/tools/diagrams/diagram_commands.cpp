#include "views/tools/diagrams/diagram_commands.h"

#include "model/records/diagram_editing.h"
#include "model/records/move_writing.h"
#include "views/tools/diagrams/diagram_picks.h"

namespace hexfolio {
namespace {

Id<Diagram> addFreshDiagram(Document& document, Id<Setup> setup) {
    return addDiagram(
        document,
        {.setup = setup, .position = setup ? Setup() : emptyPosition(document), .followsRules = true});
}

void showDiagram(Session& session, Id<Diagram> diagram, int frame) {
    session.pick([=](Picks& picks) {
        diagramPicks(picks).diagram = diagram;
        diagramPicks(picks).frame = frame;
        diagramPicks(picks).isPlaying = false;
    });
}

bool isSameStep(const Step& one, const Step& other) {
    return std::tie(one.kind, one.mover, one.piece, one.taken) ==
           std::tie(other.kind, other.mover, other.piece, other.taken);
}

} // namespace

Status editDiagram(Session& session, const QString& label,
                   const std::function<Status(Diagram&, Document&)>& change, const QString& series) {
    return session.model.edit(
        label,
        [&](Document& document) {
            const Id<Diagram> id = document.diagrams.isEmpty()
                                       ? addFreshDiagram(document, session.picks().setup)
                                       : diagramPicks(session).diagram;
            return change(*findToEdit(document.diagrams, id), document);
        },
        series);
}

void addEmptyDiagram(Session& session) {
    Id<Diagram> added;
    if (session.check(session.model.edit(tr("Add Diagram"), [&](Document& document) {
            added = addFreshDiagram(document, session.picks().setup);
        })))
        showDiagram(session, added, 0);
}

void branchFromHere(Session& session) {
    const int frame = diagramPicks(session).frame;
    const Diagram branch = branchOf(*pickedDiagram(session), *pickedReplay(session), frame);
    Id<Diagram> added;
    if (session.check(session.model.edit(tr("Branch"),
                                         [&](Document& document) { added = addDiagram(document, branch); })))
        showDiagram(session, added, frame);
}

void deleteDiagram(Session& session) {
    const Id<Diagram> id = diagramPicks(session).diagram;
    session.check(session.model.edit(tr("Delete Diagram"),
                                     [id](Document& document) { removeEntry(document.diagrams, id); }));
}

void showFrame(Session& session, int frame) {
    showDiagram(session, diagramPicks(session).diagram, std::max(frame, 0));
}

void togglePlaying(Session& session) {
    session.pick([&](Picks& picks) {
        diagramPicks(picks).isPlaying = !diagramPicks(picks).isPlaying;
        diagramPicks(picks).frame =
            diagramPicks(picks).isPlaying && diagramPicks(picks).frame == pickedReplay(session)->lastFrame()
                ? 0
                : diagramPicks(picks).frame;
    });
}

namespace {

/// `textFor` is told whose turn it is.
void playText(Session& session, const std::function<QString(const Document&, Id<Player>)>& textFor) {
    const int frame = diagramPicks(session).frame;
    Id<Diagram> shown;
    QString branchName;
    const Status done =
        editDiagram(session, tr("Play Move"), [&](Diagram& diagram, Document& document) -> Status {
            const Replay before(document, diagram);
            const QString move = textFor(document, before.turnAt(frame));
            const bool branches = frame < before.lastFrame();
            Diagram next = branches ? branchOf(diagram, before, frame) : diagram;
            next.moves = withMoveAfter(next.moves, before, frame, move);
            const Replay after(document, next);
            if (after.lastFrame() <= frame)
                return Diagnostic{after.error() ? after.error()->message
                                                : tr("That move cannot be written down.")};
            shown = diagram.id;
            if (!branches) {
                diagram = next;
            } else if (!isSameStep(before.steps()[frame], after.steps()[frame])) {
                shown = addDiagram(document, next);
                branchName = find(document.diagrams, shown)->name;
            }
            return {};
        });
    if (!session.check(done))
        return;
    showDiagram(session, shown, frame + 1);
    if (!branchName.isEmpty())
        emit session.model.edited(
            {tr("The game went another way here, so this is a new diagram: “%1”.").arg(branchName)});
}

} // namespace

void playMove(Session& session, Action action) {
    playText(session, [&action](const Document& document, Id<Player> toMove) {
        action.mover = action.mover == toMove ? Id<Player>() : action.mover;
        return moveText(action, document, Naming(document.board));
    });
}

void playMoveText(Session& session, const QString& move) {
    playText(session, [&move](const Document&, Id<Player>) { return move; });
}

void deleteCurrentMove(Session& session) {
    const int frame = diagramPicks(session).frame;
    const QString moves = withoutMove(pickedDiagram(session)->moves, *pickedReplay(session), frame);
    if (session.check(editDiagram(session, tr("Delete Move"), [&](Diagram& diagram, Document&) {
            diagram.moves = moves;
            return Status();
        })))
        showFrame(session, frame - 1);
}

Id<Mark> drawMark(Session& session, Mark mark, const QString& label, const QString& series) {
    mark.frame = diagramPicks(session).marksEveryFrame ? Mark::everyFrame : diagramPicks(session).frame;
    Id<Mark> drawn;
    session.check(editDiagram(
        session, label,
        [&](Diagram& diagram, Document&) {
            drawn = toggleMark(diagram, mark);
            return Status();
        },
        series));
    return drawn;
}

void pinMarks(Session& session, const QList<Mark>& marks) {
    const int frame = diagramPicks(session).marksEveryFrame ? Mark::everyFrame : diagramPicks(session).frame;
    session.check(editDiagram(session, tr("Pin Measurement"), [&](Diagram& diagram, Document&) {
        for (Mark mark : marks) {
            mark.frame = frame;
            mark.brush = diagramPicks(session).brush;
            diagram.marks.removeIf([&](const Mark& other) {
                return std::tie(other.kind, other.frame, other.path, other.area) ==
                       std::tie(mark.kind, mark.frame, mark.path, mark.area);
            });
            addEntry(diagram.marks, mark);
        }
        return Status();
    }));
}

void deleteMark(Session& session, Id<Mark> id, const QString& series) {
    const auto remove = [id](Diagram& diagram, Document&) {
        removeEntry(diagram.marks, id);
        return Status();
    };
    session.check(editDiagram(session, tr("Delete Mark"), remove, series));
}

void clearFrameMarks(Session& session) {
    const int frame = diagramPicks(session).frame;
    session.check(editDiagram(session, tr("Clear Marks"), [frame](Diagram& diagram, Document&) {
        diagram.marks.removeIf([frame](const Mark& mark) { return mark.frame == frame; });
        return Status();
    }));
}

} // namespace hexfolio
