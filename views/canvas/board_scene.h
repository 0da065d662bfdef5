#pragma once

#include "views/tools/tool.h"

#include <QGraphicsScene>

namespace hexfolio {

/// The page, in millimetres, as two items however many cells there are: the cached drawing,
/// and what the selection and the tool show over it.
class BoardScene : public QGraphicsScene {
    Q_OBJECT

public:
    BoardScene(Session& session, std::function<void(Overlay&)> drawOverlay, QObject* parent);

    /// Asks `drawOverlay` again, and repaints only where its picture was and is.
    void refreshOverlay();
    /// Starts on what is in view, before the first frame asks for it.
    void drawAhead();
    /// During a drag the pointer is followed at once, and the cells that it changes show a frame later.
    void setDragging(bool isDragging);
    /// False while stand-ins are showing for parts that have yet to be drawn.
    bool isUpToDate() const;

protected:
    /// Fills the whole view, so the viewport need not.
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    class LayerItem;

    class DrawingItem;
    class OverlayItem;

    DrawingItem* m_drawing;
    OverlayItem* m_overlay;
};

} // namespace hexfolio
