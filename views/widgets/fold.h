#pragma once

#include <QWidget>

namespace hexfolio {

/// A titled group of an inspector, which folds away and remembers that it did.
class Fold : public QWidget {
    Q_OBJECT

public:
    /// `id` names it in the settings.
    Fold(const QString& id, const QString& title, const QList<QWidget*>& contents);

    void open();
};

/// A scrolling column of folds.
QWidget* inspectorPage(const QList<QWidget*>& folds);

void scrollIntoView(QWidget* widget);

} // namespace hexfolio
