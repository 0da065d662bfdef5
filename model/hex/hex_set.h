#pragma once

#include "model/hex/hex.h"

#include <functional>
#include <iterator>
#include <span>

namespace hexfolio {

/// The cells of row `r` from q = `first` to q = `last`.
struct HexRun {
    int r = 0;
    int first = 0;
    int last = 0;
    bool operator==(const HexRun&) const = default;
};

/// A set of cells, kept as runs in row order. It is cheap to copy, and a solid board of a million
/// cells is only about a thousand runs, which is what most operations cost.
class HexSet {
public:
    HexSet() = default;
    HexSet(std::initializer_list<Hex> cells) : HexSet(QList<Hex>(cells)) {}
    /// In any order, with repeats or without.
    explicit HexSet(const QList<Hex>& cells);
    static HexSet ofRuns(QList<HexRun> runs);
    /// Every cell within `radius` steps.
    static HexSet around(Hex centre, int radius);

    bool isEmpty() const { return m_runs.isEmpty(); }
    qint64 size() const;
    bool contains(Hex hex) const;
    HexBox box() const;
    const QList<HexRun>& runs() const { return m_runs; }
    std::span<const HexRun> row(int r) const;
    Hex first() const { return *begin(); }

    /// Quickest in row order.
    void insert(HexRun run);
    void insert(Hex hex) { insert(HexRun{hex.r, hex.q, hex.q}); }

    HexSet operator|(const HexSet& other) const;
    HexSet operator&(const HexSet& other) const;
    HexSet operator-(const HexSet& other) const;
    HexSet operator^(const HexSet& other) const { return (*this - other) | (other - *this); }
    HexSet shifted(Hex by) const;
    HexSet mapped(const std::function<Hex(Hex)>& newPlace) const;
    /// With every neighbour added.
    HexSet grown() const;
    /// The cells that lack at least one neighbour.
    HexSet rim() const;

    bool operator==(const HexSet&) const = default;

    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Hex;
        using difference_type = qsizetype;
        using pointer = const Hex*;
        using reference = Hex;

        Iterator() = default;
        explicit Iterator(const HexRun* run) : m_run(run) {}
        Hex operator*() const { return {m_run->first + m_offset, m_run->r}; }
        Iterator& operator++() {
            if (m_run->first + ++m_offset > m_run->last)
                *this = Iterator(m_run + 1);
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const HexRun* m_run = nullptr;
        int m_offset = 0;
    };
    Iterator begin() const { return Iterator(m_runs.constData()); }
    Iterator end() const { return Iterator(m_runs.constData() + m_runs.size()); }
    QList<Hex> toList() const { return {begin(), end()}; }

private:
    /// No two overlap or touch.
    QList<HexRun> m_runs;
};

/// The borders of a set as closed loops of vertices, with the set always on the same side, so that
/// holes come out right under either fill rule.
QList<QList<Vertex>> loopsAround(const HexSet& cells);
QList<Edge> edgesAround(const HexSet& cells);

template <class Test>
HexSet cellsWhere(const HexSet& among, Test test) {
    HexSet found;
    for (const Hex hex : among) {
        if (test(hex))
            found.insert(hex);
    }
    return found;
}

} // namespace hexfolio
