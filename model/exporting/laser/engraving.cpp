#include "model/exporting/laser/engraving.h"

#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"
#include "model/exporting/laser/stencil.h"
#include "model/geometry/loop_index.h"

namespace hexfolio {
namespace {

using Shades = LaserSettings::Shades;

/// Gathers marks from the top of the picture down. Each loses what lies under those before it, and a
/// little more, so that a label stands clear of a shade or a road.
class Engraver {
public:
    Engraver(double cell, const LaserSettings& settings, Progress& progress)
        : m_cell(cell), m_settings(settings), m_progress(progress), m_stencils(progress), m_taken(2 * cell) {
        m_taken.unitePiles();
    }

    double clearance() const { return std::min(0.5, 0.015 * m_cell); }
    QList<Burn> burns() const { return m_burns; }
    StencilMaker& stencils() { return m_stencils; }

    void addItem(const Item& item) {
        const auto* text = std::get_if<Text>(&item);
        if (const auto* stamps = std::get_if<Stamps>(&item)) {
            addStencil(m_stencils.stencilOf(*stamps->symbol), stamps->places);
        } else if (text && m_stencils.toneOf(text->colour) == StencilMaker::Tone::Dark) {
            // Hatching between the letters would drown them, so a label keeps its whole box.
            const Loops letters = m_stencils.outlinesOf(*text);
            burn(letters, 0);
            const double padding = std::max(clearance(), std::min(0.18 * text->size, 1.5));
            QPainterPath plate;
            plate.addRoundedRect(grown(boxOf(letters), padding), 1.5 * padding, 1.5 * padding);
            if (!letters.isEmpty())
                m_taken.add(loopsOf(plate, 0.03));
        } else if (const auto* figure = std::get_if<Figure>(&item); figure && !figure->fill.isVisible()) {
            addLine(*figure, 0);
        } else {
            addStencil(m_stencils.stencilOf({item}));
        }
    }

    /// A network of roads can span the board, and is united a square at a time.
    void addLine(const Figure& line, int tint) {
        const StencilMaker::Tone tone = m_stencils.toneOf(line.stroke.paint);
        if (!line.stroke.isVisible() || tone == StencilMaker::Tone::Faint)
            return;
        const bool isDark = tint > 0 || tone == StencilMaker::Tone::Dark;
        QList<Loops> pieces;
        inPieces(loopsOf(outlineOf(line.path, line.stroke, 20)),
                 [&](const Loops& loops) { pieces << united(loops); });
        for (const Loops& piece : std::as_const(pieces))
            burn(isDark ? toned(piece, tint) : Loops(), tintOf(tint));
        for (const Loops& piece : std::as_const(pieces))
            keepClear(isDark ? widened(piece, clearance(), Qt::RoundJoin, m_progress) : piece);
    }

    void addStencil(const Stencil& stencil, const QList<QPointF>& places = {QPointF()}) {
        addShade(stencil.dark, 0, places);
        keepClear(stencil.dark.isEmpty() ? stencil.covered
                                         : widened(stencil.covered, clearance(), Qt::RoundJoin, m_progress),
                  places);
    }

    /// It keeps nothing clear.
    void addShade(const Loops& shape, int tint, const QList<QPointF>& places = {QPointF()}) {
        const Loops pattern = toned(shape, tint);
        for (const QPointF place : places) {
            if (!m_progress.isCancelled())
                burn(mapped(pattern, QTransform::fromTranslate(place.x(), place.y())), tintOf(tint));
        }
    }

    void keepClear(const Loops& area, const QList<QPointF>& places = {QPointF()}) {
        for (const QPointF place : places) {
            if (!m_progress.isCancelled())
                m_taken.add(mapped(area, QTransform::fromTranslate(place.x(), place.y())), 0, m_progress);
        }
    }

private:
    int tintOf(int wanted) const { return m_settings.shades == Shades::Fill ? wanted : 0; }

