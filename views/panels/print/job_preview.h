#pragma once

#include "views/canvas/zoom_view.h"
#include "views/panels/print/export_plan.h"

#include <QElapsedTimer>

namespace hexfolio {

class BusySign;

/// A plan's sheets side by side. What is in view is drawn on another thread, and until it is ready the
/// last picture stands in, so no board is too large to zoom.
class JobPreview : public ZoomView {
    Q_OBJECT

public:
    explicit JobPreview(const ExportPlan& plan);

    void showGuides(bool on);
    /// Shows the colours as the press will print them, for a job that is separated into inks.
    void showProof(bool on);

    /// Brings a place into view and rings it. `area` is in the sheet's own millimetres; with no sheet, it
    /// is on the one that holds it nearest its middle.
    void revealOnSheet(const QRectF& area, qsizetype sheet = -1);
    /// From now on, fitting shows this sheet and not all of them.
    void showSheet(qsizetype sheet);

    // For tests.
    QPointF viewPointOn(qsizetype sheet, QPointF point) const;
    bool isDrawn() const { return !m_plan.isBusy() && !m_task.isBusy(); }

protected:
    QRectF pageBox() const override;
    double detailSize() const override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Picture {
        QImage image;
        /// In the scene.
        QRectF area;
        /// This says why there is no image, if there is none.
        QString problem;
    };

    bool hasSheets() const { return m_job && !m_job->sheets.isEmpty(); }
    QString activity() const;
    void takeJob();
    void redraw();
    void takePicture(const Picture& picture);
    QRectF placeOf(qsizetype sheet) const;
    void drawGuides(QPainter& painter) const;
    void drawNames(QPainter& painter) const;

    const ExportPlan& m_plan;
    std::shared_ptr<const Job> m_job;
    /// From each sheet's coordinates to the scene's.
    QList<QPointF> m_shifts;
    QRectF m_box{0, 0, 100, 100};
    QRectF m_revealed;
    std::optional<qsizetype> m_shownSheet;
    bool m_showsGuides = true;
    bool m_showsProof = false;

    /// The latest picture, over the latest of the whole job.
    Picture m_picture, m_overview;
    /// The picture is of an earlier job.
    bool m_isPictureStale = false;
    QElapsedTimer m_drawingFor;
    BusySign* m_busy;
    LatestTask<Picture> m_task;
};

} // namespace hexfolio
