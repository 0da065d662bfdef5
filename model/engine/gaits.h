#pragma once

#include "model/engine/vocabulary.h"

#include <cstddef>
#include <vector>

// The gaits are written here once, for the engine's dense tables and for boards of any size. A `View` has:
//
//     Cell after(Cell, Step)     gives the cell one step on, which need not be open;
//     bool isOpen(Cell)          is false off the board, on a blocked cell and behind a wall;
//     bool isEmpty(Cell)         is true where no piece stands but the mover itself.
//
// A `Move` has a `gait`, a `range` (0 for no limit) and a list of `steps`.

namespace hexfolio::engine {

/// This calls `visit(cell, previous, distance)` for each cell of a step, leap or ride, up to the first piece.
template <class View, class Cell, class Move, class Visit>
void walk(const View& view, Cell from, const Move& move, Visit visit) {
    const int range = move.gait == Gait::Ride ? move.range : 1;
    for (const auto& step : move.steps) {
        Cell here = from;
        for (int distance = 1; range == 0 || distance <= range; ++distance) {
            const Cell next = view.after(here, step);
            // Where the board wraps, a ride stops before its own start.
            if (!view.isOpen(next) || next == from)
                break;
            visit(next, here, distance);
            if (!view.isEmpty(next))
                break;
            here = next;
        }
    }
}

/// This calls `visit(over, landing)` for each single hop, and also for each that lacks only a piece on
/// `over`.
template <class View, class Cell, class Move, class Visit>
void hopsFrom(const View& view, Cell from, const Move& move, Visit visit) {
    const bool isLong = move.gait == Gait::LongHop;
    for (const auto& step : move.steps) {
        for (Cell over = view.after(from, step); view.isOpen(over) && over != from;
             over = view.after(over, step)) {
            const bool isPiece = !view.isEmpty(over);
            for (Cell landing = view.after(over, step);
                 view.isOpen(landing) && landing != from && view.isEmpty(landing);
                 landing = view.after(landing, step)) {
                visit(over, landing);
                if (!isLong || !isPiece)
                    break;
            }
            if (!isLong || isPiece)
                break;
        }
    }
}

/// This follows chains of hops, shortest first. `take(from, over, landing, hopsBefore)` returns whether the
/// chain goes on from that landing, which it must do only once for each cell. `queue` is room to work in.
template <class View, class Cell, class Move, class Take>
void chainsFrom(const View& view, Cell start, const Move& move, std::vector<Cell>& queue, Take take) {
    queue.assign(1, start);
    std::size_t done = 0;
    for (int hops = 0; done < queue.size() && (move.range == 0 || hops < move.range); ++hops) {
        for (const std::size_t end = queue.size(); done < end; ++done) {
            const Cell from = queue[done];
            hopsFrom(view, from, move, [&](Cell over, Cell landing) {
                if (take(from, over, landing, hops))
                    queue.push_back(landing);
            });
        }
    }
}

} // namespace hexfolio::engine
