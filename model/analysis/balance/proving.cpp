#include "model/analysis/balance/proving.h"

#include "model/records/judging.h"
#include "model/records/replay.h"
#include "model/rules/turn_text.h"

#include <QElapsedTimer>

namespace hexfolio {
namespace {

using Proven = engine::Solution::Result;

QString within(int moves) {
    return moves == 0 ? QString() : ' ' + counted(moves, tr("in %1 move"), tr("within %1 moves"));
}

QString summaryOf(const Solved& solved, Referee& referee, int moves) {
    if (const Status playable = checkPlayable(referee); !playable)
        return playable.error().message;
    const QString mover = find(referee.document().players, referee.toMove())->name;
    const bool hasRivals = referee.compiled().game.seatCount > 2;
    switch (solved.solution.result) {
    case Proven::Win:
        return tr("%1 can force a win%2.").arg(mover, within(moves)) +
               (solved.solution.isComplete
                    ? QString()
                    : tr(" Time ran out before every other move was settled, so more may win."));
    case Proven::Loss:
        return hasRivals ? tr("%1 loses, if the rivals work together.").arg(mover)
                         : tr("%1 loses against the best play.").arg(mover);
    case Proven::Draw:
        return tr("With the best play the game is drawn.");
    case Proven::Unknown:
        break;
    }
    return solved.solution.isComplete && moves > 0
               ? tr("%1 cannot force a win%2. The result beyond that is unknown.").arg(mover, within(moves))
               : tr("The result is unknown: nothing was proven in the time allowed.");
}

bool leadsTo(engine::Match& match, const engine::Actions& turn, const engine::Match& wanted) {
    for (const engine::Action action : turn)
        match.make(action);
    const bool isSame = match.position().piecesHash() == wanted.position().piecesHash();
    for (std::size_t made = 0; made < turn.size(); ++made)
        match.undo();
    return isSame;
}

} // namespace

Solved solvePosition(Referee& referee, int moves, double seconds, Progress& progress, int megabytes) {
    QElapsedTimer clock;
    clock.start();
    const auto allowed = qint64(1000 * seconds);
    engine::Budget budget(
        [&] {
            return progress.report(std::min(clock.elapsed(), allowed), allowed) && clock.elapsed() < allowed;
        },
        megabytes);
    Solved solved{engine::solve(referee.match(), moves, budget)};
    for (const engine::Actions& turn : solved.solution.winningTurns)
        solved.winningMoves << textOf(referee.match(), turn);
    solved.summary = summaryOf(solved, referee, moves);
    return solved;
}

Result<TacticCheck> checkTactic(const Document& document, const Diagram& diagram, int frame, double seconds,
                                Progress& progress, int line) {
    using enum TacticCheck::Kind;
    const Replay replay(document, diagram, line);
    const Id<Player> solver = replay.turnAt(frame);
    // Each of the solver's turns runs from one frame to another.
    QList<std::pair<int, int>> turns;
    for (int each = frame; each < replay.lastFrame(); ++each) {
        if (const QString& warning = replay.steps()[each].warning; !warning.isEmpty())
            return TacticCheck{
                Unsound, tr("Move %1 is against the rules. %2").arg(QString::number(each + 1), warning)};
        if (replay.turnAt(each) == solver && (turns.isEmpty() || turns.last().second != each))
            turns.emplaceBack(each, each);
        if (replay.turnAt(each) == solver)
            turns.last().second = each + 1;
    }
    // A line may end with a rival's losing reply, where another reply would need one more move.
    const int allMoves = int(turns.size()) + int(turns.last().second < replay.lastFrame());
    QString others;
    for (qsizetype index = 0; index < turns.size(); ++index) {
        const auto before = refereeAt(document, diagram, turns[index].first, line);
        const auto after = refereeAt(document, diagram, turns[index].second, line);
        if (!before || !after)
            return before ? after.error() : before.error();
        const int moves = allMoves - int(index);
        const QString number = QString::number(turns[index].first + 1);
        progress.beginPart(index, turns.size());
        Solved solved = solvePosition(**before, moves, seconds, progress);
        const std::vector<engine::Actions>& winning = solved.solution.winningTurns;
        const auto own = std::find_if(winning.begin(), winning.end(), [&](const engine::Actions& turn) {
            return leadsTo((*before)->match(), turn, (*after)->match());
        });
        if (own != winning.end())
            solved.winningMoves.removeAt(own - winning.begin());
        const QString rest = solved.winningMoves.mid(0, 6).join("; ");
        if (!solved.solution.isComplete)
            return TacticCheck{Unknown, tr("It is unknown: time ran out at move %1.").arg(number)};
        if (own == winning.end())
            return TacticCheck{
                Unsound,
                tr("It is not sound: move %1 does not force a win%2.").arg(number, within(moves)) +
                    (rest.isEmpty() ? tr(" Nor does any other move.") : tr(" These do: %1.").arg(rest))};
        if (others.isEmpty() && !rest.isEmpty())
            others = tr("At move %1 these win too: %2.").arg(number, rest);
    }
    const QString sound = tr("It is proven sound: %1 forces a win%2.")
                              .arg(find(document.players, solver)->name, within(allMoves));
    return others.isEmpty() ? TacticCheck{Sound, sound + tr(" There is only one solution.")}
                            : TacticCheck{HasOtherSolutions,
                                          sound + tr(" But there is more than one solution. ") + others};
}

} // namespace hexfolio
