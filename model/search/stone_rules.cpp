#include "model/search/stones.h"

#include <algorithm>
#include <bit>

// This finds out whether a game only adds stones, and turns its endings into tables.

namespace hexfolio::engine {
namespace {

/// By Euler's formula, a board in one piece has no hole just when its cells, links and corners add up to one.
bool hasNoHole(const Game& game) {
    int links = 0;
    int corners = 0;
    std::vector<Cell> joined{0};
    std::vector<bool> isJoined(game.cellCount + 1U);
    isJoined[0] = isJoined[game.offBoard()] = true;
    for (std::size_t done = 0; done < joined.size(); ++done) {
        const std::array<Cell, 6>& around = game.around[joined[done]];
        for (std::size_t side = 0; side < 6; ++side) {
            links += int(around[side] != game.offBoard());
            corners += int(around[side] != game.offBoard() && around[(side + 1) % 6] != game.offBoard());
            if (!isJoined[around[side]])
                joined.push_back(around[side]);
            isJoined[around[side]] = true;
        }
    }
    return joined.size() == game.cellCount && game.cellCount - links / 2 + corners / 3 == 1;
}

bool onlyAddsStones(const Game& game, StoneRules& rules) {
    if (game.actions.size() != 1 || game.seatCount < 2 || game.around != game.adjacent)
        return false;
    const Rule& placing = game.actions.front();
    bool isPlain = placing.part == Part::Place && !placing.fromReserve && placing.seats == everySeat &&
                   placing.turns == Turns::Every;
    rules.cells = placing.place[0].cells;
    for (Seat seat = 0; seat < game.seatCount; ++seat) {
        game.forEachCode(placing.pieces[seat], [&](Code code) { rules.seats[seat].stone = code; });
        isPlain = isPlain && placing.pieces[seat].count() == 1 && ownerOf(rules.seats[seat].stone) == seat &&
                  game.team[seat] == only(seat) && placing.place[seat].cells == rules.cells;
    }
    for (const std::vector<Rule>& ofPart : game.otherRules) {
        for (const Rule& rule : ofPart) {
            const bool isOpening = rule.part == Part::Restriction && rule.turns == Turns::FirstOfGame;
            rules.hasOwnOpening = rules.hasOwnOpening || isOpening;
            isPlain = isPlain && (isOpening || rule.part == Part::Swap);
        }
    }
    return isPlain;
}

/// An earlier ending keeps its entries.
template <class Test>
void fill(std::vector<EndingIndex>& table, std::size_t size, EndingIndex ending, Test holds) {
    table.resize(size, noEnding);
    for (std::size_t index = 0; index < size; ++index) {
        if (table[index] == noEnding && holds(unsigned(index)))
            table[index] = ending;
    }
}

bool tabulateChains(const Game& game, Seat seat, StoneRules::ForSeat& own) {
    std::vector<std::pair<EndingIndex, int>> shifts;
    int bits = 0;
    own.touches.assign(game.cellCount, 0);
    for (std::size_t ending = 0; ending < game.endings.size(); ++ending) {
        const Rule& rule = game.endings[ending];
        if ((rule.part != Part::Join && rule.part != Part::Touch) || (rule.seats & only(seat)) == 0)
            continue;
        const std::vector<std::uint16_t>& parts = rule.place[seat].parts;
        const int width = std::bit_width(*std::max_element(parts.begin(), parts.end()));
        if (bits + width > 16)
            return false;
        for (Cell cell = 0; cell < game.cellCount; ++cell)
            own.touches[cell] |= std::uint16_t(parts[cell] << bits);
        shifts.emplace_back(EndingIndex(ending), bits);
        bits += width;
    }
    own.byTouches.assign(std::size_t(1) << bits, noEnding);
    for (std::size_t index = 0; index < shifts.size(); ++index) {
        const int from = shifts[index].second;
        const int to = index + 1 < shifts.size() ? shifts[index + 1].second : bits;
        const Rule& rule = game.endings[shifts[index].first];
        fill(own.byTouches, own.byTouches.size(), shifts[index].first,
             [&](unsigned touches) { return rule.isMetByTouching((touches & ((1U << to) - 1)) >> from); });
    }
    return true;
}

bool tabulate(const Game& game, Seat seat, StoneRules& rules) {
    StoneRules::ForSeat& own = rules.seats[seat];
    own.byRow.assign(game.cellCount + 1U, noEnding);
    own.byGroup = own.byRow;
    for (std::size_t index = 0; index < game.endings.size(); ++index) {
        const Rule& rule = game.endings[index];
        const auto ending = EndingIndex(index);
        const bool isShape = rule.part >= Part::Join && rule.part <= Part::Group;
        const bool fills = rule.part == Part::FullBoard && rules.cells.size() == game.cellCount;
        if (rule.outcome > Outcome::Draw || index >= noEnding || !(isShape || fills))
            return false;
        if ((rule.seats & only(seat)) == 0)
            continue;
        // Only the seat's own stones may count, whatever else stands on the board.
        if (isShape && rule.pieces[seat] != Codes().set(own.stone))
            return false;
        const bool counts = rule.part == Part::Row || rule.part == Part::Group;
        if (counts)
            fill(rule.part == Part::Row ? own.byRow : own.byGroup, own.byRow.size(), ending,
                 [&](unsigned length) { return rule.admits(int(length)); });
        if (rule.part == Part::Ring)
            own.byRing = std::min(own.byRing, ending);
        if (fills)
            own.byFullBoard = std::min(own.byFullBoard, ending);
        rules.hasRows = rules.hasRows || rule.part == Part::Row;
        rules.hasChains = rules.hasChains || (isShape && rule.part != Part::Row);
        rules.rewardsStones = rules.rewardsStones &&
                              rule.outcome == (isShape ? Outcome::Win : Outcome::Draw) &&
                              (!counts || rule.comparison == Comparison::AtLeast);
    }
    return (own.byRing == noEnding || hasNoHole(game)) && tabulateChains(game, seat, own);
}

} // namespace

std::optional<StoneRules> StoneRules::of(const Game& game) {
    StoneRules rules{&game};
    bool fits = onlyAddsStones(game, rules);
    for (Seat seat = 0; fits && seat < game.seatCount; ++seat)
        fits = tabulate(game, seat, rules);
    return fits ? std::optional(std::move(rules)) : std::nullopt;
}

Seats StoneRules::winnersBy(EndingIndex ending, Seat mover) const {
    const Outcome outcome = ending == noEnding ? Outcome::Draw : game->endings[ending].outcome;
    return outcome == Outcome::Win    ? only(mover)
           : outcome == Outcome::Lose ? Seats(game->allSeats() & ~only(mover))
                                      : 0;
}

} // namespace hexfolio::engine
