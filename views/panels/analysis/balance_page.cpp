#include "model/drawing/charts/play_charts.h"
#include "model/exporting/reports/balance_files.h"
#include "model/records/diagram_editing.h"
#include "views/panels/analysis/analysis_pages.h"
#include "views/panels/analysis/chart_view.h"
#include "views/panels/panel_parts.h"
#include "views/tools/diagrams/diagram_commands.h"
#include "views/widgets/background_task.h"
#include "views/widgets/controls.h"
#include "views/widgets/file_dialogs.h"
#include "views/widgets/fold.h"
#include "views/widgets/layouts.h"

#include <QProgressBar>

namespace hexfolio {
namespace {

QString durationOf(double seconds) {
    return seconds < 55     ? tr("%1 seconds").arg(5 * std::max(1, qRound(seconds / 5)))
           : seconds < 5400 ? counted(qRound(seconds / 60), tr("%1 minute"), tr("%1 minutes"))
                            : tr("%1 hours").arg(qRound(seconds / 3600));
}

class BalancePanel : public QWidget {
public:
    BalancePanel(Session& session, BalanceStudy& study)
        : m_session(session), m_study(study),
          m_measure(commandButton({}, [this] { measureBalance(m_session, m_study); })),
          m_stop(commandButton(hexfolio::tr("Stop"), [this] { m_study.stop(); })),
          m_goOn(commandButton({}, [this] { m_study.goOn(); })),
          m_remedy(commandButton(hexfolio::tr("Try a remedy"), [this] { m_study.tryRemedies(); })),
          m_apply(commandButton({}, [this] { applyRemedy(); })),
          m_exports(rowOf(
              {commandButton(hexfolio::tr("Save as PDF…"), [this] { save("pdf", hexfolio::tr("PDF")); }),
               commandButton(hexfolio::tr("Save as CSV…"),
                             [this] { save("csv", hexfolio::tr("Spreadsheet")); })})),
          m_charts(new ChartView([this](const ChartColours& colours) { return charts(colours); },
                                 [this](const Chart::Link& link) { openGame(link); })) {
        m_summary->setObjectName("summary");
        m_summary->setWordWrap(true);
        m_summary->setMinimumWidth(1);
        m_stale->setObjectName("stale");
        m_remedyNote->setObjectName("remedies");
        m_apply->setObjectName("applyRemedy");
        m_charts->setObjectName("charts");
        m_earlier->setObjectName("earlier");
        m_earlier->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_earlier->setAccessibleName(hexfolio::tr("Compare with"));
        m_progress->setTextVisible(false);
        m_progress->setFixedHeight(6);
        setLook(m_measure, ButtonLook::Primary);
        setLook(m_apply, ButtonLook::Primary);
        stackIn(this, {m_summary, m_stale, m_progress, m_stop, m_measure, m_goOn, m_remedy, m_remedyNote,
                       m_apply, m_earlier, m_charts, m_clickHint, m_exports});
        connect(m_earlier, &QComboBox::activated, m_charts, &ChartView::refresh);
        connect(&study, &BalanceStudy::changed, this, [this] { showStudy(); });
        connect(&study, &BalanceStudy::changed, m_charts, &ChartView::refresh);
        whenShown(this, [this] { m_charts->refresh(); });
        followWhileShown(session, this, [this] { showStudy(); });
    }

private:
    const BalanceReport* latest() const {
        return m_study.reports().isEmpty() ? nullptr : &m_study.reports().last().report;
    }
    bool isStale() const {
        return latest() &&
               m_study.reports().last().basis != GameBasis(m_session.document(), m_session.picks().setup);
    }
    const BalanceReport* earlier() const {
        const qsizetype index = m_study.reports().size() - 2 - m_earlier->currentIndex();
        return index >= 0 && index + 1 < m_study.reports().size() ? &m_study.reports()[index].report
                                                                  : nullptr;
    }

    QList<Chart> charts(const ChartColours& colours) const {
        QList<Chart> all = latest() ? balanceCharts(*latest(), colours) : QList<Chart>();
        if (earlier() && latest()->stage != BalanceReport::Stage::Measuring)
            all.prepend(comparisonChart(*earlier(), *latest(), colours));
        return all;
    }

    QString summary() const {
        if (!latest())
            return hexfolio::tr(
                "A symmetric setup can still favour whoever moves first. The computer plays this "
                "game against itself for about a minute, and says whether a seat has an edge.");
        // A verdict that came and went with each game would sooner or later be wrong.
        return latest()->stage == BalanceReport::Stage::Measuring
                   ? hexfolio::tr("Measuring “%1”…").arg(latest()->setupName)
                   : verdictOn(*latest()).summary;
    }

    QString remedyNote() const {
        if (!m_study.remedies())
            return m_study.isBusy() && latest()->stage != BalanceReport::Stage::Measuring
                       ? hexfolio::tr("Trying the usual remedies…")
                       : QString();
        QStringList lines;
        for (const Remedy& remedy : m_study.remedies()->tried) {
            const BalanceRun& run = remedy.report.runs.last();
            QStringList shares;
            for (const engine::Seat team : remedy.report.teams())
                shares << remedy.report.teamName(team) + ' ' +
                              percentOf(double(run.wins[team].count) / double(run.games));
            lines << hexfolio::tr("%1: of %2 at %4, the wins were then %3.")
                         .arg(remedy.name,
                              counted(run.games, hexfolio::tr("%1 game"), hexfolio::tr("%1 games")),
                              shares.join(", "), remedy.report.strengthKey(run));
        }
        if (!m_study.remedies()->isBestWorthwhile)
            lines << hexfolio::tr("None of the usual remedies made the game much more level. Try other "
                                  "pieces, another setup or another way to win.");
        return lines.join('\n');
    }

