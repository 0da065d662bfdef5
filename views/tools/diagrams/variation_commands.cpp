#include "views/tools/diagrams/variation_commands.h"

#include "model/records/writing/tree_editing.h"
#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/diagrams/diagram_picks.h"

namespace hexfolio {
namespace {

/// These are the moves that can be played from the frame, and none at the end of the line.
QList<Moment> choicesFrom(const Replay& replay, int frame) {
    QList<Moment> choices =
        frame < replay.lastFrame() ? replay.game().choicesAt(replay.momentAt(frame + 1)) : QList<Moment>();
    choices.removeIf([&](Moment choice) { return !replay.tree()->reaches(choice); });
    return choices;
}

/// The move's first variation takes its place, so that the variations are not lost with it.
void deleteFromHere(Session& session, const QString& label, QString (*cut)(const PlayedTree&, Moment)) {
    const auto tree = pickedReplay(session)->tree();
    const Moment moment = pickedMoment(session);
    const QList<LineOfPlay>& variations = tree->game().variations;
    const auto heir = std::find_if(variations.begin(), variations.end(), [moment](const LineOfPlay& line) {
        return line.parent == moment.line && line.branch + 1 == moment.frame;
    });
    session.check(
        editAndShow(session, label, [&](Diagram& diagram, const Document& document) -> Result<Moment> {
            if (heir == variations.end()) {
                diagram.moves = cut(*tree, moment);
            } else if (cut == withoutMove && moment.frame < tree->game().line(moment.line).lastFrame()) {
                return Diagnostic{
                    tr("This move has variations. Delete those first, or delete from here on.")};
            } else {
                const int line = int(heir - variations.begin()) + 1;
                diagram.moves = withVariationPromoted(*tree, line);
                diagram.moves = withoutVariation(PlayedTree(document, diagram), line);
            }
            return tree->game().holderOf({moment.line, moment.frame - 1});
        }));
}

} // namespace

void showPreviousBranch(Session& session) {
    const auto replay = pickedReplay(session);
    int frame = diagramPicks(session).frame - 1;
    while (frame > 0 && choicesFrom(*replay, frame).size() < 2)
        --frame;
    showFrame(session, frame);
}

void showNextBranch(Session& session) {
    const auto replay = pickedReplay(session);
    int frame = diagramPicks(session).frame;
    if (const QList<Moment> choices = choicesFrom(*replay, frame); choices.size() > 1)
        return showMoment(session, choices[1]);
    while (choicesFrom(*replay, frame).size() == 1)
        ++frame;
    showFrame(session, frame);
}

void showOtherVariation(Session& session, int by) {
    const auto replay = pickedReplay(session);
    const Moment moment = pickedMoment(session);
    for (const int frame : {moment.frame, replay->game().line(moment.line).branch + 1}) {
        const QList<Moment> choices = frame > 0 ? choicesFrom(*replay, frame - 1) : QList<Moment>();
        if (choices.size() > 1 && (frame == moment.frame || moment.line > 0))
            return showMoment(
                session,
                choices[(choices.indexOf(replay->momentAt(frame)) + by + choices.size()) % choices.size()]);
    }
}

void toggleFold(Session& session, int line) {
    const auto replay = pickedReplay(session);
    session.pick([&](Picks& picks) {
        DiagramPicks& own = diagramPicks(picks);
        if (own.foldedLines.removeOne(line))
            return;
        own.foldedLines << line;
        const int first = replay->game().line(line).branch + 1;
        for (int inner = own.line; inner > 0; inner = replay->game().line(inner).parent) {
            if (inner == line)
                std::tie(own.line, own.frame) = std::pair(line, first);
        }
    });
}

void promoteVariation(Session& session, bool becomesMain) {
    const Moment shown = pickedMoment(session);
    session.check(
        editAndShow(session, tr("Promote Variation"), [&](Diagram& diagram, const Document& document) {
            Moment moment = shown;
            for (bool isFirst = true; moment.line > 0 && (std::exchange(isFirst, false) || becomesMain);) {
                const PlayedTree tree(document, diagram);
                diagram.moves = withVariationPromoted(tree, moment.line);
                moment.line = tree.game().line(moment.line).parent;
            }
            return moment;
        }));
}

void deleteVariation(Session& session) {
    const auto tree = pickedReplay(session)->tree();
    const int line = pickedMoment(session).line;
    session.check(editAndShow(session, tr("Delete Variation"), [&](Diagram& diagram, const Document&) {
        diagram.moves = withoutVariation(*tree, line);
        return tree->game().holderOf({line, tree->game().line(line).branch});
    }));
}

void deleteCurrentMove(Session& session) {
    deleteFromHere(session, tr("Delete Move"), withoutMove);
}

void deleteRestOfLine(Session& session) {
    deleteFromHere(session, tr("Delete from Here"), withoutRestOfLine);
}

} // namespace hexfolio
