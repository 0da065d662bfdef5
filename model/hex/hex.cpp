#include "model/hex/hex.h"

#include <cmath>

namespace hexfolio {

Hex Hex::rounded(double q, double r) {
    const double s = -q - r;
    // Far enough for any board, and near enough that sums of coordinates cannot overflow.
    const auto nearest = [](double value) { return int(std::lround(std::clamp(value, -1e8, 1e8))); };
    const Hex guess{nearest(q), nearest(r)};
    const int guessS = nearest(s);
    const double qError = std::abs(guess.q - q);
    const double rError = std::abs(guess.r - r);
    const double sError = std::abs(guessS - s);
    if (qError > rError && qError > sError)
        return {-guess.r - guessS, guess.r};
    return rError > sError ? Hex{guess.q, -guess.q - guessS} : guess;
}

int Hex::directionTo(Hex other) const {
    for (int index = 0; index < 6; ++index) {
        if (neighbour(index) == other)
            return index;
    }
    return -1;
}

QList<Hex> Hex::lineTo(Hex end, Lean lean) const {
    const int steps = distanceTo(end);
    const Hex span = end - *this;
    const double nudge = lean == Lean::OneWay ? 1e-6 : -1e-6;
    QList<Hex> line{*this};
    for (int step = 1; step <= steps; ++step) {
        const double share = double(step) / steps;
        line << *this + rounded(span.q * share + nudge, span.r * share + 2 * nudge);
    }
    return line;
}

QList<Hex> Hex::ring(int radius) const {
    if (radius == 0)
        return {*this};
    QList<Hex> cells;
    Hex cell = *this + direction(4) * radius;
    for (int side = 0; side < 6; ++side) {
        for (int step = 0; step < radius; ++step, cell = cell.neighbour(side))
            cells << cell;
    }
    return cells;
}

std::array<std::pair<Edge, Vertex>, 3> Vertex::branches() const {
    // Every vertex is corner 0 or corner 1 of exactly one cell.
    const int index = floorMod(sum.q - Hex::diagonal(0).q, 3) == 0 ? 0 : 1;
    const Hex tripled = sum - Hex::diagonal(index);
    const Hex cell{tripled.q / 3, tripled.r / 3};
    return {{{Edge(cell, index), corner(cell, index - 1)},
             {Edge(cell, index + 1), corner(cell, index + 1)},
             {Edge(cell.neighbour(index), index + 2), Vertex{sum + Hex::diagonal(index)}}}};
}

QList<Edge> Vertex::edgesTo(Vertex end) const {
    const auto squaredDistance = [&](const std::pair<Edge, Vertex>& branch) {
        const Hex gap = end.sum - branch.second.sum;
        return qint64(gap.q) * gap.q + qint64(gap.q) * gap.r + qint64(gap.r) * gap.r;
    };
    QList<Edge> walk;
    for (Vertex here = *this; here != end;) {
        const auto choices = here.branches();
        const auto best = std::min_element(choices.begin(), choices.end(), [&](const auto& a, const auto& b) {
            return squaredDistance(a) < squaredDistance(b);
        });
        walk << best->first;
        here = best->second;
    }
    return walk;
}

} // namespace hexfolio
