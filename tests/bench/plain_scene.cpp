#include "tests/bench/plain_scene.h"

#include "model/document/cell_colours.h"
#include "model/document/naming.h"
#include "model/drawing/painting.h"
#include "model/drawing/paths.h"

#include <QGraphicsItem>
#include <QMouseEvent>
#include <QScrollBar>

namespace hexfolio {

PlainScene::PlainScene(const Document& document) {
    auto* items = new QGraphicsScene(this);
    const Layout layout = document.board.layout();
    const QPolygonF hexagon = hexagonPoints(layout);
    const CellColours colours(document);
    const Naming naming(document.board);
    const QPen line(toQColor(document.theme.line), 0.04 * layout.side());
    for (const Hex hex : document.board.cells()) {
        items->addPolygon(hexagon, line, toQColor(colours.fillOf(hex)))->setPos(layout.centreOf(hex));
        if (!document.cellLabels.shown)
            continue;
        QGraphicsSimpleTextItem* label = items->addSimpleText(naming.nameOf(hex));
        label->setScale(0.018 * layout.cell());
        label->setPos(layout.centreOf(hex) - label->scale() * label->boundingRect().center());
    }
    for (const Piece& piece : document.setups.first().pieces)
        items->addEllipse(boxAround(layout.centreOf(piece.cell), QSizeF(0.7, 0.7) * layout.cell()), line,
                          Qt::white);
    m_hover = items->addPolygon(hexagon, QPen(Qt::white, 0.1 * layout.side()));
    setScene(items);
    setSceneRect(items->itemsBoundingRect().adjusted(-1e3, -1e3, 1e3, 1e3));
    setRenderHint(QPainter::Antialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
}

void PlainScene::mouseMoveEvent(QMouseEvent* event) {
    const QPoint moved = (event->position() - std::exchange(m_mouse, event->position())).toPoint();
    if (event->buttons() & Qt::MiddleButton) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - moved.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() - moved.y());
        return;
    }
    for (QGraphicsItem* item : items(event->position().toPoint())) {
        auto* cell = qgraphicsitem_cast<QGraphicsPolygonItem*>(item);
        if (cell && cell != m_hover) {
            m_hover->setPos(cell->pos());
            if (event->buttons() & Qt::LeftButton)
                cell->setBrush(Qt::red);
        }
    }
}

void PlainScene::wheelEvent(QWheelEvent* event) {
    const double factor = std::pow(1.2, event->angleDelta().y() / 120.0);
    scale(factor, factor);
}

} // namespace hexfolio
