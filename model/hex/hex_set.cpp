#include "model/hex/hex_set.h"

#include <QSet>

namespace hexfolio {
namespace {

bool startsBefore(const HexRun& a, const HexRun& b) {
    return a.r != b.r ? a.r < b.r : a.first < b.first;
}

bool endsBefore(const HexRun& run, Hex hex) {
    return run.r != hex.r ? run.r < hex.r : run.last < hex.q;
}

} // namespace

HexSet::HexSet(const QList<Hex>& cells) {
    QList<Hex> sorted = cells;
    std::sort(sorted.begin(), sorted.end());
    for (const Hex cell : std::as_const(sorted))
        insert(cell);
}

HexSet HexSet::ofRuns(QList<HexRun> runs) {
    std::sort(runs.begin(), runs.end(), startsBefore);
    HexSet set;
    for (const HexRun& run : std::as_const(runs))
        set.insert(run);
    return set;
}

HexSet HexSet::around(Hex centre, int radius) {
    HexSet set;
    for (int r = -radius; r <= radius; ++r)
        set.insert(HexRun{r, std::max(-radius, -r - radius), std::min(radius, radius - r)});
    return set.shifted(centre);
}

qint64 HexSet::size() const {
    qint64 count = 0;
    for (const HexRun& run : m_runs)
        count += run.last - run.first + 1;
    return count;
}

bool HexSet::contains(Hex hex) const {
    const auto run = std::lower_bound(m_runs.begin(), m_runs.end(), hex, endsBefore);
    return run != m_runs.end() && run->r == hex.r && run->first <= hex.q;
}

HexBox HexSet::box() const {
    if (isEmpty())
        return {};
    HexBox box{m_runs.first().first, m_runs.first().last, m_runs.first().r, m_runs.last().r};
    for (const HexRun& run : m_runs) {
        box.qMin = std::min(box.qMin, run.first);
        box.qMax = std::max(box.qMax, run.last);
    }
    return box;
}

std::span<const HexRun> HexSet::row(int r) const {
    const HexRun* all = m_runs.constData();
    const auto [from, to] = std::equal_range(all, all + m_runs.size(), HexRun{r},
                                             [](const HexRun& a, const HexRun& b) { return a.r < b.r; });
    return {from, to};
}

void HexSet::insert(HexRun run) {
    if (run.last < run.first)
        return;
    const Hex before{run.first - 1, run.r};
    if (isEmpty() || endsBefore(m_runs.constLast(), before)) {
        m_runs.append(run);
        return;
    }
    const auto from = std::lower_bound(m_runs.begin(), m_runs.end(), before, endsBefore);
    auto to = from;
    for (; to != m_runs.end() && to->r == run.r && to->first <= run.last + 1; ++to)
        run = {run.r, std::min(run.first, to->first), std::max(run.last, to->last)};
    if (from == to) {
        m_runs.insert(from, run);
    } else {
        *from = run;
        m_runs.erase(from + 1, to);
    }
}

HexSet HexSet::operator|(const HexSet& other) const {
    if (isEmpty() || other.isEmpty())
        return isEmpty() ? other : *this;
    HexSet both;
    auto mine = m_runs.begin();
    auto theirs = other.m_runs.begin();
    while (mine != m_runs.end() || theirs != other.m_runs.end()) {
        const bool takeMine =
            theirs == other.m_runs.end() || (mine != m_runs.end() && startsBefore(*mine, *theirs));
        both.insert(takeMine ? *mine++ : *theirs++);
    }
    return both;
}

HexSet HexSet::operator&(const HexSet& other) const {
    if (other.m_runs.size() < m_runs.size())
        return other & *this;
    HexSet common;
    for (const HexRun& run : m_runs) {
        auto cut =
            std::lower_bound(other.m_runs.begin(), other.m_runs.end(), Hex{run.first, run.r}, endsBefore);
        for (; cut != other.m_runs.end() && cut->r == run.r && cut->first <= run.last; ++cut)
            common.insert(HexRun{run.r, std::max(run.first, cut->first), std::min(run.last, cut->last)});
    }
    return common;
}

HexSet HexSet::operator-(const HexSet& other) const {
    if (other.isEmpty())
        return *this;
    HexSet rest;
    for (HexRun run : m_runs) {
        auto cut =
            std::lower_bound(other.m_runs.begin(), other.m_runs.end(), Hex{run.first, run.r}, endsBefore);
        for (; cut != other.m_runs.end() && cut->r == run.r && cut->first <= run.last; ++cut) {
            rest.insert(HexRun{run.r, run.first, cut->first - 1});
            run.first = cut->last + 1;
        }
        rest.insert(run);
    }
    return rest;
}

HexSet HexSet::shifted(Hex by) const {
    HexSet moved = *this;
    for (HexRun& run : moved.m_runs)
        run = {run.r + by.r, run.first + by.q, run.last + by.q};
    return moved;
}

HexSet HexSet::mapped(const std::function<Hex(Hex)>& newPlace) const {
    QList<Hex> moved;
    std::transform(begin(), end(), std::back_inserter(moved), newPlace);
    return HexSet(moved);
}

HexSet HexSet::grown() const {
    // A cell and its neighbours are every sum of three of its directions, each taken or not.
    HexSet wider = *this;
    for (const int direction : {0, 2, 4})
        wider = wider | wider.shifted(Hex::direction(direction));
    return wider;
}

HexSet HexSet::rim() const {
    HexSet inner = *this;
    for (const int direction : {0, 2, 4})
        inner = inner & inner.shifted(Hex::direction(direction));
    return *this - inner;
}

QList<QList<Vertex>> loopsAround(const HexSet& cells) {
    QList<QList<Vertex>> loops;
    // Every loop has a side 0 on it, and that is the end of a run.
    QSet<Hex> passedEnds;
    for (const HexRun& run : cells.runs()) {
        const Hex start{run.last, run.r};
        if (passedEnds.contains(start))
            continue;
        QList<Vertex>& loop = loops.emplaceBack();
        Hex cell = start;
        int side = 0;
        do {
            if (side == 0)
                passedEnds.insert(cell);
            loop << Vertex::corner(cell, side);
            if (const Hex next = cell.neighbour(side + 1); cells.contains(next)) {
                cell = next;
                side = (side + 5) % 6;
            } else {
                side = (side + 1) % 6;
            }
        } while (cell != start || side != 0);
    }
    return loops;
}

QList<Edge> edgesAround(const HexSet& cells) {
    QList<Edge> edges;
    for (int side = 0; side < 6; ++side) {
        for (const Hex cell : cells - cells.shifted(Hex::direction(side + 3)))
            edges << Edge(cell, side);
    }
    return edges;
}

} // namespace hexfolio
