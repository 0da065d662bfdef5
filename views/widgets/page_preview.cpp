#include "views/widgets/page_preview.h"

#include "model/drawing/thumbnail.h"
#include "views/widgets/appearance.h"
#include "views/widgets/studio_style.h"

#include <QPainter>
#include <QtConcurrentRun>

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

PagePreview::PagePreview(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Preview"));
    connect(&m_watcher, &QFutureWatcher<QImage>::finished, this, [this] {
        m_picture = m_watcher.result();
        update();
        if (m_isOutdated)
            startDrawing();
    });
}

void PagePreview::showPage(std::shared_ptr<const Composer> composer) {
    m_composer = std::move(composer);
    startDrawing();
}

void PagePreview::startDrawing() {
    m_isOutdated = m_watcher.isRunning();
    if (m_isOutdated || !m_composer)
        return;
    const QSize room = (size() - QSize(2 * padding, 2 * padding)).expandedTo({1, 1}) * devicePixelRatioF();
    m_watcher.setFuture(
        QtConcurrent::run([composer = m_composer, room] { return renderThumbnail(*composer, room); }));
}

void PagePreview::resizeEvent(QResizeEvent*) {
    startDrawing();
}

void PagePreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    drawPanel(painter, rect(), palette().color(canvasRole), palette().color(borderRole), 8);
    if (m_picture.isNull())
        return;
    QRect place({}, m_picture.size().scaled(size() - QSize(2 * padding, 2 * padding), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    if (!m_composer->document().theme.background.isVisible())
        painter.fillRect(place, transparencyBrush());
    painter.drawImage(place, m_picture);
}

} // namespace hexfolio
