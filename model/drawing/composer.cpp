#include "model/drawing/composer.h"

#include "model/drawing/bounds.h"
#include "model/drawing/page/legend.h"
#include "model/drawing/painting.h"

#include <QPainter>

namespace hexfolio {
namespace {

struct LayerKind {
    QString id;
    QString name;
    Items (*draw)(const LayerInput&);
};

const QList<LayerKind>& layerKinds() {
    static const QList<LayerKind> bottomUp{
        {"background", tr("Background"), backgroundLayer},
        {"lower-pictures", tr("Pictures under the cells"), lowerPictureLayer},
        {"border", tr("Border"), borderLayer},
        {"sides", tr("Sides"), sideLayer},
        {"cells", tr("Cells"), cellLayer},
        {"terrain", tr("Terrain"), terrainLayer},
        {"grid", tr("Grid"), gridLayer},
        {"regions", tr("Regions"), regionLayer},
        {"landmarks", tr("Landmarks"), landmarkLayer},
        {"routes", tr("Rivers, roads and walls"), routeLayer},
        {"roles", tr("Objectives and starting cells"), roleLayer},
        {"upper-pictures", tr("Pictures over the cells"), upperPictureLayer},
        {"overlay", tr("Overlay"), shadingLayer},
        {"cell-text", tr("Cell text"), cellTextLayer},
        {"pieces", tr("Pieces"), pieceLayer},
        {"cell-labels", tr("Cell coordinates"), cellLabelLayer},
        {"edge-labels", tr("Edge labels"), edgeLabelLayer},
        {"text", tr("Text"), letteringLayer},
        {"legend", tr("Legend"), legendLayer},
    };
    return bottomUp;
}

} // namespace

Composer::Composer(Document document, ComposeOptions options, const Composer* earlier)
    : m_document(std::move(document)), m_options(std::move(options)), m_colours(m_document),
      m_naming(m_document.board), m_art(earlier ? earlier->m_art : std::make_shared<ArtLibrary>()) {
    const Setup* listed = m_options.hasLegend ? find(m_document.setups, m_options.setup) : nullptr;
    const Items legend = legendItems(m_document, listed, m_options.shading.get(), *m_art);
    const bool keepsPage = earlier && legend.empty() && earlier->page().legend.group.items.empty() &&
                           earlier->m_options.bleed == m_options.bleed &&
                           Page::isSameFor(earlier->m_document, m_document);
    m_page = keepsPage
                 ? earlier->m_page
                 : std::make_shared<const Page>(m_document, m_naming.notation(), m_options.bleed, legend);
}

Drawing Composer::compose(const QRectF& region, Progress& progress) const {
    return compose(region, 0, progress);
}

Drawing Composer::composeForScreen(const QRectF& region, double pixelsPerMm) const {
    Progress unwatched;
    return compose(region, pixelsPerMm, unwatched);
}

Drawing Composer::compose(const QRectF& region, double pixelsPerMm, Progress& progress) const {
    const Layout layout = m_document.board.layout();
    LayerInput input{m_document,
                     *m_page,
                     m_colours,
                     m_naming,
                     *m_art,
                     progress,
                     find(m_document.setups, m_options.setup),
                     m_options.shading.get(),
                     layout,
                     region,
                     pixelsPerMm};
    // A cell's lattice lines reach as far as its neighbours' centres.
    if (pixelsPerMm == 0 || layout.cell() * pixelsPerMm >= smallestDrawnCell)
        input.cells = layout.cellsIn(grown(region, 1.2 * layout.cell()), m_document.board.cells());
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
    for (const QString& key : m_document.storedArt.keys()) {
        for (const QString& warning : m_art->art(key, m_document)->warnings)
            warnings << artName(key, m_document) + ": " + warning;
    }
    warnings.removeDuplicates();
    return warnings;
}

QImage renderThumbnail(const Composer& composer, QSize size) {
    const QRectF box = composer.page().bleedBox;
    const double scale = std::min(size.width() / box.width(), size.height() / box.height());
    QImage image((box.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(image.width() / box.width(), image.height() / box.height());
    painter.translate(-box.topLeft());
    paintDrawing(painter, composer.composeForScreen(box, scale));
    return image;
}

} // namespace hexfolio
