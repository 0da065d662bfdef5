#include "model/search/self_play.h"

#include <ranges>
#include <utility>

namespace hexfolio::engine {

SelfPlay::SelfPlay(const Match& start)
    : m_first(start), m_match(start), m_computer(start.game(), start.position()) {
    if (const StoneRules* rules = m_computer.stones(); rules && !rules->hasOwnOpening && !start.isOver())
        m_firstStones.emplace(*rules, start.position());
}

int SelfPlay::turnLimitOf(const Game& game) {
    // Rules that limit a game themselves are left to do so.
    return game.has(Part::NoProgress) ? 20'000 : std::max(600, 3 * game.cellCount);
}

GameOutcome SelfPlay::outcome() const {
    const Status& status = m_match.status();
    const Seats winners = status.verdict.winners;
    return {m_match.isOver() ? GameOutcome::End::Finished : GameOutcome::End::Stuck,
            hasSwapped() ? Seats((winners & 1) << 1 | (winners >> 1 & 1)) : winners,
            status.verdict.cause == Verdict::Cause::Ending ? status.verdict.ending : noEnding,
            status.turn - m_first.status().turn};
}

GameOutcome SelfPlay::playStones(Random& random) {
    m_stones = m_firstStones;
    const StoneBoard::End end = m_stones->playRandomly(random);
    return {end.ending == noEnding ? GameOutcome::End::Stuck : GameOutcome::End::Finished,
            m_computer.stones()->winnersBy(end.ending, end.mover),
            end.ending,
            end.moves,
            (end.moves + 8) * cost::stone,
            end.moves > 0 ? m_stones->drawnCells().back() : noCell};
}

GameOutcome SelfPlay::play(const BySeat<Strength>& strengths, std::uint64_t seed, Budget& budget) {
    Random random(seed);
    m_actions.clear();
    m_hasPlayedStones = m_firstStones && strengths == BySeat<Strength>();
    if (m_hasPlayedStones)
        return playStones(random);
    m_match.undoTo(m_first.depth());
    const Work spentBefore = budget.spent();
    const int lastTurn = m_first.status().turn + turnLimitOf(m_match.game());
    while (!m_match.isOver() && m_match.status().turn < lastTurn && !budget.isCancelled()) {
        const Seat player = m_match.status().seat ^ int(hasSwapped());
        const std::optional<Action> action = m_computer.act(m_match, strengths[player], budget, random);
        if (!action)
            break;
        m_actions.push_back(*action);
    }
    GameOutcome result = outcome();
    result.opening = m_actions.empty() ? noCell : m_actions.front().to();
    result.work = budget.spent() - spentBefore;
    if (!m_match.isOver() && m_match.status().turn >= lastTurn)
        result.end = GameOutcome::End::TurnLimit;
    return result;
}

const Actions& SelfPlay::actions() {
    if (std::exchange(m_hasPlayedStones, false)) {
        const std::span<const Cell> cells = m_stones->drawnCells();
        for (const Cell cell : std::views::reverse(cells))
            m_actions.emplace_back(Verb::Place, noCell, cell, noCell,
                                   m_computer.stones()->seats[m_stones->ownerOf(cell)].stone);
    }
    return m_actions;
}

} // namespace hexfolio::engine
