#include "views/canvas/board_scene.h"

#include "model/drawing/bounds.h"
#include "model/drawing/painting.h"
#include "views/canvas/tile_cache.h"
#include "views/widgets/appearance.h"
#include "views/widgets/page_preview.h"

#include <QGraphicsItem>
#include <QGraphicsView>
#include <QPaintEngine>
#include <QPainter>
#include <QTimer>

namespace hexfolio {
namespace {

/// It looks the same. Qt shares a translucent fill among threads, and so would wait for the cores that draw
/// tiles.
Item asFadedGroup(Figure figure) {
    Paint& paint = figure.fill.isVisible() ? figure.fill : figure.stroke.paint;
    const double opacity = paint.colour.opacity();
    if (opacity == 1 || paint.gradient || figure.fill.isVisible() == figure.stroke.isVisible())
        return figure;
    paint.colour = paint.colour.withOpacity(1);
    return Group{.items = {figure}, .opacity = opacity};
}

} // namespace

/// An item that covers whatever is in view, and paints only that.
class BoardScene::LayerItem : public QGraphicsItem {
public:
    explicit LayerItem(Session& session) : m_session(session) { setAcceptedMouseButtons({}); }

    QRectF boundingRect() const override { return m_bounds; }
    /// New bounds repaint the whole view, so they leave room for a long pan.
    void cover(const QRectF& area) {
        const double room = 10 * std::max(area.width(), area.height());
        if (m_bounds.contains(grown(area, room / 100)) && m_bounds.width() < 4 * room)
            return;
        prepareGeometryChange();
        m_bounds = grown(area, room);
    }
    void repaintAll() const {
        for (QGraphicsView* view : scene()->views())
            view->viewport()->update();
    }

protected:
    Session& session() const { return m_session; }
    const QGraphicsView& view() const { return *scene()->views().constFirst(); }
    QRectF inView() const { return view().transform().inverted().mapRect(QRectF(view().viewport()->rect())); }

    /// In the device's pixels. After a pan it is a few thin strips, whose bounding box is the whole view.
    static QRegion exposedOn(const QPainter& painter) { return painter.paintEngine()->systemClip(); }

