#pragma once

#include "views/tools/tool.h"

#include <QGraphicsScene>

namespace hexfolio {

/// The page, in millimetres, as three items however many cells there are: the ground under the sheet,
/// the cached drawing, and what the selection and the tool show over it.
class BoardScene : public QGraphicsScene {
    Q_OBJECT

public:
    /// `drawOverlay` is asked on every paint.
    BoardScene(Session& session, std::function<void(Overlay&)> drawOverlay, QObject* parent);

    /// False while stand-ins are showing for parts that have yet to be drawn.
    bool isUpToDate() const;

private:
    class LayerItem;
    class SheetItem;
    class DrawingItem;
    class OverlayItem;

    DrawingItem* m_drawing;
};

} // namespace hexfolio
