#pragma once

#include "model/document/diagram.h"

namespace hexfolio {

constexpr double pixelsPerInchOfWeb = 96;

struct DiagramOptions {
    /// With one, its frame stands on the board in place of a setup.
    Id<Diagram> diagram;
    /// With none, the last.
    std::optional<int> frame;
    bool hasAllFrames = false;
    /// Of a picture; 0 for true size.
    Length width;

    // For a handout.
    int movesPerFigure = 1;
    /// 0 for two, or three where that saves a page and stays legible.
    int columns = 0;
    bool showsStart = true;

    /// The frame is one of this line's.
    int line = 0;
    /// A PNG is then exactly so many pixels wide; 0 for the width above.
    int pixelWidth = 0;
    /// The frame has the arrow and the caption of every move so far, and not only of its own.
    bool showsEarlierMoves = false;

    bool operator==(const DiagramOptions&) const = default;
};

} // namespace hexfolio
