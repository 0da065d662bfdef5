#pragma once

#include "model/drawing/drawing.h"

namespace hexfolio {

/// This sets headings, sentences, tables and drawings one below the other, on as many pages as they take.
class PlanPages {
public:
    static constexpr double typeSize = 3.3;

    /// Each page has that area to fill.
    explicit PlanPages(const QRectF& area) : m_area(area) { beginPage(); }

    void beginPage();
    void addHeading(const QString& text, double size = 4.6);
    void addText(const QString& text);
    /// The first row names the columns, on every page. A row that has a colour begins with a swatch of it.
    void addTable(const QList<QStringList>& rows, const QList<Colour>& colours = {});
    /// This returns room of that height, on a new page if need be.
    QRectF reserve(double height);
    void draw(Items items) { append(m_pages.last(), std::move(items)); }

    const QRectF& area() const { return m_area; }
    double heightLeft() const { return m_area.bottom() - m_top; }
    const QList<Items>& pages() const { return m_pages; }

private:
    QRectF m_area;
    double m_top = 0;
    QList<Items> m_pages;
};

} // namespace hexfolio
