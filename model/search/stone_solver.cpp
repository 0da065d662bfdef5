#include "model/search/solver.h"

#include <bit>

// Where an extra stone never hurts, a proof that a move loses also names the cells that it used. A move on
// any other cell loses in just the same way, and need not be tried.

namespace hexfolio::engine {
namespace {

/// There is a bit for each cell that was empty at the start of the search.
using CellBits = std::uint64_t;

constexpr CellBits bitOf(int index) {
    return CellBits(1) << index;
}

class StoneProver {
public:
    /// The side that succeeds would still do so if the other side had every empty cell but those in `used`.
    struct Proof {
        bool succeeds = false;
        CellBits used = 0;
        /// Where the player to move succeeds, it is by this move.
        CellBits move = 0;
    };

    StoneProver(const StoneRules& rules, const StoneBoard& board, Budget& budget)
        : m_rules(rules), m_budget(budget), m_boards(std::size_t(board.emptyCount()) + 2, board),
          m_spare(board), m_table(1U << 12) {
        std::copy_if(rules.cells.begin(), rules.cells.end(), std::back_inserter(m_cells),
                     [&](Cell cell) { return board.isEmpty(cell); });
    }

    /// These are all the moves with which the player to move succeeds, where a draw suits one of the seats.
    std::vector<Cell> goodMoves(Seat contentWithDraw) {
        m_contentWithDraw = contentWithDraw;
        const CellBits all = ~CellBits(0) >> (64 - m_cells.size());
        const std::vector<Cell> firstLike = firstOfLikeCells(m_rules, m_boards[0]);
        const CellBits wins = winsOf(m_boards[0], m_boards[0].seat(), all);
        std::vector<Cell> good;
        CellBits hopeful = all;
        for (int move = 0; move < int(m_cells.size()); ++move) {
            const Cell cell = cellOf(move);
            bool isGood =
                (wins & bitOf(move)) != 0 || std::count(good.begin(), good.end(), firstLike[cell]) > 0;
            if (!isGood && firstLike[cell] == cell && (hopeful & bitOf(move)) != 0) {
                const Proof reply = proveAfter(move, 0, all, 0);
                isGood = !reply.succeeds && !m_budget.isCancelled();
                hopeful &= reply.succeeds ? reply.used : all;
            }
            if (isGood)
                good.push_back(cell);
        }
        return good;
    }

private:
    struct Entry {
        std::uint64_t key = 0;
        Proof proof;
    };

    Cell cellOf(int index) const { return m_cells[std::size_t(index)]; }

    Proof proveAfter(int move, std::size_t ply, CellBits empty, std::uint64_t key) {
        const Seat seat = m_boards[ply].seat();
        m_boards[ply + 1] = m_boards[ply];
        m_boards[ply + 1].place(cellOf(move), seat);
        return prove(ply + 1, empty & ~bitOf(move), key ^ scrambled(std::uint64_t(2 * move + seat) + 3));
    }

    CellBits winsOf(StoneBoard& board, Seat seat, CellBits empty) const {
        CellBits wins = 0;
        for (; empty != 0; empty &= empty - 1) {
            if (const int index = std::countr_zero(empty);
                m_rules.winnersBy(board.endingIf(cellOf(index), seat), seat) != 0)
                wins |= bitOf(index);
        }
        return wins;
    }

    /// In a race the other cells are not spare at all, since with them the rival would have won first.
    CellBits usedByWin(const StoneBoard& board, int move, CellBits empty) {
        const Seat rival = board.seatAfter(board.seat());
        m_spare = board;
        for (CellBits rest = empty & ~bitOf(move); rest != 0; rest &= rest - 1) {
            if (m_rules.winnersBy(m_spare.place(cellOf(std::countr_zero(rest)), rival), rival) != 0)
                return empty;
        }
        return bitOf(move);
    }