    void listEarlierReports() {
        QStringList names;
        for (qsizetype index = m_study.reports().size() - 2; index >= 0; --index) {
            const qsizetype age = m_study.reports().size() - 1 - index;
            names << (age == 1 ? hexfolio::tr("Compare with the last report, on %1")
                               : hexfolio::tr("Compare with %1, %2 reports ago"))
                         .replace("%2", QString::number(age))
                         .arg(m_study.reports()[index].report.setupName);
        }
        names << hexfolio::tr("No comparison");
        if (std::exchange(m_earlierNames, names) == names)
            return;
        m_earlier->clear();
        m_earlier->addItems(names);
    }

    void showStudy() {
        const bool isBusy = m_study.isBusy();
        const bool isFresh = latest() && !isBusy && !isStale();
        const bool hasGames = latest() && !latest()->runs.isEmpty() && !isBusy;
        m_summary->setText(summary());
        m_summary->setForegroundRole(latest() && !isStale() ? QPalette::WindowText : mutedRole);
        m_stale->setVisible(isStale());
        m_progress->setVisible(isBusy);
        m_progress->setValue(qRound(100 * m_study.done()));
        m_stop->setVisible(isBusy);
        m_measure->setText(latest() ? hexfolio::tr("Measure again") : hexfolio::tr("Measure the balance"));
        m_measure->setVisible(!isBusy && (!isFresh || latest()->stage != BalanceReport::Stage::AsPlanned));
        const FurtherGames further = isFresh ? furtherGamesFor(*latest()) : FurtherGames();
        m_goOn->setText(hexfolio::tr("Go on, for about %1").arg(durationOf(further.seconds)));
        m_goOn->setVisible(!further.plan.runs.isEmpty());
        m_remedy->setVisible(isFresh && !m_study.remedies() && !remediesFor(*latest()).isEmpty());
        m_remedyNote->setText(isStale() ? QString() : remedyNote());
        m_remedyNote->setVisible(!m_remedyNote->text().isEmpty());
        m_apply->setVisible(isFresh && m_study.remedies() && m_study.remedies()->isBestWorthwhile);
        m_apply->setText(m_study.remedies() ? m_study.remedies()->tried.value(0).name : QString());
        listEarlierReports();
        m_earlier->setVisible(hasGames && m_study.reports().size() > 1);
        m_clickHint->setVisible(hasGames && isFresh);
        m_exports->setVisible(hasGames);
    }

    void applyRemedy() {
        const Remedy remedy = m_study.remedies()->tried.first();
        if (m_session.check(m_session.model.edit(hexfolio::tr("Apply Remedy"), remedy.apply)))
            measureBalance(m_session, m_study);
    }

    void openGame(const Chart::Link& link) {
        if (isStale())
            return emit m_session.refused(
                hexfolio::tr("That game was played before the change. Measure again to open one."));
        const Id<Setup> setup = m_session.picks().setup;
        Result<Diagram> game = awaitWithProgress(
            window(), hexfolio::tr("Playing the game again…"),
            [report = *latest(), link](Progress& progress) {
                return gameOf(report, report.runs[link.series], link.number, progress);
            },
            OnCancel::Leave);
        if (!game) {
            m_session.check(isCancellation(game.error()) ? Status() : game.error());
            return;
        }
        game->setup = setup;
        Id<Diagram> added;
        if (!m_session.check(m_session.model.edit(
                hexfolio::tr("Open Game"), [&](Document& document) { added = addDiagram(document, *game); })))
            return;
        m_session.show(added);
        showFrame(m_session, std::numeric_limits<int>::max());
    }

    void save(const QString& suffix, const QString& kind) {
        const QString path = askToSave(
            window(), "exports", hexfolio::tr("Save the Balance Report"),
            fileNameFrom(hexfolio::tr("%1 balance").arg(m_session.document().title).trimmed()), kind, suffix);
        if (path.isEmpty())
            return;
        const Status written = awaitWithProgress(
            window(), hexfolio::tr("Saving the report…"),
            [now = latest(), before = earlier(), path](Progress& progress) {
                return writeBalance(*now, before, path, progress);
            },
            OnCancel::Wait);
        if (m_session.check(written))
            m_session.report(hexfolio::tr("The report is saved as %1.").arg(QDir::toNativeSeparators(path)),
                             {});
    }

    Session& m_session;
    BalanceStudy& m_study;
    QLabel* m_summary = plainLabel();
    QLabel* m_stale = noteLabel(
        hexfolio::tr("This report is stale: the rules or the setup are not those that it measured."),
        warningRole);
    QLabel* m_remedyNote = noteLabel({}, QPalette::WindowText);
    QLabel* m_clickHint = noteLabel(hexfolio::tr("Click any bar to open such a game in Diagrams."));
    QProgressBar* m_progress = new QProgressBar;
    QComboBox* m_earlier = new QComboBox;
    QStringList m_earlierNames;
    QPushButton* m_measure;
    QPushButton* m_stop;
    QPushButton* m_goOn;
    QPushButton* m_remedy;
    QPushButton* m_apply;
    QWidget* m_exports;
    ChartView* m_charts;
};

} // namespace

void measureBalance(Session& session, BalanceStudy& study) {
    session.check(study.measure(session.document(), session.picks().setup, BalancePlan::of()));
}

QWidget* balancePage(Session& session, BalanceStudy& study) {
    return inspectorPage({new Fold("balance", tr("Balance"), {new BalancePanel(session, study)})});
}

} // namespace hexfolio
