#pragma once

#include <QPainterPath>
#include <QPolygonF>

namespace hexfolio {

/// A part of the page, in millimetres, that can be cut and joined exactly. QPainterPath's own set
/// operations go wrong where two outlines share an edge, as neighbouring sheets always do.
class Area {
public:
    Area() = default;
    explicit Area(const QRectF& box);
    /// Curves become lines too short to see. A loop inside another is a hole.
    explicit Area(const QPainterPath& path);

    Area operator&(const Area& other) const;
    Area operator|(const Area& other) const;
    Area operator-(const Area& other) const;
    /// Corners stay sharp.
    Area grown(double by) const;

    /// In square millimetres.
    double size() const;
    /// Also true of a line or a speck.
    bool isEmpty() const { return size() < 0.01; }
    QRectF bounds() const;
    QPainterPath path() const;

private:
    explicit Area(QList<QPolygonF> loops) : m_loops(std::move(loops)) {}

    /// Holes wind the other way.
    QList<QPolygonF> m_loops;
};

} // namespace hexfolio
