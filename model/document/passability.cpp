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
    return m_board.carries({from, direction}, feature);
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
        const Hex cell = m_board.topology().wrapped(to);
        if (!isOpen(cell) || isWalled(from, to))
            return impassable;
        const Edge edge = Edge::between(from, to);
        if (m_board.carries(edge, EdgeFeature::Road))
            return 1;
        const Terrain* terrain = terrainAt(cell);
        return (terrain ? terrain->stepCost : 1) +
               (m_board.carries(edge, EdgeFeature::River) ? m_board.conventions.riverCost : 0);
    };
}

StepCost Passability::stepCount() const {
    return [this](Hex from, Hex to) {
        return isOpen(m_board.topology().wrapped(to)) && !isWalled(from, to) ? 1 : impassable;
    };
}

HexSet Passability::visibleFrom(Hex eye, int range) const {
    // A cell is seen if any of its copies is.
    const Topology& topology = m_board.topology();
    const HexSet around = HexSet::around(eye, range);
    const HexSet seen = fieldOfView(
        eye, topology.isWrapped() ? around : around & m_board.cells(),
        [&](Hex place) { return blocksSight(topology.wrapped(place)); },
        [this](Edge edge) { return m_board.carries(edge, EdgeFeature::Wall); });
    return topology.wrappedCells(seen) & m_board.cells();
}

QString blockerOf(Hex cell, const Board& board) {
    if (const Landmark* landmark = board.landmarkAt(cell); landmark && landmark->blocksMovement)
        return landmark->name;
    const Terrain* terrain = board.terrainAt(cell);
    return terrain ? terrain->name : QString();
}

} // namespace hexfolio
