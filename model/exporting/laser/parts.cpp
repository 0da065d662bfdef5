#include "model/exporting/laser/parts.h"

#include "model/document/naming.h"
#include "model/drawing/paths.h"
#include "model/exporting/laser/panels.h"

namespace hexfolio {
namespace {

/// What is left of the sheet around an inlay.
Loops borderAround(const QList<Part>& inlay, const Loops& sheet, const Document& document) {
    if (cellsAbut(document.cellStyle))
        return without(sheet, borderLoops(document.board.cells(), document.board.layout()));
    // Sockets touch neither each other nor the outline, so they are holes as they stand.
    Loops border = sheet;
    for (const Part& part : inlay) {
        for (QPolygonF socket : part.shape) {
            std::reverse(socket.begin(), socket.end());
            border << socket;
        }
    }
    return border;
}

/// A border's own line is moved for the kerf as it is for a bleed, which keeps its arcs true.
Toolpaths cutsAroundBorder(const Document& document, const Page& page, const Loops& shape, Length kerf) {
    if (kerf == Length())
        return subpathsOf(page.bleedOutline);
    if (document.border.outline == Border::Outline::Cells)
        return cutsAround(shape, kerf);
    return subpathsOf(Page(document, Naming(document.board).notation(), kerf * 0.5).bleedOutline);
}

} // namespace

QList<Part> inlayParts(const Document& document, Length kerf) {
    const Layout layout = document.board.layout();
    const CellColours colours(document);
    const bool abut = cellsAbut(document.cellStyle);
    const Loops cell = filledLoops(cellShape(abut ? CellStyle() : document.cellStyle, layout));
    const Cutting cut{{}, {}, cutsAround(cell, kerf)};
    QList<Part> parts;
    QList<Hex> cells = document.board.cells().toList();
    const auto placeOf = [&layout](Hex hex) {
        return std::pair(qRound(4 * layout.centreOf(hex).y() / layout.cell()), layout.centreOf(hex).x());
    };
    std::sort(cells.begin(), cells.end(), [&](Hex a, Hex b) { return placeOf(a) < placeOf(b); });
    for (const Hex hex : std::as_const(cells)) {
        if (colours.isLandmark(hex) || cell.isEmpty())
            continue;
        const QTransform place = translationBy(layout.centreOf(hex));
        parts.append({mapped(cell, place), colours.fillOf(hex), true});
        parts.last().cutting.add(cut, place);
    }
    const double inset = abut ? 0 : layout.cell() * document.cellStyle.gapPercent / 200;
    for (const Landmark& landmark : document.board.landmarks) {
        for (const Loops& island : islandsOf(united(borderLoops(landmark.cells, layout, -inset))))
            parts.append({island, colours.fillOf(landmark), false, {{}, {}, cutsAround(island, kerf)}});
    }
    for (int index = 0; index < parts.size(); ++index)
        parts[index].number = index + 1;
    return parts;
}

QPointF middleOf(const Part& part, double cell) {
    const QPointF middle = boxOf(part.shape).center();
    const Loops inner = part.isCell || part.number == 0 ? Loops() : widened(part.shape, -0.35 * cell);
    return inner.isEmpty() || pathOf(inner).contains(middle) ? middle : inner.first().first();
}

QString veneerName(Colour veneer, const Document& document) {
    const Material* material = materialOf(veneer, document.materials);
    return material && !material->name.trimmed().isEmpty() ? material->name.simplified().left(60)
                                                           : tr("Veneer %1").arg(veneer.name());
}

bool cellsAbut(const CellStyle& style) {
    return style.form == CellStyle::Form::Hexagons ||
           (style.form == CellStyle::Form::Tiles && style.gapPercent == 0);
}

Result<QList<Part>> partsOf(const Document& document, const Page& page, const LaserSettings& settings,
                            const Cutter& cutter, Progress& progress) {
    QList<Part> inlay = settings.isInlay ? inlayParts(document, cutter.kerf) : QList<Part>();
    const Loops sheet = filledLoops(page.bleedOutline, 0.004);
    const Loops base = settings.isInlay ? borderAround(inlay, sheet, document) : sheet;
    // The mitre of a sharp corner stands out by up to the whole kerf.
    const QSizeF room = cutter.bed() - QSizeF(2, 2) * cutter.kerf.mm();
    if (sizeOf(base) > 1) {

        inlay.append({base,
                      {},
                      false,
                      {{},
                       {},
                       settings.isInlay ? cutsAround(base, cutter.kerf)
                                        : cutsAroundBorder(document, page, base, cutter.kerf)}});
    }
    QList<Part> parts;
    for (const Part& part : std::as_const(inlay)) {
        if (!cutter.hasBed || fitsEitherWay(boxOf(part.shape).size(), room)) {
            parts << part;
            continue;
        }
        const auto panels = splitAlongCells(part.shape, document.board.layout(), room, progress);
        if (!panels)
            return panels.error();
        for (const Loops& panel : *panels)
            parts.append({panel, part.veneer, false, {{}, {}, cutsAround(panel, cutter.kerf)}, part.number});
    }
    return parts;
}

} // namespace hexfolio
