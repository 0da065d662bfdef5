#include "views/widgets/layouts.h"

#include <QBoxLayout>

namespace hexfolio {

QWidget* rowOf(const QList<QWidget*>& widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return row;
}

QVBoxLayout* stackIn(QWidget* parent, const QList<QWidget*>& widgets) {
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return layout;
}

} // namespace hexfolio
