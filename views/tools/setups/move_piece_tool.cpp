
#include "views/tools/setups/setup_tool.h"
#include "views/tools/setups/setup_tools.h"

namespace hexfolio {
namespace {

class MovePieceTool : public SetupTool {
public:
    using SetupTool::SetupTool;

    void press(const Pointer& pointer) override {
        // The keyboard has no drag: one Enter picks a piece up, and the next puts it down.
        if (pointer.isKeyboard && held())
            return;
        m_held = pieceUnder(pointer.cell);
        m_wasJustTaken = true;
        session().selection.set({pointer.cell});
        if (m_held) {
            session().pick([this](Picks& picks) {
                picks.kind = m_held->kind;
                picks.seat = int(session().setup()->seatOf(m_held->owner));
            });
        }
    }

    void release(const Pointer& pointer) override {
        if (std::exchange(m_wasJustTaken, false) && pointer.isKeyboard)
            return;
        const std::optional<Piece> piece = held();
        m_held.reset();
        if (!piece || piece->cell == pointer.cell)
            return;
        const bool isOnBoard = board().cells().contains(pointer.cell);
        const Status done =
            editSetup(session(), isOnBoard ? tr("Move Piece") : tr("Remove Piece"), [&](SetupEditor& editor) {
                if (!isOnBoard)
                    editor.remove(*piece);
                return isOnBoard ? editor.move(*piece, pointer.cell) : Status();
            });
        if (session().check(done))
            session().selection.set({pointer.cell});
    }

    void cancel() override { m_held.reset(); }

    bool transform(const Isometry& linear) override {
        if (const auto piece = selectedPiece())
            session().check(editSetup(session(), tr("Turn Piece"), [&](SetupEditor& editor) {
                return editor.turn(*piece, piece->facing.mapped(linear));
            }));
        return true;
    }

    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        showSeats(overlay, false);
        const std::optional<Piece> piece = held();
        if (piece && pointer && pointer->cell != piece->cell) {
            overlay.outline({piece->cell}, selectionColour);
            if (!board().cells().contains(pointer->cell))
                return showGhost(overlay, *piece, pointer->at);
            showMoves(overlay, *piece);
            return showOutcome(overlay, {pointer->cell, piece->kind, piece->owner, piece->facing},
                               [&](SetupEditor& editor) { return editor.move(*piece, pointer->cell); });
        }
        if (const auto shown =
                pointer && pieceUnder(pointer->cell) ? pieceUnder(pointer->cell) : selectedPiece())
            showMoves(overlay, *shown);
        if (pointer)
            overlay.outline(HexSet{pointer->cell} & board().cells(), hoverColour);
    }

    QString hint() const override {
        return tr("Point at a piece for its moves · drag to move, swap or take off · arrows and Enter do too "
                  "· Del removes · [ and ] turn");
    }

private:
    /// An undo may have taken it away meanwhile.
    std::optional<Piece> held() const {
        return m_held && session().setup() && session().setup()->has(*m_held) ? m_held : std::nullopt;
    }

    std::optional<Piece> selectedPiece() const {
        const HexSet& cells = session().selection.cells();
        return cells.size() == 1 ? pieceUnder(cells.first()) : std::nullopt;
    }

    std::optional<Piece> m_held;
    bool m_wasJustTaken = false;
};

} // namespace

std::unique_ptr<Tool> movePieceTool(Session& session) {
    return std::make_unique<MovePieceTool>(session);
}

} // namespace hexfolio
