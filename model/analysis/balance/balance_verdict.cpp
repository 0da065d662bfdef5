#include "model/analysis/balance/balance_verdict.h"

#include "model/rules/wording/nouns.h"

#include <QLocale>

namespace hexfolio {
namespace {

using VerdictKind = BalanceVerdict::Kind;

/// Where one player loses and all the others win, a seat's due is more than one game in so many.
double dueOf(const BalanceReport& report, const BalanceRun& run) {
    const QList<engine::Seat> teams = report.teams();
    qint64 wins = 0;
    for (const engine::Seat team : teams)
        wins += run.wins[team].count;
    const qint64 decided = run.finished() - run.draws.count;
    return (decided > 0 ? double(wins) / double(decided) : 1) / double(teams.size());
}

bool isMostlyFinished(const BalanceRun& run) {
    return run.games > 0 && 5 * run.finished() >= 4 * run.games;
}

engine::Seats favouredIn(const BalanceReport& report, const BalanceRun& run) {
    const QList<engine::Seat> teams = report.teams();
    engine::Seats favoured = 0;
    for (const engine::Seat team : teams) {
        const Interval share =
            intervalOf(double(run.wins[team].count), double(run.finished() - run.draws.count),
                       int(teams.size()), report.risk());
        favoured |= share.low > dueOf(report, run) ? report.game().team[team] : 0;
    }
    return favoured;
}

double largestPossibleEdge(const BalanceReport& report, const BalanceRun& run) {
    double edge = 0;
    for (const engine::Seat team : report.teams()) {
        const Sample points = pointsOf(report, run, team);
        const Interval share =
            intervalOf(points.successes, points.trials, int(report.teams().size()), report.risk());
        edge = std::max({edge, share.high - points.expected, points.expected - share.low});
    }
    return edge;
}

QString gamesOf(const BalanceReport& report, const BalanceRun& run) {
    return counted(run.games, tr("%1 game"), tr("%1 games")) + ' ' + tr("at %1").arg(report.strengthKey(run));
}

QString teamNames(const BalanceReport& report, engine::Seats seats) {
    QStringList names;
    for (const engine::Seat team : report.teams()) {
        if ((seats & engine::only(team)) != 0)
            names << report.teamName(team);
    }
    return listed(names, tr("and"));
}

QString whyUnfinished(const BalanceReport& report, const BalanceRun& run) {
    return 2 * run.stuck.count > run.unfinished.count
               ? tr("a player had no move, and no sentence says what happens then")
               : tr("the game had not ended after %1 turns")
                     .arg(QLocale().toString(engine::SelfPlay::turnLimitOf(report.game())));
}

QString whyUnclear(const BalanceReport& report, const BalanceRun& run) {
    if (!isMostlyFinished(run))
        return tr("It is unclear, because in %1 of %2 %3.")
            .arg(QLocale().toString(run.unfinished.count), gamesOf(report, run), whyUnfinished(report, run));
    if (run.strengths == Strengths())
        return tr("It is unclear: %1 show no edge, but random play can hide one.").arg(gamesOf(report, run));
    const QString tooFew = tr("It is unclear: %1 are too few to tell").arg(gamesOf(report, run));
    for (auto weaker = report.runs.rbegin() + 1; weaker != report.runs.rend(); ++weaker) {
        if (const engine::Seats favoured = favouredIn(report, *weaker);
            favoured != 0 && weaker->strengths != Strengths())
            return tr("%1, though %2 play favours %3.")
                .arg(tooFew, report.strengthKey(*weaker), teamNames(report, favoured));
    }
    return tooFew + '.';
}

double drawShareOf(const BalanceRun& run) {
    return double(run.draws.count) / double(run.games);
}

/// A game that is mostly drawn has a greater fault than any edge.
QString drawsOf(const BalanceRun& run) {
    return run.draws.count == run.games ? tr(" Every one was drawn.")
           : drawShareOf(run) > 0.5     ? tr(" Of them, %1 were drawn.").arg(percentOf(drawShareOf(run)))
                                        : QString();
}

const BalanceRun* strongestRunOf(const BalanceReport& report) {
    const auto run = std::find_if(report.runs.rbegin(), report.runs.rend(),
                                  [](const BalanceRun& each) { return each.games > 0; });
    return run == report.runs.rend() ? nullptr : &*run;
}

} // namespace

QString percentOf(double share) {
    return tr("%1%").arg(qRound(100 * share));
}

Sample pointsOf(const BalanceReport& report, const BalanceRun& run, engine::Seat team) {
    const double due = dueOf(report, run);
    return {double(run.wins[team].count) + due * double(run.draws.count), double(run.finished()), due};
}

double largestEdgeOf(const BalanceReport& report, const BalanceRun& run) {
    double edge = 0;
    for (const engine::Seat team : report.teams()) {
        const Sample points = pointsOf(report, run, team);
        edge = std::max(edge,
                        points.trials > 0 ? std::abs(points.successes / points.trials - points.expected) : 1);
    }
    return edge;
}

BalanceVerdict verdictOn(const BalanceReport& report) {
    const BalanceRun* run = strongestRunOf(report);
    if (!run)
        return {.summary = tr("It is unclear, because no game has been played.")};
    if (!report.isEvenlyMatched(*run))
        return {.summary =
                    tr("The seats played at different strengths, so these games say nothing of balance.")};
    if (const engine::Seats favoured = favouredIn(report, *run); favoured != 0) {
        QStringList shares;
        for (const engine::Seat team : report.teams()) {
            if ((favoured & engine::only(team)) != 0)
                shares << percentOf(double(run->wins[team].count) / double(run->games));
        }
        return {VerdictKind::Favours, favoured,
                tr("The game favours %1, who won %2 of %3.")
                    .arg(teamNames(report, favoured), listed(shares, tr("and")), gamesOf(report, *run))};
    }
    const double edge = largestPossibleEdge(report, *run);
    if (edge > largestLevelEdge || run->strengths == Strengths() || !isMostlyFinished(*run))
        return {.summary = whyUnclear(report, *run) + drawsOf(*run)};
    return {VerdictKind::Level, 0,
            tr("The game is level: in %1, no seat has an edge of more than %2 points.")
                    .arg(gamesOf(report, *run), QString::number(int(std::ceil(100 * edge)))) +
                drawsOf(*run)};
}

const BalanceRun* runWithFirstMoversLead(const BalanceReport& report) {
    const BalanceVerdict verdict = verdictOn(report);
    const engine::Seats first = report.game().team[report.referee->match().status().seat];
    if (verdict.kind != VerdictKind::Unclear)
        return (verdict.favoured & first) != 0 ? strongestRunOf(report) : nullptr;
    const auto run = std::find_if(report.runs.rbegin(), report.runs.rend(), [&](const BalanceRun& each) {
        return each.games > 0 && each.strengths != Strengths() && report.isEvenlyMatched(each) &&
               (favouredIn(report, each) & first) != 0;
    });
    return run == report.runs.rend() ? nullptr : &*run;
}

QStringList remarksOn(const BalanceReport& report) {
    const BalanceRun& run = report.mostTellingRun();
    const CompiledGame& compiled = report.referee->compiled();
    const auto isUsed = [](const std::vector<GameCount>& counts, qsizetype index) {
        return std::size_t(index) < counts.size() && counts[std::size_t(index)].count > 0;
    };
    QStringList kinds, cells, remarks;
    for (qsizetype kind = 0; kind < compiled.kinds.size(); ++kind) {
        const PieceKind& own = *find(report.referee->document().kinds, compiled.kinds[kind]);
        if (own.role == PieceKind::Role::Unit && !isUsed(run.usesByKind, kind) &&
            !isUsed(run.capturesByKind, kind))
            kinds << own.name;
    }
    for (engine::Cell cell = 0; cell < compiled.game.cellCount; ++cell) {
        if (!isUsed(run.usesByCell, cell) &&
            report.referee->match().position().codeAt(cell) == engine::emptyCode)
            cells << QString::fromStdString(compiled.game.cellNames[cell]);
    }
    const QString games =
        counted(run.studied, tr("%1 game"), tr("%1 games")) + ' ' + tr("at %1").arg(report.strengthKey(run));
    constexpr qsizetype mostNamed = 12;
    if (cells.size() > mostNamed)
        cells = cells.first(mostNamed) << tr("%1 more").arg(QLocale().toString(cells.size() - mostNamed));
    if (!kinds.isEmpty() && run.studied > 0)
        remarks << tr("In %1, no %2 was ever moved, placed or captured.").arg(games, listed(kinds, tr("or")));
    if (!cells.isEmpty() && run.studied > 0)
        remarks << tr("In %1, no piece ever stood on these cells: %2.").arg(games, cells.join("; "));
    return remarks;
}

QString methodOf(const BalanceReport& report) {
    return tr("These are estimates, from games between computer players with seed %1. People may play "
              "differently. Chance alone puts a true share outside its bracket %2. The verdict rests on the "
              "strongest play alone.")
        .arg(QString::number(report.seed), report.risk() == Risk::OneInTwenty
                                               ? tr("about once in 20 reports")
                                               : tr("about once in 100 reports"));
}

FurtherGames furtherGamesFor(const BalanceReport& report) {
    const BalanceRun* run = strongestRunOf(report);
    if (!run || verdictOn(report).kind != VerdictKind::Unclear || !isMostlyFinished(*run) ||
        run->strengths == Strengths())
        return {};
    // Either an edge shows through the margin, or the margin shuts out a large one. A few games overstate it.
    const double edge = largestEdgeOf(report, *run) - 0.25 / std::sqrt(double(run->games));
    const double margin =
        std::clamp(std::max(edge, largestLevelEdge - edge), 0.05, edge > largestLevelEdge ? 0.25 : 0.08);
    const double needed = trialsFor(margin, int(report.teams().size()), Risk::OneInAHundred);
    const qint64 more = std::max(qint64(needed) - run->games, std::max<qint64>(run->games / 2, 10));
    return {BalancePlan::of(run->strengths, more), double(more) * run->seconds / double(run->games)};
}

BalanceComparison compareBalance(const BalanceReport& before, const BalanceReport& after) {
    BalanceComparison comparison{.summary =
                                     tr("The two reports have no finished games at the same strength.")};
    for (const BalanceRun& one : before.runs) {
        for (const BalanceRun& other : after.runs) {
            // A stronger run is preferred, as long as it has enough games to show anything.
            const qint64 games = std::min(one.finished(), other.finished());
            if (one.strengths == other.strengths && games >= (comparison.before ? 30 : 1))
                comparison = {&one, &other};
        }
    }
    if (!comparison.before)
        return comparison;
    const Sample was = pointsOf(before, *comparison.before, 0);
    const Sample is = pointsOf(after, *comparison.after, 0);
    const auto edgeOf = [](const Sample& sample) {
        const int points = qRound(100 * (sample.successes / sample.trials - sample.expected));
        return (points < 0 ? "−" : "+") + QString::number(std::abs(points));
    };
    comparison.summary =
        tr("At %1, the first seat’s edge went from %2 to %3 points. %4 A game took %5 turns, and now takes "
           "%6.")
            .arg(after.strengthKey(*comparison.after), edgeOf(was), edgeOf(is),
                 differsBeyondChance(was, is) ? tr("That is more than chance.") : tr("That could be chance."),
                 QString::number(qRound(comparison.before->meanTurns())),
                 QString::number(qRound(comparison.after->meanTurns())));
    // Weaker play has far more games, and may show a change that the stronger cannot yet.
    for (const BalanceRun& one : differsBeyondChance(was, is) ? QList<BalanceRun>() : before.runs) {
        const auto other = std::ranges::find(after.runs, one.strengths, &BalanceRun::strengths);
        if (other == after.runs.end() || one.strengths == Strengths() || one.finished() == 0 ||
            other->finished() == 0)
            continue;
        const Sample earlier = pointsOf(before, one, 0), later = pointsOf(after, *other, 0);
        if (differsBeyondChance(earlier, later))
            comparison.summary += tr(" At %1, the edge went from %2 to %3 points, which is more than chance.")
                                      .arg(after.strengthKey(*other), edgeOf(earlier), edgeOf(later));
    }
    if (differsBeyondChance({double(comparison.before->draws.count), double(comparison.before->games)},
                            {double(comparison.after->draws.count), double(comparison.after->games)}))
        comparison.summary +=
            tr(" Draws went from %1 to %2, which is more than chance.")
                .arg(percentOf(drawShareOf(*comparison.before)), percentOf(drawShareOf(*comparison.after)));
    return comparison;
}

} // namespace hexfolio
