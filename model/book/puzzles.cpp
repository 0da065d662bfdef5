#include "model/book/puzzles.h"

#include "model/base/translate.h"
#include "model/book/blocks.h"
#include "model/rules/turn_text.h"
#include "model/search/computer.h"
#include "model/search/self_play.h"
#include "model/search/solver.h"

namespace hexfolio::book {
namespace {

constexpr engine::Work workInAll = 600'000'000, workForAProof = 3'000'000;
constexpr int mostGames = 300;

class PuzzleSearch {
public:
    PuzzleSearch(Referee& referee, quint64 seed, Progress& progress)
        : m_referee(referee), m_match(referee.match()), m_computer(m_match.game(), m_match.position()),
          m_random(seed), m_progress(progress), m_budget([&progress] { return !progress.isCancelled(); }) {}

    bool mayGoOn() {
        return m_progress.report(m_budget.spent() + m_proving, workInAll) &&
               m_budget.spent() + m_proving < workInAll;
    }

    /// This plays a game, and returns its longest puzzle of the lengths that are still wanted.
    std::optional<Puzzle> playGame(const std::function<bool(int)>& isWanted) {
        const std::size_t start = m_match.depth();
        QList<std::pair<engine::Seat, std::size_t>> turns;
        for (bool acts = true;
             acts && !m_match.isOver() && turns.size() < engine::SelfPlay::turnLimitOf(m_match.game());) {
            turns.emplaceBack(m_match.status().seat, m_match.depth());
            // A few random turns keep the games apart.
            acts = !playTurn(turns.size() <= 4 ? engine::Strength::Random : engine::Strength::Easy).empty();
        }
        const engine::Seats winners = m_match.status().verdict.winners;
        std::optional<Puzzle> found;
        for (int looked = 0; looked <= longestPuzzle && !turns.isEmpty() && winners != 0;) {
            const auto [seat, depth] = turns.takeLast();
            if ((winners & engine::only(seat)) == 0)
                continue;
            ++looked;
            m_match.undoTo(depth);
            const auto [length, solution] = quickestWin(longestPuzzle);
            if (length > 0 && solution.isComplete && solution.winningTurns.size() == 1 && isWanted(length) &&
                (!found || length > found->turns))
                found = Puzzle{
                    {.position = m_referee.position(), .moves = lineFrom(length), .followsRules = true},
                    length};
        }
        m_match.undoTo(start);
        return found;
    }

private:
    engine::Actions playTurn(engine::Strength strength) {
        engine::Actions actions;
        for (const int turn = m_match.status().turn; !m_match.isOver() && m_match.status().turn == turn;) {
            const auto action = m_computer.act(m_match, strength, m_budget, m_random);
            if (!action || m_budget.isCancelled())
                return {};
            actions.push_back(*action);
        }
        return actions;
    }

    /// The length is 0 unless every shorter win has been ruled out.
    std::pair<int, engine::Solution> quickestWin(int most) {
        for (int length = 1; length <= most; ++length) {
            engine::Budget budget(
                [&] { return budget.spent() < workForAProof && !m_progress.isCancelled(); });
            const engine::Solution solution = engine::solve(m_match, length, budget);
            m_proving += budget.spent();
            if (solution.result == engine::Solution::Result::Win)
                return {length, solution};
            if (budget.isCancelled())
                break;
        }
        return {};
    }

    QString lineFrom(int length) {
        const std::size_t start = m_match.depth();
        const engine::Seats team = m_match.game().team[m_match.status().seat];
        QStringList lines;
        while (!m_match.isOver()) {
            const std::size_t before = m_match.depth();
            engine::Actions turn;
            if ((team & engine::only(m_match.status().seat)) == 0) {
                turn = playTurn(engine::Strength::Medium);
                m_match.undoTo(before);
            } else if (const auto [left, solution] = quickestWin(length--); left > 0) {
                turn = solution.winningTurns.front();
            }
            if (turn.empty())
                break;
            lines << textOf(m_match, turn, "\n");
            for (const engine::Action action : turn)
                m_match.make(action);
        }
        m_match.undoTo(start);
        return lines.join('\n');
    }

    Referee& m_referee;
    engine::Match& m_match;
    engine::Computer m_computer;
    engine::Random m_random;
    Progress& m_progress;
    engine::Budget m_budget;
    engine::Work m_proving = 0;
};

} // namespace

Result<QList<Puzzle>> findPuzzles(const Document& document, const Setup& setup, int wantedOfEachLength,
                                  quint64 seed, Progress& progress) {
    if (!hasRules(document))
        return Diagnostic{
            tr("Puzzles need rules that say how the game is won. State them in the Rules workspace.")};
    const auto referee = Referee::create(document, setup);
    if (!referee)
        return referee.error();
    if (const Status playable = checkPlayable(**referee); !playable)
        return playable.error();
    QList<Puzzle> puzzles;
    const auto isWanted = [&](int turns) {
        return std::ranges::count(puzzles, turns, &Puzzle::turns) < wantedOfEachLength;
    };
    PuzzleSearch search(**referee, seed, progress);
    for (int game = 0; game < mostGames && puzzles.size() < qsizetype(longestPuzzle) * wantedOfEachLength &&
                       search.mayGoOn();
         ++game) {
        const std::optional<Puzzle> found = search.playGame(isWanted);
        if (found && std::ranges::none_of(puzzles, [&](const Puzzle& other) {
                return other.diagram.position.pieces == found->diagram.position.pieces;
            }))
            puzzles << *found;
    }
    if (progress.isCancelled())
        return Progress::cancellation();
    std::ranges::stable_sort(puzzles, {}, &Puzzle::turns);
    return puzzles;
}

void addPuzzles(Document& document, const QList<Puzzle>& puzzles) {
    QList<BookBlock>& blocks = outlineOf(document);
    if (std::ranges::count(blocks, puzzleBlock, &BookBlock::kind) == 0) {
        addEntry(blocks, {.kind = pageBreakBlock});
        addEntry(blocks, {.kind = headingBlock, .text = tr("Puzzles")});
    }
    int number = 0;
    for (Puzzle puzzle : puzzles) {
        while (puzzle.diagram.name.isEmpty() || findNamed(document.diagrams, puzzle.diagram.name))
            puzzle.diagram.name = tr("Puzzle %1").arg(++number);
        addEntry(blocks, {.kind = puzzleBlock,
                          .diagram = addEntry(document.diagrams, puzzle.diagram),
                          .turns = puzzle.turns});
    }
}

} // namespace hexfolio::book
