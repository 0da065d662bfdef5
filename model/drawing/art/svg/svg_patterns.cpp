#include "model/drawing/art/svg/svg_elements.h"
#include "model/drawing/art/svg/svg_items.h"

#include <algorithm>
#include <cmath>

namespace hexfolio::svg {
namespace {

constexpr int mostTiles = 20'000;

QRectF tileOf(const Element& pattern, const QRectF& box, Context space) {
    const bool isRelative = pattern[u"patternUnits"] != u"userSpaceOnUse";
    if (isRelative)
        space.viewport = {1, 1};
    const QPointF size = space.point(pattern, u"width", u"height");
    const QRectF tile(space.point(pattern, u"x", u"y"), QSizeF(size.x(), size.y()));
    return isRelative && !tile.isEmpty() ? stretchedOver(box).mapRect(tile) : tile;
}

Items drawTile(const Element& pattern, const Element& content, const QRectF& tile, const QRectF& box,
               const QTransform& toUser, const Context& context) {
    QTransform toTile = QTransform::fromTranslate(tile.x(), tile.y());
    if (const std::optional<QRectF> viewBox = parseViewBox(content[u"viewBox"]))
        toTile = fitting(*viewBox, tile, content[u"preserveAspectRatio"]);
    else if (content[u"patternContentUnits"] == u"objectBoundingBox")
        toTile.scale(box.width(), box.height());
    const Element& owner = content.children.empty() ? pattern : *content.children.front()->parent;
    Items items = drawChildren(content, context.inside(owner, toTile * toUser)).items;
    return clipped(std::move(items), tile, toUser * context.toPicture);
}

} // namespace

Items drawPattern(const Element& pattern, const QPainterPath& area, const QRectF& box,
                  const Context& context) {
    Reading& reading = context.reading;
    const Reading::Visit visit(reading, pattern);
    if (!visit)
        return {};
    const Element content = completed(pattern, reading);
    const QRectF tile = tileOf(content, box, context);
    const QTransform toUser = context.transform(content, u"patternTransform");
    const QTransform gridToUser = stretchedOver(tile) * toUser;
    if (tile.isEmpty() || !gridToUser.isInvertible())
        return {};

    // In tiles. The margin keeps rounding from adding a row to Figma's one-tile image fills.
    constexpr double margin = 1e-4;
    const QRectF reach = gridToUser.inverted().map(area).boundingRect();
    const QPointF first(std::floor(reach.left() + margin), std::floor(reach.top() + margin));
    const double columns = std::max(1.0, std::ceil(reach.right() - margin) - first.x());
    const double rows = std::max(1.0, std::ceil(reach.bottom() - margin) - first.y());
    if (!(columns * rows <= mostTiles)) {
        reading.warn(Gap::ManyRepeats);
        return {};
    }

    const qint64 spentBefore = reading.spent();
    const QRectF firstTile = tile.translated(first.x() * tile.width(), first.y() * tile.height());
    Items items = drawTile(pattern, content, firstTile, box, toUser, context);
    const qint64 copies = qint64(columns * rows) - 1;
    // Stored once, but every copy has to be painted.
    if (items.empty() || !reading.spend(copies * (reading.spent() - spentBefore), pattern))
        return {};
    if (copies > 0) {
        Stamps stamps{std::make_shared<const Items>(std::move(items))};
        const QTransform gridToPicture = gridToUser * context.toPicture;
        for (int row = 0; row < int(rows); ++row) {
            for (int column = 0; column < int(columns); ++column)
                stamps.places << gridToPicture.map(QPointF(column, row)) - gridToPicture.map(QPointF());
        }
        items = {std::move(stamps)};
    }
    return clipped(std::move(items), context.toPicture.map(area));
}

} // namespace hexfolio::svg
