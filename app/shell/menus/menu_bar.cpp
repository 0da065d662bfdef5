#include "app/shell/menus/menu_bar.h"

#include "app/shell/files/recent_files.h"
#include "app/shell/main_window.h"
#include "app/shell/menus/actions.h"
#include "views/dialogs/command_search.h"
#include "views/panels/panel_parts.h"
#include "views/widgets/appearance.h"
#include "views/widgets/controls.h"

#include <QDir>
#include <QMenuBar>

namespace hexfolio {
namespace {

QAction* makeAction(const ActionSpec& spec, MainWindow& window) {
    auto* action = new QAction(spec.text, &window);
    action->setObjectName(spec.id);
    action->setProperty(keywordsProperty, spec.keywords);
    action->setShortcuts(spec.shortcuts);
    action->setCheckable(bool(spec.isChecked));
    action->setIconVisibleInMenu(false);
    // On macOS, Qt would take any entry that begins with "Setup" for the preferences, and move it.
    if (spec.isChecked)
        action->setMenuRole(QAction::NoRole);
    if (!spec.icon.isEmpty())
        action->setIcon(themedIcon(spec.icon));
    if (!spec.shortcuts.isEmpty())
        action->setToolTip(action->toolTip() + " (" +
                           spec.shortcuts.first().toString(QKeySequence::NativeText) + ')');
    const auto update = [action, spec] {
        const bool isEnabled = !spec.isEnabled || spec.isEnabled();
        action->setVisible(isEnabled || !spec.hidesWhenDisabled);
        action->setEnabled(isEnabled);
        action->setChecked(spec.isChecked && spec.isChecked());
    };
    if (spec.run)
        QObject::connect(action, &QAction::triggered, action, spec.run);
    QObject::connect(action, &QAction::triggered, action, update);
    QObject::connect(&window.session().model.history(), &QUndoStack::indexChanged, action, update);
    follow(window.session(), action, update);
    return action;
}

/// "Undo Paint Forest"
void nameTheStep(QAction* action, QUndoStack& history, void (QUndoStack::*signal)(const QString&)) {
    QObject::connect(&history, signal, action, [action, verb = action->text()](const QString& step) {
        action->setText(step.isEmpty() ? verb : verb + ' ' + plainMenuText(step).simplified());
    });
}

/// "Export Again to board.pdf", since it asks no questions.
void nameTheLastExport(MainWindow& window) {
    QAction* action = window.action("export-again");
    const auto update = [&window, action, plain = action->text()] {
        const QString name = window.exports().lastFileName();
        action->setText(name.isEmpty() ? plain : tr("Export A&gain to %1").arg(plainMenuText(name)));
    };
    QObject::connect(&window.exports(), &Exports::finished, action, update);
    QObject::connect(&window.files(), &DocumentFiles::changed, action, update);
}

void attachRecentFiles(MainWindow& window) {
    auto* menu = new QMenu(&window);
    QAction* action = window.action("recent");
    menu->setTitle(action->text());
    action->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &window] {
        menu->clear();
        for (const QString& path : recentFiles())
            menu->addAction(plainMenuText(QDir::toNativeSeparators(path)), &window,
                            [path, &window] { window.imports().open(path); });
        if (menu->isEmpty())
            menu->addAction(tr("No recent files"))->setEnabled(false);
    });
}

} // namespace

void installMenuBar(MainWindow& window) {
    for (const MenuSpec& spec : menuTable(window)) {
        QMenu* menu = window.menuBar()->addMenu(spec.title);
        for (const QList<ActionSpec>& group : spec.groups) {
            if (!menu->isEmpty())
                menu->addSeparator();
            for (const ActionSpec& action : group)
                menu->addAction(makeAction(action, window));
        }
    }
    nameTheStep(window.action("undo"), window.session().model.history(), &QUndoStack::undoTextChanged);
    nameTheStep(window.action("redo"), window.session().model.history(), &QUndoStack::redoTextChanged);
    nameTheLastExport(window);
    attachRecentFiles(window);
}

} // namespace hexfolio
