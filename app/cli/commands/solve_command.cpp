#include "app/cli/board_options.h"
#include "app/cli/position_options.h"
#include "model/analysis/balance/proving.h"
#include "model/storage/json_text.h"

#include <QJsonArray>

namespace hexfolio {
namespace {

int solveOne(const Invocation& invocation) {
    int moves = 0;
    double seconds = 30;
    int megabytes = engine::usualSearchMegabytes;
    const Fields fields{{"moves", tr("Moves"), WholeField{&moves, 1, 500}},
                        {"seconds", tr("Seconds"), NumberField{&seconds, 0.01, 1e6, " s"}},
                        {"memory", tr("Memory"), WholeField{&megabytes, 1, 65'536, {"MB"}}}};
    for (const Field& field : fields) {
        if (const Status read = assignOption(invocation, field.key, fields, field.key); !read)
            return failUsage(read.error());
    }
    return withPosition(invocation, [&](const std::shared_ptr<Referee>& referee) {
        if (!hasRules(referee->document()))
            return fail({tr("This document has no rules, so nothing ends its game. State them in the Rules "
                            "workspace."),
                         invocation.operands.first()});
        Solved solved;
        runWatched([&](Progress& progress) {
            solved = solvePosition(*referee, moves, seconds, progress, megabytes);
        });
        if (invocation.options.contains("json"))
            return print(
                jsonText(QJsonObject{{"result", solved.key()},
                                     {"winning_moves", QJsonArray::fromStringList(solved.winningMoves)},
                                     {"complete", solved.solution.isComplete},
                                     {"summary", solved.summary}}) +
                '\n');
        QString text = solved.key() + ": " + solved.summary + '\n';
        for (const QString& move : std::as_const(solved.winningMoves))
            text += "  " + move + '\n';
        return print(text);
    });
}

} // namespace

Command solveCommand() {
    return {"solve",
            {"SOURCE"},
            tr("Prove the result for the player to move"),
            QList<Option>{{"moves", "N", tr("Look only for a win within N of that player’s moves")},
                          {"seconds", "N", tr("Give up after this long; default 30")},
                          {"memory", "N", tr("Keep at most this many megabytes of positions; default 256")},
                          {"json", {}, tr("Print JSON")}} +
                positionOptions() + boardOptions(),
            {"hexfolio solve template:hex --size 4x4 --swap off"},
            solveOne};
}

} // namespace hexfolio
