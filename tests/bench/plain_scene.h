#pragma once

#include "model/document/document.h"

#include <QGraphicsView>

class QGraphicsPolygonItem;

namespace hexfolio {

/// The obvious way to show a board, to measure the canvas against: an item for each cell, label and piece.
/// It pans with the middle button, zooms with the wheel, outlines the cell under the mouse, and paints.
class PlainScene : public QGraphicsView {
public:
    explicit PlainScene(const Document& document);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QGraphicsPolygonItem* m_hover;
    QPointF m_mouse;
};

} // namespace hexfolio
