#include "model/drawing/thumbnail.h"

#include "model/drawing/composer.h"
#include "model/drawing/painting.h"

#include <QPainter>

namespace hexfolio {

QImage renderThumbnail(const Composer& composer, QSize size) {
    const QRectF box = composer.page().bleedBox;
    const double scale = std::min(size.width() / box.width(), size.height() / box.height());
    QImage image((box.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(image.width() / box.width(), image.height() / box.height());
    painter.translate(-box.topLeft());
    paintDrawing(painter, composer.composeForScreen(box, scale));
    return image;
}

} // namespace hexfolio
