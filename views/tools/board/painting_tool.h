#pragma once

#include "views/tools/board/board_picks.h"
#include "views/tools/tool.h"

namespace hexfolio {

/// The tools that paint share their options, their preview and their edit.
class PaintingTool : public Tool {
public:
    PaintingTool(Session& session, Painting painting) : Tool(session), m_painting(painting) {}

    Fields options(Picks& picks) override;

protected:
    const BrushPaint& brushPaint() const { return boardPicks(session()).brushPaint; }
    /// It is empty for a paint that goes on cells.
    std::optional<EdgeFeature> feature() const;
    bool followsEdges() const { return feature() && feature() != EdgeFeature::Road; }
    /// Shift turns painting into erasing, and back.
    Painting paintingFor(const Pointer& pointer) const;

    /// The cells are in order, because a road joins them up.
    PaintTarget along(const QList<Hex>& cells) const;
    void apply(const PaintTarget& target, Painting painting);
    void show(Overlay& overlay, const PaintTarget& target, Painting painting) const;

private:
    Painting m_painting;
};

/// A tool whose gesture spans a figure from the press to the pointer, and paints it on release.
class SpanTool : public PaintingTool {
public:
    explicit SpanTool(Session& session) : PaintingTool(session, Painting::Apply) {}

    void press(const Pointer& pointer) override { m_start = pointer; }
    void release(const Pointer& pointer) override;
    void cancel() override { m_start.reset(); }
    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override;

protected:
    virtual PaintTarget span(const Pointer& from, const Pointer& to) const = 0;

private:
    std::optional<Pointer> m_start;
};

/// "Forest", "Wall", "Cells".
QString paintName(const BrushPaint& brushPaint, const Board& board);
Field symmetryField(const Session& session, Picks& picks);

} // namespace hexfolio
