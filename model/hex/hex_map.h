#pragma once

#include "model/hex/hex_set.h"

#include <QMap>

#include <memory>

namespace hexfolio {

/// A value for every cell of the plane, default-constructed until set. Copies share their 32×32
/// chunks, so a snapshot of a huge board costs only the chunks that an edit touches.
template <class Value>
class HexMap {
public:
    const Value& at(Hex hex) const {
        static const Value unset{};
        const auto found = m_chunks.constFind(keyOf(hex));
        return found == m_chunks.constEnd() ? unset : (*found)->values[slotOf(hex)];
    }

    void set(Hex hex, const Value& value) {
        const Value old = at(hex);
        if (old == value)
            return;
        std::shared_ptr<Chunk>& chunk = m_chunks[keyOf(hex)];
        if (!chunk)
            chunk = std::make_shared<Chunk>();
        else if (chunk.use_count() > 1)
            chunk = std::make_shared<Chunk>(*chunk);
        chunk->values[slotOf(hex)] = value;
        chunk->used += int(old == Value{}) - int(value == Value{});
        if (chunk->used == 0)
            m_chunks.remove(keyOf(hex));
    }

    /// Calls `change` on a copy of the cell's value and stores the result.
    template <class Change>
    void update(Hex hex, Change change) {
        Value value = at(hex);
        change(value);
        set(hex, value);
    }

    /// The cells whose value is not the default.
    HexSet used() const { return differingFrom({}); }

    /// Costs only the chunks that the two do not share.
    HexSet differingFrom(const HexMap& other) const {
        if (m_chunks.isSharedWith(other.m_chunks))
            return {};
        static const Chunk blank;
        QList<HexRun> runs;
        const auto compare = [&runs](Hex key, const Chunk& a, const Chunk& b) {
            for (size_t slot = 0; &a != &b && slot < a.values.size(); ++slot) {
                if (a.values[slot] == b.values[slot])
                    continue;
                const Hex hex = key * side + Hex{int(slot % side), int(slot / side)};
                if (!runs.isEmpty() && runs.last().r == hex.r && runs.last().last == hex.q - 1)
                    ++runs.last().last;
                else
                    runs.append({hex.r, hex.q, hex.q});
            }
        };
        for (auto mine = m_chunks.begin(); mine != m_chunks.end(); ++mine) {
            const auto theirs = other.m_chunks.constFind(mine.key());
            compare(mine.key(), **mine, theirs == other.m_chunks.constEnd() ? blank : **theirs);
        }
        for (auto theirs = other.m_chunks.begin(); theirs != other.m_chunks.end(); ++theirs) {
            if (!m_chunks.contains(theirs.key()))
                compare(theirs.key(), blank, **theirs);
        }
        return HexSet::ofRuns(std::move(runs));
    }

    bool operator==(const HexMap& other) const { return differingFrom(other).isEmpty(); }

private:
    static constexpr int side = 32;
    struct Chunk {
        std::array<Value, size_t(side) * side> values{};
        int used = 0;
    };

    static Hex keyOf(Hex hex) { return {floorDiv(hex.q, side), floorDiv(hex.r, side)}; }
    static size_t slotOf(Hex hex) { return size_t(floorMod(hex.r, side)) * side + floorMod(hex.q, side); }

    QMap<Hex, std::shared_ptr<Chunk>> m_chunks;
};

} // namespace hexfolio
