#pragma once

#include "model/document/edits/brush_paint.h"
#include "model/drawing/drawing.h"

namespace hexfolio {

constexpr Colour hoverColour = Colour::rgb(0xe6d0b6);
constexpr Colour selectionColour = Colour::rgb(0x4db3ff);
constexpr Colour measureColour = Colour::rgb(0xffd04d);
constexpr Colour removalColour = Colour::rgb(0xff6a55);

/// What is drawn over the board and never exported. Lines keep their width on screen, and have a dark
/// casing so that they show on any cell.
class Overlay {
public:
    Overlay(const Layout& layout, const QRectF& visible, double pixel)
        : m_layout(layout), m_visible(visible), m_pixel(pixel) {}

    void outline(const HexSet& cells, Colour colour, double tint = 0);
    void tint(const HexSet& cells, Colour colour);
    void edges(const QList<Edge>& edges, EdgeFeature as, Colour colour);
    void line(const QPainterPath& path, Colour colour, bool dashed = false);
    void dot(QPointF at, Colour colour);
    /// The mirror lines and centre of a symmetry.
    void guides(const Symmetry& symmetry, const Board& board);
    void add(Item item) { m_items.push_back(std::move(item)); }

    const QRectF& visible() const { return m_visible; }
    double pixel() const { return m_pixel; }
    const Items& items() const { return m_items; }

private:
    QPainterPath visibleBorder(const HexSet& cells) const;

    Layout m_layout;
    QRectF m_visible;
    double m_pixel;
    Items m_items;
};

} // namespace hexfolio
