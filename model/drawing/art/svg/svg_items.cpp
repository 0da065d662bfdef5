#include "model/drawing/art/svg/svg_items.h"

#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace hexfolio::svg {
namespace {

bool keepsProportions(const QTransform& transform) {
    const QPointF across(transform.m11(), transform.m12());
    const QPointF down(transform.m21(), transform.m22());
    const double squared = QPointF::dotProduct(across, across);
    return std::abs(squared - QPointF::dotProduct(down, down)) <= squared * 1e-5 &&
           std::abs(QPointF::dotProduct(across, down)) <= squared * 1e-5;
}

void transformPaint(Paint& paint, const QTransform& transform) {
    if (!paint.gradient)
        return;
    auto gradient = std::make_shared<Gradient>(*paint.gradient);
    gradient->transform *= transform;
    paint.gradient = gradient;
}

bool isUprightRectangle(const QPainterPath& path) {
    if (path.elementCount() != 5)
        return false;
    for (int index = 1; index < 5; ++index) {
        const QPainterPath::Element from = path.elementAt(index - 1);
        const QPainterPath::Element to = path.elementAt(index);
        if (!to.isLineTo() || (from.x == to.x) == (from.y == to.y))
            return false;
    }
    const QPointF diagonal = QPointF(path.elementAt(2)) - path.elementAt(0);
    return path.currentPosition() == path.elementAt(0) && diagonal.x() != 0 && diagonal.y() != 0;
}

/// Unlike QRectF::contains(), it holds boxes of no width too.
bool holds(const QRectF& box, const QRectF& inner) {
    return inner.left() >= box.left() && inner.right() <= box.right() && inner.top() >= box.top() &&
           inner.bottom() <= box.bottom();
}

bool liesIn(const Figure& figure, const QRectF& box) {
    const Stroke& stroke = figure.stroke;
    const QRectF bare = figure.path.boundingRect();
    if (!stroke.isVisible() || !holds(box, bare))
        return holds(box, bare);
    const double corner = stroke.join == Qt::MiterJoin ? stroke.mitreLimit : 1;
    const double reach = std::max(corner, stroke.cap == Qt::SquareCap ? 1.5 : 1) * stroke.width / 2;
    if (holds(box, grown(bare, reach)))
        return true;
    Stroke solid = stroke;
    solid.dashes.clear();
    return holds(box, areaOfStroke(figure.path, solid).boundingRect());
}

bool liesIn(const Items& items, const QRectF& box) {
    return std::all_of(items.begin(), items.end(), [&box](const Item& item) {
        if (const auto* figure = std::get_if<Figure>(&item))
            return liesIn(*figure, box);
        if (const auto* image = std::get_if<Image>(&item))
            return holds(box, image->box);
        const auto* group = std::get_if<Group>(&item);
        if (!group || !group->transform.isIdentity())
            return holds(box, boundsOf({item}));
        return (group->clip && holds(box, group->clip->boundingRect())) || liesIn(group->items, box);
    });
}

/// The group that `items` consist of, if it can take a clip or an opacity from the picture.
Group* soleGroupOf(Items& items) {
    Group* group = items.size() == 1 ? std::get_if<Group>(&items.front()) : nullptr;
    return group && group->transform.isIdentity() ? group : nullptr;
}

Group& wrap(Items& items) {
    Group group{std::move(items)};
    items = {};
    return std::get<Group>(items.emplace_back(std::move(group)));
}

} // namespace

Item transformed(Figure figure, const QTransform& transform) {
    if (transform.isIdentity())
        return figure;
    Stroke& stroke = figure.stroke;
    if (stroke.isVisible() && !keepsProportions(transform))
        return Group{{std::move(figure)}, transform};
    const double scale = scaleOf(transform);
    figure.path = transform.map(figure.path);
    transformPaint(figure.fill, transform);
    transformPaint(stroke.paint, transform);
    stroke.width *= scale;
    stroke.dashOffset *= scale;
    for (double& length : stroke.dashes)
        length *= scale;
    return figure;
}

Items clipped(Items items, const QPainterPath& clip) {
    if (items.empty() || clip.isEmpty())
        return {};
    // Editors round their numbers, so a shape that fills the page may stand a little proud of it.
    const QRectF box = controlBoxOf(clip);
    if (isUprightRectangle(clip) && liesIn(items, grown(box, std::min(box.width(), box.height()) * 1e-4)))
        return items;
    Group* group = soleGroupOf(items);
    (group && !group->clip ? *group : wrap(items)).clip = clip;
    return items;
}

Items clipped(Items items, const QRectF& box, const QTransform& transform) {
    QPainterPath clip;
    clip.addRect(box);
    return clipped(std::move(items), transform.map(clip));
}

Items faded(Items items, double opacity) {
    if (items.empty() || opacity <= 0)
        return {};
    if (opacity >= 1)
        return items;
    // One flat colour cannot show through itself.
    auto* figure = items.size() == 1 ? std::get_if<Figure>(&items.front()) : nullptr;
    if (figure && figure->fill.isVisible() != figure->stroke.isVisible()) {
        Paint& paint = figure->fill.isVisible() ? figure->fill : figure->stroke.paint;
        if (!paint.gradient) {
            paint.colour = paint.colour.withOpacity(paint.colour.opacity() * opacity);
            return items;
        }
    }
    Group* group = soleGroupOf(items);
    (group ? *group : wrap(items)).opacity *= opacity;
    return items;
}

bool isInRange(const QRectF& box) {
    return std::abs(box.x()) + std::abs(box.y()) + box.width() + box.height() < 1e12;
}

QPainterPath areaOfStroke(const QPainterPath& path, const Stroke& stroke) {
    // Art may be shown at any size, so curves are followed to a hundredth of the width.
    return outlineOf(path, stroke, 10 / stroke.width);
}

} // namespace hexfolio::svg
