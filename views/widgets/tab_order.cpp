#include "views/widgets/tab_order.h"

#include <QLayout>
#include <QScrollArea>

namespace hexfolio {
namespace {

void addControls(QWidget* widget, QList<QWidget*>& controls);

void addControls(QLayout* layout, QList<QWidget*>& controls) {
    for (int index = 0; index < layout->count(); ++index) {
        if (QLayoutItem* item = layout->itemAt(index); item->widget())
            addControls(item->widget(), controls);
        else if (item->layout())
            addControls(item->layout(), controls);
    }
}

void addControls(QWidget* widget, QList<QWidget*>& controls) {
    if (!widget->isVisible() || !widget->isEnabled())
        return;
    if (const auto* area = qobject_cast<QScrollArea*>(widget); area && area->widget())
        addControls(area->widget(), controls);
    else if (widget->layout())
        addControls(widget->layout(), controls);
    else if (widget->focusPolicy() & Qt::TabFocus)
        controls << widget;
}

} // namespace

bool focusAlongLayout(QWidget& window, bool isForward) {
    QList<QWidget*> controls;
    addControls(&window, controls);
    if (controls.isEmpty())
        return false;
    QWidget* current = window.focusWidget();
    while (current && !controls.contains(current))
        current = current->parentWidget();
    const qsizetype from = current ? controls.indexOf(current) : isForward ? -1 : 0;
    controls[(from + (isForward ? 1 : controls.size() - 1)) % controls.size()]->setFocus(
        isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace hexfolio
