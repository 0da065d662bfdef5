#pragma once

#include "model/drawing/composer.h"
#include "model/editing/latest_task.h"
#include "views/widgets/busy_sign.h"

#include <QWidget>

namespace hexfolio {

/// Shows a whole page. It is drawn on another thread, so a huge board does not hold up typing.
class PagePreview : public QWidget {
    Q_OBJECT

public:
    explicit PagePreview(QWidget* parent = nullptr);

    void showPage(std::shared_ptr<const Composer> composer);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void startDrawing();

    std::shared_ptr<const Composer> m_composer;
    Result<QImage> m_picture = QImage();
    BusySign* m_busy;
    LatestTask<Result<QImage>> m_task;
};

/// The chequer that stands for "transparent".
QBrush transparencyBrush();

} // namespace hexfolio
