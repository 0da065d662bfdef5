#include "model/search/evaluation.h"

#include "model/engine/gaits.h"

namespace hexfolio::engine {
namespace {

constexpr Score humblest = 100;

bool capturesPieces(const Game& game) {
    bool captures = game.has(Part::Remove);
    for (int part = int(Part::Landing); part < int(Part::MustCapture); ++part)
        captures = captures || game.has(Part(part));
    return captures;
}

/// This is ten times the number of cells that the kind reaches from an average cell of an empty board.
int mobilityOf(const Game& game, const Kind& kind) {
    const Position empty(game);
    const DenseView view{game, empty};
    int tenths = 0;
    for (Cell cell = 0; cell < game.cellCount; ++cell) {
        for (const KindMove& move : kind.movesByFacing[0]) {
            const int weight = move.fromHomeOnly ? 0 : move.use == GaitUse::MoveOrCapture ? 10 : 6;
            // Other pieces soon get in the way of a long ride.
            if (isHop(move.gait))
                hopsFrom(view, cell, move, [&](Cell, Cell) { tenths += weight / 2; });
            else
                walk(view, cell, move,
                     [&](Cell, Cell, int distance) { tenths += weight * 4 / (3 + distance); });
        }
    }
    return tenths / game.cellCount;
}

/// Some games are won by losing pieces.
bool rewardsLosses(const Game& game) {
    return std::any_of(game.endings.begin(), game.endings.end(), [](const Rule& rule) {
        const bool isOwnLoss = rule.part == Part::Left || rule.part == Part::Lost ||
                               (rule.part == Part::NoMove && rule.threat == Threat::Either);
        return rule.outcome == Outcome::FewestPieces || (isOwnLoss && rule.outcome == Outcome::Win) ||
               (rule.part == Part::Captured && rule.outcome == Outcome::Lose);
    });
}

} // namespace

Evaluation::Evaluation(const Game& game, const Position& start) : m_game(&game) {
    for (Seat seat = 0; seat < game.seatCount; ++seat) {
        for (const Rule& rule : game.rulesOf(Part::RoyalSafety))
            m_royals |= rule.pieces[seat];
        for (const Rule& rule : game.endings) {
            const bool isFatal = rule.part == Part::Lost
                                     ? rule.outcome == Outcome::Lose || rule.outcome == Outcome::Out
                                     : rule.part == Part::Captured && rule.outcome == Outcome::Win;
            if (isFatal && rule.count == 1)
                m_royals |= rule.pieces[seat];
        }
    }
    weighKinds();
    weighCells(start);
    constexpr Cell mostHuntedCells = 600;
    for (Cell cell = 0; m_royals.any() && game.cellCount <= mostHuntedCells && cell < game.cellCount;
         ++cell) {
        const std::vector<int> steps = stepsFrom(game, {cell});
        for (Cell other = 0; other < game.cellCount; ++other)
            m_stepsBetween.push_back(std::uint8_t(std::min(steps[other], 255)));
    }
}

void Evaluation::weighKinds() {
    std::vector<int> mobility;
    int least = 0;
    for (const Kind& kind : m_game->kinds) {
        mobility.push_back(mobilityOf(*m_game, kind));
        least = least == 0 || (mobility.back() > 0 && mobility.back() < least) ? mobility.back() : least;
    }
    const int sign = !capturesPieces(*m_game) ? 0 : rewardsLosses(*m_game) ? -1 : 1;
    m_game->forEachCode(Codes().set(), [&](Code code) {
        const int own = mobility[std::size_t(kindOf(code))];
        m_worth[code] = sign * (own == 0 ? humblest : std::min(humblest * own / least, 12 * humblest));
    });
}

void Evaluation::weighCells(const Position& start) {
    const Game& game = *m_game;
    std::vector<Cell> rim;
    for (Cell cell = 0; cell < game.cellCount; ++cell) {
        if (std::count(game.around[cell].begin(), game.around[cell].end(), game.offBoard()) > 0)
            rim.push_back(cell);
    }
    m_stepsFromRim = rim.empty() ? std::vector<int>(game.cellCount) : stepsFrom(game, rim);
    const int inward = game.has(Part::PushingOff)                           ? 12
                       : game.has(Part::Landing) || game.has(Part::Hopping) ? 3
                                                                            : 0;
    // Row 0 is for whatever is not a piece.
    m_worthOnCells.resize(game.cellCount + 1U);
    game.forEachCode(Codes().set(), [&](Code code) {
        m_rows[code] = std::uint32_t(m_worthOnCells.size());
        for (Cell cell = 0; cell < game.cellCount; ++cell)
            m_worthOnCells.push_back(m_worth[code] +
                                     (m_royals[code] ? 0 : inward * std::min(m_stepsFromRim[cell], 4)));
    });
    for (Seat seat = 0; seat < game.seatCount; ++seat) {
        for (const Rule& rule : game.rulesOf(Part::Promotion)) {
            const std::vector<int> steps = stepsFrom(game, rule.place[seat].cells);
            game.forEachCode(rule.pieces[seat], [&](Code code) {
                for (Cell cell = 0; ownerOf(code) == seat && cell < game.cellCount; ++cell)
                    worthOn(code, cell) += humblest / (1 + steps[cell]);
            });
        }
        for (const Rule& rule : game.endings) {
            if (rule.part <= Part::Fill && rule.outcome == Outcome::Win && (rule.seats & only(seat)) != 0 &&
                !rule.place[seat].cells.empty())
                weighGoal(rule, seat, start);
        }
    }
}

void Evaluation::weighGoal(const Rule& rule, Seat seat, const Position& start) {
    const Game& game = *m_game;
    const std::vector<Cell>& goal = rule.place[seat].cells;
    const std::vector<int> steps = stepsFrom(game, goal);
    if (rule.part == Part::Reach && !rule.needsAll)
        return m_races.push_back({seat, rule.pieces[seat], rule.count, steps});
    // A place that must hold a whole army is filled from its depths, or its mouth would be blocked.
    std::vector<Cell> outside;
    for (Cell cell = 0; cell < game.cellCount; ++cell) {
        if (steps[cell] > 0 && start.codeAt(cell) != blockedCode)
            outside.push_back(cell);
    }
    const std::vector<int> depth = stepsFrom(game, outside);
    const std::vector<int> toDeepest =
        stepsFrom(game, {*std::max_element(goal.begin(), goal.end(),
                                           [&](Cell one, Cell other) { return depth[one] < depth[other]; })});
    game.forEachCode(rule.pieces[seat], [&](Code code) {
        for (Cell cell = 0; ownerOf(code) == seat && cell < game.cellCount; ++cell) {
            // The square makes a straggler the most urgent.
            const int far = std::min(toDeepest[cell], 60);
            worthOn(code, cell) += (steps[cell] == 0 ? 30 : 0) - 20 * far - far * far;
        }
    });
}

void Evaluation::addRaces(BySeat<Score>& scores, const Match& match) const {
    for (const Race& race : m_races) {
        m_nearest.clear();
        for (const Cell cell : m_occupied) {
            if (race.runners[match.position().codeAt(cell)])
                m_nearest.push_back(std::min(race.steps[cell], 60));
        }
        std::sort(m_nearest.begin(), m_nearest.end());
        for (std::size_t index = 0; index < std::min(m_nearest.size(), std::size_t(race.count)); ++index)
            scores[race.seat] += 12 * (60 - m_nearest[index]) + 3 * humblest / (1 + m_nearest[index]);
    }
}

/// Whoever is far ahead closes in on the rival's royal piece, and drives it to the rim.
void Evaluation::addHunts(BySeat<Score>& scores, const Match& match) const {
    const BySeat<Score> before = scores;
    for (const Cell royal : m_occupied) {
        const Code hunted = match.position().codeAt(royal);
        if (!m_royals[hunted] || ownerOf(hunted) == neutral)
            continue;
        for (const Cell cell : m_occupied) {
            const Seat hunter = ownerOf(match.position().codeAt(cell));
            if (hunter != neutral && before[hunter] > before[ownerOf(hunted)] + 4 * humblest)
                scores[hunter] += 3 * (12 - m_stepsBetween[royal * std::size_t(m_game->cellCount) + cell]) -
                                  2 * std::min(m_stepsFromRim[royal], 6);
        }
    }
}

Score Evaluation::scoreFor(const Match& match, Seat seat) const {
    const Position& position = match.position();
    const Game& game = *m_game;
    std::array<Score, 8> byOwner{};
    for (Cell cell = 0; cell < game.cellCount; ++cell)
        byOwner[ownerOf(position.codeAt(cell))] += worthOn(position.codeAt(cell), cell);
    BySeat<Score> scores{};
    std::copy_n(byOwner.begin(), scores.size(), scores.begin());
    game.forEachCode(Codes().set(), [&](Code code) {
        if (ownerOf(code) != neutral)
            scores[ownerOf(code)] += m_worth[code] * position[position.reserveSlot(code)];
    });
    if (!m_races.empty() || !m_stepsBetween.empty()) {
        m_occupied.clear();
        for (Cell cell = 0; cell < game.cellCount; ++cell) {
            if (isPiece(position.codeAt(cell)))
                m_occupied.push_back(cell);
        }
        if (!m_stepsBetween.empty())
            addHunts(scores, match);
        addRaces(scores, match);
    }
    std::array<Score, 2> sums{};
    std::array<int, 2> counts{};
    for (Seat each = 0; each < game.seatCount; ++each) {
        const bool isRival = (game.team[seat] & only(each)) == 0;
        sums[isRival] += (match.status().out & only(each)) != 0 ? 0 : scores[each];
        ++counts[isRival];
    }
    return sums[0] / counts[0] - sums[1] / std::max(counts[1], 1);
}

float Evaluation::chanceOf(Score score, Seat seat) const {
    const float odds = 1 + float(std::abs(score)) / (2 * humblest);
    const float rivals = float(m_game->seatCount) / float(std::popcount(m_game->team[seat])) - 1;
    return score >= 0 ? odds / (odds + rivals) : 1 / (1 + odds * rivals);
}

Score Evaluation::promiseOf(const Match& match, Action action) const {
    const Position& position = match.position();
    if (action.verb() > Verb::Promote)
        return 0;
    if (action.verb() == Verb::Remove)
        return m_worth[action.code()];
    const Code code = action.code();
    Score promise = worthOn(code, action.to()) - (action.from() == noCell ? 0 : worthOn(code, action.from()));
    const Cell victim = action.verb() == Verb::Move   ? action.to()
                        : action.verb() == Verb::Line ? m_game->adjacent[action.over()][action.way()]
                                                      : action.over();
    if (victim != noCell && isPiece(position.codeAt(victim)))
        promise += (m_royals[position.codeAt(victim)] ? 20 * humblest : m_worth[position.codeAt(victim)]) -
                   m_worth[code] / 16;
    for (const Rule& rule : m_game->rulesOf(Part::Beside)) {
        for (const Cell next : m_game->adjacent[action.to()])
            promise += rule.others[match.status().seat][position.codeAt(next)]
                           ? 2 * m_worth[position.codeAt(next)]
                           : 0;
    }
    return promise;
}

} // namespace hexfolio::engine
