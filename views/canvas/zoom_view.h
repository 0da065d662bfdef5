#pragma once

#include <QGraphicsView>

namespace hexfolio {

/// A view with no edges and no scroll bars, onto a scene in millimetres. It zooms about the pointer, and
/// pans with the middle button, Space and a trackpad. With NoViewportUpdate, a pan moves the pixels that are
/// on screen, so all that the view paints must move with the page.
class ZoomView : public QGraphicsView {
    Q_OBJECT

public:
    /// A widget that lies over the view must be opaque, except for corners of this size.
    static constexpr int cardCorner = 10;

    explicit ZoomView(QWidget* parent = nullptr);

    /// 1 is actual size on this screen.
    double zoom() const { return m_pixelsPerMm / screenPixelsPerMm(); }
    /// While it is, the view keeps fitting as the page or the window changes.
    bool isFitting() const { return m_isFitting; }
    void setZoom(double zoom);
    void zoomBy(double factor);
    void fit();
    /// Pans, and if need be zooms, until the area is easy to see.
    void reveal(const QRectF& area);

    /// These keep the fractions that mapToScene() and mapFromScene() round away.
    QPointF pageAt(QPointF viewPoint) const { return transform().inverted().map(viewPoint); }
    QPointF viewPointOf(QPointF pagePoint) const { return transform().map(pagePoint); }

signals:
    void viewChanged();

protected:
    /// What fit() shows.
    virtual QRectF pageBox() const = 0;
    /// In pixels, around that.
    virtual int fitPadding() const { return 20; }
    /// The size of the finest thing worth zooming in on.
    virtual double detailSize() const = 0;
    void stopFitting();
    bool isPanning() const { return m_panGrip.has_value(); }

    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    double screenPixelsPerMm() const;
    double fittingScale() const;
    QPointF middle() const { return QRectF(viewport()->rect()).center(); }
    void zoomAbout(QPointF viewPoint, double pixelsPerMm);
    void panBy(QPointF pixels);
    void showCursor();
    void applyView();
    /// Moves what is on screen, and repaints only what that uncovers.
    void slideBy(QPoint pixels);

    double m_pixelsPerMm = 1;
    /// Where the page's origin is in the view. It is rounded only for display, so zooming does not drift.
    QPointF m_origin;
    /// The point that the view has been zooming about since it last moved in any other way.
    std::optional<QPointF> m_zoomPoint;
    bool m_isFitting = true;
    bool m_isSpaceHeld = false;
    std::optional<QPointF> m_panGrip;
};

} // namespace hexfolio
