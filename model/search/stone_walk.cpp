#include "model/search/tree.h"

// This is the tree search's walk through a game that only adds stones.

namespace hexfolio::engine {
namespace {

class StoneWalk {
public:
    static constexpr float doubtOfLaterPlacings = 0.001F;
    static constexpr float curiosity = 0.05F;

    explicit StoneWalk(const StoneRules& rules) : m_rules(&rules) {}

    void begin(const Match& match) {
        m_root.emplace(*m_rules, match.position());
        goBack();
    }

    void goBack() {
        m_board = m_root;
        m_ending = noEnding;
        m_last = noCell;
    }

    Seat seat() const { return m_board->seat(); }
    bool hasPlaced(Seat seat, Cell cell) const { return m_board->ownerOf(cell) == seat; }
    void make(Action action, Budget&) { place(action.to()); }

    /// A win leaves no other move worth a look, and nor does the next player's threat of one.
    void listActions(Actions& actions, Budget& budget) {
        enum Urgency { Loses, Plain, Blocks, Wins };
        const Seat next = m_board->seatAfter(seat());
        Urgency most = Loses;
        for (const Cell cell : m_rules->cells) {
            if (m_ending != noEnding || !m_board->isEmpty(cell))
                continue;
            const Outcome own = outcomeIf(cell, seat());
            const Urgency urgency = own == Outcome::Win                     ? Wins
                                    : own == Outcome::Lose                  ? Loses
                                    : outcomeIf(cell, next) == Outcome::Win ? Blocks
                                                                            : Plain;
            if (urgency > most)
                actions.clear();
            most = std::max(most, urgency);
            if (urgency == most)
                actions.emplace_back(Verb::Place, noCell, cell, noCell, m_rules->seats[seat()].stone);
        }
        budget.spend(2 * cost::stone * m_board->emptyCount());
    }

    Shares playOut(Random& random, Budget& budget) {
        const int before = m_board->emptyCount();
        BySeat<Cell> threats;
        threats.fill(noCell);
        while (m_ending == noEnding && m_board->emptyCount() > 0) {
            if (m_rules->hasRows && m_last != noCell)
                findThreat(threats[m_mover]);
            place(m_rules->hasRows ? replyInRows(threats, random)
                                   : m_board->replyTo(m_rules->rewardsStones ? m_last : noCell, random));
        }
        budget.spend((before - m_board->emptyCount() + 8) * cost::stone * (m_rules->hasRows ? 5 : 1));
        return sharesOf(m_rules->winnersBy(m_ending, m_mover), *m_rules->game);
    }

private:
    void place(Cell cell) {
        m_mover = seat();
        m_last = cell;
        m_ending = m_board->place(cell, m_mover);
    }

    Outcome outcomeIf(Cell cell, Seat whose) {
        const EndingIndex ending = m_board->endingIf(cell, whose);
        return ending == noEnding ? Outcome::Draw : m_rules->game->endings[ending].outcome;
    }

    /// A new threat of a row lies just beyond a run that has the last stone in it.
    void findThreat(Cell& threat) {
        for (int direction = 0; direction < 6; ++direction) {
            Cell end = m_rules->game->adjacent[m_last][direction];
            while (end != m_last && m_board->ownerOf(end) == m_mover)
                end = m_rules->game->adjacent[end][direction];
            if (m_board->isEmpty(end) && outcomeIf(end, m_mover) == Outcome::Win)
                threat = end;
        }
    }

    Cell replyInRows(const BySeat<Cell>& threats, Random& random) {
        for (const Seat whose : {seat(), m_board->seatAfter(seat())}) {
            if (threats[whose] != noCell && m_board->isEmpty(threats[whose]))
                return threats[whose];
        }
        for (int tries = 0;; ++tries) {
            const Cell cell = m_board->drawEmptyCell(random);
            if (tries == 8 || m_rules->rewardsStones || outcomeIf(cell, seat()) != Outcome::Lose)
                return cell;
            m_board->putBack();
        }
    }

    const StoneRules* m_rules;
    std::optional<StoneBoard> m_root, m_board;
    EndingIndex m_ending = noEnding;
    Seat m_mover = 0;
    Cell m_last = noCell;
};

} // namespace

std::unique_ptr<Method> treeSearch(const StoneRules& rules) {
    return std::make_unique<Tree<StoneWalk>>(StoneWalk(rules));
}

} // namespace hexfolio::engine
