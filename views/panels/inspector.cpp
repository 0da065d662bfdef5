#include "views/panels/inspector.h"

#include "views/panels/entry_panel.h"
#include "views/widgets/controls.h"
#include "views/widgets/fold.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>
#include <QStackedWidget>

namespace hexfolio {

Inspector::Inspector(Session& session, QList<InspectorTab> tabs)
    : m_session(session), m_tabs(std::move(tabs)), m_pages(m_tabs.size()), m_stack(new QStackedWidget) {
    auto* group = new QButtonGroup(this);
    QList<QWidget*> buttons;
    for (const InspectorTab& tab : std::as_const(m_tabs)) {
        auto* button = new QPushButton(tab.name);
        button->setCheckable(true);
        button->setChecked(buttons.isEmpty());
        button->setFocusPolicy(Qt::TabFocus);
        setLook(button, ButtonLook::Tab);
        button->setMinimumWidth(button->fontMetrics().horizontalAdvance(tab.name) + 12);
        group->addButton(button, int(buttons.size()));
        buttons << button;
    }
    QWidget* strip = rowOf(buttons);
    strip->layout()->setContentsMargins(10, 6, 10, 6);
    strip->layout()->setSpacing(2);
    stackIn(this, {strip, separator(Qt::Horizontal), m_stack})->setSpacing(0);
    connect(group, &QButtonGroup::idClicked, this, &Inspector::showTab);
    connect(&session, &Session::foldWanted, this, [this, group](const QString& id) {
        for (int index = 0; index < m_tabs.size(); ++index) {
            if (!m_tabs[index].folds.contains(id))
                continue;
            group->button(index)->click();
            auto* fold = m_pages[index]->findChild<Fold*>(id);
            fold->open();
            if (auto* entries = fold->findChild<EntryPanel*>())
                entries->focusOn("name");
        }
    });
    showTab(0);
}

void Inspector::showTab(int index) {
    // This ends any typing. Left alone, the focus would jump to the new page's first heading.
    if (QWidget* focused = window()->focusWidget(); m_stack->isAncestorOf(focused))
        focused->clearFocus();
    if (!m_pages[index]) {
        m_pages[index] = m_tabs[index].create(m_session);
        m_stack->addWidget(m_pages[index]);
    }
    m_stack->setCurrentWidget(m_pages[index]);
}

} // namespace hexfolio
