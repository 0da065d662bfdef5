#include "model/engine/shapes.h"

namespace hexfolio::engine {
namespace {

/// This counts the separate stretches of the six cells around that pass the test.
template <class Test>
int arcsAround(const std::array<Cell, 6>& around, Test test) {
    int arcs = 0;
    for (std::size_t side = 0; side < 6; ++side)
        arcs += int(test(around[side]) && !test(around[(side + 1) % 6]));
    return arcs;
}

} // namespace

std::vector<int> stepsFrom(const Game& game, std::vector<Cell> cells) {
    std::vector<int> steps(game.cellCount + 1U, mostCells);
    for (const Cell cell : cells)
        steps[cell] = 0;
    for (std::size_t done = 0; done < cells.size(); ++done) {
        for (const Cell next : game.adjacent[cells[done]]) {
            if (next != game.offBoard() && steps[next] == mostCells) {
                steps[next] = steps[cells[done]] + 1;
                cells.push_back(next);
            }
        }
    }
    return steps;
}

std::span<const Cell> Shapes::group(const Position& position, Cell start, const Codes& pieces) {
    m_inGroup.clear();
    m_inGroup.add(start);
    m_cells.assign(1, start);
    for (std::size_t done = 0; done < m_cells.size(); ++done) {
        for (const Cell next : m_game->adjacent[m_cells[done]]) {
            if (pieces[position.codeAt(next)] && m_inGroup.add(next))
                m_cells.push_back(next);
        }
    }
    return m_cells;
}

std::span<const Cell> Shapes::row(const Position& position, Cell start, int axis, const Codes& pieces) {
    m_cells.assign(1, start);
    for (const int direction : {axis, axis + 3}) {
        for (Cell cell = m_game->adjacent[start][direction]; pieces[position.codeAt(cell)];
             cell = m_game->adjacent[cell][direction]) {
            // A row that runs right round a wrapped board has no other end.
            if (cell == start)
                return m_cells;
            m_cells.push_back(cell);
        }
        std::reverse(m_cells.begin(), m_cells.end());
    }
    return m_cells;
}

std::span<const Cell> Shapes::ring(const Position& position, Cell start, const Codes& pieces) {
    const auto isOwn = [&](Cell cell) { return pieces[position.codeAt(cell)]; };
    for (const Cell middle : m_game->around[start]) {
        if (middle != m_game->offBoard() &&
            std::all_of(m_game->adjacent[middle].begin(), m_game->adjacent[middle].end(), isOwn))
            return m_game->adjacent[middle];
    }
    // Any larger ring is closed by a piece that touches its group in two separate places.
    if (arcsAround(m_game->adjacent[start], isOwn) < 2)
        return {};
    group(position, start, pieces);
    for (const Cell inside : m_game->around[start]) {
        if (!m_inGroup.has(inside) && isEnclosed(inside)) {
            keepOnlyTheLoop();
            return m_cells;
        }
    }
    return {};
}

bool Shapes::isEnclosed(Cell start) {
    m_seen.clear();
    m_seen.add(start);
    m_queue.assign(1, start);
    while (!m_queue.empty()) {
        const Cell cell = m_queue.back();
        m_queue.pop_back();
        if (cell == m_game->offBoard())
            return false;
        for (const Cell next : m_game->around[cell]) {
            if (!m_inGroup.has(next) && m_seen.add(next))
                m_queue.push_back(next);
        }
    }
    return true;
}

void Shapes::keepOnlyTheLoop() {
    const auto isKept = [this](Cell cell) { return m_inGroup.has(cell); };
    for (bool hasShrunk = true; hasShrunk;) {
        hasShrunk = false;
        for (const Cell cell : m_cells) {
            if (isKept(cell) && arcsAround(m_game->around[cell], isKept) == 1) {
                m_inGroup.remove(cell);
                hasShrunk = true;
            }
        }
    }
    std::erase_if(m_cells, [&](Cell cell) { return !isKept(cell); });
}

} // namespace hexfolio::engine
