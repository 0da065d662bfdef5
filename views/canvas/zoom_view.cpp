#include "views/canvas/zoom_view.h"

#include "model/base/length.h"
#include "views/widgets/appearance.h"

#include <QScreen>
#include <QWheelEvent>

namespace hexfolio {

ZoomView::ZoomView(QWidget* parent) : QGraphicsView(parent) {
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(FullViewportUpdate);
    setAcceptDrops(false);
    viewport()->setBackgroundRole(canvasRole);
    viewport()->setMouseTracking(true);
}

double ZoomView::screenPixelsPerMm() const {
    // Some displays report no size, or a nonsensical one.
    const double dpi = screen()->physicalDotsPerInch();
    return (dpi >= 40 && dpi <= 600 ? dpi : 96) / mmPerInch;
}

double ZoomView::fittingScale() const {
    const QSizeF room = (viewport()->size() - 2 * QSize(fitPadding(), fitPadding())).expandedTo({10, 10});
    return std::min(room.width() / pageBox().width(), room.height() / pageBox().height());
}

void ZoomView::fit() {
    m_isFitting = true;
    m_zoomPoint.reset();
    m_pixelsPerMm = fittingScale();
    m_origin = middle() - pageBox().center() * m_pixelsPerMm;
    applyView();
}

void ZoomView::stopFitting() {
    if (std::exchange(m_isFitting, false))
        emit viewChanged();
}

void ZoomView::setZoom(double zoom) {
    zoomAbout(middle(), zoom * screenPixelsPerMm());
}

void ZoomView::zoomBy(double factor) {
    zoomAbout(middle(), m_pixelsPerMm * factor);
}

void ZoomView::reveal(const QRectF& area) {
    constexpr double comfortablePixels = 28;
    if (area.width() * m_pixelsPerMm < comfortablePixels / 2)
        zoomAbout(viewPointOf(area.center()), comfortablePixels / area.width());
    if (!scene()->sceneRect().contains(area))
        panBy(middle() - viewPointOf(area.center()));
}

void ZoomView::zoomAbout(QPointF viewPoint, double pixelsPerMm) {
    const double least = std::min(fittingScale() / 5, screenPixelsPerMm());
    const double most = std::max({2000 / detailSize(), screenPixelsPerMm(), fittingScale()});
    // A run of zooms starts from what is on screen, or it would magnify the rounding of the origin.
    if (std::exchange(m_zoomPoint, viewPoint) != viewPoint)
        m_origin = viewPointOf({});
    const QPointF anchor = (viewPoint - m_origin) / m_pixelsPerMm;
    m_pixelsPerMm = std::clamp(pixelsPerMm, least, most);
    m_origin = viewPoint - anchor * m_pixelsPerMm;
    m_isFitting = false;
    applyView();
}

void ZoomView::panBy(QPointF pixels) {
    // The page cannot be lost: it stays within a screen of the view.
    const QRectF page(pageBox().topLeft() * m_pixelsPerMm, pageBox().size() * m_pixelsPerMm);
    m_origin = {
        std::clamp(m_origin.x() + pixels.x(), -page.right() - width() / 2.0, 1.5 * width() - page.left()),
        std::clamp(m_origin.y() + pixels.y(), -page.bottom() - height() / 2.0, 1.5 * height() - page.top())};
    m_zoomPoint.reset();
    m_isFitting = false;
    applyView();
}

void ZoomView::applyView() {
    // On whole device pixels, so that cached tiles are copied and never resampled.
    const double ratio = devicePixelRatioF();
    const QTransform view(m_pixelsPerMm, 0, 0, m_pixelsPerMm, std::round(m_origin.x() * ratio) / ratio,
                          std::round(m_origin.y() * ratio) / ratio);
    const QPointF shift = view.map(QPointF()) - viewPointOf({});
    const bool slides = viewportUpdateMode() == NoViewportUpdate && view.m11() == transform().m11() &&
                        !shift.isNull() && shift == shift.toPoint() && ratio == std::floor(ratio) &&
                        viewport()->updatesEnabled();
    // QGraphicsView asks for a whole repaint here, and so would setUpdatesEnabled().
    if (slides)
        viewport()->setAttribute(Qt::WA_UpdatesDisabled);
    // With the scene just inside the view, QGraphicsView adds no scrolling of its own.
    setTransform(view);
    scene()->setSceneRect(view.inverted().mapRect(QRectF(viewport()->rect()).adjusted(0.25, 0.25, -2, -2)));
    if (slides) {
        viewport()->setAttribute(Qt::WA_UpdatesDisabled, false);
        slideBy(shift.toPoint());
    } else {
        viewport()->update();
    }
    emit viewChanged();
}

void ZoomView::slideBy(QPoint pixels) {
    QRegion open(viewport()->rect());
    QRegion corners;
    for (const QWidget* card : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (card == viewport() || card->isWindow() || !card->isVisible())
            continue;
        const QRect place = card->geometry();
        open -= place;
        corners += QRegion(place) - place.adjusted(cardCorner, 0, -cardCorner, 0) -
                   place.adjusted(0, cardCorner, 0, -cardCorner);
    }
    // Qt moves the pixels only of a rectangle that no other widget covers.
    for (const QRect& part : open)
        viewport()->scroll(pixels.x(), pixels.y(), part);
    viewport()->update(corners);
}

void ZoomView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (m_isFitting)
        fit();
    else
        applyView();
}

void ZoomView::wheelEvent(QWheelEvent* event) {
    const bool isTrackpad =
        event->phase() != Qt::NoScrollPhase || event->deviceType() == QInputDevice::DeviceType::TouchPad;
    if ((isTrackpad && !(event->modifiers() & Qt::ControlModifier)) || event->angleDelta().y() == 0)
        panBy(event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta());
    else
        zoomAbout(event->position(), m_pixelsPerMm * std::pow(1.2, event->angleDelta().y() / 120.0));
}

bool ZoomView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAbout(gesture->position(), m_pixelsPerMm * (1 + gesture->value()));
            return true;
        }
    }
    return QGraphicsView::viewportEvent(event);
}

void ZoomView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_isSpaceHeld))
        m_panGrip = event->position();
    showCursor();
}

void ZoomView::mouseMoveEvent(QMouseEvent* event) {
    // Space and Esc are meant for the board now, not for the button or list that was used last.
    // A field that takes text keeps them.
    if (const QWidget* focused = window()->focusWidget();
        isActiveWindow() && !(focused && focused->testAttribute(Qt::WA_InputMethodEnabled)))
        setFocus(Qt::MouseFocusReason);
    if (m_panGrip)
        panBy(event->position() - *std::exchange(m_panGrip, event->position()));
}

void ZoomView::mouseReleaseEvent(QMouseEvent*) {
    m_panGrip.reset();
    showCursor();
}

void ZoomView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space)
        return event->ignore();
    m_isSpaceHeld = true;
    showCursor();
}

void ZoomView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        m_isSpaceHeld = false;
    showCursor();
}

void ZoomView::focusOutEvent(QFocusEvent* event) {
    m_isSpaceHeld = false;
    showCursor();
    QGraphicsView::focusOutEvent(event);
}

void ZoomView::showCursor() {
    viewport()->setCursor(m_panGrip       ? Qt::ClosedHandCursor
                          : m_isSpaceHeld ? Qt::OpenHandCursor
                                          : Qt::ArrowCursor);
}

} // namespace hexfolio
