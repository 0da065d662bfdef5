#include "model/drawing/bounds.h"
#include "model/drawing/dress/panel_art.h"
#include "model/drawing/layers/layers.h"
#include "model/drawing/paths.h"

namespace hexfolio {
namespace {

void addIfShown(Items& items, const Items& more, const QRectF& region) {
    std::copy_if(more.begin(), more.end(), std::back_inserter(items),
                 [&](const Item& item) { return boundsOf({item}).intersects(region); });
}

void addMembers(Items& items, const QList<FrameMember>& members, Colour colour, quint32 band, bool isMitred,
                const LayerInput& input) {
    for (qsizetype index = 0; index < members.size(); ++index) {
        const FrameMember& member = members[index];
        const Stock::Piece piece{scrambled(band, quint32(index)), member.middle,
                                 isMitred ? std::optional(member.degrees) : std::nullopt};
        if (controlBoxOf(member.path).intersects(input.region))
            items.emplace_back(Figure{member.path, input.paintOf(colour, piece)});
    }
}

Items panelsAt(bool isUnderCells, const LayerInput& input) {
    Items items;
    for (qsizetype index = 0; index < input.panels.size(); ++index) {
        const Panel& panel = input.document.panels[index];
        const QTransform place = transformOf(panel.placement, input.board());
        if (panel.isUnderCells != isUnderCells ||
            !place.mapRect(grown(panelBox(panel, input.board()), input.layout.cell()))
                 .intersects(input.region))
            continue;
        const QPainterPath shape = place.map(panelShape(panel, input.board()));
        const Colour fill = input.theme().printed(panel.fill);
        const Material* material = input.stock.materialOf(fill);
        const Stock::Piece piece{quint32(index), place.map(QPointF()),
                                 panel.placement.degrees + (material ? material->degrees : 0)};
        if (fill.isVisible())
            items.emplace_back(Figure{shape, input.paintOf(fill, piece)});
        if (material)
            append(items, bevelOf(filledLoops(shape), *material));
        items.emplace_back(Group{input.panels[index], place});
    }
    return items;
}

} // namespace

Items groundOf(const LayerInput& input) {
    const Frame& frame = input.page.frame;
    Items items;
    addMembers(items, frame.ground, input.theme().background, 0, frame.isGroundMitred, input);
    addIfShown(items, frame.groundDetail, input.region);
    return items;
}

Items frameLayer(const LayerInput& input) {
    Items items;
    for (const FrameBand& laid : input.page.frame.bands) {
        const Band& band = laid.band;
        // Most of a large page lies wholly inside the frame.
        if (!ownCopyOf(laid.path).intersects(grown(input.region, 1)))
            continue;
        items.emplace_back(Figure{laid.path, band.colour});
        addMembers(items, laid.members, band.colour, band.id.number, true, input);
        addIfShown(items, laid.detail, input.region);
        for (const QTransform& place : laid.cornerPlaces) {
            Group corner = input.art.fitted(band.corner, input.document,
                                            boxAround({}, QSizeF(1, 1) * 0.86 * band.width.mm()),
                                            coloursFor(band.corner, band.detailColour()));
            corner.transform *= place;
            addIfShown(items, {corner}, input.region);
        }
    }
    addIfShown(items, input.page.rim, input.region);
    return items;
}

Items lowerPanelLayer(const LayerInput& input) {
    return panelsAt(true, input);
}

Items upperPanelLayer(const LayerInput& input) {
    return panelsAt(false, input);
}

} // namespace hexfolio
