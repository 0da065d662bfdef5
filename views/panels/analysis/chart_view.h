#pragma once

#include "model/drawing/charts/chart.h"

#include <QWidget>

namespace hexfolio {

/// This shows charts one below the other, in the palette's colours and as wide as it is.
class ChartView : public QWidget {
public:
    using Maker = std::function<QList<Chart>(const ChartColours&)>;

    /// `follow` is called with the link that is clicked.
    ChartView(Maker make, std::function<void(const Chart::Link&)> follow);

    void refresh();
    /// These are in the widget's own coordinates.
    QList<Chart::Link> links() const;

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    std::optional<Chart::Link> linkAt(QPointF point) const;

    Maker m_make;
    std::function<void(const Chart::Link&)> m_follow;
    QList<Chart> m_charts;
    QRectF m_hovered;
};

} // namespace hexfolio
