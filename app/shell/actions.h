#pragma once

#include <QKeySequence>
#include <QList>

#include <functional>

class QAction;

namespace hexfolio {

class MainWindow;

/// Something that the user can ask for. Menus, buttons and shortcuts are all made from these.
struct ActionSpec {
    QString id;
    QString text;
    QList<QKeySequence> shortcuts;
    std::function<void()> run;
    /// Unset where it always is.
    std::function<bool()> isEnabled;
    /// Set for a switch.
    std::function<bool()> isChecked;
    QString icon;
    bool hidesWhenDisabled = false;
};

struct MenuSpec {
    QString title;
    /// A separator goes between groups.
    QList<QList<ActionSpec>> groups;
};

QList<MenuSpec> menuTable(MainWindow& window);
MenuSpec diagramMenu(MainWindow& window);

/// Builds the menu bar, and keeps each action's state in step with the session.
void installActions(MainWindow& window);

} // namespace hexfolio
