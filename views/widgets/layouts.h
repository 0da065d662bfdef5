#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace hexfolio {

/// Widgets side by side, sharing the width.
QWidget* rowOf(const QList<QWidget*>& widgets);

/// Widgets one above the other.
QVBoxLayout* stackIn(QWidget* parent, const QList<QWidget*>& widgets);

} // namespace hexfolio
