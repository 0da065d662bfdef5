#include "model/records/settle_moves.h"

#include "model/base/translate.h"
#include "model/document/book_references.h"
#include "model/records/mark_anchors.h"
#include "model/records/writing/respelling.h"

namespace hexfolio {

Result<Notices> settleWithMoves(Document& edited, const Document& before) {
    Result<Notices> notices = settle(edited, before);
    if (notices)
        settleBook(edited, before);
    if (!notices || edited.diagrams.isEmpty())
        return notices;
    const bool hasNewWords = !spellsAlike(edited, before);
    if (!hasNewWords && edited.diagrams == before.diagrams && edited.setups == before.setups)
        return notices;
    // Moving one piece of a setup must stay quick, however many games start from it.
    qsizetype charactersToCheck = 50'000;
    for (Diagram& diagram : edited.diagrams) {
        const Diagram* was = find(before.diagrams, diagram.id);
        if (was && was->moves != diagram.moves && was->marks == diagram.marks && !diagram.marks.isEmpty()) {
            if (const qint64 lost = reanchorMarks(diagram, *was, edited, before); lost > 0)
                *notices << counted(lost, tr("%1 mark went with its move."),
                                    tr("%1 marks went with their moves."));
        }
        if (was && (was->moves != diagram.moves || hasNewWords))
            diagram.format1Moves.clear();
        if (!was || was->moves != diagram.moves || diagram.moves.isEmpty())
            continue;
        const bool hasNewSetup =
            diagram.setup && diagram.setup == was->setup && startOf(diagram, edited) != startOf(*was, before);
        charactersToCheck -= hasNewSetup ? diagram.moves.size() : 0;
        if (!hasNewWords && (!hasNewSetup || charactersToCheck < 0))
            continue;
        const Replay old(before, *was);
        if (hasNewWords)
            respell(diagram, *old.tree(), edited, before);
        const Replay now(edited, diagram);
        if (const Status kept = checkRespelling(old.game(), now.game(), diagram, edited, before); !kept)
            return kept.error();
        if (now.error() && now.lastFrame() < old.lastFrame() && notices->size() < 5)
            *notices << tr("The diagram “%1” now stops at line %2 of its moves: %3")
                            .arg(
                                diagram.name,
                                QString::number(
                                    QStringView(diagram.moves).left(now.error()->span.start).count('\n') + 1),
                                now.error()->message);
    }
    return notices;
}

} // namespace hexfolio
