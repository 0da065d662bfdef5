#include "model/analysis/balance/proving.h"
#include "model/drawing/charts/play_charts.h"
#include "model/records/judging.h"
#include "model/records/writing/move_forms.h"
#include "model/rules/wording/nouns.h"
#include "views/panels/analysis/analysis_pages.h"
#include "views/panels/analysis/chart_view.h"
#include "views/panels/panel_parts.h"
#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/widgets/background_task.h"
#include "views/widgets/controls.h"
#include "views/widgets/fold.h"
#include "views/widgets/layouts.h"

namespace hexfolio {
namespace {

constexpr double secondsToProve = 30;

Mark markOf(const Suggestion& suggestion) {
    return {.kind = suggestion.route.size() > 1 ? Mark::Kind::Arrow : Mark::Kind::Ring,
            .path = suggestion.route};
}

QWidget* suggestionRow(DiagramAnalysis& analysis, qsizetype index) {
    Session& session = analysis.session();
    const auto suggestion = [&analysis, index] {
        const auto position = analysis.position();
        return position ? position->advice.best.value(index) : Suggestion();
    };
    QLabel* chance = plainLabel({}, mutedRole);
    chance->setFixedWidth(chance->fontMetrics().horizontalAdvance("99%") + 4);
    QLabel* move = noteLabel({}, QPalette::WindowText);
    move->setObjectName("move");
    QToolButton* play = iconButton("play-move", tr("Play this move"));
    QToolButton* mark = iconButton("arrow", tr("Keep it as a mark"));
    play->setObjectName("playIt");
    mark->setObjectName("markIt");
    QObject::connect(play, &QToolButton::clicked, play,
                     [&session, suggestion] { playMoveText(session, suggestion().text); });
    QObject::connect(mark, &QToolButton::clicked, mark, [&session, suggestion] {
        Mark drawn = markOf(suggestion());
        drawn.brush = diagramPicks(session).brush;
        drawMark(session, drawn, tr("Mark Suggestion"), {});
    });
    QWidget* row = rowOf({chance, move, play, mark});
    row->setObjectName("suggestion-" + QString::number(index + 1));
    row->layout()->setSpacing(2);
    static_cast<QBoxLayout*>(row->layout())->setStretch(1, 1);
    // The row keeps its room, so that what is below it does not jump while the computer thinks.
    row->setMinimumHeight(play->sizeHint().height());
    followWhileShown(session, row, [=] {
        const Suggestion shown = suggestion();
        chance->setText(shown.text.isEmpty() ? QString() : chanceText(shown.chance));
        move->setText(shown.shownText());
        play->setVisible(!shown.text.isEmpty());
        mark->setVisible(!shown.route.isEmpty());
    });
    return row;
}

QWidget* bestMoves(DiagramAnalysis& analysis) {
    QLabel* note = noteLabel();
    note->setObjectName("adviceNote");
    followWhileShown(analysis.session(), note, [note, &analysis] {
        const auto position = analysis.position();
        note->setText(!position                     ? tr("Thinking…")
                      : position->problem.isEmpty() ? tr("These estimate the mover’s chance of winning.")
                                                    : position->problem);
    });
    return new Fold(
        "best_moves", tr("Best moves"),
        {note, suggestionRow(analysis, 0), suggestionRow(analysis, 1), suggestionRow(analysis, 2)});
}

QWidget* whoIsAhead(DiagramAnalysis& analysis) {
    Session& session = analysis.session();
    const auto make = [&analysis, &session](const ChartColours& colours) {
        const auto fortunes = analysis.fortunes();
        return fortunes && !fortunes->lines.isEmpty() && fortunes->lastFrame > 0
                   ? QList{fortunesChart(*fortunes, diagramPicks(session).frame, session.document(), colours)}
                   : QList<Chart>();
    };
    auto* graph =
        new ChartView(make, [&session](const Chart::Link& link) { showFrame(session, int(link.number)); });
    graph->setObjectName("fortunes");
    QLabel* note = noteLabel();
    note->setObjectName("turningPoints");
    followWhileShown(session, note, [=, &analysis, &session] {
        graph->refresh();
        const auto replay = pickedReplay(session);
        const auto fortunes = analysis.fortunes();
        QStringList moves;
        for (const int frame : fortunes ? fortunes->turningPoints : QList<int>())
            moves << frameName(*replay->tree(), replay->momentAt(std::min(frame, replay->lastFrame())),
                               session.document());
        note->setText(!replay || replay->lastFrame() == 0
                          ? tr("Once the diagram has moves, a graph shows how the game went.")
                      : !fortunes                 ? tr("Going through the game…")
                      : fortunes->lines.isEmpty() ? tr("The rules cannot play this game.")
                      : moves.isEmpty()
                          ? tr("This is an estimate. No one move turned the game.")
                          : tr("This is an estimate. The game turned at %1.").arg(listed(moves, tr("and"))));
    });
    return new Fold("who_is_ahead", tr("Who is ahead"), {graph, note});
}

Result<QString> proofOf(const Document& document, const Diagram& diagram, Moment moment, bool checksLine,
                        Progress& progress) {
    if (checksLine) {
        const Result<TacticCheck> check =
            checkTactic(document, diagram, moment.frame, secondsToProve, progress, moment.line);
        return check ? Result<QString>(check->summary) : check.error();
    }
    const auto referee = refereeAt(document, diagram, moment.frame, moment.line);
    if (!referee)
        return referee.error();
    // A quick win is shown at once, though the list of other wins may then be short.
    Solved solved = solvePosition(**referee, 0, 2, progress);
    if (solved.solution.result == engine::Solution::Result::Unknown)
        solved = solvePosition(**referee, 0, secondsToProve, progress);
    return solved.winningMoves.isEmpty()
               ? solved.summary
               : tr("%1 These win: %2.").arg(solved.summary, solved.winningMoves.join("; "));
}

QWidget* proofs(Session& session) {
    QLabel* answer = noteLabel({}, QPalette::WindowText);
    answer->setObjectName("proof");
    // An answer is about one frame of one game, and goes when another is shown.
    const auto subject = std::make_shared<std::tuple<std::shared_ptr<const Replay>, int, Id<Setup>, Rules>>();
    const auto shown = [&session] {
        return std::tuple(pickedReplay(session), diagramPicks(session).frame, session.picks().setup,
                          session.document().rules);
    };
    const auto prove = [=, &session](bool checksLine) {
        const Diagram* picked = pickedDiagram(session);
        const Result<QString> proof = awaitWithProgress(
            answer->window(), tr("Looking for a proof, for up to half a minute…"),
            std::bind_front(
                proofOf, session.document(), picked ? *picked : Diagram{.setup = session.picks().setup},
                picked ? Moment{diagramPicks(session).line, diagramPicks(session).frame} : Moment(),
                checksLine),
            OnCancel::Leave);
        *subject = shown();
        answer->setText(proof ? *proof
                        : isCancellation(proof.error())
                            ? tr("The result is unknown: the search was cancelled.")
                            : proof.error().message);
    };
    QPushButton* solve = commandButton(tr("Solve"), [prove] { prove(false); });
    QPushButton* check = commandButton(tr("Check the tactic"), [prove] { prove(true); });
    solve->setToolTip(tr("Proves who wins from this frame, if that can be done in time"));
    check->setToolTip(tr("Proves that the moves from this frame on force a win, and that no others do"));
    followWhileShown(session, answer, [=, &session] {
        const auto replay = pickedReplay(session);
        solve->setEnabled(hasRules(session.document()));
        check->setEnabled(solve->isEnabled() && replay && diagramPicks(session).frame < replay->lastFrame());
        if (*subject != shown())
            answer->clear();
    });
    return new Fold("proofs", tr("Proof"), {rowOf({solve, check}), answer});
}

/// The analysis runs only while its page is showing.
class AnalysisPage : public QWidget {
public:
    explicit AnalysisPage(DiagramAnalysis& analysis) : m_analysis(analysis) {
        stackIn(this,
                {inspectorPage({bestMoves(analysis), whoIsAhead(analysis), proofs(analysis.session())})});
    }

protected:
    void showEvent(QShowEvent*) override { watch(true); }
    void hideEvent(QHideEvent*) override { watch(false); }

private:
    void watch(bool isWatched) {
        m_analysis.setWatched(isWatched);
        QMetaObject::invokeMethod(&m_analysis.session(), &Session::anythingChanged, Qt::QueuedConnection);
    }

    DiagramAnalysis& m_analysis;
};

} // namespace

QWidget* analysisPage(DiagramAnalysis& analysis) {
    return new AnalysisPage(analysis);
}

} // namespace hexfolio
