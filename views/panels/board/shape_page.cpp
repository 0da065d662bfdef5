#include "views/panels/board/board_pages.h"
#include "views/panels/panel_parts.h"
#include "views/tools/board/board_picks.h"
#include "views/widgets/fold.h"
#include "views/widgets/layouts.h"

#include <QLabel>
#include <QPushButton>

namespace hexfolio {
namespace {

QWidget* cellButtons(Session& session) {
    const auto button = [&session](const QString& text, const QString& tool) {
        QPushButton* made = commandButton(text, [&session, tool] {
            session.pick([&](Picks& picks) {
                const bool isInHand =
                    boardPicks(picks).brushPaint == BrushPaint(BoardCells()) && picks.tool == tool;
                picks.tool = isInHand ? tools::select : tool;
                boardPicks(picks).brushPaint = isInHand ? BrushPaint(boardPicks(picks).colour) : BoardCells();
            });
        });
        made->setCheckable(true);
        follow(session, made, [made, &session, tool] {
            made->setChecked(boardPicks(session).brushPaint == BrushPaint(BoardCells()) &&
                             session.picks().tool == tool);
        });
        return made;
    };
    return rowOf({button(tr("Add cells"), tools::brush), button(tr("Remove cells"), tools::eraser)});
}

QWidget* restoreButton(Session& session) {
    QPushButton* button = commandButton(tr("Restore the plain shape"), [&session] {
        session.check(session.model.edit(tr("Restore Shape"), [](Document& document) {
            document.board.plan.added = {};
            document.board.plan.removed = {};
        }));
    });
    QWidget* row = rowOf({button});
    follow(session, button, [button, &session] {
        button->setVisible(!session.board().plan.added.isEmpty() || !session.board().plan.removed.isEmpty());
    });
    return row;
}

} // namespace

QWidget* shapePage(Session& session) {
    return inspectorPage({
        new Fold("shape", tr("Shape"),
                 {documentForm(session, sections::plan), cellButtons(session), restoreButton(session)}),
        new Fold("size", tr("Size"),
                 {documentForm(session, sections::size),
                  picksForm(session, [](Picks& picks) { return Fields{unitField(picks.unit)}; })}),
        new Fold("cells", tr("Cells"), {documentForm(session, sections::cellStyle)}),
        new Fold("conventions", tr("Centre, corners and rivers"),
                 {documentForm(session, sections::conventions)}),
        new Fold("about", tr("About this board"), {documentForm(session, sections::about)}),
    });
}

} // namespace hexfolio
