#pragma once

#include "model/document/document.h"
#include "model/drawing/drawing.h"
#include "model/drawing/dress/frame.h"

#include <QPolygonF>

namespace hexfolio {

struct LetteringBlock {
    Id<Lettering> id;
    Group group;
    /// Its box, turned with it.
    QPolygonF corners;
    QStringList warnings;
    /// A block that holds more than text has the box of each item here.
    std::vector<QRectF> itemBoxes;
};

/// Sets every text of the document. Those above and below the board stack outward from `boardBox`.
QList<LetteringBlock> placeLetterings(const Document& document, const QRectF& boardBox,
                                      const BorderContents& contents);

/// The blocks of texts on the frame are empty until this sets them. It returns the room that they take.
QList<QPolygonF> placeOnFrame(QList<LetteringBlock>& blocks, const Document& document,
                              const QList<FrameSide>& sides);

/// From a thing's own centre to the page.
QTransform transformOf(const Placement& placement, const Board& board);

} // namespace hexfolio
