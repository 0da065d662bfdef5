#include "model/document/passability.h"

namespace hexfolio {

Passability::Passability(const Board& board) : m_board(board) {
    for (const Terrain& terrain : board.terrains) {
        m_terrains.resize(std::max<qsizetype>(m_terrains.size(), terrain.id.number + 1));
        m_terrains[terrain.id.number] = &terrain;
    }
    QList<HexRun> blocked;
    QList<HexRun> opaque;
    for (const Landmark& landmark : board.landmarks) {
        if (landmark.blocksMovement)
            blocked << landmark.cells.runs();
        if (landmark.blocksSight)
            opaque << landmark.cells.runs();
    }
    m_open = board.cells() - HexSet::ofRuns(blocked);
    m_opaqueLandmarks = HexSet::ofRuns(opaque);
}

bool Passability::isOpen(Hex hex) const {
    const Terrain* terrain = terrainAt(hex);
    return !(terrain && terrain->blocksMovement) && m_open.contains(hex);
}

bool Passability::blocksSight(Hex hex) const {
    const Terrain* terrain = terrainAt(hex);
    return (terrain && terrain->blocksSight) || m_opaqueLandmarks.contains(hex);
}

bool Passability::has(Hex from, int direction, EdgeFeature feature) const {
    const Topology& topology = m_board.topology();
    const Edge near(topology.wrapped(from), direction);
    const Edge far(topology.neighbour(from, direction), direction + 3);
    return m_board.has(near, feature) || (far != near && m_board.has(far, feature));
}

bool Passability::isWalledOff(Hex from, Hex to) const {
    if (from.distanceTo(to) == 1)
        return isWalled(from, to);
    const auto meetsWall = [&](Hex::Lean lean) {
        const QList<Hex> line = from.lineTo(to, lean);
        return std::adjacent_find(line.begin(), line.end(),
                                  [this](Hex a, Hex b) { return isWalled(a, b); }) != line.end();
    };
    return meetsWall(Hex::Lean::OneWay) && meetsWall(Hex::Lean::OtherWay);
}

StepCost Passability::stepCost() const {
    return [this](Hex from, Hex to) {
        if (!isOpen(to) || isWalled(from, to))
            return impassable;
        const Edge edge = Edge::between(from, to);
        if (m_board.has(edge, EdgeFeature::Road))
            return 1;
        const Terrain* terrain = terrainAt(to);
        return (terrain ? terrain->stepCost : 1) +
               (m_board.has(edge, EdgeFeature::River) ? m_board.conventions.riverCost : 0);
    };
}

StepCost Passability::stepCount() const {
    return [this](Hex from, Hex to) { return isOpen(to) && !isWalled(from, to) ? 1 : impassable; };
}

HexSet Passability::visibleFrom(Hex eye, int range) const {
    return fieldOfView(
        eye, HexSet::around(eye, range) & m_board.cells(), [this](Hex hex) { return blocksSight(hex); },
        [this](Edge edge) { return m_board.has(edge, EdgeFeature::Wall); });
}

} // namespace hexfolio
