#include "views/panels/analysis/chart_view.h"

#include "model/drawing/painting.h"
#include "views/widgets/appearance.h"

namespace hexfolio {

ChartView::ChartView(Maker make, std::function<void(const Chart::Link&)> follow)
    : m_make(std::move(make)), m_follow(std::move(follow)) {
    setMouseTracking(true);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void ChartView::refresh() {
    const auto colour = [this](QPalette::ColorRole role) {
        return Colour::argb(palette().color(role).rgba());
    };
    m_charts = m_make(
        {colour(QPalette::WindowText), colour(mutedRole), colour(borderRole), colour(QPalette::Highlight)});
    QStringList words;
    for (const Chart& chart : std::as_const(m_charts))
        words << chart.words;
    setAccessibleDescription(words.join('\n'));
    m_hovered = {};
    updateGeometry();
    update();
}

int ChartView::heightForWidth(int width) const {
    double height = 0;
    for (const Chart& chart : m_charts)
        height += chart.height;
    return int(std::ceil(height * width / chartWidth));
}

QList<Chart::Link> ChartView::links() const {
    QTransform transform = QTransform::fromScale(width() / chartWidth, width() / chartWidth);
    QList<Chart::Link> all;
    for (const Chart& chart : m_charts) {
        for (const Chart::Link& link : chart.links)
            all << Chart::Link{transform.mapRect(link.box), link.series, link.number};
        transform.translate(0, chart.height);
    }
    return all;
}

std::optional<Chart::Link> ChartView::linkAt(QPointF point) const {
    for (const Chart::Link& link : links()) {
        if (link.box.contains(point))
            return link;
    }
    return {};
}

void ChartView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(width() / chartWidth, width() / chartWidth);
    for (const Chart& chart : std::as_const(m_charts)) {
        if (painter.transform()
                .mapRect(QRectF(0, -2, chartWidth, chart.height + 4))
                .intersects(event->rect()))
            paintItems(painter, chart.items);
        painter.translate(0, chart.height);
    }
    painter.resetTransform();
    QColor glow = palette().color(QPalette::Highlight);
    glow.setAlphaF(0.2F);
    painter.fillRect(m_hovered, glow);
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    const QRectF box = linkAt(event->position()).value_or(Chart::Link()).box;
    setCursor(box.isNull() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    if (std::exchange(m_hovered, box) != box)
        update();
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (const auto link = linkAt(event->position()); link && event->button() == Qt::LeftButton)
        m_follow(*link);
}

void ChartView::leaveEvent(QEvent*) {
    m_hovered = {};
    update();
}

void ChartView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && isVisible())
        refresh();
    QWidget::changeEvent(event);
}

} // namespace hexfolio
