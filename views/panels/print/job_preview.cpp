#include "views/panels/print/job_preview.h"

#include "model/base/headroom.h"
#include "model/base/out_of_memory.h"
#include "model/drawing/bounds.h"
#include "model/drawing/painting.h"
#include "model/drawing/paths.h"
#include "model/exporting/export_formats.h"
#include "model/exporting/press/separation.h"
#include "views/widgets/appearance.h"
#include "views/widgets/busy_sign.h"
#include "views/widgets/page_preview.h"
#include "views/widgets/studio_style.h"

#include <QGraphicsScene>
#include <QMouseEvent>
#include <QPainter>

#include <set>

namespace hexfolio {
namespace {

struct GuideLook {
    QString name;
    QColor colour;
    Qt::PenStyle style;

    QPen pen() const {
        QPen line(colour, 1.5, style);
        line.setCosmetic(true);
        return line;
    }
};

GuideLook lookOf(Guide::Kind kind) {
    const QList<GuideLook> looks{{tr("Trim"), QColor(0xe0308a), Qt::SolidLine},
                                 {tr("Safe zone"), QColor(0x12a37a), Qt::DashLine},
                                 {tr("Fold"), QColor(0x2f8cf0), Qt::DashDotLine}};
    return looks[int(kind)];
}

QSizeF largestOf(const QList<Sheet>& sheets) {
    QSizeF largest(1, 1);
    for (const Sheet& sheet : sheets)
        largest = largest.expandedTo(sheet.mediaBox.size());
    return largest;
}

double gapBetween(const QList<Sheet>& sheets) {
    const QSizeF size = largestOf(sheets);
    return sheets.size() > 1 ? 0.13 * std::max(size.width(), size.height()) : 0;
}

/// Each in its slot, or else in rows that make a block a little wider than it is tall.
QList<QPointF> arranged(const QList<Sheet>& sheets) {
    const double gap = gapBetween(sheets);
    const QSizeF pitch = largestOf(sheets) + QSizeF(gap / 3, gap);
    const int columns =
        std::max(1, int(std::round(std::sqrt(1.3 * double(sheets.size()) * pitch.height() / pitch.width()))));
    QList<QPointF> shifts;
    for (int index = 0; index < sheets.size(); ++index) {
        const QPoint slot = sheets[index].slot.value_or(QPoint(index % columns, index / columns));
        shifts << QPointF(slot.x() * pitch.width(), slot.y() * pitch.height()) -
                      sheets[index].mediaBox.topLeft();
    }
    return shifts;
}

QImage renderSheets(const Job& job, const QList<QPointF>& shifts, const QRectF& area, QSize size,
                    Progress& progress) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const double scale = size.width() / area.width();
    for (qsizetype index = 0; index < job.sheets.size() && !progress.isCancelled(); ++index) {
        const Sheet& sheet = job.sheets[index];
        const QRectF region = area.translated(-shifts[index]) & sheet.mediaBox;
        if (region.isEmpty())
            continue;
        painter.setTransform(QTransform::fromScale(scale, size.height() / area.height()));
        painter.translate(shifts[index] - area.topLeft());
        painter.setClipRect(sheet.mediaBox);
        painter.fillRect(sheet.mediaBox, toQColor(sheet.backing));
        paintDrawing(painter, sheet.draw(region, scale, progress), progress);
    }
    return image;
}

QString inPlaceOfSheets(const ExportPlan& plan) {
    if (!plan.job())
        return plan.problem().isEmpty() ? QString() : tr("Nothing to show with these settings");
    QStringList descriptions;
    for (const PlainFile& file : plan.job()->files)
        descriptions << file.description;
    return descriptions.join('\n');
}

} // namespace

JobPreview::JobPreview(const ExportPlan& plan)
    : m_plan(plan), m_busy(new BusySign(this, [this] { return activity(); })),
      m_task([this](const Picture& picture) { takePicture(picture); }) {
    setObjectName("preview");
    setAccessibleName(tr("Preview"));
    setScene(new QGraphicsScene(this));
    connect(&plan, &ExportPlan::laidOut, this, &JobPreview::takeJob);
    connect(this, &ZoomView::viewChanged, this, &JobPreview::redraw);
    connect(&plan, &ExportPlan::changed, m_busy, &BusySign::watch);
    connect(m_busy, &BusySign::toggled, viewport(), qOverload<>(&QWidget::update));
    takeJob();
}

QString JobPreview::activity() const {
    return m_plan.isBusy() ? tr("Laying out…") : m_task.isBusy() ? tr("Drawing…") : QString();
}

