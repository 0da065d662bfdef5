#include "views/workspaces/book_workspace.h"

#include "model/exporting/books/rulebook.h"
#include "views/panels/book/book_outline.h"
#include "views/panels/book/book_panel.h"

namespace hexfolio {

BookWorkspace::BookWorkspace(Canvas& canvas)
    : Workspace(canvas, {"book", tr("Book"), "F4", "book.md"}),
      m_plan({.kind = rulebookKind, .paper = localPaper()}) {}

std::optional<Workspace::OwnView> BookWorkspace::ownView() {
    if (!m_view) {
        m_view = new BookPanel(session(), m_plan);
        connect(m_view, &BookPanel::exportRequested, this, [this] { emit exportWanted(exportOffer()); });
    }
    return OwnView{m_view, &m_view->preview(),
                   tr("The pages follow the game · click a block to see its page · the wheel zooms"), false};
}

void BookWorkspace::startAfresh(Picks& picks) {
    picks.of<BookPicks>() = {};
}

} // namespace hexfolio
