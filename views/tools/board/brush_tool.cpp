#include "views/tools/board/board_tools.h"
#include "views/tools/board/painting_tool.h"

namespace hexfolio {
namespace {

/// The brush, and the eraser, which is the brush in reverse.
class BrushTool : public PaintingTool {
public:
    BrushTool(Session& session, Painting painting)
        : PaintingTool(session, painting), m_erases(painting == Painting::Erase) {}

    void press(const Pointer& pointer) override {
        session().model.beginGesture();
        m_last = pointer;
        m_hasMoved = false;
        if (!feature())
            apply(under(pointer), paintingFor(pointer));
    }

    void drag(const Pointer& pointer) override {
        if (!m_last)
            return;
        const PaintTarget target = between(*m_last, pointer);
        if (target.cells.isEmpty() && target.edges.isEmpty())
            return;
        m_last = pointer;
        m_hasMoved = true;
        apply(target, paintingFor(pointer));
    }

    void release(const Pointer& pointer) override {
        // A click takes the one edge under it; a drag goes from corner to corner, or centre to centre.
        if (std::exchange(m_last, {}) && feature() && !m_hasMoved)
            apply(under(pointer), paintingFor(pointer));
        session().model.endGesture();
    }

    void cancel() override {
        m_last.reset();
        session().model.cancelGesture();
    }

    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        show(overlay, pointer && !(m_last && feature()) ? under(*pointer) : PaintTarget(),
             paintingFor(pointer.value_or(Pointer())));
    }

    QString hint() const override {
        if (std::holds_alternative<BoardCells>(brushPaint()))
            return m_erases ? tr("Click or drag to remove cells · Shift adds them")
                            : tr("Click or drag to add cells · Shift removes them");
        if (m_erases)
            return tr(
                "Click or drag to erase this kind of paint · to remove the cells themselves, choose the "
                "paint “Cells”");
        if (feature())
            return followsEdges() ? tr("Click an edge, or drag along edges · Shift erases")
                                  : tr("Drag from cell to cell · Shift erases");
        return tr("Click or drag to paint · Shift erases · Esc cancels the stroke");
    }

    Fields options(Picks& picks) override {
        return PaintingTool::options(picks)
               << Field{"size", tr("Size"), WholeField{&m_size, 1, 50}, !feature()};
    }

private:
    PaintTarget under(const Pointer& pointer) const {
        return feature() ? PaintTarget{{}, {board().layout().edgeNear(pointer.at)}}
                         : PaintTarget{HexSet::around(pointer.cell, m_size - 1)};
    }

    /// A quick stroke skips cells, so each report is joined to the last.
    PaintTarget between(const Pointer& from, const Pointer& to) const {
        const Layout layout = board().layout();
        if (followsEdges())
            return {{}, layout.vertexNear(from.at).edgesTo(layout.vertexNear(to.at))};
        if (from.cell == to.cell)
            return {};
        PaintTarget target = along(from.cell.lineTo(to.cell));
        for (int ring = 1; ring < m_size; ++ring)
            target.cells = target.cells.grown();
        return target;
    }

    bool m_erases;
    int m_size = 1;
    std::optional<Pointer> m_last;
    bool m_hasMoved = false;
};

} // namespace

std::unique_ptr<Tool> brushTool(Session& session) {
    return std::make_unique<BrushTool>(session, Painting::Apply);
}

std::unique_ptr<Tool> eraserTool(Session& session) {
    return std::make_unique<BrushTool>(session, Painting::Erase);
}

} // namespace hexfolio
