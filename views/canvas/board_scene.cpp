#include "views/canvas/board_scene.h"

#include "model/drawing/bounds.h"
#include "model/drawing/painting.h"
#include "views/canvas/tile_cache.h"
#include "views/widgets/appearance.h"
#include "views/widgets/page_preview.h"

#include <QGraphicsItem>
#include <QGraphicsView>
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
    const QGraphicsView& view() const { return *scene()->views().constFirst(); }

    /// The view repaints whole for QGraphicsItem::update(), as it must when it moves.
    void repaintArea(const QRectF& area) const {
        for (QGraphicsView* view : scene()->views())
            view->viewport()->update(
                view->transform().mapRect(area & m_bounds).toAlignedRect().adjusted(-2, -2, 2, 2));
    }

private:
    Session& m_session;
    QRectF m_bounds;
};

class BoardScene::DrawingItem : public LayerItem {
public:
    using LayerItem::LayerItem;

    void follow(const Change& change) {
        const Layout layout = session().board().layout();
        isUpToDate = false;
        if (change.onlyCells && !session().composer()->options().shading &&
            !session().composer()->options().scene && change.onlyCells->runs().size() <= 64) {
            // A change shows in the copies too, and one on a seam shows on the opposite side.
            QList<HexRun> runs = change.onlyCells->runs();
            for (const Hex shift : session().board().topology().shiftsToCopies())
                runs << change.onlyCells->shifted(shift).runs();
            for (const HexRun& run : std::as_const(runs)) {
                const QRectF area = grown(layout.boundsOf(HexSet::ofRuns({run})), 1.5 * layout.cell());
                m_tiles.invalidate(area);
                repaintArea(area);
            }
            // The cells may all be out of view.
            return repaintArea({scene()->sceneRect().center(), QSizeF(1e-6, 1e-6)});
        }
        m_changedWhole = true;
        change.isReset ? m_tiles.clear() : m_tiles.invalidate();
        update();
    }

    void drawAhead() { m_tiles.request(session().composer(), visible(), pixelsPerMm()); }

    /// Begins a frame: fetches the tiles, and paints what they will not hide.
    void paintBacking(QPainter& painter, const QRectF& exposed) {
        const auto composer = session().composer();
        const QRectF due = m_tiles.prepare(composer, visible(), pixelsPerMm(),
                                           std::exchange(m_changedWhole, false) || !isDragging);
        if (const QString problem = m_tiles.takeProblem(); !problem.isEmpty())
            QTimer::singleShot(0, &session(), [&shown = session(), problem] {
                emit shown.refused(tr("Part of the board could not be drawn.") + ' ' + problem);
            });
        painter.save();
        const QRect dirty = painter.deviceTransform().mapRect(exposed).toAlignedRect();
        const QPoint origin = useTilePixels(painter);
        for (const QRect& bare : QRegion(dirty.translated(-origin)) - m_tiles.opaqueIn(exposed & visible()))
            painter.fillRect(bare, view().palette().color(canvasRole));
        painter.restore();
        if (!composer->document().theme.background.isVisible()) {
            const QTransform toView = painter.transform();
            painter.resetTransform();
            painter.fillPath(toView.map(composer->page().bleedOutline), transparencyBrush());
            painter.setTransform(toView);
        }
        // Tiles that have arrived may lie outside what this frame repaints.
        m_awaited = exposed.contains(m_awaited & inView()) ? due : m_awaited | due;
        isUpToDate = m_awaited.isNull();
        if (!isUpToDate && !std::exchange(m_isPolling, true)) {
            QTimer::singleShot(8, Qt::PreciseTimer, scene(), [this] {
                m_isPolling = false;
                repaintArea(std::exchange(m_awaited, {}));
            });
        }
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) override {
        useTilePixels(*painter);
        m_tiles.paint(*painter, option->exposedRect & visible());
    }

    bool isUpToDate = false;
    bool isDragging = false;

private:
    double pixelsPerMm() const { return view().transform().m11() * view().devicePixelRatioF(); }
    QRectF inView() const { return view().transform().inverted().mapRect(QRectF(view().viewport()->rect())); }
    /// The outer half of the outermost line may lie beyond a page with no margin.
    QRectF visible() const { return inView() & grown(session().composer()->canvasBox(), 2 / pixelsPerMm()); }

    /// Returns where the page's origin is on the device.
    static QPoint useTilePixels(QPainter& painter) {
        const QTransform toDevice = painter.deviceTransform();
        const QPoint origin = toDevice.map(QPointF()).toPoint();
        painter.setTransform(QTransform::fromTranslate(origin.x(), origin.y()) * toDevice.inverted(), true);
        return origin;
    }

    TileCache m_tiles;
    QRectF m_awaited;
    bool m_isPolling = false;
    bool m_changedWhole = false;
};

class BoardScene::OverlayItem : public LayerItem {
public:
    OverlayItem(Session& session, std::function<void(Overlay&)> draw)
        : LayerItem(session), m_draw(std::move(draw)) {}

    /// Once for any number of calls, when the change that caused them is complete.
    void refreshSoon() {
        if (!std::exchange(m_isStale, true))
            QMetaObject::invokeMethod(scene(), [this] { refreshIfStale(); }, Qt::QueuedConnection);
    }

    void refreshIfStale() {
        if (!std::exchange(m_isStale, false))
            return;
        const auto repaintItems = [this] {
            constexpr size_t mostApart = 24;
            for (size_t index = 0; index < m_items.size() && m_items.size() <= mostApart; ++index)
                repaintArea(boundsOf({m_items[index]}));
            if (m_items.size() > mostApart)
                repaintArea(boundsOf(m_items));
        };
        repaintItems();
        Overlay overlay = blankOverlay();
        m_draw(overlay);
        m_items = overlay.items();
        repaintItems();
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override {
        refreshIfStale();
        Overlay selection = blankOverlay();
        selection.outline(session().selection.cells(), selectionColour, 0.25);
        paintItems(*painter, selection.items());
        paintItems(*painter, m_items);
    }

private:
    Overlay blankOverlay() const {
        return {session().layout(), scene()->sceneRect(), 1 / view().transform().m11()};
    }

    std::function<void(Overlay&)> m_draw;
    Items m_items;
    bool m_isStale = false;
};

BoardScene::BoardScene(Session& session, std::function<void(Overlay&)> drawOverlay, QObject* parent)
    : QGraphicsScene(parent), m_drawing(new DrawingItem(session)),
      m_overlay(new OverlayItem(session, std::move(drawOverlay))) {
    setItemIndexMethod(NoIndex);
    const QList<LayerItem*> layers{m_drawing, m_overlay};
    for (LayerItem* layer : layers) {
        addItem(layer);
        connect(this, &QGraphicsScene::sceneRectChanged, this,
                [layer](const QRectF& area) { layer->cover(area); });
    }
    connect(&session.model, &BoardModel::changed, this,
            [this](const Change& change) { m_drawing->follow(change); });
    connect(&session, &Session::drawingChanged, this, [this] { m_drawing->follow({}); });
    connect(&session, &Session::anythingChanged, this, [this] { m_overlay->update(); });
}

void BoardScene::refreshOverlay() {
    m_overlay->refreshSoon();
}

void BoardScene::setDragging(bool isDragging) {
    m_drawing->isDragging = isDragging;
}

void BoardScene::drawAhead() {
    m_drawing->drawAhead();
}

void BoardScene::drawBackground(QPainter* painter, const QRectF& exposed) {
    m_drawing->paintBacking(*painter, exposed);
}

bool BoardScene::isUpToDate() const {
    return m_drawing->isUpToDate;
}

} // namespace hexfolio
