#include "model/hex/symmetry.h"

#include "model/base/lists.h"
#include "model/base/translate.h"

namespace hexfolio {

HexSet Symmetry::spread(const HexSet& cells) const {
    HexSet all;
    for (const Isometry& map : maps)
        all = all | map(cells);
    return all;
}

QList<Edge> Symmetry::spread(const QList<Edge>& edges) const {
    QList<Edge> all;
    for (const Isometry& map : maps)
        std::transform(edges.begin(), edges.end(), std::back_inserter(all), map);
    sortUnique(all);
    return all;
}

int mirrorAxisAt(int degrees, Orientation orientation) {
    return floorMod(degrees / 30 - (orientation == Orientation::Flat ? 1 : 0), 6);
}

QList<Symmetry> symmetriesWithin(const QList<Isometry>& boardSymmetries, Orientation orientation) {
    QList<Symmetry> offered{{{}, tr("None")}};
    const auto offer = [&](const QString& id, const QString& name, const QList<Isometry>& wanted) {
        Symmetry symmetry{id, name};
        for (const Isometry& map : boardSymmetries.mid(1)) {
            if (wanted.contains(Isometry{map.turns, map.mirrored}))
                symmetry.maps << map;
        }
        if (symmetry.maps.size() == wanted.size() + 1)
            offered << symmetry;
    };
    const auto mirror = [&](int degrees) { return Isometry::mirror(mirrorAxisAt(degrees, orientation)); };
    const auto turn = &Isometry::turn;

    offer("mirror-90", tr("Mirror left–right"), {mirror(90)});
    offer("mirror-0", tr("Mirror top–bottom"), {mirror(0)});
    offer("mirror-120", tr("Mirror, 1 to 7 o’clock"), {mirror(120)});
    offer("mirror-150", tr("Mirror, 2 to 8 o’clock"), {mirror(150)});
    offer("mirror-30", tr("Mirror, 4 to 10 o’clock"), {mirror(30)});
    offer("mirror-60", tr("Mirror, 5 to 11 o’clock"), {mirror(60)});
    offer("half-turn", tr("Half turn"), {turn(3)});
    offer("mirrors-0", tr("Two mirrors, upright"), {mirror(0), mirror(90), turn(3)});
    offer("mirrors-30", tr("Two mirrors, 1 and 4 o’clock"), {mirror(30), mirror(120), turn(3)});
    offer("mirrors-60", tr("Two mirrors, 2 and 5 o’clock"), {mirror(60), mirror(150), turn(3)});
    offer("three-fold", tr("3-fold"), {turn(2), turn(4)});
    offer("three-90", tr("3-fold, mirrored left–right"),
          {turn(2), turn(4), mirror(90), mirror(30), mirror(150)});
    offer("three-0", tr("3-fold, mirrored top–bottom"),
          {turn(2), turn(4), mirror(0), mirror(60), mirror(120)});
    offer("six-fold", tr("6-fold"), {turn(1), turn(2), turn(3), turn(4), turn(5)});
    offer("all", tr("All 12"), Isometry::all().mid(1));
    return offered;
}

} // namespace hexfolio
