#include "app/cli/board_options.h"
#include "app/cli/position_options.h"
#include "model/exporting/reports/balance_files.h"
#include "model/storage/json_text.h"

#include <QJsonArray>

namespace hexfolio {
namespace {

Result<QList<engine::Strength>> strengthsIn(const Invocation& invocation) {
    QList<engine::Strength> strengths;
    for (const QString& word : invocation.options.contains("strength")
                                   ? invocation.options["strength"].split(',')
                                   : QStringList()) {
        engine::Strength strength{};
        if (const Status read = assign({"strength", {}, choiceOf(strength, strengthChoices())}, word); !read)
            return read.error().within("--strength");
        strengths << strength;
    }
    return strengths;
}

QJsonObject balanceJson(const BalanceReport& report) {
    const BalanceVerdict verdict = verdictOn(report);
    const auto rounded = [](double number) { return std::round(number * 1e4) / 1e4; };
    QJsonArray favoured, runs;
    for (int seat = 0; seat < report.game().seatCount; ++seat) {
        if ((verdict.favoured & engine::only(seat)) != 0)
            favoured << seat + 1;
    }
    for (const BalanceRun& run : report.runs) {
        QJsonArray wins, intervals;
        for (engine::Seat seat = 0; seat < report.game().seatCount; ++seat) {
            const Interval interval = report.intervalOf(run, seat);
            wins << run.wins[seat].count;
            intervals << QJsonArray{rounded(interval.low), rounded(interval.high)};
        }
        runs << QJsonObject{{"strength", report.strengthKey(run)},
                            {"games", run.games},
                            {"wins", wins},
                            {"intervals", intervals},
                            {"draws", run.draws.count},
                            {"unfinished", run.unfinished.count},
                            {"mean_moves", rounded(run.meanTurns())}};
    }
    return {{"verdict", verdict.key()},
            {"favoured", favoured},
            {"summary", verdict.summary},
            {"runs", runs},
            {"remarks", QJsonArray::fromStringList(remarksOn(report))}};
}

QString balanceText(const BalanceReport& report) {
    QString text = verdictOn(report).summary + '\n';
    for (const BalanceRun& run : report.runs) {
        text += tr("\n%1: %2, of about %3 turns\n")
                    .arg(report.strengthKey(run), counted(run.games, tr("%1 game"), tr("%1 games")),
                         QString::number(run.meanTurns(), 'f', 1));
        for (const engine::Seat team : report.teams()) {
            const Interval interval = report.intervalOf(run, team);
            text +=
                tr("  %1 won %2 (%3 to %4)\n")
                    .arg(report.teamName(team), percentOf(double(run.wins[team].count) / double(run.games)),
                         percentOf(interval.low), percentOf(interval.high));
        }
        text += tr("  %1 drawn, %2 unfinished\n").arg(run.draws.count).arg(run.unfinished.count);
    }
    return text + '\n' + (remarksOn(report) << methodOf(report)).join('\n') + '\n';
}

int measureBalance(const Invocation& invocation) {
    int games = 0;
    int seed = 1;
    int threads = 0;
    const Fields fields{{"games", tr("Games"), WholeField{&games, 1, 1'000'000'000}},
                        {"seed", tr("Seed"), WholeField{&seed, 0, std::numeric_limits<int>::max()}},
                        {"threads", tr("Threads"), WholeField{&threads, 1, 256}}};
    for (const Field& field : fields) {
        if (const Status read = assignOption(invocation, field.key, fields, field.key); !read)
            return failUsage(read.error());
    }
    const Result<QList<engine::Strength>> listed = strengthsIn(invocation);
    if (!listed)
        return failUsage(listed.error());
    const QString output = invocation.options.value(outputOption);
    if (const Status named =
            invocation.options.contains(outputOption) ? checkBalanceFileName(output) : Status();
        !named)
        return failUsage(named.error());
    return withPosition(invocation, [&](const std::shared_ptr<Referee>& referee) {
        const int seats = referee->compiled().game.seatCount;
        if (listed->size() > 1 && listed->size() != seats)
            return failUsage(
                {tr("Give one strength for all, or one for each of the %1 seats.").arg(seats), "--strength"});
        std::optional<Strengths> strengths;
        if (!listed->isEmpty())
            std::copy(listed->begin(), listed->end(),
                      strengths.emplace(everySeatAt(listed->first())).begin());
        const QString name = invocation.options.value("diagram", referee->start().name);
        Result<BalanceReport> report = startBalance(referee, name, quint64(seed));
        if (!report)
            return fail(report.error().within(invocation.operands.first()));
        BalancePlan plan = BalancePlan::of(strengths, games);
        plan.threads = threads;
        Status written;
        runWatched([&](Progress& progress) {
            playBalance(*report, plan, progress);
            if (!output.isEmpty())
                written = writeBalance(*report, nullptr, output, progress);
        });
        const int printed =
            print(invocation.options.contains("json") ? QString(jsonText(balanceJson(*report)) + '\n')
                                                      : balanceText(*report));
        return written ? printed : fail(written.error());
    });
}

} // namespace

Command balanceCommand() {
    return {"balance",
            {"SOURCE"},
            tr("Measure by self-play whether a seat is favoured"),
            QList<Option>{
                {"games", "N", tr("The games at each strength; default as many as fit in about a minute")},
                {"strength", "LEVEL",
                 tr("random, easy, medium or hard, or a list with one for each seat; default the first three "
                    "in turn")},
                {"seed", "N", tr("Another number gives other games; default 1")},
                {"threads", "N", tr("Default one for each core; the result is the same")},
                {outputOption, "FILE", tr("Also write the report as .pdf or .csv"), true},
                {"json", {}, tr("Print JSON")}} +
                positionOptions() + boardOptions(),
            {"hexfolio balance template:hex --size 7x7 --swap off --strength easy --games 200"},
            measureBalance};
}

} // namespace hexfolio
