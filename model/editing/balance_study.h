#pragma once

#include "model/analysis/balance/remedies.h"
#include "model/editing/game_basis.h"
#include "model/editing/latest_task.h"

#include <mutex>

namespace hexfolio {

/// This measures balance on other threads, and keeps the reports so that they can be compared.
class BalanceStudy : public QObject {
    Q_OBJECT

public:
    BalanceStudy();

    struct Kept {
        BalanceReport report;
        GameBasis basis;
    };

    Status measure(const Document& document, Id<Setup> setup, const BalancePlan& plan);
    void goOn();
    void tryRemedies();
    /// The games that are over are kept.
    void stop();
    void forget();

    /// The latest comes last.
    const QList<Kept>& reports() const { return m_reports; }
    /// These are for the latest report, once they have been tried.
    const std::optional<RemedyTrial>& remedies() const { return m_remedies; }
    bool isBusy() const { return m_task.isBusy(); }
    /// This runs from 0 to 1.
    double done() const { return m_done; }

signals:
    void changed();
    void failed(const QString& problem);

private:
    /// This is shared with the work, which may outlive the study.
    struct Live {
        std::mutex mutex;
        std::optional<BalanceReport> report;
        /// It is null except while the work runs.
        const Progress* progress = nullptr;
    };
    struct Outcome {
        std::optional<BalanceReport> report;
        std::optional<RemedyTrial> remedies;
        QString problem;
    };

    void play(const BalancePlan& plan);
    void start(const std::function<Outcome(Progress&, Live&)>& work);
    void poll();
    void take(const Outcome& outcome);

    QList<Kept> m_reports;
    std::optional<RemedyTrial> m_remedies;
    std::shared_ptr<Live> m_live;
    double m_done = 0;
    QTimer m_poll;
    LatestTask<Outcome> m_task;
};

} // namespace hexfolio