    /// This counts, for each cell, the random games in which the winner had it. Short games count for more.
    std::array<int, 64> promiseOf(const StoneBoard& board, CellBits empty) {
        std::array<int, 64> promise{};
        const int count = std::popcount(empty);
        for (int games = count * count * count / 64; games > 0; --games) {
            m_spare = board;
            Seat mover = 0;
            Cell last = noCell;
            for (EndingIndex ending = noEnding; ending == noEnding && m_spare.emptyCount() > 0;) {
                mover = m_spare.seat();
                last = m_spare.replyTo(last, m_random);
                ending = m_spare.place(last, mover);
            }
            for (CellBits rest = empty; rest != 0; rest &= rest - 1)
                promise[std::size_t(std::countr_zero(rest))] +=
                    m_spare.ownerOf(cellOf(std::countr_zero(rest))) == mover ? 1 + m_spare.emptyCount() : 0;
            m_budget.spend(cost::stone * count);
        }
        return promise;
    }

    Proof prove(std::size_t ply, CellBits empty, std::uint64_t key) {
        StoneBoard& board = m_boards[ply];
        if (empty == 0 || m_budget.isCancelled())
            return {board.seat() == m_contentWithDraw};
        const std::uint64_t ownKey = key + m_contentWithDraw + 1;
        if (const Entry& known = m_table[ownKey % m_table.size()]; known.key == ownKey)
            return known.proof;
        m_budget.spend(4 * cost::stone * std::popcount(empty));
        const Proof proof = tryMoves(ply, empty, key);
        if (++m_stored > m_table.size() && m_budget.hasRoomFor(5 * sizeof(Entry) * m_table.size()))
            m_table.resize(4 * m_table.size());
        m_table[ownKey % m_table.size()] = {ownKey, proof};
        return proof;
    }

    Proof tryMoves(std::size_t ply, CellBits empty, std::uint64_t key) {
        StoneBoard& board = m_boards[ply];
        if (const CellBits wins = winsOf(board, board.seat(), empty); wins != 0)
            return {true, usedByWin(board, std::countr_zero(wins), empty), bitOf(std::countr_zero(wins))};
        const CellBits threats = winsOf(board, board.seatAfter(board.seat()), empty);
        const std::array<int, 64> promise = threats != 0 ? std::array<int, 64>() : promiseOf(board, empty);
        CellBits used = 0;
        // The cell that refuted the last move is the likeliest to serve.
        CellBits urgent = threats;
        for (CellBits untried = empty; untried != 0;) {
            const CellBits among = (untried & urgent) != 0 ? untried & urgent : untried;
            int move = std::countr_zero(among);
            for (CellBits rest = among; rest != 0; rest &= rest - 1)
                move = promise[std::size_t(std::countr_zero(rest))] > promise[std::size_t(move)]
                           ? std::countr_zero(rest)
                           : move;
            const Proof reply = proveAfter(move, ply, empty, key);
            if (!reply.succeeds)
                return {true, reply.used | bitOf(move), bitOf(move)};
            used |= reply.used;
            urgent = threats | reply.move;
            untried &= reply.used;
        }
        return {false, used};
    }

    const StoneRules& m_rules;
    Budget& m_budget;
    std::vector<Cell> m_cells;
    std::vector<StoneBoard> m_boards;
    StoneBoard m_spare;
    Seat m_contentWithDraw = 0;
    Random m_random{1};
    std::vector<Entry> m_table;
    std::size_t m_stored = 0;
};

} // namespace

std::optional<Solution> solveStones(Match& match, Budget& budget) {
    const Status& status = match.status();
    const std::optional<StoneRules> rules = StoneRules::of(match.game());
    if (!rules || !rules->rewardsStones || match.game().seatCount != 2 || status.out != 0 ||
        (status.turn < 2 && (rules->hasOwnOpening || match.game().has(Part::Swap))))
        return {};
    const StoneBoard board(*rules, match.position());
    if (board.emptyCount() == 0 || board.emptyCount() > 64)
        return {};
    StoneProver prover(*rules, board, budget);
    using enum Solution::Result;
    Solution solution;
    for (const Cell cell : prover.goodMoves(board.seatAfter(status.seat)))
        solution.winningTurns.push_back(
            {Action(Verb::Place, noCell, cell, noCell, rules->seats[status.seat].stone)});
    solution.isComplete = !budget.isCancelled();
    solution.result = !solution.winningTurns.empty()           ? Win
                      : !prover.goodMoves(status.seat).empty() ? Draw
                      : budget.isCancelled()                   ? Unknown
                                                               : Loss;
    return solution;
}

} // namespace hexfolio::engine
