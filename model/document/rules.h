#pragma once

#include "model/document/army.h"
#include "model/document/board_content.h"
#include "model/engine/vocabulary.h"

// These are a game's rules as the designer has stated them. model/rules words them and compiles them.

namespace hexfolio {

/// A sentence speaks of these pieces. "You" is whoever it is being applied to.
struct PieceChoice {
    enum class Whose { Yours, Team, Rivals, Neutral, NotYours, Anyones };

    Whose whose = Whose::Yours;
    /// With none, it means every kind of unit. An empty id stands for a kind that has been deleted.
    QList<Id<PieceKind>> kinds;

    bool operator==(const PieceChoice&) const = default;
};

/// A zone is a place that has been painted for the rules. It is not part of the printed board.
struct Zone {
    Id<Zone> id;
    QString name;
    /// A shared zone is the same `cells` for everyone.
    bool isShared = false;
    HexSet cells;
    /// Otherwise each seat has its own, kept by its starting cell so that it holds in every setup.
    QMap<Hex, HexSet> cellsBySeat;

    bool operator==(const Zone&) const = default;
};

/// A sentence speaks of this place. All but the painted ones are worked out, and so follow a resized board.
struct PlaceChoice {
    enum class Kind {
        Anywhere,
        Objective,
        Centre,
        OwnStart,
        RivalStart,
        OppositeStart,
        OwnSide,
        OppositeSide,
        Sides,
        SidesWithoutCorners,
        Corners,
        OwnCorner,
        OppositeCorner,
        Rim,
        FarEdge,
        Terrain,
        Region,
        Zone,
        RivalZone,
        OppositeZone,
    };

    Kind kind = Kind::Anywhere;
    // The kind says which of these counts. That one is empty once what it named has been deleted.
    Id<Terrain> terrain;
    Id<Region> region;
    Id<Zone> zone;

    bool isZone() const { return kind >= Kind::Zone; }
    bool operator==(const PlaceChoice&) const = default;
};

struct Sentence {
    Id<Sentence> id;
    engine::Terms terms;
    bool isOn = true;
    /// It holds only in these setups, if there are any. An empty id stands for one that has been deleted.
    QList<Id<Setup>> setups;
    PieceChoice pieces, others;
    PlaceChoice place, otherPlace;

    bool operator==(const Sentence&) const = default;
};

struct Rules {
    /// Actions and endings are tried in this order.
    QList<Sentence> sentences;
    QList<Zone> zones;

    bool operator==(const Rules&) const = default;
};

} // namespace hexfolio
