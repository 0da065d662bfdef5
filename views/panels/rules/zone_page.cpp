#include "views/panels/entry_panel.h"
#include "views/panels/panel_parts.h"
#include "views/panels/rules/rules_pages.h"
#include "views/tools/rules/rules_commands.h"
#include "views/tools/rules/rules_picks.h"
#include "views/widgets/fold.h"

namespace hexfolio {

QWidget* zonePage(Session& session) {
    const EntryKind<Zone> kind{
        [](Document& document) -> QList<Zone>& { return document.rules.zones; }, ownPick(&RulesPicks::zone),
        [](Zone& zone, Document&) {
            return Fields{{"name", tr("Name"), TextField{&zone.name}},
                          {"shared", tr("The same cells for every seat"), SwitchField{&zone.isShared}}};
        },
        [](const Zone& zone, const Document&) { return ListRow{0, zone.name}; },
        [](Picks& picks, Id<Zone>) { picks.tool = tools::zone; }};
    auto* panel = new EntryPanel(session, kind.accessIn(session),
                                 tr("A zone is a place that you paint for sentences to name, such as a goal "
                                    "or a palace. It is not printed."),
                                 {commandButton(tr("Add a zone"), [&session] { addZone(session, false); })});
    return inspectorPage({new Fold("zones", tr("Zones"), {panel})});
}

} // namespace hexfolio
