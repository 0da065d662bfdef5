#include "model/exporting/workshop/plan_pages.h"

#include "model/drawing/paths.h"
#include "model/drawing/text/paragraph.h"

namespace hexfolio {

void PlanPages::beginPage() {
    m_pages.emplaceBack();
    m_top = m_area.top();
}

QRectF PlanPages::reserve(double height) {
    if (height > heightLeft() + 1e-6 && m_top > m_area.top())
        beginPage();
    return {m_area.left(), std::exchange(m_top, m_top + height), m_area.width(), height};
}

void PlanPages::addHeading(const QString& text, double size) {
    constexpr double leastBelow = 24;
    if (heightLeft() < size + leastBelow)
        beginPage();
    m_top += m_top > m_area.top() ? size : 0;
    const Paragraph heading(text, size, m_area.width(), {{}, true});
    const QPointF corner = reserve(heading.height() + 1).topLeft();
    heading.addTo(m_pages.last(), corner, textOnPaper, Paragraph::Align::Left);
}

void PlanPages::addText(const QString& text) {
    const Paragraph words(text, typeSize, m_area.width());
    const QPointF corner = reserve(words.height() + 1.5).topLeft();
    words.addTo(m_pages.last(), corner, textOnPaper, Paragraph::Align::Left);
}

void PlanPages::addTable(const QList<QStringList>& rows, const QList<Colour>& colours) {
    constexpr double rowHeight = 5.6, padding = 3;
    const double indent = colours.isEmpty() ? 0 : rowHeight;
    QList<double> widths(rows.first().size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] =
                std::max(widths[column], shapeLine(row[column], {{}, true}).advance * typeSize + padding);
    }
    const double stretch = (m_area.width() - indent) / std::accumulate(widths.cbegin(), widths.cend(), 0.0);
    const double size = typeSize * std::min(1.0, stretch);
    const auto addRow = [&](qsizetype index) {
        const QRectF box = reserve(rowHeight);
        Items& items = m_pages.last();
        if (const Colour colour = colours.value(index - 1); colour.isVisible())
            items.emplace_back(Figure{boxPath({box.left(), box.top() + 1, rowHeight - 2, rowHeight - 2}),
                                      colour,
                                      {textOnPaper, 0.12}});
        double x = box.left() + indent;
        for (qsizetype column = 0; column < widths.size(); x += widths[column++] * stretch)
            items.emplace_back(Text{shapeLine(rows[index][column], {{}, index == 0}),
                                    {x, box.center().y() + capHeight * size / 2},
                                    size,
                                    textOnPaper});
        items.emplace_back(
            Figure{linePath(box.bottomLeft(), box.bottomRight()),
                   {},
                   {index == 0 ? textOnPaper : Colour::rgb(0xbbbbbb), index == 0 ? 0.25 : 0.12}});
    };
    if (heightLeft() < 2 * rowHeight)
        beginPage();
    for (qsizetype index = 0; index < rows.size(); ++index) {
        if (heightLeft() < rowHeight) {
            beginPage();
            addRow(0);
        }
        addRow(index);
    }
    m_top += 2;
}

} // namespace hexfolio
