#pragma once

#include "model/drawing/page/page.h"
#include "model/exporting/laser/parts.h"

// This is what a woodworker must buy and cut, worked out from the board.

namespace hexfolio {

struct WorkshopSettings {
    Length sawKerf = Length::mm(3);
    double wastePercent = 20;

    bool operator==(const WorkshopSettings&) const = default;
};

/// These are the parts that are made of one wood, or have one colour.
struct WoodNeed {
    Colour colour;
    QString name;
    /// The map writes this before each part's number.
    QString letter;
    /// There is none for a plain colour.
    std::optional<double> grainDegrees;
    qsizetype cells = 0, otherParts = 0;
    /// The cells are sawn from a strip this long, waste included.
    Length stripLength;
    /// The strip lies this far off the grain, so that each cell's grain runs as drawn.
    double degreesOffGrain = 0;
    /// This is in square millimetres, with the waste and the parts that are not cells.
    double stock = 0;
};

/// These are the like members of one band.
struct MemberNeed {
    QString material;
    qsizetype count = 0;
    Length width, longPoint, shortPoint;
};

struct CuttingList {
    CuttingList(const Document& document, const Page& page, const WorkshopSettings& settings);

    const WoodNeed& woodOf(const Part& part) const;

    QList<Part> parts;
    /// This is a cell from flat to flat, or across where it is round.
    Length partWidth;
    /// They go from light to dark.
    QList<WoodNeed> woods;
    /// These are the frame's bands and their members, from the outside in.
    QList<Band> bands;
    QList<MemberNeed> members;
    /// The saw is set this far from square for a mitre. It is 0 where the border cannot be made of members.
    double mitreDegrees = 0;
};

} // namespace hexfolio
