#pragma once

#include "model/analysis/shading.h"
#include "model/base/progress.h"
#include "model/document/cell_colours.h"
#include "model/document/naming.h"
#include "model/drawing/art_library.h"
#include "model/drawing/marks/marks.h"
#include "model/drawing/materials/stock.h"
#include "model/drawing/page/page.h"

#include <mutex>

// One function a layer. Each draws what shows in one region of the page, and may draw a little more.

namespace hexfolio {

/// In pixels across. On a screen, smaller cells are only sampled for their colour.
constexpr double smallestDrawnCell = 5;

/// An export has the grid as a path for each row. A SpritePainter is quicker with a stamp for each cell.
enum class Repeats { AsInExports, AsStamps };

/// These boxes hold all that each region, landmark and picture draws, so that a small part of the page passes
/// over most of them at once.
struct AreaReaches {
    explicit AreaReaches(const Board& board);

    QList<QRectF> regions, landmarks;
    /// The pictures' boxes need their files read, so they are found when first asked for.
    const QList<QRectF>& pictures(const Document& document, ArtLibrary& art) const;

private:
    mutable std::mutex m_mutex;
    mutable std::optional<QList<QRectF>> m_pictures;
};

struct LayerInput {
    const Document& document;
    const Page& page;
    const CellColours& colours;
    const Naming& naming;
    ArtLibrary& art;
    Progress& progress;
    /// Either may be null.
    const Setup* setup;
    const Shading* shading;
    const QList<DrawnMark>& marks;
    const AreaReaches& reaches;
    const Stock& stock;
    /// These are the contents of the document's panels.
    const QList<Items>& panels;
    Layout layout;
    QRectF region;
    /// 0 for an export, which leaves nothing out.
    double pixelsPerMm = 0;
    /// The cells that can show in the region. Empty when they are too small to draw one by one.
    HexSet cells;
    /// Those with a diagram's mark across their middle.
    HexSet marked;
    Repeats repeats = Repeats::AsInExports;
    /// Their names need a plate to be read over a mark.
    HexSet covered;

    const Board& board() const { return document.board; }
    const Theme& theme() const { return document.theme; }
    Stroke gridLine() const {
        return {theme().line, std::min(gridLineWidth(document), theme().isSparing ? 0.2 : 1e9)};
    }
    /// This is a piece of the material that has the colour, or else the colour.
    Paint paintOf(Colour colour, const Stock::Piece& piece) const {
        return stock.paintOf(colour, piece, region, pixelsPerMm);
    }
    bool isLegible(double textSize) const { return pixelsPerMm == 0 || textSize * pixelsPerMm >= 3; }
    bool hasPiece(Hex hex) const { return setup && !setup->piecesOn(hex).empty(); }
    /// What lies under text or a symbol in the middle of a cell.
    Colour colourUnder(Hex hex) const;
};

Items backgroundLayer(const LayerInput& input);
Items lowerPictureLayer(const LayerInput& input);
Items frameLayer(const LayerInput& input);
Items lowerPanelLayer(const LayerInput& input);
Items upperPanelLayer(const LayerInput& input);
Items sideLayer(const LayerInput& input);
Items cellLayer(const LayerInput& input);
Items terrainLayer(const LayerInput& input);
Items gridLayer(const LayerInput& input);
Items regionLayer(const LayerInput& input);
Items routeLayer(const LayerInput& input);
Items landmarkLayer(const LayerInput& input);
Items roleLayer(const LayerInput& input);
Items shadingLayer(const LayerInput& input);
Items cellTextLayer(const LayerInput& input);
Items lowerMarkLayer(const LayerInput& input);
Items pieceLayer(const LayerInput& input);
Items upperMarkLayer(const LayerInput& input);
Items cellLabelLayer(const LayerInput& input);
Items upperPictureLayer(const LayerInput& input);
Items borderLayer(const LayerInput& input);
Items edgeLabelLayer(const LayerInput& input);
Items joinLayer(const LayerInput& input);
Items letteringLayer(const LayerInput& input);
Items legendLayer(const LayerInput& input);

/// The regions' tints and outlines: over cells, but under a lattice.
Items regionAreas(const LayerInput& input);
/// These are the symbols that roads pass under.
Items terrainOverRoads(const LayerInput& input);
/// This is the page's background where that is a material.
Items groundOf(const LayerInput& input);
/// This draws the grid between those cells, and round them.
Items gridOf(const HexSet& cells, const LayerInput& input);
/// This is a name with a halo, so that it reads over roads and symbols.
Items placeName(const QString& name, const NameStyle& style, QPointF centre, double usualSize, Colour under);
inline quint32 pieceNumberOf(Hex hex) {
    return scrambled(quint32(hex.q), quint32(hex.r));
}
/// One cell in the document's style, about the origin.
QPainterPath cellShape(const CellStyle& style, const Layout& layout);
/// A terrain's pattern and symbol on a cell of colour `fill`, about the origin.
Items terrainMarks(const Terrain& terrain, Colour fill, const Document& document, ArtLibrary& art,
                   int variant = 0);
/// The box of a picture that is not a background, about its own centre.
QRectF pictureBox(const Picture& picture, const Document& document, ArtLibrary& art);

/// A figure has less margin than the `whole` board. This tells whether a picture that lies there would show
/// only in part on the figure's `page`.
bool isCutOffInMargin(const Picture& picture, const Board& whole, const Document& figure, const QRectF& page,
                      ArtLibrary& art);

inline Stamps stampsOf(Items symbol, QList<QPointF> places) {
    return {std::make_shared<const Items>(std::move(symbol)), std::move(places)};
}

} // namespace hexfolio
