#include "views/tools/diagrams/diagram_commands.h"

#include "model/records/diagram_editing.h"
#include "model/records/judging.h"
#include "model/records/writing/move_forms.h"
#include "model/records/writing/move_writing.h"
#include "views/tools/diagrams/diagram_picks.h"

namespace hexfolio {
namespace {

Id<Diagram> addFreshDiagram(Document& document, Id<Setup> setup) {
    return addDiagram(
        document,
        {.setup = setup, .position = setup ? Setup() : emptyPosition(document), .followsRules = true});
}

void showDiagram(Session& session, Id<Diagram> diagram, Moment moment) {
    session.pick([=](Picks& picks) {
        diagramPicks(picks).diagram = diagram;
        diagramPicks(picks).line = moment.line;
        diagramPicks(picks).frame = moment.frame;
        diagramPicks(picks).isPlaying = false;
    });
}

Moment momentForMarks(const Session& session) {
    return diagramPicks(session).marksEveryFrame ? Moment{0, Mark::everyFrame} : pickedMoment(session);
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
        showDiagram(session, added, {});
}

void copyLineAsDiagram(Session& session) {
    const int frame = diagramPicks(session).frame;
    const Diagram copy =
        lineAsDiagram(*pickedDiagram(session), *pickedReplay(session), frame, session.document());
    Id<Diagram> added;
    if (session.check(session.model.edit(tr("Copy as a Diagram"),
                                         [&](Document& document) { added = addDiagram(document, copy); })))
        showDiagram(session, added, {0, frame});
}

void makeSetupOfFrame(Session& session) {
    const auto replay = pickedReplay(session);
    const Moment moment = pickedMoment(session);
    Setup setup = setupAt(session.document(), *pickedDiagram(session), *replay, moment.frame);
    const QString name = moment.frame == 0
                             ? pickedDiagram(session)->name
                             : tr("After %1").arg(frameName(*replay->tree(), moment, session.document()));
    setup.name = unusedName(name, namesOf(session.document().setups));
    if (session.check(session.model.edit(
            tr("Make a Setup"), [&](Document& document) { setup.id = addEntry(document.setups, setup); })))
        session.show(setup.id);
}

void deleteDiagram(Session& session) {
    const Id<Diagram> id = diagramPicks(session).diagram;
    session.check(session.model.edit(tr("Delete Diagram"),
                                     [id](Document& document) { removeEntry(document.diagrams, id); }));
}

void showFrame(Session& session, int frame) {
    const auto replay = pickedReplay(session);
    showMoment(session, replay ? replay->momentAt(std::clamp(frame, 0, replay->lastFrame())) : Moment());
}

void showMoment(Session& session, Moment moment) {
    showDiagram(session, diagramPicks(session).diagram, moment);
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

Status editAndShow(Session& session, const QString& label,
                   const std::function<Result<Moment>(Diagram&, const Document&)>& change) {
    Id<Diagram> shown;
    Moment moment;
    Status done = editDiagram(session, label, [&](Diagram& diagram, Document& document) -> Status {
        const Result<Moment> changed = change(diagram, document);
        if (!changed)
            return changed.error();
        std::tie(shown, moment) = std::pair(diagram.id, *changed);
        return {};
    });
    if (done)
        showDiagram(session, shown, moment);
    return done;
}

void playMove(Session& session, Action action) {
    const Moment after{diagramPicks(session).line, diagramPicks(session).frame};
    session.check(editAndShow(session, tr("Play Move"), [&](Diagram& diagram, const Document& document) {
        if (action.mover == Replay(document, diagram, after.line).turnAt(after.frame))
            action.mover = {};
        return playInto(diagram, after, moveText(action, document, Naming(document.board)), document);
    }));
}

void playMoveText(Session& session, const QString& move) {
    const Moment after{diagramPicks(session).line, diagramPicks(session).frame};
    session.check(editAndShow(session, tr("Play Move"), [&](Diagram& diagram, const Document& document) {
        return playInto(diagram, after, move, document);
    }));
}

void addFrameHere(Session& session) {
    const Moment after = pickedMoment(session);
    session.check(editAndShow(session, tr("Add Frame"), [after](Diagram& diagram, const Document& document) {
        return addFrame(diagram, after, document);
    }));
}

void toggleFigure(Session& session) {
    const auto replay = pickedReplay(session);
    const Moment moment = pickedMoment(session);
    Caption caption = replay->game().captionAt(moment);
    caption.isFigure = !caption.isFigure;
    session.check(editDiagram(session, tr("Choose Figure"), [&](Diagram& diagram, Document&) {
        diagram.moves = withCaption(diagram.moves, replay->game(), moment, caption);
        return Status();
    }));
}

Id<Mark> drawMark(Session& session, Mark mark, const QString& label, const QString& series) {
    mark.moveTo(momentForMarks(session));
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
    const Moment moment = momentForMarks(session);
    session.check(editDiagram(session, tr("Pin Measurement"), [&](Diagram& diagram, Document&) {
        for (Mark mark : marks) {
            mark.moveTo(moment);
            mark.brush = diagramPicks(session).brush;
            diagram.marks.removeIf([&](const Mark& other) {
                return std::tie(other.kind, other.line, other.frame, other.path, other.area) ==
                       std::tie(mark.kind, mark.line, mark.frame, mark.path, mark.area);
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
    const Moment moment = pickedMoment(session);
    session.check(editDiagram(session, tr("Clear Marks"), [moment](Diagram& diagram, Document&) {
        diagram.marks.removeIf([moment](const Mark& mark) { return mark.moment() == moment; });
        return Status();
    }));
}

} // namespace hexfolio
