#include "model/document/edits/clipping.h"
#include "views/tools/board/board_picks.h"
#include "views/tools/board/board_tools.h"
#include "views/tools/board/painting_tool.h"

namespace hexfolio {
namespace {

/// Holds what was on the clipboard when it was picked up, and stamps it under the pointer.
class PasteTool : public Tool {
public:
    explicit PasteTool(Session& session) : Tool(session), m_clipping(boardPicks(session).clipping) {
        if (m_clipping)
            m_handle = Centroid::of(m_clipping->board.cells()).nearestCells().first();
    }

    void release(const Pointer& pointer) override {
        if (!m_clipping)
            return;
        const Isometry place = placeAt(pointer.cell);
        const Overhang overhang = m_addsCells ? Overhang::AddCells : Overhang::Drop;
        if (!m_addsCells && (place(m_clipping->board.cells()) & board().cells()).isEmpty())
            return;
        const auto change = [place, overhang, clipping = m_clipping,
                             symmetry = pickedSymmetry(session())](Document& document, Progress& progress) {
            paste(document, *clipping, place, symmetry, overhang, &progress);
            return Status();
        };
        const quint64 before = session().model.revision();
        if (!session().check(session().model.editOver(m_clipping->board.cells().size(), tr("Paste"), change)))
            return;
        session().selection.set(place(m_clipping->board.cells()));
        if (session().model.revision() == before)
            emit session().succeeded(tr("Nothing changed. A paste carries what is painted on cells, but not "
                                        "the board’s own pattern of shades."));
    }

    bool transform(const Isometry& linear) override {
        m_turn = m_turn.then(linear);
        return true;
    }

    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        const Symmetry symmetry = pickedSymmetry(session());
        overlay.guides(symmetry, board());
        if (!pointer || !m_clipping)
            return;
        const Isometry place = placeAt(pointer->cell);
        const HexSet covered = symmetry.spread(place(m_clipping->board.cells()));
        // Showing a very large clipping's contents on every move of the mouse would drag.
        if (covered.size() <= 2000)
            showContents(overlay, place, symmetry);
        if (!m_addsCells)
            overlay.outline(covered - board().cells(), removalColour, 0.2);
        overlay.outline(m_addsCells ? covered : covered & board().cells(), selectionColour);
    }

    QString hint() const override {
        return tr("Click to paste, as often as you like · [ and ] turn it, H and V mirror it · Esc ends");
    }

    Fields options(Picks& picks) override {
        return {symmetryField(session(), picks),
                {"add_cells", tr("Add cells where it overhangs"), SwitchField{&m_addsCells}}};
    }

private:
    Isometry placeAt(Hex cell) const { return {m_turn.turns, m_turn.mirrored, cell - m_turn(m_handle)}; }

    /// The real result, drawn by itself on the cells that it covers.
    void showContents(Overlay& overlay, const Isometry& place, const Symmetry& symmetry) const {
        Document result = session().document();
        result.board.plan = {{.radius = 0}, board().plan.orientation, {}, {Hex()}};
        result.board.painted = {};
        result.board.conventions = {};
        result.board.sideColours = {};
        result.board.notes.clear();
        result.board.landmarks.clear();
        result.board.regions.clear();
        result.letterings.clear();
        result.pictures.clear();
        result.panels.clear();
        result.border = {};
        result.setups.clear();
        result.edgeLabels.shown = result.cellLabels.shown = false;
        result.theme.background = {};
        result.border = {};
        paste(result, *m_clipping, place, symmetry, Overhang::AddCells);
        if (!settleLoaded(result))
            return;
        const Composer composer(result, {}, session().composer().get());
        overlay.add(Group{
            flattened(composer.composeForScreen(overlay.visible(), 1 / overlay.pixel())), {}, {}, 0.85});
    }

    std::shared_ptr<const Document> m_clipping;
    Hex m_handle;
    Isometry m_turn;
    bool m_addsCells = false;
};

} // namespace

std::unique_ptr<Tool> pasteTool(Session& session) {
    return std::make_unique<PasteTool>(session);
}

} // namespace hexfolio
