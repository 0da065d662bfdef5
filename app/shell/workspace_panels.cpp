#include "app/shell/workspace_panels.h"

#include "app/shell/bars.h"
#include "app/shell/main_window.h"
#include "views/panels/panel_parts.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>

namespace hexfolio {
namespace {

QWidget* perWorkspace(MainWindow& window, const std::function<QWidget*(const Workspace::Panels&)>& create) {
    auto* holder = new QWidget;
    QVBoxLayout* layout = stackIn(holder, {});
    const auto made = std::make_shared<QMap<Workspace*, QWidget*>>();
    follow(window.session(), holder, [=, &window] {
        Workspace* current = &window.workspaces().current();
        // The last one goes first, or the window would grow to hold both.
        for (auto widget = made->cbegin(); widget != made->cend(); ++widget) {
            if (widget.key() != current)
                (*widget)->hide();
        }
        if (current->ownView())
            return;
        if (!made->contains(current))
            layout->addWidget((*made)[current] = create(current->panels()));
        made->value(current)->show();
    });
    return holder;
}

} // namespace

QWidget* workspaceFooter(MainWindow& window) {
    return perWorkspace(window, [&window](const Workspace::Panels& panels) {
        auto* footer = new QWidget;
        stackIn(footer, panels.footer ? QList{separator(Qt::Horizontal), panels.footer(window.session())}
                                      : QList<QWidget*>())
            ->setSpacing(0);
        return footer;
    });
}

QWidget* workspaceInspector(MainWindow& window) {
    QWidget* holder = perWorkspace(window, [&window](const Workspace::Panels& panels) {
        QWidget* inspector =
            panels.tabs.isEmpty() ? new QWidget : new Inspector(window.session(), panels.tabs);
        inspector->setFixedWidth(panels.tabs.isEmpty() ? 0 : panels.inspectorWidth);
        return inspector;
    });
    holder->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return holder;
}

QWidget* workspaceStrip(MainWindow& window) {
    QWidget* strips = perWorkspace(window, [&window](const Workspace::Panels& panels) {
        return panels.strip ? panels.strip(window.session()) : rowOf({});
    });
    auto* column = new QWidget;
    QVBoxLayout* layout = stackIn(column, {optionBar(window, Qt::Vertical), strips});
    layout->setSpacing(0);
    layout->setStretch(1, 1);
    column->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    QWidget* line = separator(Qt::Vertical);
    QWidget* row = rowOf({column, line});
    row->layout()->setSpacing(0);
    follow(window.session(), row,
           [line, &window] { line->setVisible(bool(window.workspaces().current().panels().strip)); });
    return row;
}

} // namespace hexfolio