    /// Hatching is made of narrow fills, since a cutter would score a line.
    Loops toned(const Loops& shape, int tint) const {
        if (tint == tintOf(tint) || shape.isEmpty())
            return shape;
        const double middle = std::max(m_settings.hatchSpacing.mm(), m_cell / 50);
        const double spacing = middle * std::array{1.5, 1.0, 0.6}[size_t(tint - 1)];
        const QTransform turn = QTransform().rotate(std::array{45.0, -45.0, 15.0}[size_t(tint - 1)]);
        const QRectF box = grown(turn.inverted().mapRect(boxOf(shape)), 1);
        Loops bars;
        for (qint64 row = qRound64(box.top() / spacing); double(row) * spacing < box.bottom(); ++row)
            bars << turn.map(
                QPolygonF(QRectF(box.left(), (double(row) + 0.4) * spacing, box.width(), 0.15 * middle))
                    .mid(0, 4));
        return common(shape, bars);
    }

    void inPieces(const Loops& area, const std::function<void(const Loops&)>& take) const {
        const auto unlessCancelled = [&](const Loops& piece) {
            if (!m_progress.isCancelled())
                take(piece);
        };
        if (pointCount(area) > 5000)
            chop(area, 12 * m_cell, unlessCancelled);
        else if (!area.isEmpty())
            unlessCancelled(area);
    }

