#pragma once

#include <QDialog>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace hexfolio {

/// An action may hold more words to be found by, in a property of this name.
constexpr const char* keywordsProperty = "keywords";

/// Finds any command of the menus by a few letters of its name, and runs it.
class CommandSearch : public QDialog {
    Q_OBJECT

public:
    CommandSearch(const QMenuBar& menus, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showMatches();
    void runCurrent();

    struct Command {
        QString menu;
        QAction* action;
    };
    QList<Command> m_commands;
    QList<QAction*> m_shown;
    QLineEdit* m_query;
    QTreeWidget* m_list;
};

/// A menu's or an action's text without its mnemonic and its dots.
QString plainName(const QAction& action);

} // namespace hexfolio
