#include "model/drawing/composer.h"

#include "model/document/dress/copies.h"
#include "model/drawing/bounds.h"
#include "model/drawing/dress/panel_art.h"
#include "model/drawing/marks/ways.h"
#include "model/drawing/page/figure_look.h"
#include "model/drawing/page/legend.h"
#include "model/drawing/paths.h"

namespace hexfolio {
namespace {

constexpr double copyOpacity = 0.28;

struct LayerKind {
    LayerId id;
    QString name;
    Items (*draw)(const LayerInput&);
    /// This is true where it draws cell after cell, so that any rows can be drawn by themselves.
    bool isByRows = false;
};

const QList<LayerKind>& layerKinds() {
    static const QList<LayerKind> bottomUp{
        {layers::background, tr("Background"), backgroundLayer},
        {layers::lowerPanels, tr("Panels under the cells"), lowerPanelLayer},
        {layers::lowerPictures, tr("Pictures under the cells"), lowerPictureLayer},
        {layers::border, tr("Border"), borderLayer},
        {layers::frame, tr("Frame"), frameLayer},
        {layers::sides, tr("Sides"), sideLayer},
        {layers::cells, tr("Cells"), cellLayer},
        {layers::terrain, tr("Terrain"), terrainLayer},
        {layers::grid, tr("Grid"), gridLayer, true},
        {layers::regions, tr("Regions"), regionLayer},
        {layers::landmarks, tr("Landmarks"), landmarkLayer},
        {layers::routes, tr("Rivers, roads and walls"), routeLayer},
        {layers::roles, tr("Objectives and starting cells"), roleLayer, true},
        {layers::upperPanels, tr("Panels over the cells"), upperPanelLayer},
        {layers::upperPictures, tr("Pictures over the cells"), upperPictureLayer},
        {layers::overlay, tr("Overlay"), shadingLayer},
        {layers::areas, tr("Tints and outlines"), lowerMarkLayer},
        {layers::cellText, tr("Cell text"), cellTextLayer, true},
        {layers::pieces, tr("Pieces"), pieceLayer},
        {layers::cellLabels, tr("Cell coordinates"), cellLabelLayer, true},
        {layers::edgeLabels, tr("Edge labels"), edgeLabelLayer},
        {layers::joins, tr("Joined sides"), joinLayer},
        {layers::marks, tr("Arrows and marks"), upperMarkLayer},
        {layers::text, tr("Text"), letteringLayer},
        {layers::legend, tr("Legend"), legendLayer},
    };
    return bottomUp;
}

QList<HexSet> inRows(const HexSet& cells, qint64 most) {
    QList<HexSet> parts;
    qint64 count = most;
    for (const HexRun& run : cells.runs()) {
        if (count >= most) {
            parts.emplaceBack();
            count = 0;
        }
        parts.last().insert(run);
        count += run.last - run.first + 1;
    }
    return parts;
}

} // namespace

Composer::Composer(const Document& document, ComposeOptions options, const Composer* earlier)
    : m_options(std::move(options)), m_naming(document.board),
      m_document(m_options.scene
                     ? documentShownBy(*m_options.scene, withCopies(document, &m_options.scene->position))
                     : withCopies(document, find(document.setups, m_options.setup))),
      m_colours(m_document), m_art(earlier ? earlier->m_art : std::make_shared<ArtLibrary>()),
      m_reaches(m_document.board) {
    const Scene* scene = m_options.scene.get();
    const Footnote footnote = scene && !m_options.shading
                                  ? captionOf(*scene, m_document)
                                  : Footnote{legendItems(m_document, m_options.hasLegend ? pieces() : nullptr,
                                                         m_options.shading.get(), *m_art)};
    const bool keepsPage = earlier && footnote.isEmpty() && earlier->page().legend.corners.isEmpty() &&
                           earlier->m_options.bleed == m_options.bleed &&
                           Page::isSameFor(earlier->m_document, m_document);
    m_page = keepsPage
                 ? earlier->m_page
                 : std::make_shared<const Page>(m_document, m_naming.notation(), m_options.bleed, footnote);
    m_stock = Stock(m_document, m_page->bleedBox, *m_art);
    for (const Panel& panel : std::as_const(m_document.panels))
        m_panels << panelContents(panel, m_document, *m_art);
    if (scene) {
        const Scene travelled = withWays(*scene, document);
        m_marks = drawMarks(travelled, m_document, *m_art, m_page->trimBox);
        m_markedCells = document.board.topology().wrappedCells(travelled.markedCells());
        m_coveredCells = m_markedCells | scene->ringedCells();
        m_document.pictures.removeIf([&](const Picture& picture) {
            return isCutOffInMargin(picture, document.board, m_document, m_page->trimBox, *m_art);
        });
    }
    const Board& board = m_document.board;
    if (m_options.showsCopies && board.topology().isWrapped() && !board.isCropped()) {
        m_copiedBox = board.bounds();
        for (const Hex shift : board.topology().shiftsToCopies())
            m_copies << board.layout().centreOf(shift);
    }
}

const Setup* Composer::pieces() const {
    return m_options.scene ? &m_options.scene->position : find(m_document.setups, m_options.setup);
}

Drawing Composer::compose(const QRectF& region, Progress& progress) const {
    return compose(region, 0, Repeats::AsInExports, progress);
}

Drawing Composer::composeForScreen(const QRectF& region, double pixelsPerMm, Repeats repeats) const {
    Progress unwatched;
    return compose(region, pixelsPerMm, repeats, unwatched);
}

Drawing Composer::composeForCanvas(const QRectF& region, double pixelsPerMm) const {
    Drawing drawing = composeForScreen(region, pixelsPerMm, Repeats::AsStamps);
    if (Items copies = copiesIn(region, pixelsPerMm); !copies.empty()) {
        const auto above = std::find_if(drawing.begin(), drawing.end(), [](const Layer& layer) {
            return layer.id != layers::background && layer.id != layers::lowerPictures &&
                   layer.id != layers::border && layer.id != layers::frame && layer.id != layers::lowerPanels;
        });
        drawing.insert(above, {LayerId("copies"), {}, {Group{std::move(copies), {}, {}, copyOpacity}}});
    }
    return drawing;
}

Items Composer::copiesIn(const QRectF& region, double pixelsPerMm) const {
    static const QList<LayerId> copied{layers::cells,     layers::terrain, layers::grid,  layers::regions,
                                       layers::landmarks, layers::routes,  layers::roles, layers::overlay,
                                       layers::areas,     layers::pieces};
    Items copies;
    for (const QPointF offset : m_copies) {
        const QRectF own = region.translated(-offset);
        if (!own.intersects(grown(m_copiedBox, m_document.board.cellSize.mm())))
            continue;
        Drawing drawing = composeForScreen(own, pixelsPerMm);
        std::erase_if(drawing, [](const Layer& layer) { return !copied.contains(layer.id); });
        if (!drawing.empty())
            copies.emplace_back(Group{flattened(drawing), translationBy(offset)});
    }
    return copies;
}

QRectF Composer::canvasBox(double reach) const {
    QRectF box = m_page->bleedBox;
    for (const QPointF offset : m_copies)
        box |= m_copiedBox.translated(offset) & grown(m_copiedBox, reach);
    return box;
}

LayerInput Composer::inputFor(const QRectF& region, double pixelsPerMm, Progress& progress) const {
    LayerInput input{m_document,
                     *m_page,
                     m_colours,
                     m_naming,
                     *m_art,
                     progress,
                     pieces(),
                     m_options.shading.get(),
                     m_marks,
                     m_reaches,
                     m_stock,
                     m_panels,
                     m_document.board.layout(),
                     region,
                     pixelsPerMm};
    input.marked = m_markedCells;
    input.covered = m_coveredCells;
    return input;
}

HexSet Composer::cellsShownIn(const QRectF& region) const {
    const Layout layout = m_document.board.layout();
    // A cell's lattice lines reach as far as its neighbours' centres.
    return layout.cellsIn(grown(region, 1.2 * layout.cell()), m_document.board.cells());
}

Drawing Composer::composeInBatches(const QRectF& region, Progress& progress) const {
    constexpr qint64 cellsInBatch = 4000;
    LayerInput input = inputFor(region, 0, progress);
    input.cells = cellsShownIn(region);
    const QList<HexSet> parts = inRows(input.cells, cellsInBatch);
    if (parts.size() <= 2)
        return compose(region, progress);
    Drawing drawing;
    for (const LayerKind& kind : layerKinds()) {
        Items items = kind.isByRows || progress.isCancelled() ? Items() : kind.draw(input);
        for (const HexSet& part : kind.isByRows ? parts : QList<HexSet>()) {
            Batch batch{[self = shared_from_this(), draw = kind.draw, region, part] {
                Progress unwatched;
                LayerInput rows = self->inputFor(region, 0, unwatched);
                rows.cells = part;
                return draw(rows);
            }};
            // Empty batches at the start are dropped, so that an empty layer is still left out.
            if (!progress.isCancelled() && (!items.empty() || !batch.make().empty()))
                items.emplace_back(std::move(batch));
        }
        if (!items.empty())
            drawing.push_back({kind.id, kind.name, std::move(items)});
    }
    return drawing;
}

Drawing Composer::compose(const QRectF& region, double pixelsPerMm, Repeats repeats,
                          Progress& progress) const {
    LayerInput input = inputFor(region, pixelsPerMm, progress);
    if (pixelsPerMm == 0 || input.layout.cell() * pixelsPerMm >= smallestDrawnCell)
        input.cells = cellsShownIn(region);
    input.repeats = repeats;
    Drawing drawing;
    for (const LayerKind& kind : layerKinds()) {
        if (Items items = progress.isCancelled() ? Items() : kind.draw(input); !items.empty())
            drawing.push_back({kind.id, kind.name, std::move(items)});
    }
    if (m_options.scene)
        makeLegible(drawing, m_document);
    return drawing;
}

QStringList Composer::warnings() const {
    QStringList warnings = m_stock.warnings();
    for (const LetteringBlock& block : m_page->letterings)
        warnings << block.warnings;
    for (const QString& key : m_document.storedArt.keys())
        warnings << m_art->warningsOf(key, m_document);
    warnings.removeDuplicates();
    return warnings;
}

std::shared_ptr<const Composer> figureComposer(const Document& document, Scene scene, Length width,
                                               const Composer* earlier) {
    scene.width = width;
    return std::make_shared<const Composer>(
        document, ComposeOptions{.scene = std::make_shared<const Scene>(std::move(scene))}, earlier);
}

} // namespace hexfolio
