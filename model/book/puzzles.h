#pragma once

#include "model/base/progress.h"
#include "model/document/document.h"

namespace hexfolio::book {

/// The solver has proven that exactly one move wins within `turns`, and that none wins sooner.
struct Puzzle {
    /// Its moves are the solution.
    Diagram diagram;
    int turns = 1;
};

constexpr int longestPuzzle = 3;

/// This looks back from the ends of games that the computer plays against itself. The shortest come first.
/// The same seed always gives the same puzzles.
Result<QList<Puzzle>> findPuzzles(const Document& document, const Setup& setup, int wantedOfEachLength,
                                  quint64 seed, Progress& progress);

/// Each becomes a diagram and a block at the end of the book.
void addPuzzles(Document& document, const QList<Puzzle>& puzzles);

} // namespace hexfolio::book
