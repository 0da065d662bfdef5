#include "model/document/edits/clipping.h"

#include "model/base/translate.h"
#include "model/base/typed_text.h"
#include "model/document/edits/brush_paint.h"
#include "model/document/edits/settle.h"
#include "model/document/naming.h"

namespace hexfolio {
namespace {

/// A wall or river belongs to the cells on both its sides; a road only to both together.
QList<Edge> edgesOf(const Board& board, const HexSet& cells, EdgeFeature feature) {
    QList<Edge> edges = board.edgesWith(feature, cells.grown());
    edges.removeIf([&](Edge edge) {
        const int inside = int(cells.contains(edge.owner())) + int(cells.contains(edge.other()));
        return inside < (feature == EdgeFeature::Road ? 2 : 1);
    });
    return edges;
}

template <class Entry>
Id<Entry> matchOrAdd(QList<Entry>& list, const Entry& entry) {
    // Two entries may share a name, so the very one that was copied comes first.
    const Entry* original = find(list, entry.id);
    const Entry* same = original && original->name == entry.name ? original : findNamed(list, entry.name);
    return same ? same->id : addEntry(list, entry);
}

/// All but the landmarks and notes, which need names of their own.
void pastePaint(Board& board, const Board& from, const Isometry& map, const HexSet& room,
                const Progress* progress) {
    QHash<quint16, Id<Terrain>> terrains;
    for (const Terrain& terrain : from.terrains)
        terrains.insert(terrain.id.number, matchOrAdd(board.terrains, terrain));
    const HexSet used = from.painted.used();
    for (const Hex hex : used& from.cells()) {
        if (progress && progress->isCancelled())
            return;
        const Cell& copied = from.painted.at(hex);
        if (room.contains(map(hex))) {
            board.painted.update(map(hex), [&](Cell& cell) {
                cell = {copied.paint, terrains.value(copied.terrain.number), cell.edges, copied.role};
            });
        }
    }
    for (const EdgeFeature feature : edgeFeatures) {
        for (const Edge copied : from.edgesWith(feature, used)) {
            if (progress && progress->isCancelled())
                return;
            if (const Edge edge = map(copied); room.contains(edge.owner()) || room.contains(edge.other()))
                board.copyFeature(edge, feature, from, copied);
        }
    }
    for (Region region : from.regions) {
        const HexSet cells = map(std::exchange(region.cells, {})) & room;
        const Id<Region> id = matchOrAdd(board.regions, region);
        Region& same = *findToEdit(board.regions, id);
        same.cells = same.cells | cells;
    }
}

void pasteNamedThings(Board& board, const Board& from, const Isometry& map, const HexSet& room) {
    for (Landmark landmark : from.landmarks) {
        landmark.cells = map(landmark.cells) & room;
        const Landmark* there = landmark.cells.isEmpty() ? nullptr : board.landmarkAt(landmark.cells.first());
        if (landmark.cells.isEmpty() || (there && there->cells == landmark.cells))
            continue;
        landmark.name = unusedName(landmark.name, namesOf(board.landmarks));
        // One that is only being moved keeps its id.
        const bool isIdFree = !find(board.landmarks, landmark.id);
        addLandmark(board, landmark);
        if (isIdFree)
            board.landmarks.last().id = landmark.id;
    }
    const Naming naming(board);
    for (auto copied = from.notes.begin(); copied != from.notes.end(); ++copied) {
        const Hex hex = map(copied.key());
        if (room.contains(hex))
            board.notes[hex] = {naming.objectionTo(copied->name, hex).isEmpty() ? copied->name : QString(),
                                copied->text};
    }
}

} // namespace

Document clip(const Document& source, const HexSet& cells) {
    Document part = source;
    part.letterings.clear();
    part.pictures.clear();
    part.panels.clear();
    part.diagrams.clear();
    part.exportPresets.clear();
    part.setups.clear();
    part.kinds.clear();
    part.players.clear();
    Board& board = part.board;
    board.conventions = {};
    board.plan = {{.radius = 0}, board.plan.orientation, cells, HexSet{Hex()} - cells};

    for (const Edge edge : edgesAround(cells))
        board.set(edge, EdgeFeature::Road, false);
    QList<bool> terrainUsed(1 << 16);
    for (const Hex hex : cells)
        terrainUsed[board.painted.at(hex).terrain.number] = true;
    board.terrains.removeIf([&](const Terrain& terrain) { return !terrainUsed[terrain.id.number]; });
    board.regions.removeIf([&](const Region& region) { return (region.cells & cells).isEmpty(); });
    // A part of a valid board is within every limit.
    static_cast<void>(settleLoaded(part));
    return part;
}

void clearCells(Board& board, const HexSet& cells, const Progress* progress) {
    for (const EdgeFeature feature : edgeFeatures) {
        if (progress && progress->isCancelled())
            return;
        for (const Edge edge : edgesOf(board, cells, feature)) {
            for (const Edge place : board.topology().placesOf(edge))
                board.set(place, feature, false);
        }
    }
    for (const Hex hex : cells) {
        if (progress && progress->isCancelled())
            return;
        board.painted.update(hex, [](Cell& cell) { cell = {.edges = cell.edges}; });
    }
    board.notes.removeIf([&](QMap<Hex, CellNote>::iterator note) { return cells.contains(note.key()); });
    for (Region& region : board.regions)
        region.cells = region.cells - cells;
    for (Landmark& landmark : board.landmarks)
        landmark.cells = landmark.cells - cells;
    board.landmarks.removeIf([](const Landmark& landmark) { return landmark.cells.isEmpty(); });
}

void paste(Document& target, const Document& clipping, const Isometry& place, const Symmetry& symmetry,
           Overhang overhang, const Progress* progress) {
    Board& board = target.board;
    HexSet room = symmetry.spread(place(clipping.board.cells()));
    if (overhang == Overhang::AddCells)
        paint(board, BoardCells(), {room}, Painting::Apply, {});
    else
        room = room & board.cells();
    clearCells(board, room, progress);
    target.storedArt.insert(clipping.storedArt);
    for (const Isometry& copy : symmetry.maps) {
        if (progress && progress->isCancelled())
            return;
        pastePaint(board, clipping.board, place.then(copy), room, progress);
        pasteNamedThings(board, clipping.board, place.then(copy), room);
    }
}

Status transformCells(Document& document, const HexSet& cells, const Isometry& map, const Symmetry& symmetry,
                      const Progress* progress) {
    if (!(map(cells) - document.board.cells()).isEmpty())
        return Diagnostic{
            tr("Part of the selection would leave the board. Cut it, and turn or mirror it as you paste.")};
    const Document clipping = clip(document, cells);
    const QList<Landmark> before = document.board.landmarks;
    clearCells(document.board, symmetry.spread(cells), progress);
    paste(document, clipping, map, symmetry, Overhang::Drop, progress);
    QHash<quint16, qsizetype> places;
    for (qsizetype place = 0; place < before.size(); ++place)
        places.insert(before[place].id.number, place);
    QList<Landmark>& after = document.board.landmarks;
    std::stable_sort(after.begin(), after.end(), [&](const Landmark& a, const Landmark& b) {
        return places.value(a.id.number, before.size()) < places.value(b.id.number, before.size());
    });
    return {};
}

} // namespace hexfolio
