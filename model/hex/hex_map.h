#pragma once

#include "model/hex/hex_set.h"

#include <QMap>

#include <memory>

namespace hexfolio {

/// A value for every cell of the plane, default-constructed until set. Cells lie in 32×32 chunks, and those
/// in 16×16 blocks. Copies share both, so a snapshot of a huge board costs only what an edit touches.
template <class Value>
class HexMap {
public:
    const Value& at(Hex hex) const {
        const Hex place = chunkOf(hex);
        return blockAt(blockOf(place)).chunk(slotOf(place, blockSide)).values[slotOf(hex, chunkSide)];
    }

    void set(Hex hex, const Value& value) {
        const Value old = at(hex);
        if (old == value)
            return;
        const Hex place = chunkOf(hex);
        Block& block = unshared(m_blocks[blockOf(place)]);
        std::shared_ptr<Chunk>& slot = block.chunks[slotOf(place, blockSide)];
        Chunk& chunk = unshared(slot);
        chunk.values[slotOf(hex, chunkSide)] = value;
        const int gained = int(old == Value{}) - int(value == Value{});
        chunk.used += gained;
        block.used += gained;
        if (chunk.used == 0)
            slot.reset();
        if (block.used == 0)
            m_blocks.remove(blockOf(place));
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
        if (m_blocks.isSharedWith(other.m_blocks))
            return {};
        QList<HexRun> runs;
        for (auto mine = m_blocks.begin(); mine != m_blocks.end(); ++mine)
            addDifferences(runs, mine.key(), **mine, other.blockAt(mine.key()));
        for (auto theirs = other.m_blocks.begin(); theirs != other.m_blocks.end(); ++theirs) {
            if (!m_blocks.contains(theirs.key()))
                addDifferences(runs, theirs.key(), blockAt(theirs.key()), **theirs);
        }
        return HexSet::ofRuns(std::move(runs));
    }

    bool operator==(const HexMap& other) const { return differingFrom(other).isEmpty(); }

private:
    static constexpr int chunkSide = 32;
    static constexpr int blockSide = 16;

    struct Chunk {
        std::array<Value, size_t(chunkSide) * chunkSide> values{};
        int used = 0;
    };
    struct Block {
        const Chunk& chunk(size_t slot) const {
            static const Chunk blank;
            return chunks[slot] ? *chunks[slot] : blank;
        }

        std::array<std::shared_ptr<Chunk>, size_t(blockSide) * blockSide> chunks;
        int used = 0;
    };

    static Hex chunkOf(Hex hex) { return {floorDiv(hex.q, chunkSide), floorDiv(hex.r, chunkSide)}; }
    static Hex blockOf(Hex chunk) { return {floorDiv(chunk.q, blockSide), floorDiv(chunk.r, blockSide)}; }
    static size_t slotOf(Hex hex, int side) {
        return size_t(floorMod(hex.r, side)) * side + floorMod(hex.q, side);
    }
    static Hex placeOf(size_t slot, Hex holder, int side) {
        return holder * side + Hex{int(slot) % side, int(slot) / side};
    }

    template <class Part>
    static Part& unshared(std::shared_ptr<Part>& part) {
        if (!part)
            part = std::make_shared<Part>();
        else if (part.use_count() > 1)
            part = std::make_shared<Part>(*part);
        return *part;
    }

    const Block& blockAt(Hex key) const {
        static const Block blank;
        const auto found = m_blocks.constFind(key);
        return found == m_blocks.constEnd() ? blank : **found;
    }

    static void addDifferences(QList<HexRun>& runs, Hex key, const Block& one, const Block& other) {
        for (size_t place = 0; &one != &other && place < one.chunks.size(); ++place) {
            const Chunk& a = one.chunk(place);
            const Chunk& b = other.chunk(place);
            for (size_t slot = 0; &a != &b && slot < a.values.size(); ++slot) {
                if (a.values[slot] == b.values[slot])
                    continue;
                const Hex hex = placeOf(slot, placeOf(place, key, blockSide), chunkSide);
                if (!runs.isEmpty() && runs.last().r == hex.r && runs.last().last == hex.q - 1)
                    ++runs.last().last;
                else
                    runs.append({hex.r, hex.q, hex.q});
            }
        }
    }

    QMap<Hex, std::shared_ptr<Block>> m_blocks;
};

} // namespace hexfolio
