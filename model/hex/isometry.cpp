#include "model/hex/isometry.h"

namespace hexfolio {
namespace {

/// The shift that keeps `centre` in place, times its count.
std::pair<qint64, qint64> scaledShift(const Isometry& map, const Centroid& centre) {
    const Hex perQ = map.ofStep({1, 0});
    const Hex perR = map.ofStep({0, 1});
    return {centre.qSum - perQ.q * centre.qSum - perR.q * centre.rSum,
            centre.rSum - perQ.r * centre.qSum - perR.r * centre.rSum};
}

} // namespace

Centroid Centroid::of(const HexSet& cells) {
    Centroid centre{0, 0, std::max<qint64>(cells.size(), 1)};
    for (const HexRun& run : cells.runs()) {
        const qint64 length = run.last - run.first + 1;
        centre.qSum += length * (run.first + run.last) / 2;
        centre.rSum += length * run.r;
    }
    return centre;
}

QList<Hex> Centroid::nearestCells() const {
    const auto squaredDistance = [this](Hex hex) {
        const qint64 dq = hex.q * count - qSum;
        const qint64 dr = hex.r * count - rSum;
        return dq * dq + dq * dr + dr * dr;
    };
    const Hex nearest = Hex::rounded(q(), r());
    QList<Hex> cells = HexSet::around(nearest, 1).toList();
    cells.removeIf([&](Hex hex) { return squaredDistance(hex) > squaredDistance(nearest); });
    return cells;
}

QList<Isometry> Isometry::all() {
    QList<Isometry> maps;
    for (int index = 0; index < 12; ++index)
        maps << Isometry{index % 6, index >= 6};
    return maps;
}

std::optional<Isometry> Isometry::about(const Centroid& centre) const {
    const auto [q, r] = scaledShift(*this, centre);
    if (q % centre.count != 0 || r % centre.count != 0)
        return {};
    return Isometry{turns, mirrored, {int(q / centre.count), int(r / centre.count)}};
}

HexSet Isometry::operator()(const HexSet& cells) const {
    if (turns == 0 && !mirrored)
        return cells.shifted(shift);
    // A row of the image starts and ends where the set has no neighbour in the matching direction,
    // so only those cells need mapping, however large the set.
    const Hex along = inverse().ofStep({1, 0});
    const auto endsWithout = [&](Hex step) {
        QList<Hex> ends;
        for (const Hex hex : cells - cells.shifted(step))
            ends << (*this)(hex);
        std::sort(ends.begin(), ends.end());
        return ends;
    };
    const QList<Hex> firsts = endsWithout(along);
    const QList<Hex> lasts = endsWithout(along * -1);
    HexSet image;
    for (qsizetype i = 0; i < firsts.size(); ++i)
        image.insert(HexRun{firsts[i].r, firsts[i].q, lasts[i].q});
    return image;
}

Isometry Isometry::then(const Isometry& next) const {
    return {floorMod(next.turns + (next.mirrored ? -turns : turns), 6), mirrored != next.mirrored,
            next(shift)};
}

Isometry Isometry::inverse() const {
    Isometry back{mirrored ? turns : floorMod(-turns, 6), mirrored};
    back.shift = back.ofStep(shift) * -1;
    return back;
}

QList<Isometry> symmetriesOf(const HexSet& cells) {
    const Centroid centre = Centroid::of(cells);
    QList<Isometry> found;
    for (const Isometry& candidate : Isometry::all()) {
        if (const auto map = candidate.about(centre); map && (*map)(cells) == cells)
            found << *map;
    }
    return found;
}

} // namespace hexfolio