    void burn(const Loops& area, int tint) {
        if (area.isEmpty() || m_progress.isCancelled())
            return;
        const Loops above = m_taken.around(area).value(0);
        // One shape with thousands of holes, such as the plate of a very long name, is quicker in pieces.
        if (pointCount(above) > 30'000 && pointCount(area) < 5000)
            chop(area, 12 * m_cell,
                 [&](const Loops& piece) { burnBelow(piece, m_taken.around(piece).value(0), tint); });
        else
            burnBelow(area, above, tint);
    }

    void burnBelow(const Loops& area, const Loops& above, int tint) {
        if (Loops left = above.isEmpty() ? area : without(area, above, m_progress); !left.isEmpty())
            m_burns.append({std::move(left), tint});
    }

    double m_cell;
    const LaserSettings& m_settings;
    Progress& m_progress;
    StencilMaker m_stencils;
    LoopIndex m_taken;
    QList<Burn> m_burns;
};

/// The lightest colour is the bare material. The next tint begins at each of the widest steps in lightness.
QMap<int, QList<QPointF>> cellsByTint(const Document& document) {
    const Board& board = document.board;
    const CellColours colours(document);
    QMap<int, QList<QPointF>> byGrey;
    for (const Hex hex : board.cells()) {
        const Terrain* terrain = board.terrainAt(hex);
        const bool isMarked =
            terrain && (terrain->pattern != Terrain::Pattern::None || !terrain->symbol.isEmpty());
        if (!isMarked && !colours.isLandmark(hex))
            byGrey[255 - colours.fillOf(hex).grey().red()] << board.layout().centreOf(hex);
    }
    const QList<int> greys = byGrey.keys();
    QList<std::pair<int, int>> steps;
    for (qsizetype i = 1; i < greys.size(); ++i)
        steps.emplaceBack(greys[i] - greys[i - 1], greys[i]);
    std::sort(steps.rbegin(), steps.rend());
    steps = steps.mid(0, Burn::darkestTint);
    QMap<int, QList<QPointF>> byTint;
    for (const int grey : greys) {
        const auto tint = std::count_if(steps.cbegin(), steps.cend(),
                                        [grey](const auto& step) { return step.second <= grey; });
        if (tint > 0)
            byTint[int(tint)] << byGrey.value(grey);
    }
    return byTint;
}

/// In print the accent colour tells of a role. Here a ring does, and an objective has two.
void addRoles(Engraver& engraver, const Document& document) {
    const Layout layout = document.board.layout();
    const QRectF shape = cellShape(document.cellStyle, layout).boundingRect();
    const double width = 0.018 * layout.cell();
    const double half = std::min(shape.width(), shape.height()) / 2;
    const double radius = hasRoundCells(document) ? half + 2 * width : 0.8 * half;
    QMap<Role, QList<QPointF>> places;
    for (const Hex hex : document.board.cells()) {
        if (const Role role = document.board.roleAt(hex); role != Role::None)
            places[role] << layout.centreOf(hex);
    }
    for (auto role = places.cbegin(); role != places.cend(); ++role) {
        QPainterPath rings = circlePath({}, radius);
        if (role.key() == Role::Objective)
            rings.addPath(circlePath({}, radius + (hasRoundCells(document) ? 2.5 : -2.5) * width));
        engraver.addStencil(engraver.stencils().stencilOf({Figure{rings, {}, {black, width}}}), *role);
    }
}

void addSides(Engraver& engraver, const Items& bands) {
    for (const Item& item : bands) {
        const auto& band = std::get<Figure>(item);
        const double lightness = band.fill.colour.luminance();
        engraver.addShade(widened(filledLoops(band.path), -engraver.clearance()), lightness < 0.1   ? 0
                                                                                  : lightness < 0.3 ? 3
                                                                                  : lightness < 0.6 ? 2
                                                                                                    : 1);
    }
}

void addLayer(Engraver& engraver, const Layer& layer, const Composer& blackAndWhite,
              const std::function<bool()>& step) {
    // Patterns and symbols are drawn softly, to stay behind the pieces.
    engraver.stencils().setThreshold(layer.id == layers::terrain ? 0.6 : darkestBare);

    if (layer.id == layers::sides) {
        addSides(engraver, layer.items);
    } else if (layer.id == layers::border) {
        const Loops band = widened(filledLoops(blackAndWhite.page().borderBand), -engraver.clearance() / 2);
        engraver.addStencil({band, band});
    } else if (layer.id != layers::background && layer.id != layers::grid && layer.id != layers::roles) {
        for (auto item = layer.items.rbegin(); item != layer.items.rend() && step(); ++item) {
            const auto* figure = std::get_if<Figure>(&*item);
            const Figure::Subject subject = figure ? figure->subject : Figure::Subject::Other;
            if (subject == Figure::Subject::River)
                engraver.addLine(*figure, Burn::darkestTint);
            // Among the cells, only the regions under a lattice are engraved.
            else if (layer.id != layers::cells || subject == Figure::Subject::RegionOutline)
                engraver.addItem(*item);
        }
    }
}

} // namespace

bool hasRoundCells(const Document& document) {
    return document.cellStyle.form == CellStyle::Form::Pits ||
           document.cellStyle.form == CellStyle::Form::Points;
}

Document inBlackAndWhite(const Document& document) {
    Document blackAndWhite = document;
    Theme& theme = blackAndWhite.theme;
    theme.shades.fill(white);
    theme.accent = theme.line = theme.background = theme.road = white;
    theme.border = theme.firstAxis = theme.secondAxis = theme.cellLabel = theme.wall = theme.river = black;
    theme.inks = Theme::Inks::Full;
    blackAndWhite.cellStyle.opacityPercent = 100;
    for (const Hex hex : document.board.painted.used())
        blackAndWhite.board.painted.update(hex, [](Cell& cell) { cell.paint = {}; });
    for (Terrain& terrain : blackAndWhite.board.terrains)
        terrain.colour = {};
    for (Landmark& landmark : blackAndWhite.board.landmarks)
        landmark.colour = {};
    for (Region& region : blackAndWhite.board.regions) {
        region.colour = black;
        region.outlined = region.outlined || region.tintPercent > 0;
        region.tintPercent = 0;
    }
    for (Lettering& lettering : blackAndWhite.letterings)
        std::tie(lettering.colour, lettering.halo, lettering.outline) = std::tuple(black, Colour(), Colour());
    for (Region& region : blackAndWhite.board.regions)
        region.nameStyle.colour = {};
    for (CellNote& note : blackAndWhite.board.notes)
        note.style.colour = {};
    for (Picture& picture : blackAndWhite.pictures)
        picture.colour = picture.colour.isVisible() ? black : Colour();
    for (Panel& panel : blackAndWhite.panels)
        std::tie(panel.fill, panel.line) = std::pair(panel.fill.isVisible() ? white : Colour(), black);
    blackAndWhite.materials.clear();
    // Narrow bands become lines and wide ones stay bare, with a line between two that are wide.
    constexpr Length widestLine = Length::mm(2), jointWidth = Length::mm(0.3);
    QList<Band>& bands = blackAndWhite.border.bands;
    bands.clear();
    for (qsizetype index = 0; index < document.border.bands.size(); ++index) {
        Band band = document.border.bands[index];
        const bool isWide = band.width > widestLine;
        const bool needsJoint = isWide && document.border.bands.value(index + 1).width > widestLine;
        std::tie(band.colour, band.detail) = isWide ? std::pair(white, black) : std::pair(black, white);
        band.width = band.width - (needsJoint ? jointWidth : Length());
        addEntry(bands, band);
        if (needsJoint)
            addEntry(bands, {.width = jointWidth, .colour = black});
    }
    return blackAndWhite;
}

QStringList lostArtIn(const Composer& blackAndWhite, const Progress& progress) {
    const Document& document = blackAndWhite.document();
    QMap<QString, bool> isFaint;
    for (const Landmark& landmark : document.board.landmarks)
        isFaint.insert(landmark.art, false);
    for (const Terrain& terrain : document.board.terrains)
        isFaint.insert(terrain.symbol, false);
    for (const Picture& picture : document.pictures) {
        if (picture.depth != Picture::Depth::Background)
            isFaint[picture.art] |= picture.opacityPercent < 50;
    }
    QStringList warnings;
    StencilMaker stencils(progress);
    for (const auto& [key, faint] : isFaint.asKeyValueRange()) {
        if (key.isEmpty() || (isBuiltInArt(key) && !faint))
            continue;
        const Items art{blackAndWhite.art()->fitted(key, document, {0, 0, 8, 8})};
        const auto areaBelow = [&](double luminance) {
            stencils.setThreshold(luminance);
            return sizeOf(stencils.stencilOf(art).dark);
        };
        // White ink on nothing is art too, but a white ground is not.
        const double dark = areaBelow(darkestBare);
        if (faint || (dark < 0.01 && areaBelow(1.1) > 0) || dark < 0.1 * areaBelow(0.85))
            warnings
                << tr("“%1” is too light to be engraved, so all or most of it is left out. Use darker art.")
                       .arg(artName(key, document));
    }
    return warnings;
}

QList<Burn> engravingOf(const Document& document, const Composer& blackAndWhite,
                        const LaserSettings& settings, UnprintableText& unprintable, Progress& progress) {
    const Layout layout = document.board.layout();
    const Loops cell = filledLoops(cellShape(document.cellStyle, layout));
    const bool hasHoles =
        hasRoundCells(document) && settings.holes == LaserSettings::Holes::Cut && !settings.isInlay;
    Engraver engraver(layout.cell(), settings, progress);
    const auto keepCellsClear = [&] {
        const CellColours colours(document);
        QList<QPointF> centres;
        for (const Hex hex : document.board.cells()) {
            if (!colours.isLandmark(hex))
                centres << layout.centreOf(hex);
        }
        engraver.keepClear(widened(cell, engraver.clearance() / 2), centres);
    };
    const auto addCells = [&] {
        addRoles(engraver, document);
        if (hasHoles || settings.isInlay || settings.shades == Shades::None)
            return;
        const auto byTint = cellsByTint(document);
        for (auto tint = byTint.cbegin(); tint != byTint.cend(); ++tint)
            engraver.addShade(widened(cell, -engraver.clearance()), tint.key(), *tint);
    };

    progress.beginStage(0, 0.1);
    const Drawing drawing = blackAndWhite.compose(blackAndWhite.page().bleedBox, progress);
    progress.beginStage(0.1, 0.7);
    if (hasHoles)
        keepCellsClear();
    // The cells' shades are about as much work as an item each.
    const qint64 total = itemCount(drawing) + document.board.cells().size();
    qint64 done = 0;
    for (size_t above = 0; above < drawing.size(); ++above) {
        const Layer* layer = &drawing[drawing.size() - 1 - above];
        unprintable.add(layer->items);
        if (layer->id == layers::lowerPictures && !hasHoles && document.cellStyle.opacityPercent >= 50)
            keepCellsClear();
        if (layer->id == layers::cells)
            addCells();
        addLayer(engraver, *layer, blackAndWhite, [&] { return progress.report(++done, total); });
    }
    return engraver.burns();
}

} // namespace hexfolio
