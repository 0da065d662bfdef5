#include "model/exporting/tiles/assembly_map.h"

#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"
#include "model/drawing/text/typesetting.h"

namespace hexfolio {
namespace {

constexpr Colour mapColour = Colour::rgb(0x202020);

/// Sets lines and rulers down a column, and keeps its place.
struct Column {
    QRectF box;
    /// Below 1 on paper too small for the usual sizes. Rulers are never scaled.
    double scale = 1;
    Items items;

    void addLine(const QString& words, double size, bool isBold = false) {
        Text text = centredText(shapeLine(words, {{}, isBold}), {}, size * scale, mapColour, box.width());
        text.at = box.topLeft() + QPointF(0, size * scale);
        items.emplace_back(text);
        box.setTop(box.top() + 1.45 * size * scale);
    }

    /// As many whole units of `length` as fit, up to `most`.
    void addRuler(double length, int most, int parts, const std::function<QString(int)>& labelOf) {
        const int count = std::min(most, int((box.width() - 4) / length));
        const QPointF start = box.topLeft() + QPointF(2, 1);
        QPainterPath lines = linePath(start, start + QPointF(count * length, 0));
        for (int tick = 0; tick <= count * parts; ++tick) {
            const QPointF at = start + QPointF(tick * length / parts, 0);
            lines.addPath(linePath(at, at + QPointF(0, tick % parts == 0         ? 3.5
                                                       : tick % (parts / 2) == 0 ? 2.5
                                                                                 : 1.5)));
            if (tick % parts == 0 && tick < count * parts)
                items.emplace_back(centredText(shapeLine(labelOf(tick / parts).section(' ', 0, 0)),
                                               at + QPointF(0, 5.4), 2.4, mapColour));
        }
        items.emplace_back(Figure{lines, {}, {black, 0.15, Qt::FlatCap}});
        Text whole = centredText(shapeLine(labelOf(count), {{}, true}), start + QPointF(count * length, 5.4),
                                 2.4, mapColour);
        whole.at.rx() = std::min(whole.at.x(), box.right() - whole.line.advance * whole.size);
        items.emplace_back(whole);
        box.setTop(box.top() + 9.5);
    }
};

QStringList stepsOf(const Tiling& tiling) {
    if (tiling.tiles.size() == 1)
        return {tr("2. Cut the board out, just inside the dashed line.")};
    if (tiling.settings.overlap == Length())
        return {tr("2. Cut each sheet out, just inside its dashed line."),
                tr("3. Glue the sheets edge to edge on a backing, row by row, as on the map.")};
    const QString cut = tiling.followsCells() ? tr("2. On each side that says “Cut”, cut just inside the "
                                                   "dashed line, along the edges of the cells.")
                                              : tr("2. On each side that says “Cut”, lay a ruler on the fine "
                                                   "marks and cut the dashed line away.");
    return {
        cut,
        tr("3. Start with %1 and go row by row. Glue each sheet on the pale flaps of those before it,")
            .arg(tileName(tiling.tiles.first())),
        tr("    with its cut edge at the arrowheads and the pattern running on. Trim the outer edge last.")};
}

Column headingOf(const Tiling& tiling, const QRectF& box, const Paper& paper, Unit unit) {
    const Document& document = tiling.board->document();
    const QSizeF size = tiling.board->page().trimBox.size();
    Column column{box, std::min({1.0, box.width() / 165, box.height() / 165})};
    const QString title = document.title.simplified().left(120);
    column.addLine(title.isEmpty() ? tr("Assembly map") : title, 7, true);
    column.addLine(tr("%1 · cells %2, flat to flat · %3 of %4")
                       .arg(displaySize(Length::mm(size.width()), Length::mm(size.height()), unit),
                            document.board.cellSize.display(unit),
                            counted(tiling.tiles.size(), tr("%1 sheet"), tr("%1 sheets")), paper.name(unit)),
                   3.5);
    column.box.adjust(0, 3 * column.scale, 0, 0);
    column.addLine(tr("1. Measure a ruler below. If it is not true, print again at 100% or “Actual size”, "
                      "not “Fit to page”."),
                   3.5);
    column.addRuler(10, 10, 10, [](int count) { return tr("%1 mm").arg(10 * count); });
    column.addRuler(mmPerInch, 4, 8, [](int count) { return tr("%1 in").arg(count); });
    for (const QString& step : stepsOf(tiling))
        column.addLine(step, 3.5);
    column.box.adjust(0, 4 * column.scale, 0, 0);
    return column;
}

Drawing mapIn(const QRectF& room, const Tiling& tiling, Progress& progress) {
    const QRectF page = tiling.board->page().trimBox;
    const double scale = std::min({room.width() / page.width(), room.height() / page.height(), 1.0});
    if (scale <= 0)
        return {};
    const QPointF shift = room.center() - page.center() * scale;
    const QTransform toMap(scale, 0, 0, scale, shift.x(), shift.y());
    // As a screen would draw it, so that a board of a million cells makes a map as light as any.
    constexpr double mapPixelsPerMm = 4;
    const Group picture{flattened(drawingOf(tiling.board)(page, scale * mapPixelsPerMm, progress)), toMap};

    Items seams{Figure{toMap.map(tiling.outline.path()), white.withOpacity(0.35), {mapColour, 0.15}}};
    Items names;
    for (const QPoint tile : tiling.tiles) {
        const Area piece = tiling.ownPartOf(tile) & tiling.outline;
        const QRectF box = toMap.mapRect(tiling.boxOf(tile));
        const double size = std::min({7.0, box.width() / 3.5, box.height() / 2.5});
        seams.emplace_back(Figure{toMap.map(piece.path()), {}, {mapColour, std::min(0.4, size / 10)}});
        const QPointF centre = toMap.map(piece.bounds().center());
        const Text name = centredText(shapeLine(tileName(tile), {{}, true}), centre, size, mapColour);
        QPainterPath plate;
        plate.addRoundedRect(boxAround(centre, QSizeF(name.line.advance + 0.6, 1.4) * size), size / 4,
                             size / 4);
        names.emplace_back(Figure{plate, white, {mapColour, size / 40}});
        names.emplace_back(name);
    }
    return {{LayerId("board"), tr("Board"), {picture}},
            {layers::marks, tr("Marks"), seams},
            {LayerId("names"), tr("Sheet names"), names}};
}

} // namespace

Sheet assemblyMap(const std::shared_ptr<const Tiling>& tiling, const Paper& paper, Unit unit) {
    // Well clear of the board's coordinates, so that no place on the board is taken for one on the map.
    const QRectF media(QPointF(tiling->xs.first() - 3 * tiling->paper.width(), 0), tiling->paper);
    const double inset = std::max(paper.margin.mm() + 0.5, std::min(15.0, media.width() / 14));
    const auto draw = [=](const QRectF&, double, Progress& progress) {
        const Column heading = headingOf(*tiling, grown(media, -inset), paper, unit);
        Drawing drawing = mapIn(heading.box, *tiling, progress);
        drawing.insert(drawing.begin(), {LayerId("instructions"), tr("Instructions"), heading.items});
        return drawing;
    };
    return {.name = tr("Map"), .mediaBox = media, .draw = draw, .backing = white, .slot = QPoint(-1, 0)};
}

} // namespace hexfolio
