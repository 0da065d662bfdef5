#include "model/drawing/thumbnail.h"

#include "model/drawing/composer.h"
#include "model/drawing/dress/styled_text.h"
#include "model/drawing/page/figure_look.h"
#include "model/drawing/painting.h"
#include "model/drawing/paths.h"

#include <QPainter>

namespace hexfolio {
void outlineSmallText(Items& items, double least) {
    for (Item& item : items) {
        if (const auto* text = std::get_if<Text>(&item); text && text->size < least) {
            item = Figure{outlinesOf(*text), text->colour};
        } else if (auto* group = std::get_if<Group>(&item); group && group->transform.isInvertible()) {
            outlineSmallText(group->items, least / scaleOf(group->transform));
        } else if (auto* stamps = std::get_if<Stamps>(&item)) {
            Items symbol = *stamps->symbol;
            outlineSmallText(symbol, least);
            stamps->symbol = std::make_shared<const Items>(std::move(symbol));
        }
    }
}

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

Group reducedBoard(const Composer& composer, const QTransform& toSheet, double pixelsPerMm) {
    constexpr double printedPixelsPerMm = 300 / mmPerInch, leastText = 6.1 / pointsPerMm,
                     leastLine = 0.3 / pointsPerMm;
    const double scale = scaleOf(toSheet);
    Drawing drawing = composer.composeForScreen(composer.page().bleedBox,
                                                (pixelsPerMm > 0 ? pixelsPerMm : printedPixelsPerMm) * scale);
    std::erase_if(drawing, [](const Layer& layer) {
        return layer.id == layers::edgeLabels || layer.id == layers::cellLabels;
    });
    Items items = flattened(drawing);
    outlineSmallText(items, leastText / scale);
    thicken(items, leastLine / scale);
    return {items, toSheet};
}

} // namespace hexfolio
