#include "model/analysis/balance/balance_report.h"

#include "model/base/translate.h"
#include "model/rules/wording/nouns.h"

namespace hexfolio {
namespace {

template <class Counts>
void mergeEach(Counts& counts, const Counts& others) {
    if constexpr (requires { counts.resize(0); })
        counts.resize(std::max(counts.size(), others.size()));
    for (std::size_t index = 0; index < others.size(); ++index)
        counts[index].merge(others[index]);
}

} // namespace

QList<Choice> strengthChoices() {
    return {{"random", tr("Random")}, {"easy", tr("Easy")}, {"medium", tr("Medium")}, {"hard", tr("Hard")}};
}

Strengths everySeatAt(engine::Strength strength) {
    Strengths strengths;
    strengths.fill(strength);
    return strengths;
}

void GameCount::add(qint64 game, qint64 times) {
    if (times > 0)
        example = count == 0 ? game : std::min(example, game);
    count += times;
}

void BalanceRun::merge(const BalanceRun& other) {
    games += other.games;
    nextGame = std::max(nextGame, other.nextGame);
    turns += other.turns;
    work += other.work;
    studied += other.studied;
    mergeEach(wins, other.wins);
    for (const auto count : {&BalanceRun::draws, &BalanceRun::unfinished, &BalanceRun::stuck})
        (this->*count).merge(other.*count);
    for (const auto counts :
         {&BalanceRun::byLength, &BalanceRun::byEnding, &BalanceRun::capturesByKind, &BalanceRun::usesByKind,
          &BalanceRun::usesByCell, &BalanceRun::openingsByCell, &BalanceRun::openingWinsByCell})
        mergeEach(this->*counts, other.*counts);
}

QList<engine::Seat> BalanceReport::teams() const {
    QList<engine::Seat> firsts;
    for (engine::Seat seat = 0; seat < game().seatCount; ++seat) {
        if (std::countr_zero(game().team[seat]) == seat)
            firsts << seat;
    }
    return firsts;
}

QString BalanceReport::teamName(engine::Seat seat) const {
    QStringList names;
    for (engine::Seat each = 0; each < game().seatCount; ++each) {
        if ((game().team[seat] & engine::only(each)) != 0)
            names << QString::fromStdString(game().seatNames[each]);
    }
    return listed(names, tr("and"));
}

bool BalanceReport::isEvenlyMatched(const BalanceRun& run) const {
    return std::count(run.strengths.begin(), run.strengths.begin() + game().seatCount, run.strengths[0]) ==
           game().seatCount;
}

QString BalanceReport::strengthKey(const BalanceRun& run) const {
    QStringList keys;
    for (int seat = 0; seat < (isEvenlyMatched(run) ? 1 : game().seatCount); ++seat)
        keys << strengthChoices()[qsizetype(run.strengths[seat])].key;
    return keys.join(',');
}

Interval BalanceReport::intervalOf(const BalanceRun& run, engine::Seat seat) const {
    return hexfolio::intervalOf(double(run.wins[seat].count), double(run.games), int(teams().size()), risk());
}

const BalanceRun& BalanceReport::mostTellingRun() const {
    const auto telling =
        std::find_if(runs.rbegin(), runs.rend(), [](const BalanceRun& run) { return run.games >= 30; });
    return telling != runs.rend()
               ? *telling
               : *std::max_element(runs.begin(), runs.end(), [](const auto& one, const auto& other) {
                     return one.games < other.games;
                 });
}

} // namespace hexfolio
