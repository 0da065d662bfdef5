#include "model/drawing/bounds.h"
#include "model/drawing/layers/layers.h"
#include "model/drawing/paths.h"

namespace hexfolio {
namespace {

/// Pictures are cut off at the edge of the page; everything else has been given room on it.
void addPictures(Items& items, const LayerInput& input, Picture::Depth depth) {
    const QRectF bleedBox = input.page.bleedBox;
    for (const Picture& picture : input.document.pictures) {
        if (picture.depth != depth)
            continue;
        QRectF box = pictureBox(picture, input.document, input.art);
        QTransform place = transformOf(picture.placement, input.board());
        if (depth == Picture::Depth::Background) {
            box = boxAround(bleedBox.center(),
                            box.size().scaled(bleedBox.size(), Qt::KeepAspectRatioByExpanding));
            place = {};
        }
        if (!place.mapRect(box).intersects(input.region))
            continue;
        Group placed =
            input.art.fitted(picture.art, input.document, box, {.detail = input.theme().firstAxis});
        placed.transform *= place;
        Group group{{std::move(placed)}, {}, {}, picture.opacityPercent / 100};
        if (!input.page.fillsItsBox || !bleedBox.contains(place.mapRect(box)))
            group.clip = input.page.bleedOutline;
        items.emplace_back(std::move(group));
    }
}

} // namespace

QRectF pictureBox(const Picture& picture, const Document& document, ArtLibrary& art) {
    const QSizeF size = art.art(picture.art, document)->size;
    return boxAround({}, size * (document.board.cellSize.mm() * picture.widthPercent / 100 / size.width()));
}

Items backgroundLayer(const LayerInput& input) {
    Items items;
    if (input.theme().background.isVisible())
        items.emplace_back(Figure{input.page.bleedOutline, input.theme().background});
    addPictures(items, input, Picture::Depth::Background);
    return items;
}

Items lowerPictureLayer(const LayerInput& input) {
    Items items;
    addPictures(items, input, Picture::Depth::UnderCells);
    return items;
}

Items upperPictureLayer(const LayerInput& input) {
    Items items;
    addPictures(items, input, Picture::Depth::OverCells);
    return items;
}

Items sideLayer(const LayerInput& input) {
    Items items;
    std::copy_if(input.page.sides.begin(), input.page.sides.end(), std::back_inserter(items),
                 [&](const Item& band) { return boundsOf({band}).intersects(input.region); });
    return items;
}

Items borderLayer(const LayerInput& input) {
    return input.page.borderBand.isEmpty() ? Items()
                                           : Items{Figure{input.page.borderBand, input.theme().border}};
}

Items edgeLabelLayer(const LayerInput& input) {
    Items items;
    for (const EdgeLabel& label : input.page.edgeLabels) {
        const double width = 0.06 * label.text.size;
        const QRectF tickBox = grown(QRectF(label.tick.p1(), label.tick.p2()).normalized(), width);
        if (!input.isLegible(label.text.size))
            continue;
        if (!label.tick.isNull() && tickBox.intersects(input.region))
            items.emplace_back(
                Figure{linePath(label.tick.p1(), label.tick.p2()), {}, {label.text.colour, width}});
        if (label.box.intersects(input.region))
            items.emplace_back(label.text);
    }
    return items;
}

Items letteringLayer(const LayerInput& input) {
    Items items;
    for (const LetteringBlock& block : input.page.letterings) {
        if (!block.group.items.empty() && block.corners.boundingRect().intersects(input.region))
            items.emplace_back(block.group);
    }
    return items;
}

Items legendLayer(const LayerInput& input) {
    const LetteringBlock& legend = input.page.legend;
    return legend.group.items.empty() || !legend.corners.boundingRect().intersects(input.region)
               ? Items()
               : Items{legend.group};
}

} // namespace hexfolio
