#include "views/panels/entry_panel.h"
#include "views/panels/setups/setup_pages.h"
#include "views/widgets/fold.h"

#include <QPushButton>

namespace hexfolio {
namespace {

QWidget* kindPanel(Session& session) {
    const EntryKind<PieceKind> kinds{
        [](Document& document) -> auto& { return document.kinds; },
        [](Picks& picks) -> auto& { return picks.kind; },
        [](PieceKind& kind, Document& document) { return fieldsOf(kind, document.board.cellSize); },
        [&session](const PieceKind& kind, const Document&) {
            return ListRow{0, kind.name, kindIcon(kind, session, session.army())};
        }};
    return new EntryPanel(session, kinds.accessIn(session),
                          tr("Each kind of piece has a name, art and ways to move."),
                          {addKindButton(session)});
}

} // namespace

QWidget* kindPage(Session& session) {
    return inspectorPage({new Fold("kinds", tr("Kinds of piece"), {kindPanel(session)})});
}

} // namespace hexfolio
