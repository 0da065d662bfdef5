#include "model/drawing/composer.h"

#include "model/drawing/bounds.h"
#include "model/drawing/page/legend.h"

namespace hexfolio {
namespace {

struct LayerKind {
    LayerId id;
    QString name;
    Items (*draw)(const LayerInput&);
};

const QList<LayerKind>& layerKinds() {
    static const QList<LayerKind> bottomUp{
        {layers::background, tr("Background"), backgroundLayer},
        {layers::lowerPictures, tr("Pictures under the cells"), lowerPictureLayer},
        {layers::border, tr("Border"), borderLayer},
        {layers::sides, tr("Sides"), sideLayer},
        {layers::cells, tr("Cells"), cellLayer},
        {layers::terrain, tr("Terrain"), terrainLayer},
        {layers::grid, tr("Grid"), gridLayer},
        {layers::regions, tr("Regions"), regionLayer},
        {layers::landmarks, tr("Landmarks"), landmarkLayer},
        {layers::routes, tr("Rivers, roads and walls"), routeLayer},
        {layers::roles, tr("Objectives and starting cells"), roleLayer},
        {layers::upperPictures, tr("Pictures over the cells"), upperPictureLayer},
        {layers::overlay, tr("Overlay"), shadingLayer},
        {layers::areas, tr("Tints and outlines"), lowerMarkLayer},
        {layers::cellText, tr("Cell text"), cellTextLayer},
        {layers::pieces, tr("Pieces"), pieceLayer},
        {layers::cellLabels, tr("Cell coordinates"), cellLabelLayer},
        {layers::edgeLabels, tr("Edge labels"), edgeLabelLayer},
        {layers::marks, tr("Arrows and marks"), upperMarkLayer},
        {layers::text, tr("Text"), letteringLayer},
        {layers::legend, tr("Legend"), legendLayer},
    };
    return bottomUp;
}

} // namespace

Composer::Composer(Document document, ComposeOptions options, const Composer* earlier)
    : m_options(std::move(options)), m_naming(document.board),
      m_document(m_options.scene ? documentShownBy(*m_options.scene, std::move(document))
                                 : std::move(document)),
      m_colours(m_document), m_art(earlier ? earlier->m_art : std::make_shared<ArtLibrary>()) {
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
    if (scene) {
        m_marks = drawMarks(*scene, m_document, *m_art, m_page->trimBox);
        m_markedCells = scene->markedCells();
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

Drawing Composer::compose(const QRectF& region, double pixelsPerMm, Repeats repeats,
                          Progress& progress) const {
    const Layout layout = m_document.board.layout();
    LayerInput input{m_document, *m_page,  m_colours, m_naming,
                     *m_art,     progress, pieces(),  m_options.shading.get(),
                     m_marks,    layout,   region,    pixelsPerMm};
    // A cell's lattice lines reach as far as its neighbours' centres.
    if (pixelsPerMm == 0 || layout.cell() * pixelsPerMm >= smallestDrawnCell)
        input.cells = layout.cellsIn(grown(region, 1.2 * layout.cell()), m_document.board.cells());
    input.marked = m_markedCells;
    input.repeats = repeats;
    Drawing drawing;
    for (const LayerKind& kind : layerKinds()) {
        if (Items items = progress.isCancelled() ? Items() : kind.draw(input); !items.empty())
            drawing.push_back({kind.id, kind.name, std::move(items)});
    }
    return drawing;
}

QStringList Composer::warnings() const {
    QStringList warnings;
    for (const LetteringBlock& block : m_page->letterings)
        warnings << block.warnings;
    for (const QString& key : m_document.storedArt.keys())
        warnings << m_art->warningsOf(key, m_document);
    warnings.removeDuplicates();
    return warnings;
}

} // namespace hexfolio
