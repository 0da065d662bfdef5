#pragma once

#include "model/drawing/layers/layers.h"

namespace hexfolio {

struct ComposeOptions {
    Length bleed;
    /// The pieces that stand on the board; by default none.
    Id<Setup> setup;
    /// Of the setup's players and pieces. An overlay always has its own.
    bool hasLegend = false;
    std::shared_ptr<const Shading> shading;
    /// A diagram's frame, which takes the place of the setup and its legend.
    std::shared_ptr<const Scene> scene;
    /// The canvas shows a faint copy of the board beyond each joined side. Nothing else ever does.
    bool showsCopies = false;

    bool operator==(const ComposeOptions&) const = default;
};

/// Turns one snapshot of a document into drawings. The canvas and every export get theirs here, so
/// they cannot disagree. It never changes, and any thread may use it.
class Composer : public std::enable_shared_from_this<Composer> {
public:
    /// `earlier` only saves work: what still holds of it is shared.
    explicit Composer(const Document& document, ComposeOptions options = {},
                      const Composer* earlier = nullptr);
    Composer(const Composer&) = delete;
    Composer& operator=(const Composer&) = delete;

    /// As it is shown: what repeats is there as its copies, and a scene may crop and turn it.
    const Document& document() const { return m_document; }
    const ComposeOptions& options() const { return m_options; }
    const Page& page() const { return *m_page; }
    const Naming& naming() const { return m_naming; }
    const std::shared_ptr<ArtLibrary>& art() const { return m_art; }

    /// The pieces that are shown; null for none.
    const Setup* pieces() const;
    const QList<DrawnMark>& marks() const { return m_marks; }

    /// All that shows in `region`, in full. Layers with nothing on them are left out.
    Drawing compose(const QRectF& region, Progress& progress) const;
    /// This is the same, but where there are very many cells, what is drawn for each comes in batches. The
    /// composer must belong to a shared pointer.
    Drawing composeInBatches(const QRectF& region, Progress& progress) const;
    /// The same for a screen: detail too fine to see is left out, so the cost follows the pixels.
    Drawing composeForScreen(const QRectF& region, double pixelsPerMm,
                             Repeats repeats = Repeats::AsInExports) const;
    /// This is the same for a SpritePainter, with any copies of the board.
    Drawing composeForCanvas(const QRectF& region, double pixelsPerMm) const;
    /// This box holds the page, and as much of the copies as lies within `reach` of the board.
    QRectF canvasBox(double reach = 1e9) const;

    /// What is not drawn as the designer meant: missing fonts, and features of placed art.
    QStringList warnings() const;

private:
    LayerInput inputFor(const QRectF& region, double pixelsPerMm, Progress& progress) const;
    Items copiesIn(const QRectF& region, double pixelsPerMm) const;
    HexSet cellsShownIn(const QRectF& region) const;
    Drawing compose(const QRectF& region, double pixelsPerMm, Repeats repeats, Progress& progress) const;

    ComposeOptions m_options;
    Naming m_naming;
    Document m_document;
    CellColours m_colours;
    std::shared_ptr<ArtLibrary> m_art;
    std::shared_ptr<const Page> m_page;
    QList<DrawnMark> m_marks;
    HexSet m_markedCells, m_coveredCells;
    AreaReaches m_reaches;
    Stock m_stock;
    QList<Items> m_panels;
    /// These are the offsets of the copies that the canvas shows, and the box of the board that they copy.
    QList<QPointF> m_copies;
    QRectF m_copiedBox;
};

/// This composes one frame of a diagram as a figure of that width. `earlier` only saves work.
std::shared_ptr<const Composer> figureComposer(const Document& document, Scene scene, Length width,
                                               const Composer* earlier);

} // namespace hexfolio