void JobPreview::showEvent(QShowEvent* event) {
    ZoomView::showEvent(event);
    m_busy->watch();
    redraw();
}

void JobPreview::hideEvent(QHideEvent* event) {
    ZoomView::hideEvent(event);
    m_task.cancel();
}

void JobPreview::showGuides(bool on) {
    m_showsGuides = on;
    viewport()->update();
}

void JobPreview::showProof(bool on) {
    m_showsProof = on;
    m_overview = {};
    redraw();
}

double JobPreview::detailSize() const {
    return m_job && m_job->board ? std::min(20.0, m_job->board->document().board.cellSize.mm()) : 20;
}

QRectF JobPreview::placeOf(qsizetype sheet) const {
    return m_job->sheets[sheet].mediaBox.translated(m_shifts[sheet]);
}

QPointF JobPreview::viewPointOn(qsizetype sheet, QPointF point) const {
    return viewPointOf(point + m_shifts.value(sheet));
}

void JobPreview::revealOnSheet(const QRectF& area, qsizetype sheet) {
    if (!hasSheets())
        return;
    if (sheet < 0 || sheet >= m_shifts.size()) {
        const auto distance = [&](const Sheet& each) {
            return lengthOf(each.mediaBox.center() - area.center());
        };
        const QList<Sheet>& sheets = m_job->sheets;
        sheet = std::min_element(
                    sheets.begin(), sheets.end(),
                    [&](const Sheet& one, const Sheet& other) { return distance(one) < distance(other); }) -
                sheets.begin();
    }
    m_revealed = grown(area, 0.5).translated(m_shifts[sheet]);
    reveal(m_revealed);
    viewport()->update();
}

QRectF JobPreview::pageBox() const {
    return m_shownSheet && hasSheets() ? placeOf(std::min(*m_shownSheet, m_shifts.size() - 1)) : m_box;
}

void JobPreview::showSheet(qsizetype sheet) {
    m_shownSheet = sheet;
    fit();
}

void JobPreview::takeJob() {
    m_job = m_plan.job();
    m_isPictureStale = true;
    m_revealed = {};
    m_overview = {};
    m_task.cancel();
    viewport()->update();
    if (!hasSheets()) {
        m_picture = {};
        m_shifts.clear();
        return;
    }
    const QRectF before = std::exchange(m_box, {});
    m_shifts = arranged(m_job->sheets);
    for (qsizetype sheet = 0; sheet < m_shifts.size(); ++sheet)
        m_box |= placeOf(sheet);
    // For the names under the last row.
    m_box.adjust(0, 0, 0, gapBetween(m_job->sheets) / 2);
    if (m_box != before)
        m_picture = {};
    // A small change, such as to the bleed, leaves the view on the detail that is being looked at.
    const bool isAlike = std::abs(m_box.width() / before.width() - 1) < 0.15 &&
                         std::abs(m_box.height() / before.height() - 1) < 0.15;
    if (isFitting() || !isAlike)
        fit();
    else
        redraw();
}

void JobPreview::redraw() {
    if (!hasSheets() || !isVisible())
        return;
    QRectF area(pageAt({0, 0}), pageAt(QPointF(viewport()->width(), viewport()->height())));
    double scale = transform().m11() * devicePixelRatioF();
    // A coarse picture should look coarse.
    if (const double own = dpiOf(m_job->sheets.first(), m_plan.options) / mmPerInch;
        formatOf(m_plan.options).hasDpi && own < scale)
        scale = own;
    const QSize size = (area.size() * scale).toSize().expandedTo({1, 1});
    // A quick picture is left to finish, so that a long drag shows something on the way.
    constexpr int patienceMs = 250;
    if (!m_task.isBusy() || m_drawingFor.hasExpired(patienceMs)) {
        m_task.cancel();
        m_drawingFor.start();
    }
    m_busy->watch();
    m_task.startNext(
        [job = m_job, shifts = m_shifts, area, size, isProof = m_showsProof](Progress& progress) {
            const HeadroomWatch watch;
            const auto drawn = unlessOutOfMemory([&]() -> Result<QImage> {
                const QImage image = renderSheets(*job, shifts, area, size, progress);
                return isProof && job->separation ? job->separation->proofOf(image) : image;
            });
            return drawn ? Picture{*drawn, area} : Picture{{}, area, drawn.error().message};
        });
}

void JobPreview::takePicture(const Picture& picture) {
    m_drawingFor.start();
    m_picture = picture;
    m_isPictureStale = false;
    if (picture.area.contains(m_box))
        m_overview = picture;
    viewport()->update();
}

