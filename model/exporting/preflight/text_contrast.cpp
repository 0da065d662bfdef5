#include "model/exporting/preflight/text_contrast.h"

#include "model/drawing/bounds.h"
#include "model/drawing/layers/layers.h"
#include "model/drawing/painting.h"
#include "model/drawing/paths.h"
#include "model/drawing/text/typesetting.h"

#include <QPainter>

namespace hexfolio {
namespace {

/// Drops the text whose line fills `box`, and all that is drawn after it. False if it is not there.
bool cutOffAt(Items& items, const QRectF& box, const QTransform& transform) {
    for (auto item = items.begin(); item != items.end(); ++item) {
        bool isInside = false;
        if (auto* group = std::get_if<Group>(&*item)) {
            isInside = cutOffAt(group->items, box, group->transform * transform);
        } else if (auto* stamps = std::get_if<Stamps>(&*item)) {
            const QPointF first = stamps->places.value(0);
            Items symbol = *stamps->symbol;
            isInside = cutOffAt(symbol, box, QTransform::fromTranslate(first.x(), first.y()) * transform);
            if (isInside)
                *stamps = stampsOf(std::move(symbol), {first});
        }
        const auto* text = std::get_if<Text>(&*item);
        const QRectF own = text ? transform.mapRect(lineBox(*text)) : QRectF();
        if (isInside ||
            lengthOf(own.topLeft() - box.topLeft()) + lengthOf(own.bottomRight() - box.bottomRight()) <
                1e-6) {
            items.erase(isInside ? item + 1 : item, items.end());
            return true;
        }
    }
    return false;
}

/// Painting what lies elsewhere on a full page would take most of the time.
void keepNear(Items& items, const QRectF& box) {
    std::erase_if(items, [&box](Item& item) {
        if (auto* group = std::get_if<Group>(&item)) {
            keepNear(group->items, group->transform.inverted().mapRect(box));
            return group->items.empty();
        }
        return std::holds_alternative<Figure>(item) ? !boundsOf({item}).intersects(box)
                                                    : !maySeeIn(item, box);
    });
}

} // namespace

qint64 countOfParts(const Items& items) {
    qint64 count = 0;
    for (const Item& item : items) {
        const auto* group = std::get_if<Group>(&item);
        count += 1 + (group ? countOfParts(group->items) : 0);
    }
    return count;
}

QRectF lineBox(const Text& text) {
    return {text.at.x(), text.at.y() - capHeight * text.size, text.line.advance * text.size,
            capHeight * text.size};
}

std::optional<double> contrastOn(Items drawn, const Text& text, const QRectF& box) {
    if (!cutOffAt(drawn, box, {}))
        return {};
    keepNear(drawn, box);
    QImage backing(9, 5, QImage::Format_RGB32);
    backing.fill(Qt::white);
    QPainter painter(&backing);
    painter.scale(backing.width() / box.width(), backing.height() / box.height());
    painter.translate(-box.topLeft());
    paintItems(painter, drawn);
    painter.end();
    QList<double> contrasts;
    for (int i = 0; i < backing.width() * backing.height(); ++i) {
        const Colour under = Colour::rgb(backing.pixel(i % backing.width(), i / backing.width()));
        contrasts << under.contrastWith(under.mixedWith(text.colour.withOpacity(1), text.colour.opacity()));
    }
    std::sort(contrasts.begin(), contrasts.end());
    return contrasts[contrasts.size() / 2];
}

} // namespace hexfolio
