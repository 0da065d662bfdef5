#pragma once

#include "model/exporting/preflight/preflight.h"
#include "views/panels/print/export_plan.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace hexfolio {

/// The flaws of a plan's job, looked for on another thread after every layout.
class PreflightList : public QWidget {
    Q_OBJECT

public:
    explicit PreflightList(const ExportPlan& plan);
    ~PreflightList() override;

    /// Whether the list is that of the plan as it is now.
    bool isSettled() const { return !m_plan.isBusy() && !m_progress; }

signals:
    void spotChosen(const QRectF& box, qsizetype sheet);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void start();
    void finish();

    const ExportPlan& m_plan;
    QLabel* m_summary;
    QVBoxLayout* m_rows;
    /// Of the search under way. It is cancelled when that is already out of date.
    std::shared_ptr<Progress> m_progress;
    QFutureWatcher<QList<Flaw>> m_watcher;
};

} // namespace hexfolio
