#pragma once

#include <QKeySequence>
#include <QStringList>

#include <functional>

namespace hexfolio {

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
    /// Find a Command also finds it by these words, which are never shown.
    QString keywords;
};

struct MenuSpec {
    QString title;
    /// A separator goes between groups.
    QList<QList<ActionSpec>> groups;
};

struct ContextMenuSpec {
    /// The object name of a widget, or of one that holds it.
    QString widget;
    /// These are ids of actions, and an empty one is a separator.
    QStringList actions;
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

} // namespace hexfolio
