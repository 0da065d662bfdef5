#include "model/drawing/layers/layers.h"
#include "model/drawing/paths.h"

namespace hexfolio {
namespace {

using Form = CellStyle::Form;

QList<QPointF> centresOf(const HexSet& cells, const Layout& layout) {
    QList<QPointF> places;
    for (const Hex hex : cells)
        places << layout.centreOf(hex);
    return places;
}

/// A pixel for each pixel of the screen, however many cells there are.
Items overview(const LayerInput& input) {
    const QRectF box = input.region;
    const QSize size = (box.size() * input.pixelsPerMm).toSize();
    if (size.isEmpty() || !box.intersects(input.board().bounds()))
        return {};
    // Finer than a pixel, the three-colour pattern would only shimmer.
    const bool blendsShades = input.layout.cell() * input.pixelsPerMm < 1.5 &&
                              input.document.cellStyle.colouring != CellStyle::Colouring::Plain &&
                              input.document.cellStyle.colouring != CellStyle::Colouring::Sectors;
    const auto& shades = input.theme().shades;
    const Colour blend = shades[0].mixedWith(shades[1], 0.5).mixedWith(shades[2], 1.0 / 3);
    QImage pixels(size, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < size.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(pixels.scanLine(y));
        std::optional<Hex> last;
        for (int x = 0; x < size.width(); ++x) {
            const Hex hex =
                input.layout.cellAt(box.topLeft() + QPointF(x + 0.5, y + 0.5) / input.pixelsPerMm);
            if (std::exchange(last, hex) == hex) {
                row[x] = row[x - 1];
                continue;
            }
            const Colour fill = input.board().cells().contains(hex) ? input.colours.fillOf(hex) : Colour();
            row[x] =
                (blendsShades && std::find(shades.begin(), shades.end(), fill) != shades.end() ? blend : fill)
                    .argb();
        }
    }
    return {Image{std::make_shared<const Bitmap>(Bitmap{pixels}), box}};
}

/// Each cell is its own piece. This gives nothing for a plain colour, or where the grain would be too small
/// to see.
Items piecesOf(Colour colour, const HexSet& cells, const LayerInput& input) {
    const Material* material = input.stock.materialOf(colour);
    if (!material || (input.pixelsPerMm > 0 && input.layout.cell() * input.pixelsPerMm < 8))
        return {};
    const QPainterPath shape = cellShape(input.document.cellStyle, input.layout);
    Items items;
    for (const Hex hex : cells) {
        const QPointF centre = input.layout.centreOf(hex);
        if (!input.colours.isLandmark(hex) && input.layout.boundsOf(hex).intersects(input.region))
            items.emplace_back(
                Figure{shape.translated(centre), input.paintOf(colour, {pieceNumberOf(hex), centre})});
    }
    const double rim = input.gridLine().isVisible() ? input.gridLine().width / 2 : 0;
    // A pit is a hollow, and is lit from the other side.
    const QTransform turn = QTransform().rotate(input.document.cellStyle.form == Form::Pits ? 180 : 0);
    if (Items bevel = bevelOf(widened(filledLoops(shape), -rim), *material); !bevel.empty())
        items.emplace_back(stampsOf({Group{std::move(bevel), turn}}, centresOf(cells, input.layout)));
    return items;
}

Items hexagons(const LayerInput& input, const QMap<Colour, HexSet>& byColour) {
    // Abutting antialiased fills let the background through in a fine seam, unless something lies under them.
    Items items{Figure{borderPath(input.cells, input.layout), input.colours.baseShade()}};
    const QPainterPath shape = cellShape(input.document.cellStyle, input.layout);
    for (auto group = byColour.begin(); group != byColour.end(); ++group) {
        if (Items pieces = piecesOf(group.key(), *group, input); !pieces.empty()) {
            append(items, std::move(pieces));
            continue;
        }
        // With no lines to cover them, seams inside an area of one colour would show.
        if (!input.gridLine().isVisible()) {
            items.emplace_back(Figure{borderPath(*group, input.layout), group.key()});
            continue;
        }
        items.emplace_back(stampsOf({Figure{shape, group.key()}}, centresOf(*group, input.layout)));
    }
    return items;
}

/// The cells that draw only their own three edges share one symbol. Returns those cells.
HexSet stampedEdges(const LayerInput& input, Items& items) {
    if (input.repeats != Repeats::AsStamps || input.theme().line.opacity() < 1)
        return {};
    HexSet inner = input.cells;
    for (int side = 3; side < 6; ++side)
        inner =
            (inner.shifted(Hex::direction(side)) & input.board().cells()).shifted(Hex::direction(side - 3));
    QPainterPath edges(input.layout.cornerOf({}, -1));
    for (int corner = 0; corner < 3; ++corner)
        edges.lineTo(input.layout.cornerOf({}, corner));
    if (!inner.isEmpty())
        items.emplace_back(stampsOf({Figure{edges, {}, input.gridLine()}}, centresOf(inner, input.layout)));
    return inner;
}

Items separateCell(const LayerInput& input, Colour fill) {
    const CellStyle& style = input.document.cellStyle;
    const QPainterPath shape = cellShape(style, input.layout);
    if (style.form != Form::Pits)
        return {Figure{shape, fill, input.gridLine()}};
    // The shadow of the upper rim makes a circle read as a hollow.
    const double radius = shape.boundingRect().width() / 2;
    return {Figure{shape, fill.mixedWith(black, 0.2)},
            Figure{circlePath(QPointF(0.04, 0.08) * radius, 0.91 * radius), fill},
            Figure{shape, {}, input.gridLine()}};
}

Items lattice(const LayerInput& input) {
    Items items = regionAreas(input);
    for (int direction = 0; direction < 3; ++direction) {
        const Hex step = Hex::direction(direction);
        const QList<QPointF> places =
            centresOf((input.cells.shifted(step) & input.board().cells()).shifted(step * -1), input.layout);
        const QPainterPath line = linePath({}, input.layout.centreOf(step));
        if (!places.isEmpty())
            items.emplace_back(stampsOf({Figure{line, {}, input.gridLine()}}, places));
    }
    return items;
}

Items separateCells(const LayerInput& input, const QMap<Colour, HexSet>& byColour) {
    Items items = input.document.cellStyle.form == Form::Points ? lattice(input) : Items();
    for (auto group = byColour.begin(); group != byColour.end(); ++group) {
        const Items pieces = piecesOf(group.key(), *group, input);
        const Figure outline{cellShape(input.document.cellStyle, input.layout), {}, input.gridLine()};
        append(items, pieces);
        items.emplace_back(stampsOf(pieces.empty() ? separateCell(input, group.key()) : Items{outline},
                                    centresOf(*group, input.layout)));
    }
    return items;
}

} // namespace

QPainterPath cellShape(const CellStyle& style, const Layout& layout) {
    switch (style.form) {
    case Form::Tiles:
        return roundedPolygon(hexagonPoints(layout, 1 - style.gapPercent / 100),
                              layout.cell() * style.roundingPercent / 100);
    case Form::Pits:
        return circlePath({}, layout.cell() * style.pitPercent / 200);
    case Form::Points:
        return circlePath({}, layout.cell() * style.pointPercent / 200);
    case Form::Hexagons:
        break;
    }
    return polygonPath(hexagonPoints(layout));
}

Items cellLayer(const LayerInput& input) {
    QMap<Colour, HexSet> byColour;
    for (const Hex hex : input.cells)
        byColour[input.colours.fillOf(hex)].insert(hex);
    const CellStyle& style = input.document.cellStyle;
    Items items;
    if (!input.cells.isEmpty())
        items = style.form == Form::Hexagons ? hexagons(input, byColour) : separateCells(input, byColour);
    else if (input.pixelsPerMm > 0 && input.layout.cell() * input.pixelsPerMm < smallestDrawnCell)
        items = overview(input);
    if (style.opacityPercent >= 100 || items.empty())
        return items;
    return {Group{std::move(items), {}, {}, style.opacityPercent / 100}};
}

Items gridLayer(const LayerInput& input) {
    if (input.document.cellStyle.form != Form::Hexagons || !input.gridLine().isVisible())
        return {};
    // Each cell draws the three edges that it owns, and the others only where no cell owns them.
    Items items;
    const HexSet stamped = stampedEdges(input, items);
    const HexSet rest = input.cells - stamped;
    for (const HexRun& run : rest.runs()) {
        QPainterPath path;
        for (Hex hex{run.first, run.r}; hex.q <= run.last; ++hex.q) {
            bool isDrawing = false;
            for (int side = 0; side < 6; ++side) {
                const bool draws = side < 3 || !input.board().cells().contains(hex.neighbour(side));
                if (draws && !isDrawing)
                    path.moveTo(input.layout.cornerOf(hex, side - 1));
                if (draws)
                    path.lineTo(input.layout.cornerOf(hex, side));
                isDrawing = draws;
            }
        }
        items.emplace_back(Figure{path, {}, input.gridLine()});
    }
    return items;
}

Items gridOf(const HexSet& cells, const LayerInput& input) {
    if (input.document.cellStyle.form == Form::Points || !input.gridLine().isVisible() || cells.isEmpty())
        return {};
    return {stampsOf({Figure{cellShape(input.document.cellStyle, input.layout), {}, input.gridLine()}},
                     centresOf(cells, input.layout))};
}

Items roleLayer(const LayerInput& input) {
    const double side = input.layout.side();
    Items items;
    for (const Hex hex : input.cells) {
        const Role role = input.board().roleAt(hex);
        if (role == Role::None || input.colours.isLandmark(hex))
            continue;
        const QPointF centre = input.layout.centreOf(hex);
        const Colour fill = input.colours.fillOf(hex);
        // The accent colour says that a cell has a role; where paint or terrain hides it, a ring does.
        if (fill != input.theme().accent) {
            const double radius =
                0.4 * cellShape(input.document.cellStyle, input.layout).boundingRect().height();
            items.emplace_back(Figure{circlePath(centre, std::min(radius, 0.7 * side)),
                                      {},
                                      {fill.readableColour().withOpacity(0.6), 0.07 * side}});
        }
        if (role == Role::Objective)
            items.emplace_back(
                Figure{circlePath(centre, 0.13 * side), fill.readableColour().withOpacity(0.22)});
    }
    return items;
}

} // namespace hexfolio
