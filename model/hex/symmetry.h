#pragma once

#include "model/hex/isometry.h"
#include "model/hex/offset.h"

#include <QString>

namespace hexfolio {

/// The copies that one edit makes: a group of isometries, the identity first.
struct Symmetry {
    /// Empty for none.
    QString id;
    QString name;
    QList<Isometry> maps{Isometry()};

    /// The cells with all their copies.
    HexSet spread(const HexSet& cells) const;
    QList<Edge> spread(const QList<Edge>& edges) const;
};

/// "None", and each named symmetry whose maps are all among a board's own.
QList<Symmetry> symmetriesWithin(const QList<Isometry>& boardSymmetries, Orientation orientation);

/// The axis, as Isometry::mirror takes it, that lies so many degrees clockwise of horizontal.
int mirrorAxisAt(int degrees, Orientation orientation);

} // namespace hexfolio
