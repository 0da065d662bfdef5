#include "model/drawing/bounds.h"
#include "model/drawing/layers/layers.h"
#include "model/drawing/paths.h"

namespace hexfolio {
namespace {

/// Pictures are cut off at the edge of the page; everything else has been given room on it.
void addPictures(Items& items, const LayerInput& input, Picture::Depth depth) {
    const QRectF bleedBox = input.page.bleedBox;
    const QList<QRectF>& reaches = input.reaches.pictures(input.document, input.art);
    for (qsizetype index = 0; index < reaches.size(); ++index) {
        const Picture& picture = input.document.pictures[index];
        if (picture.depth != depth ||
            (depth != Picture::Depth::Background && !reaches[index].intersects(input.region)))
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
        Group placed = input.art.fitted(picture.art, input.document, box,
                                        picture.colour.isVisible() || picture.art.startsWith("ornaments/")
                                            ? coloursFor(picture.art, picture.colour.isVisible()
                                                                          ? picture.colour
                                                                          : input.theme().firstAxis)
                                            : ArtColours{.detail = input.theme().firstAxis});
        placed.transform *= place;
        Group group{{std::move(placed)}, {}, {}, picture.opacityPercent / 100};
        if (!input.page.fillsItsBox || !bleedBox.contains(place.mapRect(box)))
            group.clip = input.page.bleedOutline;
        items.emplace_back(std::move(group));
    }
}

void addShownPart(Items& items, const LetteringBlock& block, const QRectF& region) {
    if (block.group.items.empty() || !block.corners.boundingRect().intersects(region))
        return;
    const QRectF own = block.group.transform.inverted().mapRect(region);
    Group part{{}, block.group.transform};
    for (size_t index = 0; index < block.group.items.size(); ++index) {
        const Item& item = block.group.items[index];
        if (block.itemBoxes.empty() ? maySeeIn(item, own) : block.itemBoxes[index].intersects(own))
            part.items.push_back(item);
    }
    items.emplace_back(std::move(part));
}

} // namespace

const QList<QRectF>& AreaReaches::pictures(const Document& document, ArtLibrary& art) const {
    const std::lock_guard lock(m_mutex);
    if (!m_pictures) {
        QList<QRectF> boxes;
        for (const Picture& picture : document.pictures)
            boxes
                << transformOf(picture.placement, document.board).mapRect(pictureBox(picture, document, art));
        m_pictures = boxes;
    }
    return *m_pictures;
}

bool isCutOffInMargin(const Picture& picture, const Board& whole, const Document& figure, const QRectF& page,
                      ArtLibrary& art) {
    const QPointF middle = transformOf(picture.placement, whole).map(QPointF());
    if (picture.depth == Picture::Depth::Background || whole.cells().contains(whole.layout().cellAt(middle)))
        return false;
    const QRectF box = transformOf(picture.placement, figure.board).mapRect(pictureBox(picture, figure, art));
    // One that reaches the middle of the figure is its ground, wherever its own middle is.
    return !page.contains(box) && !box.contains(figure.board.bounds().center());
}

QRectF pictureBox(const Picture& picture, const Document& document, ArtLibrary& art) {
    const QSizeF size = art.art(picture.art, document)->size;
    return boxAround({}, size * (document.board.cellSize.mm() * picture.widthPercent / 100 / size.width()));
}

Items backgroundLayer(const LayerInput& input) {
    Items items;
    if (input.theme().background.isVisible())
        items.emplace_back(Figure{input.page.bleedOutline, input.theme().background});
    append(items, groundOf(input));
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

Items joinLayer(const LayerInput& input) {
    Items items;
    std::copy_if(input.page.joinSigns.begin(), input.page.joinSigns.end(), std::back_inserter(items),
                 [&](const Item& sign) { return boundsOf({sign}).intersects(input.region); });
    return items;
}

Items letteringLayer(const LayerInput& input) {
    Items items;
    for (const LetteringBlock& block : input.page.letterings)
        addShownPart(items, block, input.region);
    return items;
}

Items legendLayer(const LayerInput& input) {
    Items items;
    addShownPart(items, input.page.legend, input.region);
    return items;
}

} // namespace hexfolio
