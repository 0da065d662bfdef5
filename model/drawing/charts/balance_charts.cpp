#include "model/drawing/charts/play_charts.h"
#include "model/drawing/paths.h"

#include <QLocale>

namespace hexfolio {
namespace {

QString runTitle(const BalanceReport& report, const BalanceRun& run) {
    QString strength = report.strengthKey(run);
    return strength.replace(0, 1, strength[0].toUpper()) + " · " +
           counted(run.games, tr("%1 game"), tr("%1 games"));
}

Chart::Bar countBar(const QString& label, const GameCount& count, const BalanceRun& run, qsizetype series) {
    const double share = double(count.count) / double(std::max<qint64>(run.games, 1));
    return {label, share, count.count > 0 && share < 0.005 ? tr("under 1%") : percentOf(share),
            {},    {},    Chart::Link{{}, series, count.example}};
}

void addWins(Chart& chart, const BalanceReport& report, const BalanceRun& run, qsizetype series) {
    const Referee& referee = *report.referee;
    for (const engine::Seat team : report.teams()) {
        const Interval interval = report.intervalOf(run, team);
        Chart::Bar bar = countBar(report.teamName(team), run.wins[team], run, series);
        bar.value = tr("%1 (%2–%3)")
                        .arg(percentOf(bar.share), QString::number(int(std::floor(100 * interval.low))),
                             QString::number(int(std::ceil(100 * interval.high))));
        bar.colour = find(referee.document().players, referee.compiled().playerOf(team))->colour;
        bar.bracket = {interval.low, interval.high};
        chart.addBar(bar);
    }
    if (run.draws.count > 0)
        chart.addBar(countBar(tr("Drawn"), run.draws, run, series));
    if (run.unfinished.count > 0)
        chart.addBar(countBar(tr("Unfinished"), run.unfinished, run, series));
}

Chart lengthChart(const BalanceRun& run, qsizetype series, Chart chart) {
    chart.addHeading(
        tr("A game takes about %1").arg(counted(qRound(run.meanTurns()), tr("%1 turn"), tr("%1 turns"))));
    const auto shortest = std::size_t(std::find_if(run.byLength.begin(), run.byLength.end(),
                                                   [](const GameCount& games) { return games.count > 0; }) -
                                      run.byLength.begin());
    const std::size_t step = (run.byLength.size() - shortest + 23) / 24;
    std::vector<GameCount> bins((run.byLength.size() - shortest + step - 1) / step);
    qint64 most = 1;
    for (std::size_t turns = shortest; turns < run.byLength.size(); ++turns) {
        bins[(turns - shortest) / step].merge(run.byLength[turns]);
        most = std::max(most, bins[(turns - shortest) / step].count);
    }
    const QRectF plot(0, chart.height + 1, chartWidth, 17);
    const double pitch = std::min(plot.width() / double(bins.size()), 9.0);
    for (std::size_t bin = 0; bin < bins.size(); ++bin) {
        if (bins[bin].count == 0)
            continue;
        const double tall = std::max(0.4, plot.height() * double(bins[bin].count) / double(most));
        chart.items.emplace_back(
            Figure{boxPath({double(bin) * pitch + 0.2, plot.bottom() - tall, pitch - 0.4, tall}),
                   chart.colours.accent});
        chart.links << Chart::Link{
            {double(bin) * pitch, plot.top(), pitch, plot.height()}, series, bins[bin].example};
    }
    chart.items.emplace_back(
        Figure{linePath(plot.bottomLeft(), plot.bottomRight()), {}, {chart.colours.muted, 0.2}});
    const auto addEnd = [&](std::size_t turns, double x, Chart::Align align) {
        chart.addLabel(QLocale().toString(qint64(turns)), {x, plot.bottom() + 2.6}, align,
                       chart.colours.muted);
    };
    addEnd(shortest, 0, Chart::Align::Left);
    if (bins.size() > 1)
        addEnd(shortest + bins.size() * step - 1, pitch * double(bins.size()), Chart::Align::Right);
    chart.height = plot.bottom() + 5;
    return chart;
}

Chart endingChart(const BalanceReport& report, const BalanceRun& run, qsizetype series, Chart chart) {
    chart.addHeading(tr("How games end"));
    const std::vector<engine::Rule>& endings = report.game().endings;
    for (std::size_t ending = 0; ending < endings.size(); ++ending) {
        // A sentence that puts a player out ends no game by itself.
        if (endings[ending].outcome == engine::Outcome::Out)
            continue;
        chart.addParagraph(report.referee->textOf(endings[ending]).left(400), chart.colours.muted);
        chart.addBar(
            countBar({}, ending < run.byEnding.size() ? run.byEnding[ending] : GameCount(), run, series));
    }
    if (run.unfinished.count > 0)
        chart.addBar(countBar(tr("Unfinished"), run.unfinished, run, series));
    return chart;
}

Chart captureChart(const BalanceReport& report, const BalanceRun& run, qsizetype series, Chart chart) {
    qint64 most = 0;
    for (const GameCount& captures : run.capturesByKind)
        most = std::max(most, captures.count);
    if (most == 0)
        return chart;
    chart.addHeading(tr("Pieces captured in a game"));
    for (std::size_t kind = 0; kind < run.capturesByKind.size(); ++kind) {
        const GameCount& captures = run.capturesByKind[kind];
        chart.addBar(
            {find(report.referee->document().kinds, report.referee->compiled().kinds[qsizetype(kind)])->name,
             double(captures.count) / double(most),
             QLocale().toString(double(captures.count) / double(run.studied), 'f', 1),
             {},
             {},
             Chart::Link{{}, series, captures.example}});
    }
    return chart;
}

/// `colourOf` is asked for each of the engine's cells.
double addHeatMap(Chart& chart, const BalanceReport& report, double left,
                  const std::function<Colour(std::size_t)>& colourOf) {
    const Board& board = report.referee->document().board;
    const QRectF bounds = board.bounds();
    const double side = chartWidth / 2 - 2;
    const double scale = side / std::max(bounds.width(), bounds.height());
    const QPainterPath hexagon = polygonPath(hexagonPoints(board.layout(), 0.92));
    Items cells;
    const QList<Hex>& hexes = report.referee->compiled().cells;
    for (qsizetype cell = 0; cell < hexes.size(); ++cell)
        cells.emplace_back(
            Figure{hexagon.translated(board.layout().centreOf(hexes[cell])), colourOf(std::size_t(cell))});
    chart.items.emplace_back(Group{cells, translationBy({-bounds.center().x(), -bounds.top()}) *
                                              QTransform::fromScale(scale, scale) *
                                              translationBy({left + side / 2, chart.height + 5})});
    return bounds.height() * scale;
}

Chart cellChart(const BalanceReport& report, const BalanceRun& run, Chart chart) {
    const auto countAt = [](const std::vector<GameCount>& counts, std::size_t cell) {
        return cell < counts.size() ? double(counts[cell].count) : 0;
    };
    chart.addHeading(tr("Cells"));
    const double right = chartWidth / 2 + 2;
    chart.addLabel(tr("How often used"), {right / 2 - 2, chart.height + 2}, Chart::Align::Centre,
                   chart.colours.muted);
    chart.addLabel(tr("Good first moves"), {right * 1.5 - 2, chart.height + 2}, Chart::Align::Centre,
                   chart.colours.muted);
    double most = 1;
    for (const GameCount& uses : run.usesByCell)
        most = std::max(most, double(uses.count));
    addHeatMap(chart, report, 0, [&](std::size_t cell) {
        return chart.colours.faint.mixedWith(chart.colours.accent, countAt(run.usesByCell, cell) / most);
    });
    // Random games would swamp the others, and a good move for them may be a bad one in real play.
    QList<BalanceRun> judged = report.runs;
    judged.removeIf([](const BalanceRun& each) { return each.strengths == Strengths(); });
    const bool isSkilled =
        std::any_of(judged.begin(), judged.end(), [](const BalanceRun& each) { return each.games >= 30; });
    // Each run is measured against its own mean, and a cell that was seldom tried stays near it.
    const double tall = addHeatMap(chart, report, right, [&](std::size_t cell) {
        double gain = 0;
        double games = 0;
        for (const BalanceRun& each : isSkilled ? judged : report.runs) {
            const double mean = double(each.wins[report.referee->match().status().seat].count) /
                                double(std::max<qint64>(each.games, 1));
            gain += countAt(each.openingWinsByCell, cell) - mean * countAt(each.openingsByCell, cell);
            games += countAt(each.openingsByCell, cell);
        }
        return chart.colours.faint.mixedWith(Colour::rgb(gain > 0 ? 0x1f8fd6 : 0xe0602a),
                                             std::min(1.0, 5 * std::abs(gain) / (games + 25)));
    });
    chart.height += tall + 6;
    chart.addParagraph(
        tr("First moves that are tinted blue won more often than the others, and those tinted orange less "
           "often.") +
            (isSkilled
                 ? tr(" Random games are left out, so only moves that the computer chose have a colour.")
                 : QString()),
        chart.colours.muted);
    for (const QString& remark : remarksOn(report))
        chart.addParagraph(remark, chart.colours.ink);
    return chart;
}

} // namespace

QList<Chart> balanceCharts(const BalanceReport& report, const ChartColours& colours) {
    if (report.runs.isEmpty() || report.mostTellingRun().studied == 0)
        return {};
    Chart wins(colours);
    wins.addHeading(tr("Who wins"));
    for (qsizetype series = 0; series < report.runs.size(); ++series) {
        if (report.runs[series].games == 0)
            continue;
        wins.addParagraph(runTitle(report, report.runs[series]), colours.muted);
        addWins(wins, report, report.runs[series], series);
    }
    const BalanceRun& run = report.mostTellingRun();
    const qsizetype series = &run - report.runs.constData();
    Chart lengths(colours);
    lengths.height = 3;
    lengths.addParagraph(tr("What follows is of the games at %1.").arg(report.strengthKey(run)),
                         colours.muted);
    lengths.height -= 3;
    Chart method(colours);
    method.height = 3;
    method.addParagraph(methodOf(report), colours.muted);
    return {wins,
            lengthChart(run, series, lengths),
            endingChart(report, run, series, Chart(colours)),
            captureChart(report, run, series, Chart(colours)),
            cellChart(report, run, Chart(colours)),
            method};
}

Chart comparisonChart(const BalanceReport& before, const BalanceReport& after, const ChartColours& colours) {
    const BalanceComparison comparison = compareBalance(before, after);
    Chart chart(colours);
    chart.addParagraph(comparison.summary, colours.ink);
    if (!comparison.before)
        return chart;
    chart.addParagraph(
        tr("Before: %1 · %2").arg(before.setupName.left(60), runTitle(before, *comparison.before)),
        colours.muted);
    addWins(chart, before, *comparison.before, 0);
    chart.addParagraph(tr("Now: %1 · %2").arg(after.setupName.left(60), runTitle(after, *comparison.after)),
                       colours.muted);
    // The earlier games were played by other rules, and so cannot be opened.
    chart.links.clear();
    addWins(chart, after, *comparison.after, comparison.after - after.runs.constData());
    return chart;
}

} // namespace hexfolio
