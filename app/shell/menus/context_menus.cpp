#include "app/shell/menus/context_menus.h"

#include "app/shell/main_window.h"
#include "views/canvas/canvas.h"

#include <QContextMenuEvent>
#include <QMenu>

namespace hexfolio {
namespace {

/// The commands are about the selection, so a cell outside it becomes it.
void selectCellAt(MainWindow& window, QPoint globalPoint) {
    Session& session = window.session();
    const Hex cell = session.layout().cellAt(
        window.canvas().pageAt(window.canvas().viewport()->mapFromGlobal(globalPoint)));
    if (session.board().cells().contains(cell) && !session.selection.cells().contains(cell))
        session.selection.set({cell});
}

} // namespace

void showContextMenu(MainWindow& window, const QContextMenuEvent& event) {
    const bool isByMouse = event.reason() == QContextMenuEvent::Mouse;
    for (QWidget* widget = isByMouse ? window.childAt(event.pos()) : window.focusWidget(); widget;
         widget = widget->parentWidget()) {
        for (const ContextMenuSpec& each : window.workspaces().current().contextMenus()) {
            if (each.widget != widget->objectName())
                continue;
            if (isByMouse && widget == &window.canvas())
                selectCellAt(window, event.globalPos());
            auto* menu = new QMenu(&window);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            for (const QString& id : each.actions)
                id.isEmpty() ? void(menu->addSeparator()) : menu->addAction(window.action(id));
            return menu->popup(event.globalPos());
        }
    }
}

} // namespace hexfolio
