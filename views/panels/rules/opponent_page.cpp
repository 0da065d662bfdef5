#include "views/panels/panel_parts.h"
#include "views/panels/rules/rules_pages.h"
#include "views/widgets/controls.h"
#include "views/widgets/fold.h"

namespace hexfolio {

QWidget* opponentPage(Session& session) {
    return inspectorPage({new Fold(
        "opponents", tr("Who plays"),
        {picksForm(session, [&session](Picks& picks) { return opponentFields(session, picks); }),
         noteLabel(
             tr("The computer plays any game that the sentences state. Random makes any legal move, and each "
                "level above it thinks at least ten times as much as the one before."))})});
}

} // namespace hexfolio
