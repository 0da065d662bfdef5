#pragma once

#include <QKeySequence>
#include <QList>

#include <functional>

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

using Keys = QList<QKeySequence>;

/// The platform's own keys, and one that works everywhere.
inline Keys keysFor(QKeySequence::StandardKey standard, const char* also) {
    Keys keys = QKeySequence::keyBindings(standard);
    keys.removeAll(QKeySequence(also));
    return Keys{QKeySequence(also)} + keys;
}

inline Keys key(const char* text) {
    return {QKeySequence(text)};
}

QList<MenuSpec> menuTable(MainWindow& window);
MenuSpec editMenu(MainWindow& window);
MenuSpec diagramMenu(MainWindow& window);

} // namespace hexfolio
