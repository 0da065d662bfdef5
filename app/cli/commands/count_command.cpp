#include "app/cli/board_options.h"
#include "app/cli/position_options.h"
#include "model/engine/turns.h"
#include "model/storage/json_text.h"

#include <QJsonArray>

namespace hexfolio {
namespace {

int countTurns(const Invocation& invocation) {
    int depth = 0;
    if (!invocation.options.contains("depth"))
        return failUsage({tr("--depth is missing. See “hexfolio count --help”.")});
    if (const Status read =
            assignOption(invocation, "depth", {{"depth", {}, WholeField{&depth, 1, 100}}}, "depth");
        !read)
        return failUsage(read.error());
    return withPosition(invocation, [&](const std::shared_ptr<Referee>& referee) {
        std::vector<std::uint64_t> counts;
        runWatched([&](Progress& progress) {
            counts = engine::countSequences(referee->match(), depth, [&](double done) {
                return progress.report(qint64(done * 1000), 1000);
            });
        });
        if (referee->match().hasOverrun())
            return fail(
                {tr("A chain of captures has too many branches to follow, so the turns cannot be counted."),
                 invocation.operands.first()});
        QJsonArray list;
        QString lines;
        for (const std::uint64_t count : counts) {
            list << qint64(count);
            lines +=
                counted(list.size(), tr("%1 turn"), tr("%1 turns")) + ": " + QString::number(count) + '\n';
        }
        return print(invocation.options.contains("json")
                         ? QString(jsonText(QJsonObject{{"sequences", list}}) + '\n')
                         : lines);
    });
}

} // namespace

Command countCommand() {
    return {
        "count",
        {"SOURCE"},
        tr("Count the sequences of turns that the rules allow"),
        QList<Option>{{"depth", "N", tr("Count sequences of 1 to N turns")}, {"json", {}, tr("Print JSON")}} +
            positionOptions() + boardOptions(),
        {"hexfolio count template:glinski --depth 3"},
        countTurns};
}

} // namespace hexfolio
