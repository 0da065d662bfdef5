#include "views/dialogs/command_search.h"

#include "views/widgets/appearance.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QTimer>
#include <QTreeWidget>

namespace hexfolio {

QString plainName(const QAction& action) {
    return action.iconText().remove(u'…');
}

CommandSearch::CommandSearch(const QMenuBar& menus, QWidget* parent)
    : QDialog(parent), m_query(new QLineEdit), m_list(new QTreeWidget) {
    setWindowTitle(tr("Find a Command"));
    for (const QAction* title : menus.actions()) {
        for (QAction* action : title->menu()->actions()) {
            if (!action->isSeparator() && !action->menu() && action->isVisible())
                m_commands << Command{plainName(*title), action};
        }
    }
    m_query->setObjectName("query");
    m_query->setPlaceholderText(tr("Type what you want to do"));
    m_query->setAccessibleName(m_query->placeholderText());
    m_query->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    m_list->setObjectName("matches");
    m_list->setAccessibleName(tr("Commands"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    stackIn(this, {m_query, m_list})->setContentsMargins(12, 12, 12, 12);
    connect(m_query, &QLineEdit::textChanged, this, &CommandSearch::showMatches);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandSearch::runCurrent);
    resize(560, 420);
    showMatches();
}

void CommandSearch::showMatches() {
    const QStringList words = m_query->text().split(' ', Qt::SkipEmptyParts);
    QList<Command> matches = m_commands;
    matches.removeIf([&](const Command& command) {
        const QString name = plainName(*command.action) + ' ' + command.menu + ' ' +
                             command.action->property(keywordsProperty).toString();
        return !std::all_of(words.begin(), words.end(),
                            [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); });
    });
    const auto rank = [first = words.value(0)](const Command& command) {
        const QString name = plainName(*command.action);
        return std::tuple(!command.action->isEnabled(), !name.startsWith(first, Qt::CaseInsensitive),
                          !name.contains(first, Qt::CaseInsensitive));
    };
    std::stable_sort(matches.begin(), matches.end(),
                     [&](const Command& a, const Command& b) { return rank(a) < rank(b); });
    m_list->clear();
    m_shown.clear();
    for (const auto& [menu, action] : std::as_const(matches)) {
        auto* row = new QTreeWidgetItem(
            m_list, {plainName(*action), menu, action->shortcut().toString(QKeySequence::NativeText)});
        row->setDisabled(!action->isEnabled());
        m_shown << action;
    }
    if (matches.isEmpty())
        (new QTreeWidgetItem(m_list, {tr("No command has that name.")}))->setFlags(Qt::ItemIsEnabled);
    else if (m_shown.first()->isEnabled())
        m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandSearch::runCurrent() {
    QAction* action = m_shown.value(m_list->indexOfTopLevelItem(m_list->currentItem()));
    if (!action || !action->isEnabled())
        return;
    accept();
    // Once this dialog has gone, since the command may open one of its own.
    QTimer::singleShot(0, action, &QAction::trigger);
}

void CommandSearch::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        return runCurrent();
    const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    if (step == 0)
        return QDialog::keyPressEvent(event);
    if (QTreeWidgetItem* next =
            m_list->topLevelItem(m_list->indexOfTopLevelItem(m_list->currentItem()) + step);
        next && !next->isDisabled())
        m_list->setCurrentItem(next);
}

} // namespace hexfolio
