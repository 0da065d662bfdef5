#pragma once

#include "model/exporting/preflight/preflight.h"
#include "views/panels/print/export_plan.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace hexfolio {

/// The flaws of a plan's job, looked for on another thread after every layout.
class PreflightList : public QWidget {
    Q_OBJECT

public:
    explicit PreflightList(const ExportPlan& plan);

    /// Whether the list is that of the plan as it is now.
    bool isSettled() const { return !m_plan.isBusy() && !m_task.isBusy(); }

signals:
    void spotChosen(const QRectF& box, qsizetype sheet);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void start();
    void list(const QList<Finding>& findings);

    const ExportPlan& m_plan;
    QLabel* m_summary;
    QVBoxLayout* m_rows;
    /// Says "Checking…" once that takes more than a moment.
    QTimer m_patience;
    LatestTask<QList<Finding>> m_task;
};

} // namespace hexfolio
