#include "model/search/stones.h"

#include <numeric>

// This finds the turns and mirrors of the board that leave a position, and the rules, as they are.

namespace hexfolio::engine {
namespace {

/// This is the map that takes cell 0 to `image`, turned and perhaps mirrored. It is empty if there is none.
std::vector<Cell> mapOf(const Game& game, Cell image, int turns, int handedness) {
    std::vector<Cell> map(game.cellCount + 1U, noCell);
    std::vector<Cell> reached{0};
    map[0] = image;
    map[game.offBoard()] = game.offBoard();
    for (std::size_t done = 0; done < reached.size(); ++done) {
        const Cell cell = reached[done];
        for (int side = 0; side < 6; ++side) {
            const Cell next = game.adjacent[cell][side];
            const Cell nextImage = game.adjacent[map[cell]][(6 + turns + handedness * side) % 6];
            if (map[next] == noCell && nextImage != game.offBoard()) {
                map[next] = nextImage;
                reached.push_back(next);
            }
            if (map[next] != nextImage)
                return {};
        }
    }
    return reached.size() == game.cellCount ? map : std::vector<Cell>();
}

/// The places may be exchanged, as long as the same sets of them end the game.
bool keepsPlaces(const StoneRules::ForSeat& own, const std::vector<Cell>& map) {
    std::vector<unsigned> images;
    for (unsigned bit = 1; bit < own.byTouches.size(); bit <<= 1) {
        auto image = unsigned(own.byTouches.size() - 1);
        for (std::size_t cell = 0; cell < own.touches.size(); ++cell)
            image &= (own.touches[cell] & bit) != 0 ? own.touches[map[cell]] : ~own.touches[map[cell]];
        if (!std::has_single_bit(image))
            return false;
        images.push_back(image);
    }
    for (unsigned touches = 0; touches < own.byTouches.size(); ++touches) {
        unsigned image = 0;
        for (std::size_t place = 0; place < images.size(); ++place)
            image |= (touches >> place & 1) * images[place];
        if (own.byTouches[touches] != own.byTouches[image])
            return false;
    }
    return true;
}

} // namespace

std::vector<Cell> firstOfLikeCells(const StoneRules& rules, const StoneBoard& board) {
    const Game& game = *rules.game;
    std::vector<Cell> first(game.cellCount);
    std::iota(first.begin(), first.end(), Cell(0));
    for (int way = 0; way < 12 * game.cellCount; ++way) {
        const std::vector<Cell> map = mapOf(game, Cell(way / 12), way % 6, way % 12 < 6 ? 1 : -1);
        bool isKept = !map.empty();
        for (Cell cell = 0; isKept && cell < game.cellCount; ++cell)
            isKept = board.ownerOf(cell) == board.ownerOf(map[cell]);
        for (Seat seat = 0; isKept && seat < game.seatCount; ++seat)
            isKept = keepsPlaces(rules.seats[seat], map);
        for (Cell cell = 0; isKept && cell < game.cellCount; ++cell)
            first[cell] = std::min(first[cell], map[cell]);
    }
    return first;
}

} // namespace hexfolio::engine
