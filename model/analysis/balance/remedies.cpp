#include "model/analysis/balance/remedies.h"

#include "model/base/typed_text.h"
#include "model/rules/rule_editing.h"
#include "model/rules/wording/parts.h"

namespace hexfolio {
namespace {

/// The strong openings are those of the computer's own choosing, with the cells around them and their like.
HexSet strongOpeningsOf(const BalanceReport& report) {
    const CompiledGame& compiled = report.referee->compiled();
    const BalanceRun& run = report.runs.last();
    QList<Hex> chosen, open;
    for (std::size_t cell = 0; cell < run.openingsByCell.size(); ++cell) {
        if (10 * run.openingsByCell[cell].count >= run.games)
            chosen << compiled.cells[qsizetype(cell)];
    }
    engine::Actions legal;
    engine::Match(report.referee->match()).addLegalActions(legal);
    for (const engine::Action action : legal) {
        if (action.to() != engine::noCell)
            open << compiled.cells[action.to()];
    }
    const Board& board = report.referee->document().board;
    HexSet strong = chosen.isEmpty() ? HexSet(board.footprint().centreCells) : HexSet(chosen);
    for (const Isometry& map : board.footprint().symmetries)
        strong = strong | map(strong);
    // It grows for as long as it leaves a third of the openings.
    const HexSet all(open);
    for (HexSet wider = strong.grown() & board.cells();
         wider != strong && 3 * (all - wider).size() >= all.size(); wider = strong.grown() & board.cells())
        strong = wider;
    return (all - strong).isEmpty() ? HexSet() : strong & all;
}

} // namespace

QList<Remedy> remediesFor(const BalanceReport& report) {
    using engine::Part;
    const engine::Game& game = report.game();
    if (!runWithFirstMoversLead(report))
        return {};
    QList<Remedy> remedies;
    if (game.seatCount == 2 && !game.has(Part::Swap))
        remedies << Remedy{tr("Let the second player swap"),
                           [](Document& document) { setSwap(document, true); }};
    const std::vector<engine::Rule>& lengths = game.rulesOf(Part::TurnLength);
    if (lengths.size() == 1 && lengths[0].count > 1 && lengths[0].turns == engine::Turns::Every) {
        Sentence shorter = partOf(Part::TurnLength).usual;
        shorter.terms.turns = engine::Turns::FirstOfGame;
        shorter.terms.count = (lengths[0].count + 1) / 2;
        remedies << Remedy{tr("Shorten the first turn"),
                           [shorter](Document& document) { addSentence(document, shorter); }};
    }
    if (const HexSet strong = strongOpeningsOf(report); !strong.isEmpty())
        remedies << Remedy{
            counted(strong.size(), tr("Forbid a first move to the strongest %1 cell"),
                    tr("Forbid a first move to the %1 strongest cells")),
            [strong](Document& document) {
                QList<Zone>& zones = document.rules.zones;
                Sentence ban = partOf(Part::Restriction).usual;
                ban.terms.turns = engine::Turns::FirstOfGame;
                ban.place = {
                    .kind = PlaceChoice::Kind::Zone,
                    .zone = addEntry(zones, {.name = unusedName(tr("the strong openings"), namesOf(zones)),
                                             .isShared = true,
                                             .cells = strong})};
                addSentence(document, ban);
            }};
    return remedies;
}

RemedyTrial tryRemedies(const BalanceReport& report, Id<Setup> setup, Progress& progress) {
    QList<Remedy> remedies = remediesFor(report);
    if (remedies.isEmpty())
        return {};
    const BalanceRun& run = *runWithFirstMoversLead(report);
    BalancePlan plan = BalancePlan::of(run.strengths);
    const engine::Work share = plan.runs[0].work / std::max<qsizetype>(remedies.size(), 2);
    plan.runs[0].games = std::clamp<qint64>(share * run.games / std::max<engine::Work>(run.work, 1), 10,
                                            std::max<qint64>(run.games, 50));
    for (qsizetype index = 0; index < remedies.size(); ++index) {
        Document document = report.referee->document();
        remedies[index].apply(document);
        const auto referee = Referee::create(document, *find(document.setups, setup));
        Result<BalanceReport> tried =
            referee ? startBalance(*referee, report.setupName, report.seed) : referee.error();
        if (!tried)
            continue;
        progress.beginPart(index, remedies.size());
        playBalance(*tried, plan, progress);
        remedies[index].report = *tried;
    }
    remedies.removeIf([](const Remedy& remedy) { return remedy.report.runs.isEmpty(); });
    const auto edgeOf = [](const BalanceReport& each) { return largestEdgeOf(each, each.runs.last()); };
    std::stable_sort(remedies.begin(), remedies.end(), [&](const Remedy& one, const Remedy& other) {
        return edgeOf(one.report) < edgeOf(other.report);
    });
    return {remedies,
            !remedies.isEmpty() && 3 * edgeOf(remedies[0].report) <= 2 * largestEdgeOf(report, run)};
}

} // namespace hexfolio
