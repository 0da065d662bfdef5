#include "views/widgets/page_preview.h"

#include "model/drawing/thumbnail.h"
#include "views/widgets/appearance.h"
#include "views/widgets/studio_style.h"

#include <QPainter>

namespace hexfolio {
namespace {

constexpr int padding = 16;

} // namespace

QBrush transparencyBrush() {
    QImage tile(16, 16, QImage::Format_RGB32);
    tile.fill(0xfff2f2f2);
    QPainter painter(&tile);
    painter.fillRect(0, 0, 8, 8, QColor(0xdcdcdc));
    painter.fillRect(8, 8, 8, 8, QColor(0xdcdcdc));
    painter.end();
    return tile;
}

PagePreview::PagePreview(QWidget* parent)
    : QWidget(parent),
      m_busy(new BusySign(this, [this] { return m_task.isBusy() ? tr("Drawing…") : QString(); })),
      m_task(
          [this](const Result<QImage>& picture) {
              m_picture = picture;
              update();
          },
          [](const Diagnostic& problem) { return problem; }) {
    setAccessibleName(tr("Preview"));
}

void PagePreview::showPage(std::shared_ptr<const Composer> composer) {
    m_composer = std::move(composer);
    startDrawing();
}

void PagePreview::startDrawing() {
    if (!m_composer)
        return;
    const QSize room = (size() - QSize(2 * padding, 2 * padding)).expandedTo({1, 1}) * devicePixelRatioF();
    m_task.startNext([composer = m_composer, room](Progress&) { return renderThumbnail(*composer, room); });
    m_busy->watch();
}

void PagePreview::resizeEvent(QResizeEvent*) {
    startDrawing();
}

void PagePreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    drawPanel(painter, rect(), palette().color(canvasRole), palette().color(borderRole), 8);
    if (!m_picture)
        painter.drawText(rect().adjusted(padding, 0, -padding, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_picture.error().message);
    if (!m_picture || m_picture->isNull())
        return;
    QRect place({}, m_picture->size().scaled(size() - QSize(2 * padding, 2 * padding), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    if (!m_composer->document().theme.background.isVisible())
        painter.fillRect(place, transparencyBrush());
    painter.drawImage(place, *m_picture);
}

} // namespace hexfolio
