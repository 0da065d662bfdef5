#include "model/rules/turn_text.h"

#include "model/base/translate.h"
#include "model/engine/turns.h"

namespace hexfolio {
namespace {

QString moverOf(Referee& referee) {
    return find(referee.document().players, referee.toMove())->name;
}

} // namespace

QString textOf(engine::Match& match, std::span<const engine::Action> actions, const QString& separator) {
    QStringList lines;
    for (const std::string& line : engine::linesOf(match, actions))
        lines << QString::fromStdString(line);
    return lines.join(separator);
}

Status checkPlayable(Referee& referee) {
    if (const auto result = referee.situation().result)
        return Diagnostic{tr("The game is already over: %1.").arg(result->summary)};
    engine::Actions legal;
    referee.match().addLegalActions(legal);
    if (legal.empty())
        return Diagnostic{
            tr("%1 has no move, and no sentence says what happens then.").arg(moverOf(referee))};
    return {};
}

FirstCapture captureOnFirstMove(Referee& referee) {
    int sentence = 0;
    const engine::Actions turn = engine::firstTurnThat(referee.match(), [&](const engine::Status& status) {
        sentence = status.capturedBy;
        return sentence > 0;
    });
    if (turn.empty())
        return {};
    return {
        tr("%1 can capture on the first move, with %2.").arg(moverOf(referee), textOf(referee.match(), turn)),
        referee.compiled().sentences[sentence - 1].id};
}

} // namespace hexfolio