void JobPreview::drawBackground(QPainter* painter, const QRectF&) {
    painter->save();
    painter->resetTransform();
    if (!hasSheets() || !m_picture.problem.isEmpty()) {
        painter->setPen(palette().color(mutedRole));
        painter->drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                          hasSheets() ? m_picture.problem : inPlaceOfSheets(m_plan));
        painter->restore();
        return;
    }
    const auto drawBackings = [&] {
        for (qsizetype sheet = 0; sheet < m_shifts.size(); ++sheet) {
            const Colour backing = m_job->sheets[sheet].backing;
            painter->fillRect(transform().mapRect(placeOf(sheet)).adjusted(0.5, 0.5, -0.5, -0.5) &
                                  viewport()->rect(),
                              backing.isVisible() ? QBrush(toQColor(backing)) : transparencyBrush());
        }
    };
    for (const Picture& picture : {m_overview, m_picture}) {
        const QRectF place = transform().mapRect(picture.area);
        drawBackings();
        painter->drawImage(place, picture.image);
        // Without a picture of the whole there is nothing under the latest to cover.
        if (!picture.image.isNull())
            painter->setClipRect(place);
    }
    painter->setClipping(false);
    painter->setRenderHint(QPainter::Antialiasing);
    drawNames(*painter);
    if (m_showsGuides)
        drawGuides(*painter);
    if (!m_revealed.isNull()) {
        const QRectF ring = grown(transform().mapRect(m_revealed), 4);
        painter->setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(Qt::white, 5), QPen(QColor(0xe03020), 2.5)}) {
            painter->setPen(pen);
            painter->drawRoundedRect(ring, 6, 6);
        }
    }
    painter->restore();
}

/// A picture of other settings is dimmed, so that nobody takes it for the file.
void JobPreview::drawForeground(QPainter* painter, const QRectF&) {
    if (m_busy->isHidden() || !(m_plan.isBusy() || m_isPictureStale))
        return;
    QColor veil = palette().color(canvasRole);
    veil.setAlphaF(0.6F);
    painter->save();
    painter->resetTransform();
    painter->fillRect(viewport()->rect(), veil);
    painter->restore();
}

void JobPreview::drawNames(QPainter& painter) const {
    const double room = gapBetween(m_job->sheets) * transform().m11();
    painter.setPen(palette().color(mutedRole));
    for (qsizetype sheet = 0; room >= fontMetrics().height() - 4 && sheet < m_shifts.size(); ++sheet) {
        const QRectF place = transform().mapRect(placeOf(sheet));
        const QString name = m_job->sheets[sheet].name;
        painter.drawText(
            QRectF(place.left(), place.bottom(), place.width(), std::min(room, 24.0)),
            Qt::AlignCenter | Qt::TextDontClip,
            fontMetrics().elidedText(name.isEmpty() ? QString::number(sheet + m_job->firstSheetNumber) : name,
                                     Qt::ElideRight, int(place.width())));
    }
}

void JobPreview::drawGuides(QPainter& painter) const {
    std::set<Guide::Kind> kinds;
    for (qsizetype sheet = 0; sheet < m_shifts.size(); ++sheet) {
        painter.setTransform(QTransform::fromTranslate(m_shifts[sheet].x(), m_shifts[sheet].y()) *
                             transform());
        for (const Guide& guide : m_job->sheets[sheet].guides) {
            kinds.insert(guide.kind);
            painter.strokePath(guide.path, lookOf(guide.kind).pen());
        }
    }
    painter.resetTransform();
    if (kinds.empty())
        return;
    constexpr int rowHeight = 20;
    const int height = int(kinds.size()) * rowHeight + 10;
    const QRect card(8, viewport()->height() - height - 8, 116, height);
    drawPanel(painter, card, palette().color(QPalette::Window), palette().color(borderRole));
    QRectF row(card.left() + 10, card.top() + 5, card.width() - 14, rowHeight);
    for (const Guide::Kind kind : kinds) {
        const GuideLook look = lookOf(kind);
        painter.setPen(look.pen());
        painter.drawLine(QPointF(row.left(), row.center().y()), QPointF(row.left() + 24, row.center().y()));
        painter.setPen(palette().color(mutedRole));
        painter.drawText(row.adjusted(32, 0, 0, 0), Qt::AlignVCenter, look.name);
        row.translate(0, rowHeight);
    }
}

void JobPreview::mousePressEvent(QMouseEvent* event) {
    // There is no tool here, so any button pans.
    QMouseEvent pan(event->type(), event->position(), event->globalPosition(), Qt::MiddleButton,
                    event->buttons(), event->modifiers());
    ZoomView::mousePressEvent(&pan);
}

} // namespace hexfolio
