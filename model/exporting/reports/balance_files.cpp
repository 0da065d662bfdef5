#include "model/exporting/reports/balance_files.h"

#include "model/base/files.h"
#include "model/drawing/charts/play_charts.h"
#include "model/drawing/paths.h"
#include "model/drawing/text/paragraph.h"
#include "model/exporting/export_formats.h"
#include "model/exporting/paper.h"
#include "model/rules/wording/words.h"

#include <QFileInfo>

namespace hexfolio {
namespace {

/// A spreadsheet would run a text that begins like a formula, unless an apostrophe comes first.
QString csvText(QString text) {
    if (QStringView(u"=+-@\t\r").contains(text.isEmpty() ? QChar(' ') : text[0]))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

QByteArray balanceCsv(const BalanceReport& report) {
    // The byte order mark tells a spreadsheet that this is Unicode.
    QString text = QChar(0xfeff) + QString("strength,measure,subject,count,games,low,high\r\n");
    const BalanceVerdict verdict = verdictOn(report);
    text +=
        ",verdict," + csvText(verdict.key()) + ",,,,\r\n,summary," + csvText(verdict.summary) + ",,,,\r\n";
    const engine::Game& game = report.game();
    for (const BalanceRun& run : report.runs) {
        const auto addRow = [&](const char* measure, const QString& subject, qint64 count, qint64 games,
                                const QString& interval = ",") {
            text +=
                QStringList{
                    csvText(report.strengthKey(run)), measure, csvText(subject), QString::number(count),
                    QString::number(games),           interval}
                    .join(',') +
                "\r\n";
        };
        const auto addRows = [&](const char* measure, const std::vector<GameCount>& counts, qint64 games,
                                 const std::function<QString(std::size_t)>& subjectOf) {
            for (std::size_t index = 0; index < counts.size(); ++index) {
                if (counts[index].count > 0)
                    addRow(measure, subjectOf(index), counts[index].count, games);
            }
        };
        for (engine::Seat seat = 0; seat < game.seatCount; ++seat) {
            const Interval interval = report.intervalOf(run, seat);
            addRow("wins", QString::fromStdString(game.seatNames[seat]), run.wins[seat].count, run.games,
                   QString::number(interval.low, 'f', 4) + ',' + QString::number(interval.high, 'f', 4));
        }
        addRow("draws", {}, run.draws.count, run.games);
        addRow("unfinished", {}, run.unfinished.count, run.games);
        addRows("length", run.byLength, run.games, [](std::size_t turns) { return QString::number(turns); });
        addRows("ending", run.byEnding, run.games,
                [&](std::size_t ending) { return report.referee->textOf(game.endings[ending]); });
        addRows("captures", run.capturesByKind, run.studied, [&](std::size_t kind) {
            return find(report.referee->document().kinds, report.referee->compiled().kinds[qsizetype(kind)])
                ->name;
        });
        // A bare name such as -1,2 would be taken for a number.
        const auto cellName = [&](std::size_t cell) {
            return tr("cell %1").arg(QString::fromStdString(game.cellNames[cell]));
        };
        addRows("cell_used", run.usesByCell, run.studied, cellName);
        addRows("first_move", run.openingsByCell, run.games, cellName);
        addRows("first_move_won", run.openingWinsByCell, run.games, cellName);
    }
    return text.toUtf8();
}

/// The charts flow into two columns, which shrink if they must to stay on the one page.
Job balancePage(const BalanceReport& report, const BalanceReport* before) {
    const QRectF page({}, localPaper().sheetSize());
    constexpr double gutter = 8;
    const double width = 2 * chartWidth + gutter;
    const ChartColours colours;
    const QString title = report.referee->document().title.simplified().left(100);
    Job job{.title = title.isEmpty() ? tr("Balance of %1").arg(report.setupName)
                                     : tr("Balance of %1: %2").arg(title, report.setupName.left(100))};
    Items items;
    double top = 0;
    for (const Paragraph& paragraph :
         {Paragraph(job.title, 6.5, width, {{}, true}), Paragraph(verdictOn(report).summary, 4.4, width)}) {
        paragraph.addTo(items, {0, top}, colours.ink, Paragraph::Align::Left);
        top += paragraph.height() + 2;
    }
    QList<Chart> charts = balanceCharts(report);
    if (before)
        charts.insert(std::min<qsizetype>(1, charts.size()), comparisonChart(*before, report));
    Chart& rules = charts.emplaceBack(colours);
    rules.addHeading(tr("The rules that were measured"));
    for (const Sentence& sentence : report.referee->compiled().sentences)
        rules.addParagraph(textOf(sentence, report.referee->document()).left(400), colours.ink);
    double total = 0;
    for (const Chart& chart : std::as_const(charts))
        total += chart.height;
    std::array<double, 2> heights{};
    for (const Chart& chart : std::as_const(charts)) {
        const bool isRight = heights[1] > 0 || heights[0] + chart.height / 2 > total / 2;
        items.emplace_back(
            Group{chart.items, translationBy({isRight ? chartWidth + gutter : 0, top + heights[isRight]})});
        heights[isRight] += chart.height;
    }
    constexpr double margin = 16;
    const double scale =
        std::min(1.0, (page.height() - 2 * margin) / (top + std::max(heights[0], heights[1])));
    const Group whole{items, QTransform::fromScale(scale, scale) *
                                 translationBy({(page.width() - scale * width) / 2, margin})};
    job.sheets << Sheet{.mediaBox = page,
                        .draw = drawingOf(Drawing{{LayerId("report"), tr("Report"), {whole}}}),
                        .backing = white};
    return job;
}

} // namespace

Status checkBalanceFileName(const QString& path) {
    if (QStringList{"pdf", "csv"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return {};
    return Diagnostic{tr("A balance report is written as .pdf or .csv. End the name with one of those."),
                      path};
}

Status writeBalance(const BalanceReport& report, const BalanceReport* before, const QString& path,
                    Progress& progress) {
    if (Status named = checkBalanceFileName(path); !named)
        return named;
    if (path.endsWith(".csv", Qt::CaseInsensitive))
        return writeFile(path, balanceCsv(report));
    return writeFile(path,
                     [&](QIODevice& out) { return writePdf(balancePage(report, before), out, progress); });
}

} // namespace hexfolio
