#include "views/panels/print/preflight_list.h"

#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"
#include "views/widgets/wrapping_button.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace hexfolio {
namespace {

constexpr int mostRows = 40;

QPalette::ColorRole roleOf(const Finding& finding) {
    return finding.level == Finding::Level::Error ? problemRole : warningRole;
}

} // namespace

PreflightList::PreflightList(const ExportPlan& plan)
    : m_plan(plan), m_summary(noteLabel()), m_task([this](const QList<Finding>& findings) { list(findings); },
                                                   [](const Diagnostic& problem) {
                                                       Finding finding;
                                                       finding.level = Finding::Level::Warning;
                                                       finding.message = problem.message;
                                                       return QList{finding};
                                                   }) {
    setObjectName("preflight");
    m_summary->setObjectName("preflightSummary");
    auto* rows = new QWidget;
    m_rows = stackIn(rows, {});
    m_rows->setAlignment(Qt::AlignTop);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(rows);
    stackIn(this, {headingLabel(tr("Preflight")), m_summary, scroller})->setStretch(2, 1);

    connect(&plan, &ExportPlan::changed, this, [this] {
        m_task.cancel();
        m_patience.start(300);
        // What it points at may be about to move.
        m_rows->parentWidget()->setEnabled(false);
    });
    connect(&plan, &ExportPlan::laidOut, this, &PreflightList::start);
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_summary->setText(tr("Checking…"));
        m_summary->setForegroundRole(mutedRole);
    });
}

void PreflightList::showEvent(QShowEvent*) {
    start();
}

void PreflightList::hideEvent(QHideEvent*) {
    m_task.cancel();
}

void PreflightList::start() {
    if (m_plan.isBusy() || !isVisible() || (!m_plan.job() && m_plan.problem().isEmpty()))
        return;
    m_patience.start(300);
    const Result<Job> job = m_plan.job() ? Result<Job>(*m_plan.job()) : Diagnostic{m_plan.problem()};
    m_task.start([document = m_plan.document(), options = m_plan.options, job](Progress& progress) {
        return preflight(document, options, job, progress);
    });
}

void PreflightList::list(const QList<Finding>& findings) {
    m_patience.stop();
    const bool hasOtherWarnings = findings.isEmpty() && m_plan.job() && !m_plan.job()->warnings.isEmpty();
    m_summary->setText(hasOtherWarnings ? tr("The artwork is fine. See the note under the preview.")
                                        : summaryOf(findings));
    m_summary->setForegroundRole(findings.isEmpty() ? mutedRole : roleOf(findings.first()));
    while (m_rows->count() > 0)
        delete m_rows->itemAt(0)->widget();
    for (const Finding& finding : findings.mid(0, mostRows)) {
        QWidget* row =
            finding.spot
                ? wrappingButton(finding.message,
                                 finding.level == Finding::Level::Error ? problemRole : QPalette::WindowText,
                                 [this, spot = *finding.spot] { emit spotChosen(spot.box, spot.sheet); })
                : noteLabel(finding.message, roleOf(finding));
        row->setObjectName("flaw");
        row->setToolTip(finding.spot ? tr("Show where") : QString());
        m_rows->addWidget(row);
    }
    if (findings.size() > mostRows)
        m_rows->addWidget(noteLabel(tr("And %1 more.").arg(QLocale().toString(findings.size() - mostRows))));
    m_rows->parentWidget()->setEnabled(true);
}

} // namespace hexfolio
