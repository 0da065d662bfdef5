#include "views/panels/entry_panel.h"
#include "views/panels/setups/setup_pages.h"
#include "views/tools/setups/setup_picks.h"
#include "views/tools/setups/setup_tool.h"
#include "views/widgets/fold.h"

#include <QLabel>
#include <QPushButton>

namespace hexfolio {
namespace {

/// "Ride up to 3: 6 ways, move only"
QString summaryOf(const MoveRule& rule) {
    const bool repeats = rule.gait == MoveRule::Gait::Ride || engine::isHop(rule.gait);
    QString text =
        QStringList{tr("Step"), tr("Leap"), tr("Ride"), tr("Hops"), tr("Hops from afar")}.at(int(rule.gait));
    if (repeats && rule.range > 0)
        text += tr(" up to %1").arg(rule.range);
    text += ": " + (rule.offsets.isEmpty() ? tr("no cells yet")
                                           : counted(rule.offsets.size(), tr("%1 way"), tr("%1 ways")));
    text += QStringList{{}, tr(", move only"), tr(", capture only")}.at(int(rule.use));
    return rule.fromStartOnly ? text + tr(", at start") : text;
}

QWidget* rulePanel(Session& session) {
    const auto none = std::make_shared<QList<MoveRule>>();
    const EntryKind<MoveRule> rules{
        [&session, none](Document& document) -> auto& {
            PieceKind* kind = findToEdit(document.kinds, session.picks().kind);
            return kind ? kind->moves : *none;
        },
        ownPick(&SetupPicks::rule), [](MoveRule& rule, Document&) { return fieldsOf(rule); },
        [](const MoveRule& rule, const Document&) { return ListRow{0, summaryOf(rule)}; }};
    QPushButton* add = commandButton(tr("Add a way to move"), [&session] {
        Id<MoveRule> added;
        session.check(session.model.edit(tr("Add Way to Move"), [&](Document& document) {
            added = addEntry(findToEdit(document.kinds, session.picks().kind)->moves, {});
        }));
        session.pick([added](Picks& picks) { setupPicks(picks).rule = added; });
    });
    follow(session, add, [add, &session] {
        add->setEnabled(find(session.document().kinds, session.picks().kind) != nullptr);
    });
    return new EntryPanel(session, rules.accessIn(session),
                          tr("Steps, leaps, rides and hops. Click cells in the diagram to begin."), {add});
}

QString whyItStays(const Session& session) {
    const PieceKind* kind = find(session.document().kinds, session.picks().kind);
    if (!kind)
        return tr("Add a kind of piece first, in the Pieces tab.");
    return kind->role != PieceKind::Role::Unit && !kind->moves.isEmpty()
               ? tr("Only units move, so these rules are not used.")
               : QString();
}

} // namespace

QWidget* movePage(Session& session) {
    const auto kindChoice = [&session](Picks& picks) {
        Field piece = pieceField(session.document(), picks);
        piece.applies = !session.document().kinds.isEmpty();
        return Fields{piece};
    };
    return inspectorPage({new Fold("movement", tr("Movement"),
                                   {picksForm(session, kindChoice),
                                    liveNote(
                                        session, [&session] { return whyItStays(session); }, true),
                                    moveDiagram(session), rulePanel(session)})});
}

} // namespace hexfolio
