#include "views/tools/overlay.h"

#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"

namespace hexfolio {

QPainterPath Overlay::visibleBorder(const HexSet& cells) const {
    const HexSet shown = m_layout.cellsIn(grown(m_visible, 2 * m_layout.cell()), cells);
    // Corners less than a pixel apart cost time and show nothing.
    const qsizetype stride =
        m_layout.cell() < 3 * m_pixel ? 2 * qsizetype(std::ceil(2 * m_pixel / m_layout.cell())) : 1;
    QPainterPath path;
    for (const QPolygonF& loop : borderLoops(shown, m_layout)) {
        QPolygonF kept;
        for (qsizetype i = 0; i < loop.size(); i += loop.size() > 8 * stride ? stride : 1)
            kept << loop[i];
        path.addPath(polygonPath(kept));
    }
    return path;
}

void Overlay::outline(const HexSet& cells, Colour colour, double tint) {
    const QPainterPath border = visibleBorder(cells);
    if (tint > 0)
        add(Figure{border, colour.withOpacity(tint)});
    line(border, colour);
}

void Overlay::tint(const HexSet& cells, Colour colour) {
    add(Figure{visibleBorder(cells), colour});
}

void Overlay::edges(const QList<Edge>& edges, EdgeFeature as, Colour colour) {
    QPainterPath path;
    for (const Edge edge : edges) {
        const auto [from, to] = as == EdgeFeature::Road ? std::pair(m_layout.centreOf(edge.owner()),
                                                                    m_layout.centreOf(edge.other()))
                                                        : m_layout.endsOf(edge);
        if (grown(m_visible, m_layout.cell()).contains(from))
            path.addPath(linePath(from, to));
    }
    const double width = std::max(0.1 * m_layout.cell(), 3 * m_pixel);
    add(Figure{path, {}, {white.withOpacity(0.8), width + 3 * m_pixel}});
    add(Figure{path, {}, {colour, width}});
}

void Overlay::line(const QPainterPath& path, Colour colour, bool dashed) {
    Stroke stroke{black.withOpacity(0.55), (dashed ? 3.2 : 4.2) * m_pixel};
    if (dashed)
        stroke.dashes = {6 * m_pixel, 6 * m_pixel};
    add(Figure{path, {}, stroke});
    stroke.paint = colour;
    stroke.width -= 2 * m_pixel;
    add(Figure{path, {}, stroke});
}

void Overlay::dot(QPointF at, Colour colour) {
    add(Figure{circlePath(at, 4.5 * m_pixel), colour, {black.withOpacity(0.6), 1.2 * m_pixel}});
}

void Overlay::guides(const Symmetry& symmetry, const Board& board) {
    if (symmetry.id.isEmpty())
        return;
    const Centroid centroid = board.footprint().centre;
    const QPointF centre = m_layout.pointAt(centroid.q(), centroid.r());
    const QRectF shown = board.bounds() & m_visible;
    for (const Isometry& map : symmetry.maps) {
        if (!map.mirrored || shown.isEmpty())
            continue;
        const QPointF along = QTransform().rotate(30.0 * map.turns).map(m_layout.heading(0));
        // Only the part in view is dashed, however far the zoom stretches the rest.
        const QPointF nearest = centre + along * QPointF::dotProduct(shown.center() - centre, along);
        const double reach = std::max(shown.width(), shown.height()) * 0.54;
        line(linePath(nearest - along * reach, nearest + along * reach), hoverColour, true);
    }
    if (symmetry.maps.size() > 2 || !symmetry.maps.last().mirrored)
        dot(centre, hoverColour);
}

} // namespace hexfolio
