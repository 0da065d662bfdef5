#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"
#include "model/drawing/text/typesetting.h"
#include "model/exporting/output_kinds.h"
#include "model/exporting/tiles/assembly_map.h"

// These are the sheets of a desk printer, to be cut and glued: the map, then the tiles in reading order. A
// tile is in the board's coordinates.

namespace hexfolio {
namespace {

constexpr Colour lineColour = Colour::rgb(0x303030);
/// A flap keeps this much of the picture in full, so that a join a little out shows no pale line.
constexpr double safetyStrip = 1.5;
constexpr double smallText = 2.7;

Item turnedText(const QString& words, QPointF centre, double degrees, double widest) {
    QTransform place = QTransform::fromTranslate(centre.x(), centre.y());
    return Group{{centredText(shapeLine(words), {}, smallText, lineColour, widest)}, place.rotate(degrees)};
}

/// One tile's sheet, from the bottom up.
class TileDrawing {
public:
    TileDrawing(const Tiling& tiling, QPoint tile)
        : m_tiling(tiling), m_tile(tile), m_own(tiling.ownPartOf(tile)), m_flap(tiling.flapOf(tile)),
          m_window(tiling.windowOf(tile)) {}

    /// The inner half of the line is covered again, so that a true cut takes all of it away.
    Items cutLine() const {
        const Stroke dashed{lineColour, 0.7, Qt::FlatCap, Qt::RoundJoin, 4, {2, 1.2}};
        return {Figure{(m_own & m_tiling.outline).path(), {}, dashed},
                Figure{((m_own | m_flap) & m_tiling.outline).path(), white}};
    }

    Items picture(const QRectF& region, double pixelsPerMm, Progress& progress) const {
        if (!region.intersects(m_window))
            return {};
        const Drawing drawing = drawingOf(m_tiling.board)(region & m_window, pixelsPerMm, progress);
        return {Group{flattened(drawing), {}, (m_own | m_flap).path()}};
    }

    Items flaps() const {
        const Area glued = (m_flap & m_tiling.outline) - m_own.grown(safetyStrip);
        if (glued.isEmpty())
            return {};
        // The outline is for a pale board, where paler still would not show.
        Items items{Figure{glued.path(), white.withOpacity(0.8), {Colour::rgb(0xa0a0a0), 0.15}}};
        for (const QPoint step : {QPoint(1, 0), QPoint(0, 1)}) {
            if (!m_tiling.has(m_tile + step))
                continue;
            const QRectF strip = (glued & m_tiling.ownPartOf(m_tile + step)).bounds();
            const Item label = turnedText(tr("Glue %1 here").arg(tileName(m_tile + step)), strip.center(),
                                          step.x() > 0 ? -90 : 0, 40);
            if ((Area(boundsOf({label})) - glued).isEmpty())
                items.push_back(label);
        }
        return items;
    }

    /// Lines to put a ruler on where a sheet is cut, and arrowheads where the next one's edge goes.
    Items marks() const {
        Items items;
        const QRectF box = m_tiling.boxOf(m_tile);
        for (const QPoint step : {QPoint(1, 0), QPoint(0, 1)}) {
            for (const double end : {-1.0, 1.0}) {
                const QPointF along = QPointF(step.y(), step.x()) * end;
                const auto endOfSeam = [&](QPointF corner) {
                    const QPointF edge = end < 0 ? m_window.topLeft() : m_window.bottomRight();
                    return step.x() > 0 ? QPointF(corner.x(), edge.y()) : QPointF(edge.x(), corner.y());
                };
                if (m_tiling.has(m_tile - step)) {
                    const QPointF at = seamAt(endOfSeam(box.topLeft()), along, m_tile - step);
                    items.emplace_back(Figure{
                        linePath(at + along, at + along * (markBand - 0.3)), {}, {black, 0.15, Qt::FlatCap}});
                }
                if (m_tiling.has(m_tile + step)) {
                    const QPointF tip =
                        seamAt(endOfSeam(box.bottomRight()), along, m_tile + step) + along * 0.7;
                    const QPointF base = tip + along * 3;
                    items.emplace_back(Figure{
                        polygonPath(QPolygonF({tip, base + across(along), base - across(along)})), black});
                }
            }
        }
        return items;
    }

