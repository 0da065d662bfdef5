#include "model/editing/balance_study.h"

#include <QScopeGuard>

namespace hexfolio {

BalanceStudy::BalanceStudy()
    : m_task([this](const Outcome& outcome) { take(outcome); },
             [](const Diagnostic& problem) { return Outcome{.problem = problem.message}; }) {
    m_poll.setInterval(300);
    connect(&m_poll, &QTimer::timeout, this, &BalanceStudy::poll);
}

Status BalanceStudy::measure(const Document& document, Id<Setup> setup, const BalancePlan& plan) {
    const GameBasis basis(document, setup);
    const auto referee = Referee::create(document, basis.setup);
    const Result<BalanceReport> report = referee ? startBalance(*referee, basis.setup.name) : referee.error();
    if (!report)
        return report.error();
    stop();
    constexpr qsizetype mostKept = 8;
    m_reports.removeIf([&](const Kept& kept) { return kept.basis == basis || kept.report.runs.isEmpty(); });
    m_reports = m_reports.mid(std::max<qsizetype>(0, m_reports.size() - mostKept + 1));
    m_reports << Kept{*report, basis};
    play(plan);
    return {};
}

void BalanceStudy::goOn() {
    play(furtherGamesFor(m_reports.last().report).plan);
}

void BalanceStudy::play(const BalancePlan& plan) {
    m_reports.last().report.stage = BalanceReport::Stage::Measuring;
    start([plan, before = m_reports.last().report](Progress& progress, Live& live) {
        BalanceReport report = before;
        playBalance(report, plan, progress, [&live](const BalanceReport& sofar) {
            const std::scoped_lock lock(live.mutex);
            live.report = sofar;
        });
        return Outcome{report};
    });
}

void BalanceStudy::tryRemedies() {
    start([kept = m_reports.last()](Progress& progress, Live&) {
        return Outcome{{}, hexfolio::tryRemedies(kept.report, kept.basis.setup.id, progress)};
    });
}

void BalanceStudy::start(const std::function<Outcome(Progress&, Live&)>& work) {
    m_remedies.reset();
    m_done = 0;
    m_live = std::make_shared<Live>();
    m_task.start([work, live = m_live](Progress& progress) {
        const auto showProgress = [&](const Progress* shown) {
            const std::scoped_lock lock(live->mutex);
            live->progress = shown;
        };
        showProgress(&progress);
        const auto hideProgress = qScopeGuard([&] { showProgress(nullptr); });
        return work(progress, *live);
    });
    m_poll.start();
    emit changed();
}

void BalanceStudy::poll() {
    {
        const std::scoped_lock lock(m_live->mutex);
        m_done = m_live->progress ? std::max(m_done, m_live->progress->done()) : m_done;
        if (m_live->report)
            m_reports.last().report = *std::exchange(m_live->report, {});
    }
    emit changed();
}

void BalanceStudy::take(const Outcome& outcome) {
    m_poll.stop();
    BalanceReport& report = m_reports.last().report;
    report = outcome.report.value_or(report);
    if (report.stage == BalanceReport::Stage::Measuring)
        report.stage = BalanceReport::Stage::Unplanned;
    m_remedies = outcome.remedies;
    emit changed();
    if (!outcome.problem.isEmpty())
        emit failed(outcome.problem);
}

void BalanceStudy::stop() {
    if (!isBusy())
        return;
    poll();
    m_task.cancel();
    take({});
}

void BalanceStudy::forget() {
    stop();
    m_reports.clear();
    m_remedies.reset();
    emit changed();
}

} // namespace hexfolio
