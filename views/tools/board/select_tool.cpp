#include "model/drawing/paths.h"
#include "views/tools/board/board_picks.h"
#include "views/tools/board/board_tools.h"
#include "views/tools/board/painting_tool.h"

namespace hexfolio {
namespace {

class SelectTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        m_start = pointer;
        m_before = session().selection.cells();
        m_isDragging = false;
        drag(pointer);
    }

    void drag(const Pointer& pointer) override {
        // What is alike depends only on the cell that was pressed.
        if (!m_start || (m_mode == Mode::Alike && pointer.at != m_start->at))
            return;
        m_isDragging = m_isDragging || lengthOf(pointer.at - m_start->at) > 4 * pointer.pixel;
        const HexSet spanned = span(*m_start, m_isDragging ? pointer : *m_start);
        // A box ends at the board's edge, so that a click beside the board still clears the selection.
        const HexSet taken = m_mode == Mode::Box ? spanned : board().topology().wrappedCells(spanned);
        if (m_start->modifiers & (Qt::ControlModifier | Qt::AltModifier))
            session().selection.set(m_before - taken);
        else if (m_start->modifiers & Qt::ShiftModifier)
            session().selection.set(!m_isDragging && m_before.contains(m_start->cell) ? m_before - taken
                                                                                      : m_before | taken);
        else
            session().selection.set(taken);
    }

    void release(const Pointer& pointer) override {
        const Landmark* landmark = board().landmarkAt(pointer.cell);
        if (std::exchange(m_start, {}) && !m_isDragging && landmark)
            session().pick([id = landmark->id](Picks& picks) { boardPicks(picks).landmark = id; });
    }

    void cancel() override {
        if (std::exchange(m_start, {}))
            session().selection.set(m_before);
    }

    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        overlay.guides(pickedSymmetry(session()), board());
        if (!pointer)
            return;
        if (m_start && m_isDragging && m_mode == Mode::Box)
            overlay.line(polygonPath(QRectF(m_start->at, pointer->at).normalized() & overlay.visible()),
                         selectionColour, true);
        else
            overlay.outline(HexSet{pointer->cell} & board().cells(), hoverColour, 0.18);
    }

    QString hint() const override {
        const QStringList gestures{tr("Click a cell, or drag a box"), tr("Drag from a cell outward"),
                                   tr("Drag from the ring’s centre outward"),
                                   tr("Drag from one cell to another"),
                                   tr("Click a cell to select all like it")};
        return gestures.at(int(m_mode)) +
               tr(" · Shift adds, %1 takes away · scroll zooms, Space-drag pans").arg(controlKeyName());
    }

    Fields options(Picks& picks) override {
        return {{"mode", tr("Select by"),
                 choiceOf(m_mode, {{"box", tr("Click or drag")},
                                   {"range", tr("Range")},
                                   {"ring", tr("Ring")},
                                   {"line", tr("Line")},
                                   {"alike", tr("Same terrain")}})},
                symmetryField(session(), picks)};
    }

private:
    enum class Mode { Box, Range, Ring, Line, Alike };

    HexSet span(const Pointer& from, const Pointer& to) const {
        switch (m_mode) {
        case Mode::Range:
            return HexSet::around(from.cell, from.cell.distanceTo(to.cell));
        case Mode::Ring:
            return HexSet(from.cell.ring(from.cell.distanceTo(to.cell)));
        case Mode::Line:
            return HexSet(from.cell.lineTo(to.cell));
        case Mode::Alike:
            return board().cells().contains(from.cell) ? cellsLike(board(), from.cell) : HexSet();
        case Mode::Box:
            break;
        }
        return board().layout().cellsIn(QRectF(from.at, to.at).normalized(), board().cells()) |
               HexSet{from.cell, to.cell};
    }

    Mode m_mode = Mode::Box;
    std::optional<Pointer> m_start;
    HexSet m_before;
    bool m_isDragging = false;
};

} // namespace

std::unique_ptr<Tool> selectTool(Session& session) {
    return std::make_unique<SelectTool>(session);
}

} // namespace hexfolio
