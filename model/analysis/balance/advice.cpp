#include "model/analysis/balance/advice.h"

#include "model/records/playthrough.h"
#include "model/records/replay.h"
#include "model/rules/turn_text.h"
#include "model/search/computer.h"

namespace hexfolio {
namespace {

constexpr std::size_t suggestionCount = 3;

/// The action is followed to the end of its chain or its promotion.
Suggestion suggestionOf(const engine::Appraisal& appraisal, const CompiledGame& compiled,
                        engine::Match& match, engine::Computer& computer, engine::Budget& budget) {
    engine::Random random(1);
    engine::Actions way{appraisal.action};
    match.make(way[0]);
    while (match.status().phase != engine::Status::Phase::Acting)
        way.push_back(*computer.act(match, engine::Strength::Easy, budget, random));
    for (std::size_t made = 0; made < way.size(); ++made)
        match.undo();
    Suggestion suggestion{textOf(match, way), {}, appraisal.chance};
    if (way[0].from() != engine::noCell)
        suggestion.route << compiled.cells[way[0].from()];
    for (const engine::Action action : way) {
        if (action.verb() < engine::Verb::Promote)
            suggestion.route << compiled.cells[action.to()];
    }
    if (way[0].isAlongLine())
        suggestion.route.last() = compiled.cells[compiled.game.adjacent[way[0].over()][way[0].way()]];
    return suggestion;
}

/// Cells are ranked, because a search knows the order of weak moves better than their chances.
QList<std::pair<Hex, double>> heatOf(std::vector<engine::Appraisal> appraisals,
                                     const CompiledGame& compiled) {
    const std::size_t best = std::min(suggestionCount, appraisals.size());
    std::stable_sort(appraisals.begin() + std::ptrdiff_t(best), appraisals.end(),
                     [](const auto& one, const auto& other) { return one.chance > other.chance; });
    std::erase_if(appraisals,
                  [](const engine::Appraisal& each) { return each.action.verb() != engine::Verb::Place; });
    QList<std::pair<Hex, double>> heat;
    QSet<engine::Cell> seen;
    for (std::size_t rank = 0; rank < appraisals.size(); ++rank) {
        if (const engine::Cell cell = appraisals[rank].action.to(); !seen.contains(cell)) {
            seen << cell;
            heat.emplaceBack(compiled.cells[cell], 1 - double(rank) / double(appraisals.size()));
        }
    }
    return heat;
}

QList<int> turningPointsOf(const QList<Fortunes::Line>& lines) {
    constexpr double leastSwing = 0.18;
    QList<std::pair<double, int>> swings;
    for (const Fortunes::Line& line : lines) {
        std::optional<double> before;
        for (const auto& [frame, chance] : line.chanceByFrame.asKeyValueRange()) {
            if (before && std::abs(chance - *before) >= leastSwing)
                swings.emplaceBack(std::abs(chance - *before), frame);
            before = chance;
        }
    }
    std::sort(swings.begin(), swings.end(), std::greater<>());
    QList<int> frames;
    for (const auto& swing : swings.mid(0, 4)) {
        if (!frames.contains(swing.second))
            frames << swing.second;
    }
    std::sort(frames.begin(), frames.end());
    return frames;
}

} // namespace

QString chanceText(double chance) {
    return tr("%1%").arg(std::clamp(qRound(100 * chance), 1, 99));
}

Advice adviceOn(const CompiledGame& compiled, engine::Match& match, Progress& progress) {
    engine::Computer computer(compiled.game, match.position());
    engine::Budget budget([&progress] { return !progress.isCancelled(); });
    engine::Random random(1);
    std::vector<engine::Appraisal> appraisals =
        computer.appraise(match, engine::Strength::Hard, suggestionCount, budget, random);
    Advice advice{{}, heatOf(appraisals, compiled)};
    engine::Actions legal;
    match.addLegalActions(legal);
    if (!appraisals.empty() && legal.back().verb() > engine::Verb::Pass && appraisals[0].chance < 0.5F)
        appraisals.insert(appraisals.begin(), {legal.back(), 1 - appraisals[0].chance});
    for (std::size_t index = 0; index < std::min(suggestionCount, appraisals.size()); ++index)
        advice.best << suggestionOf(appraisals[index], compiled, match, computer, budget);
    return advice;
}

Fortunes fortunesAlong(const Document& document, const Diagram& diagram, Progress& progress, int line) {
    const Replay replay(document, diagram, line);
    Playthrough playthrough(document, startOf(diagram, document), replay.game(), strictnessOf(diagram));
    if (!playthrough.referee())
        return {};
    const CompiledGame& compiled = playthrough.referee()->compiled();
    engine::Match& match = playthrough.referee()->match();
    const engine::Game& game = compiled.game;
    const bool hasTwoSides =
        (game.team[0] | game.team[std::countr_one(game.team[0]) % game.seatCount]) == game.allSeats();
    Fortunes fortunes{.lastFrame = replay.lastFrame()};
    for (const Id<Player> player : compiled.players.mid(0, hasTwoSides ? 1 : -1))
        fortunes.lines << Fortunes::Line{player};
    engine::Computer computer(game, match.position());
    engine::Budget budget([&progress] { return !progress.isCancelled(); });
    engine::Random random(1);
    const auto strength = replay.lastFrame() > 300 ? engine::Strength::Easy : engine::Strength::Medium;
    for (int frame = 0; frame <= replay.lastFrame() && progress.report(frame, replay.lastFrame()); ++frame) {
        if (frame > 0)
            playthrough.play(replay.momentAt(frame));
        const engine::Status status = match.status();
        for (qsizetype seat = 0; match.isOver() && seat < fortunes.lines.size(); ++seat)
            fortunes.lines[seat].chanceByFrame[frame] = status.verdict.winners == 0
                                                            ? (hasTwoSides ? 0.5 : 1.0 / game.seatCount)
                                                            : status.verdict.winners >> seat & 1;
        for (const engine::Appraisal& best : computer.appraise(match, strength, 1, budget, random)) {
            const bool isOthers = hasTwoSides && (game.team[0] & engine::only(status.seat)) == 0;
            fortunes.lines[hasTwoSides ? 0 : status.seat].chanceByFrame[frame] =
                isOthers ? 1 - best.chance : best.chance;
            break;
        }
    }
    fortunes.turningPoints = turningPointsOf(fortunes.lines);
    return fortunes;
}

} // namespace hexfolio
