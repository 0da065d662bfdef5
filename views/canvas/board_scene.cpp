#include "views/canvas/board_scene.h"

#include "model/drawing/bounds.h"
#include "model/drawing/painting.h"
#include "views/canvas/tile_cache.h"
#include "views/widgets/page_preview.h"

#include <QGraphicsItem>
#include <QPainter>
#include <QStyleOptionGraphicsItem>
#include <QTimer>

namespace hexfolio {

/// An item that covers whatever is in view, and paints only that.
class BoardScene::LayerItem : public QGraphicsItem {
public:
    explicit LayerItem(Session& session) : m_session(session) {
        setFlag(ItemUsesExtendedStyleOption);
        setAcceptedMouseButtons({});
    }

    QRectF boundingRect() const override { return m_bounds; }
    void cover(const QRectF& area) {
        prepareGeometryChange();
        m_bounds = grown(area, 0.05 * std::max(area.width(), area.height()));
    }

protected:
    Session& session() const { return m_session; }

private:
    Session& m_session;
    QRectF m_bounds;
};

class BoardScene::SheetItem : public LayerItem {
public:
    using LayerItem::LayerItem;

    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override {
        if (session().document().theme.background.isVisible())
            return;
        const QPainterPath sheet = painter->transform().map(session().composer()->page().sheet);
        painter->resetTransform();
        painter->fillPath(sheet, transparencyBrush());
    }
};

class BoardScene::DrawingItem : public LayerItem {
public:
    using LayerItem::LayerItem;

    void follow(const Change& change) {
        const Layout layout = session().board().layout();
        if (change.isReset)
            m_tiles.clear();
        else if (change.onlyCells && !session().composer()->options().shading && !session().isInDiagrams() &&
                 change.onlyCells->runs().size() <= 64)
            for (const HexRun& run : change.onlyCells->runs())
                m_tiles.invalidate(grown(layout.boundsOf(HexSet::ofRuns({run})), 1.5 * layout.cell()));
        else
            m_tiles.invalidate();
        isUpToDate = false;
        update();
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override {
        const auto composer = session().composer();
        const QTransform toDevice = painter->deviceTransform();
        // The outer half of the outermost line may lie beyond a page with no margin.
        const QRectF visible = option->exposedRect & grown(composer->page().bleedBox, 2 / toDevice.m11());
        isUpToDate = true;
        if (visible.isEmpty())
            return;
        painter->setTransform(
            QTransform::fromTranslate(std::round(toDevice.dx()), std::round(toDevice.dy())) *
                toDevice.inverted(),
            true);
        isUpToDate = m_tiles.paint(*painter, *composer, visible, toDevice.m11());
        if (!isUpToDate && widget)
            QTimer::singleShot(0, widget, qOverload<>(&QWidget::update));
    }

    bool isUpToDate = false;

private:
    TileCache m_tiles;
};

class BoardScene::OverlayItem : public LayerItem {
public:
    OverlayItem(Session& session, std::function<void(Overlay&)> draw)
        : LayerItem(session), m_draw(std::move(draw)) {}

    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override {
        Overlay overlay(session().layout(), scene()->sceneRect(), 1 / painter->transform().m11());
        overlay.outline(session().selection.cells(), selectionColour, 0.25);
        const auto composer = session().composer();
        for (const DrawnMark& mark : composer->marks()) {
            if (mark.id && mark.id == session().picks().mark)
                overlay.line(mark.grip.simplified(), selectionColour);
        }
        m_draw(overlay);
        paintItems(*painter, overlay.items());
    }

private:
    std::function<void(Overlay&)> m_draw;
};

BoardScene::BoardScene(Session& session, std::function<void(Overlay&)> drawOverlay, QObject* parent)
    : QGraphicsScene(parent), m_drawing(new DrawingItem(session)) {
    setItemIndexMethod(NoIndex);
    const QList<LayerItem*> layers{new SheetItem(session), m_drawing,
                                   new OverlayItem(session, std::move(drawOverlay))};
    for (LayerItem* layer : layers) {
        addItem(layer);
        connect(this, &QGraphicsScene::sceneRectChanged, this,
                [layer](const QRectF& area) { layer->cover(area); });
    }
    connect(&session.model, &BoardModel::changed, this,
            [this](const Change& change) { m_drawing->follow(change); });
    connect(&session, &Session::drawingChanged, this, [this] { m_drawing->follow({}); });
    connect(&session, &Session::anythingChanged, this, [overlay = layers.last()] { overlay->update(); });
}

bool BoardScene::isUpToDate() const {
    return m_drawing->isUpToDate;
}

} // namespace hexfolio
