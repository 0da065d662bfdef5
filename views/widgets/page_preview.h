#pragma once

#include "model/drawing/composer.h"

#include <QFutureWatcher>
#include <QWidget>

namespace hexfolio {

/// Shows a whole page. It is drawn on another thread, so a huge board does not hold up typing.
class PagePreview : public QWidget {
    Q_OBJECT

public:
    explicit PagePreview(QWidget* parent = nullptr);

    /// `pixels` is the output's own size where it has one, so that a coarse picture looks coarse.
    void showPage(std::shared_ptr<const Composer> composer, std::optional<QSize> pixels = {});
    const QImage& picture() const { return m_picture; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void startDrawing();

    std::shared_ptr<const Composer> m_composer;
    std::optional<QSize> m_pixels;
    QFutureWatcher<QImage> m_watcher;
    bool m_isOutdated = false;
    QImage m_picture;
};

/// The chequer that stands for "transparent".
QBrush transparencyBrush();

} // namespace hexfolio
