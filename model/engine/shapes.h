#pragma once

#include "model/engine/position.h"

#include <algorithm>
#include <span>

namespace hexfolio::engine {

/// This is a set of cells that is emptied in constant time.
class CellMarks {
public:
    explicit CellMarks(const Game& game) : m_stamps(game.cellCount + 1U) {}

    void clear() {
        if (++m_stamp == 0) {
            std::fill(m_stamps.begin(), m_stamps.end(), 0);
            m_stamp = 1;
        }
    }
    bool has(Cell cell) const { return m_stamps[cell] == m_stamp; }
    /// This returns whether the cell is new.
    bool add(Cell cell) {
        const bool isNew = !has(cell);
        m_stamps[cell] = m_stamp;
        return isNew;
    }
    void remove(Cell cell) { m_stamps[cell] = 0; }

private:
    std::vector<std::uint32_t> m_stamps;
    std::uint32_t m_stamp = 1;
};

/// For each cell, this gives the steps to the nearest of these, or mostCells where there is no way.
std::vector<int> stepsFrom(const Game& game, std::vector<Cell> cells);

/// This finds the groups, rows and rings that pieces form. What it returns lasts until its next call.
class Shapes {
public:
    explicit Shapes(const Game& game) : m_game(&game), m_inGroup(game), m_seen(game) {}

    /// A group is the piece on `start` and all of `pieces` that are joined to it.
    std::span<const Cell> group(const Position& position, Cell start, const Codes& pieces);
    /// This is the unbroken row through `start`, along one of the three axes.
    std::span<const Cell> row(const Position& position, Cell start, int axis, const Codes& pieces);
    /// The result is empty unless the piece on `start` is part of a ring around at least one cell.
    std::span<const Cell> ring(const Position& position, Cell start, const Codes& pieces);

private:
    bool isEnclosed(Cell start);
    void keepOnlyTheLoop();

    const Game* m_game;
    CellMarks m_inGroup, m_seen;
    std::vector<Cell> m_cells, m_queue;
};

} // namespace hexfolio::engine