    Items names(const QRectF& printable, const Items& marks) const {
        const QRectF markLine = grown(m_window, markBand / 2 + 0.2);
        const QPointF middle = markLine.center();
        QList<QRectF> taken;
        for (const Item& mark : marks)
            taken << boundsOf({mark});
        Items items;
        const auto neighbour = [&](QPoint step, QPointF at, double degrees) {
            if (m_tiling.has(m_tile + step)) {
                const QString words = step.x() + step.y() < 0 ? tr("Cut · joins %1") : tr("Joins %1");
                items.push_back(turnedText(words.arg(tileName(m_tile + step)), at, degrees, 22));
                taken << boundsOf({items.back()});
            }
        };
        neighbour({0, -1}, {middle.x(), markLine.top()}, 0);
        neighbour({0, 1}, {middle.x(), markLine.bottom()}, 0);
        neighbour({-1, 0}, {markLine.left(), middle.y()}, -90);
        neighbour({1, 0}, {markLine.right(), middle.y()}, -90);

        // From a corner inward, to the first place that is free. With none, it is left out.
        const double span = std::min(std::max(m_window.width(), 90.0), printable.width()) - 1;
        const auto slideIn = [&](Text text, double direction) {
            const double room = span - text.line.advance * text.size;
            for (int step = 0; step < room; ++step) {
                text.at.setX(middle.x() - span / 2 + (direction > 0 ? step : room - step));
                const QRectF box = drawnBounds(text).adjusted(-2, 0, 2, 0);
                if (std::none_of(taken.cbegin(), taken.cend(),
                                 [&](const QRectF& other) { return other.intersects(box); })) {
                    taken << box;
                    items.emplace_back(text);
                    return;
                }
            }
        };
        for (const double y : {markLine.top(), markLine.bottom()})
            slideIn(centredText(shapeLine(tileName(m_tile), {{}, true}), {0, y}, 4.4, black), 1);
        const QString place =
            tr("Sheet %1 of %2").arg(m_tiling.tiles.indexOf(m_tile) + 1).arg(m_tiling.tiles.size());
        const QString title = m_tiling.board->document().title.simplified().left(40);
        slideIn(centredText(shapeLine(title.isEmpty() ? place : title + " · " + place), {0, markLine.top()},
                            smallText, lineColour, 0.33 * span),
                -1);
        return items;
    }

private:
    /// Where the seam with a neighbour ends, given where a straight one would, on the window's edge.
    QPointF seamAt(QPointF straight, QPointF outward, QPoint neighbour) const {
        if (!m_tiling.followsCells())
            return straight;
        const QPainterPath seam = (m_own.grown(0.02) & m_tiling.ownPartOf(neighbour)).path();
        QPointF last = straight - outward * 1e9;
        for (int index = 0; index < seam.elementCount(); ++index) {
            if (QPointF::dotProduct(QPointF(seam.elementAt(index)) - last, outward) > 0)
                last = seam.elementAt(index);
        }
        return last + outward * QPointF::dotProduct(straight - last, outward);
    }

    const Tiling& m_tiling;
    QPoint m_tile;
    Area m_own;
    Area m_flap;
    QRectF m_window;
};

Sheet sheetOf(const std::shared_ptr<const Tiling>& tiling, QPoint tile, double margin) {
    const QRectF paper = boxAround(tiling->windowOf(tile).center(), tiling->paper);
    const auto draw = [=](const QRectF& region, double pixelsPerMm, Progress& progress) {
        const TileDrawing parts(*tiling, tile);
        const Items marks = parts.marks();
        return Drawing{{LayerId("cut-line"), tr("Cut line"), parts.cutLine()},
                       {LayerId("board"), tr("Board"), parts.picture(region, pixelsPerMm, progress)},
                       {LayerId("flaps"), tr("Glue flaps"), parts.flaps()},
                       {layers::marks, tr("Marks"), marks},
                       {LayerId("names"), tr("Sheet names"), parts.names(grown(paper, -margin), marks)}};
    };
    return {.name = tileName(tile), .mediaBox = paper, .draw = draw, .backing = white, .slot = tile};
}

Fields tileFields(ExportOptions& options, const Document&) {
    TileSettings& tiles = options.own.of<TileSettings>();
    return fieldsOf(options.paper) +
           Fields{
               {"turn", tr("Turned"),
                choiceOf(tiles.turn, {{"best", tr("For the fewest sheets")},
                                      {"upright", tr("Upright")},
                                      {"sideways", tr("Sideways")}}),
                true, tr("Which way the paper lies")},
               {"seams", tr("Seams"),
                choiceOf(tiles.seams, {{"straight", tr("Straight")}, {"cells", tr("Along cell edges")}}),
                true, tr("Straight seams are quick to cut; along cell edges, none crosses a cell")},
               {"overlap", tr("Glue flap"), LengthField{&tiles.overlap, {}, Length::mm(100)}, true,
                tr("How far each sheet runs on under the next")},
               {"map", tr("Assembly map and ruler"), SwitchField{&tiles.hasMap}, true,
                tr("A first page that shows where each sheet goes")},
           };
}

Result<Job> layOutTiles(const JobRequest& request) {
    const ExportOptions& options = request.options;
    const auto board = request.board();
    auto planned = planTiling(board, options.paper, options.own.of<TileSettings>(), request.progress);
    if (!planned)
        return planned.error();
    const auto tiling = std::make_shared<const Tiling>(std::move(*planned));
    const qsizetype count = tiling->tiles.size();

    Job job{.finishedSize = board->page().trimBox.size(), .board = board, .showsWholeBoard = true};
    if (options.own.of<TileSettings>().hasMap)
        job.sheets << assemblyMap(tiling, options.paper, options.unit);
    for (const QPoint tile : tiling->tiles)
        job.sheets << sheetOf(tiling, tile, options.paper.margin.mm());
    const QString sheets = counted(count, tr("%1 sheet"), tr("%1 sheets"));
    job.count = options.own.of<TileSettings>().hasMap ? tr("%1 and the map").arg(sheets) : sheets;
    const bool isTurned = tiling->paper != options.paper.sheetSize();
    job.facts = {
        {tr("Paper"),
         (isTurned ? tr("%1, sideways") : tr("%1, upright")).arg(options.paper.name(options.unit))},
        {tr("Layout"), tr("%1 across, %2 down").arg(tiling->xs.size() - 1).arg(tiling->ys.size() - 1)},
        cellFact(request)};
    return job;
}

} // namespace

OutputKind tilesOutput() {
    return {.key = tilesKind,
            .name = tr("Home printer"),
            .purpose = tr("True size on ordinary sheets, to cut and glue together."),
            .formats = {"pdf", "png", "svg"},
            .fields = tileFields,
            .layOut = layOutTiles,
            .menuText = tr("Sheets for a &Home Printer")};
}

} // namespace hexfolio
