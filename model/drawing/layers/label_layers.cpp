#include "model/base/typed_text.h"
#include "model/document/pieces.h"
#include "model/drawing/bounds.h"
#include "model/drawing/dress/styled_text.h"
#include "model/drawing/layers/layers.h"
#include "model/drawing/paths.h"
#include "model/drawing/text/paragraph.h"

namespace hexfolio {
namespace {

using Place = CellLabels::Place;

/// How much of a cell's width its style leaves for text.
double usableShare(const CellStyle& style) {
    switch (style.form) {
    case CellStyle::Form::Tiles:
        return 1 - style.gapPercent / 100;
    case CellStyle::Form::Pits:
        return style.pitPercent / 100;
    case CellStyle::Form::Hexagons:
    case CellStyle::Form::Points:
        break;
    }
    return 1;
}

bool isMiddleTaken(const LayerInput& input, Hex hex) {
    const Terrain* terrain = input.board().terrainAt(hex);
    return (terrain && !terrain->symbol.isEmpty()) || !input.board().notes.value(hex).text.isEmpty() ||
           input.colours.isLandmark(hex) || input.hasPiece(hex) || input.marked.contains(hex);
}

Text cellLabel(const LayerInput& input, Hex hex) {
    const CellLabels& labels = input.document.cellLabels;
    const double room = input.layout.cell() * usableShare(input.document.cellStyle);
    const Colour textColour = input.theme().cellLabel.isVisible() ? input.theme().cellLabel
                                                                  : input.colourUnder(hex).readableColour();
    const TextLine line = shapeLine(withTrueMinus(input.naming.nameOf(hex)));
    const double size = input.layout.cell() * labels.sizePercent / 100;
    // On a lattice the only clear space is between the lines.
    if (input.document.cellStyle.form == CellStyle::Form::Points)
        return centredText(line, input.layout.cornerOf(hex, 1), std::min(size, 0.19 * room), textColour,
                           0.46 * room);

    const QPointF centre = input.layout.centreOf(hex);
    if (labels.place == Place::Centre && !isMiddleTaken(input, hex))
        return centredText(line, centre, size, textColour, 0.84 * room);
    const double aside =
        labels.place == Place::Centre ? std::min(size, 0.16 * room) : std::min(size, 0.3 * room);
    const double shift = 0.44 * room - capHeight * aside / 2;
    const bool hasFlatTop = input.layout.orientation() == Orientation::Flat &&
                            input.document.cellStyle.form != CellStyle::Form::Pits;
    return centredText(line, centre + QPointF(0, labels.place == Place::Bottom ? shift : -shift), aside,
                       textColour, (hasFlatTop ? 0.56 : 0.44) * room);
}

bool isNameCovered(const LayerInput& input, Hex hex) {
    return input.covered.contains(hex) ||
           (input.hasPiece(hex) && pieceAt(input.document, *input.setup, hex, PieceKind::Level::Under));
}

Figure plateBehind(const Text& name, Colour colour) {
    QPainterPath plate;
    plate.addRoundedRect(grown(QRectF(name.at - QPointF(0, capHeight * name.size),
                                      QSizeF(name.line.advance, capHeight) * name.size),
                               0.2 * name.size),
                         0.3 * name.size, 0.3 * name.size);
    return {plate, colour};
}

/// This is how far below the middle of its cell a place's name goes, in cells.
double shiftOfName(const LayerInput& input, Hex hex, const NameStyle& style) {
    const Board& board = input.board();
    const Terrain* terrain = board.terrainAt(hex);
    const double reach = input.hasPiece(hex) ? 0.42 + 0.11 * style.sizePercent / 100 : 0.42;
    if (style.place != NameStyle::Place::Clear)
        return style.place == NameStyle::Place::Top ? -reach : reach;
    if (!input.hasPiece(hex) && !board.hasRoadAt(hex) && !input.colours.isLandmark(hex) &&
        (!terrain || terrain->symbol.isEmpty()))
        return 0;
    const CellLabels& labels = input.document.cellLabels;
    double lean = !labels.shown ? 0.1 : labels.place == Place::Bottom ? -0.6 : 0.6;
    for (int side = 0; side < 6; ++side)
        lean -= board.carries({hex, side}, EdgeFeature::Road) ? input.layout.heading(side).y() : 0;
    return lean > 0 ? reach : -reach;
}

} // namespace

Items placeName(const QString& name, const NameStyle& style, QPointF centre, double usualSize, Colour under) {
    const Colour ink = style.colour.isVisible() ? style.colour : under.readableColour();
    const Text text = centredText(shapeLine(name.simplified().left(200), {{}, true}), centre,
                                  usualSize * style.sizePercent / 100, ink);
    Items items = haloOf(text, under.mixedWith(ink.readableColour(), 0.55));
    items.emplace_back(text);
    return items;
}

Colour LayerInput::colourUnder(Hex hex) const {
    const Colour background = theme().background.isVisible() ? theme().background : white;
    const bool isLattice = document.cellStyle.form == CellStyle::Form::Points;
    Colour backing = isLattice
                         ? background
                         : background.mixedWith(colours.fillOf(hex), document.cellStyle.opacityPercent / 100);
    for (const Shading::Area& area : shading ? shading->areas : QList<Shading::Area>()) {
        if (area.cells.contains(hex))
            backing = backing.mixedWith(area.colour, shadingOpacity);
    }
    return backing;
}

Items cellLabelLayer(const LayerInput& input) {
    const CellLabels& labels = input.document.cellLabels;
    if (!labels.shown || !input.isLegible(input.layout.cell() * labels.sizePercent / 100))
        return {};
    const qint64 total = input.cells.size();
    Items items;
    items.reserve(size_t(total));
    for (const Hex hex : input.cells) {
        if (!input.progress.report(qint64(items.size()), total))
            break;
        const Text name = cellLabel(input, hex);
        if (isNameCovered(input, hex))
            items.emplace_back(plateBehind(name, input.colourUnder(hex)));
        items.emplace_back(name);
    }
    return items;
}

Items cellTextLayer(const LayerInput& input) {
    const QMap<Hex, CellNote>& notes = input.board().notes;
    const double room = input.layout.cell() * usableShare(input.document.cellStyle);
    Items items;
    for (const HexRun& run : input.cells.runs()) {
        for (auto note = notes.lowerBound({run.first, run.r});
             note != notes.end() && note.key() <= Hex{run.last, run.r}; ++note) {
            if (note->text.trimmed().isEmpty())
                continue;
            const Terrain* terrain = input.board().terrainAt(note.key());
            const QPointF centre = input.layout.centreOf(note.key());
            const NameStyle& style = note->style;
            if (style.place != NameStyle::Place::Middle) {
                // It may reach only as far as the cells that are drawn along with its own.
                const double widest = 2.4 * room /
                                      (shapeLine(note->text.simplified().left(200), {{}, true}).advance *
                                       style.sizePercent / 100);
                append(items, placeName(note->text, style,
                                        centre + QPointF(0, shiftOfName(input, note.key(), style) * room),
                                        std::min(std::max(0.25 * room, input.theme().smallestText), widest),
                                        input.colourUnder(note.key())));
                continue;
            }
            const double height = (input.document.cellLabels.shown ? 0.62 : 0.86) * room;
            const TextRoom place = terrain && !terrain->symbol.isEmpty()
                                       ? TextRoom{centre + QPointF(0, 0.36 * room), 0.18 * room, 0.7 * room,
                                                  0.24 * room, 0.33 * room}
                                       : TextRoom{centre, 0.32 * room, 0.86 * room, height, 0.48 * room};
            const Items lines = fittedText(
                note->text.trimmed(), {{}, true}, place,
                style.colour.isVisible() ? style.colour : input.colourUnder(note.key()).readableColour());
            const double scale = style.sizePercent / 100;
            append(items, scale == 1 ? lines
                                     : Items{Group{lines, translationBy(-place.centre) *
                                                              QTransform::fromScale(scale, scale) *
                                                              translationBy(place.centre)}});
        }
    }
    return items;
}

} // namespace hexfolio
