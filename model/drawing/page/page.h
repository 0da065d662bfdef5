#pragma once

#include "model/drawing/dress/frame.h"
#include "model/drawing/page/edge_labels.h"
#include "model/drawing/page/figure_page.h"
#include "model/drawing/page/lettering_blocks.h"

namespace hexfolio {

/// A page is everything that lies around the cells, out to the bleed. Painting a cell changes
/// none of this, so snapshots share it.
struct Page {
    Page(const Document& document, const Notation& notation, Length bleed, const Footnote& footnote = {});

    /// Whether two documents have the same page.
    static bool isSameFor(const Document& one, const Document& other);

    QList<EdgeLabel> edgeLabels;
    QList<LetteringBlock> letterings;
    /// Below everything else: a legend, or a diagram's title and caption.
    LetteringBlock legend;
    Items sides;
    Items joinSigns;
    Frame frame;
    /// This is the heavy line round the cells, if there is one.
    Items rim;

    /// This holds the cells, their labels, the callouts and the legend.
    QRectF contentBox;
    /// The finished size.
    QRectF trimBox;
    /// The trim box and the bleed: what an export shows.
    QRectF bleedBox;
    /// The board is cut out along this line.
    QPainterPath trimOutline;
    /// This is the border's outline, moved out by the bleed.
    QPainterPath bleedOutline;
    /// It is empty where the border has no band.
    QPainterPath borderBand;
    /// This is true when the bleed outline is all of the bleed box.
    bool fillsItsBox = true;

private:
    void placeLegend(const Footnote& footnote, QPointF topMiddle);
    void addLegendPlate(double padding, double bleed);
};

} // namespace hexfolio