    void repaintArea(const QRectF& area) const {
        for (QGraphicsView* view : scene()->views())
            view->viewport()->update(
                view->transform().mapRect(area & inView()).toAlignedRect().adjusted(-2, -2, 2, 2));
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
                if (!isDragging)
                    repaintArea(area);
            }
            // The cells may all be out of view.
            return collectAfter(0);
        }
        m_changedWhole = true;
        change.isReset ? m_tiles.clear() : m_tiles.invalidate();
        repaintAll();
    }

    void drawAhead() { m_tiles.request(session().composer(), visible(), pixelsPerMm()); }

    /// Begins a frame: fetches the tiles, and paints what they will not hide.
    void paintBacking(QPainter& painter) {
        const auto composer = session().composer();
        const QRectF due = m_tiles.prepare(composer, visible(), pixelsPerMm(),
                                           std::exchange(m_changedWhole, false) || !isDragging);
        painter.save();
        const QRegion exposed = exposedOn(painter).translated(-useTilePixels(painter));
        for (const QRect& part : exposed) {
            for (const QRect& bare : QRegion(part) - m_tiles.opaqueIn(part & tilePixelsOf(visible())))
                painter.fillRect(bare, view().palette().color(canvasRole));
        }
        painter.restore();
        if (!composer->document().theme.background.isVisible()) {
            const QTransform toView = painter.transform();
            painter.resetTransform();
            painter.setBrushOrigin(toView.map(QPointF()));
            painter.fillPath(toView.map(composer->page().bleedOutline), transparencyBrush());
            painter.setTransform(toView);
        }
        // Tiles that have arrived may lie outside what this frame repaints.
        m_unshown = unshown() - exposed;
        isUpToDate = due.isNull() && m_unshown.isEmpty();
        if (!isUpToDate)
            collectAfter(pollMs);
        reportProblem();
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override {
        const QRect page = tilePixelsOf(visible());
        // Qt copies an image quickly only into a clip that is one rectangle.
        for (const QRect& part : exposedOn(*painter).translated(-useTilePixels(*painter))) {
            painter->setClipRect(part);
            m_tiles.paint(*painter, part & page);
        }
    }

    bool isUpToDate = false;
    bool isDragging = false;

private:
    static constexpr int pollMs = 8;

    double pixelsPerMm() const { return view().transform().m11() * view().devicePixelRatioF(); }
    /// The outer half of the outermost line may lie beyond a page with no margin.
    QRectF visible() const { return inView() & grown(session().composer()->canvasBox(), 2 / pixelsPerMm()); }

    QRect tilePixelsOf(const QRectF& area) const {
        return {(area.topLeft() * pixelsPerMm()).toPoint(),
                (area.bottomRight() * pixelsPerMm()).toPoint() - QPoint(1, 1)};
    }
    QRegion unshown() { return (m_unshown + m_tiles.takeArrivals()) & tilePixelsOf(inView()); }

    void collectAfter(int ms) {
        if (!std::exchange(m_isPolling, true))
            QTimer::singleShot(ms, Qt::PreciseTimer, scene(), [this] { collect(); });
    }

    /// Orders what is stale, and repaints only where tiles have arrived.
    void collect() {
        m_isPolling = false;
        if (!view().isVisible())
            return;
        const bool isDue = !m_tiles.request(session().composer(), visible(), pixelsPerMm()).isNull();
        const QRegion arrived = unshown();
        m_unshown = {};
        for (const QRect& part : arrived)
            repaintArea({QPointF(part.topLeft()) / pixelsPerMm(), QSizeF(part.size()) / pixelsPerMm()});
        isUpToDate = !isDue && arrived.isEmpty() && !m_changedWhole;
        if (isDue || !arrived.isEmpty())
            collectAfter(pollMs);
    }

    void reportProblem() {
        if (const QString problem = m_tiles.takeProblem(); !problem.isEmpty())
            QTimer::singleShot(0, &session(), [&shown = session(), problem] {
                emit shown.refused(tr("Part of the board could not be drawn.") + ' ' + problem);
            });
    }

    /// Returns where the page's origin is on the device.
    static QPoint useTilePixels(QPainter& painter) {
        const QTransform toDevice = painter.deviceTransform();
        const QPoint origin = toDevice.map(QPointF()).toPoint();
        painter.setTransform(QTransform::fromTranslate(origin.x(), origin.y()) * toDevice.inverted(), true);
        return origin;
    }

    TileCache m_tiles;
    /// In the tiles' pixels.
    QRegion m_unshown;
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
        Overlay overlay = blankOverlay();
        m_draw(overlay);
        const Items before = std::exchange(m_items, overlay.items());
        repaintExcept(before, m_items);
        repaintExcept(m_items, before);
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override {
        refreshIfStale();
        Overlay selection = blankOverlay();
        selection.outline(session().selection.cells(), selectionColour, 0.25);
        for (const Item& item : selection.items())
            paintItem(*painter, item);
        for (const Item& item : m_items)
            paintItem(*painter, item);
    }

private:
    Overlay blankOverlay() const {
        return {session().layout(), scene()->sceneRect(), 1 / view().transform().m11()};
    }

    void paintItem(QPainter& painter, const Item& item) const {
        const QRectF reach = boundsOf({item}) & grown(inView(), 4 / view().transform().m11());
        const QRect pixels = painter.deviceTransform().mapRect(reach).toAlignedRect().adjusted(-1, -1, 1, 1);
        if (reach.isEmpty() || !exposedOn(painter).intersects(pixels))
            return;
        constexpr int smallSide = 512;
        const auto* figure = std::get_if<Figure>(&item);
        paintItems(painter,
                   {figure && std::max(pixels.width(), pixels.height()) <= smallSide ? asFadedGroup(*figure)
                                                                                     : item});
    }

    /// Most moves of the pointer change little or nothing of what is shown.
    void repaintExcept(const Items& items, const Items& unchanged) const {
        constexpr size_t mostApart = 24;
        Items changed;
        for (size_t index = 0; index < items.size(); ++index) {
            const auto* figure = std::get_if<Figure>(&items[index]);
            const auto* other = index < unchanged.size() ? std::get_if<Figure>(&unchanged[index]) : nullptr;
            if (!figure || !other || *figure != *other)
                changed.push_back(items[index]);
        }
        if (changed.size() > mostApart)
            return repaintArea(boundsOf(changed));
        for (const Item& item : changed)
            repaintArea(boundsOf({item}));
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
    connect(&session, &Session::anythingChanged, this, [this] { m_overlay->repaintAll(); });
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

void BoardScene::drawBackground(QPainter* painter, const QRectF&) {
    m_drawing->paintBacking(*painter);
}

bool BoardScene::isUpToDate() const {
    return m_drawing->isUpToDate;
}

} // namespace hexfolio
