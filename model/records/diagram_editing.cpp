#include "model/records/diagram_editing.h"

#include "model/base/translate.h"
#include "model/base/typed_text.h"
#include "model/document/edits/seating.h"
#include "model/records/move_writing.h"

namespace hexfolio {
namespace {

Id<Mark> toggleArea(Diagram& diagram, const Mark& mark) {
    const auto isLike = [&](const Mark& other) {
        return other.kind == mark.kind && other.frame == mark.frame;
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

} // namespace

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

Diagram branchOf(const Diagram& diagram, const Replay& replay, int frame) {
    Diagram branch = diagram;
    branch.name = tr("%1, from move %2").arg(diagram.name, QString::number(frame));
    branch.moves = upToFrame(diagram.moves, replay, frame);
    branch.marks.removeIf([frame](const Mark& mark) { return mark.frame > frame; });
    return branch;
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
        return other.kind == mark.kind && other.path == mark.path && other.showsOn(mark.frame);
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
