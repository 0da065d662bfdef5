#include "model/drawing/paths.h"
#include "views/tools/setups/setup_tool.h"
#include "views/tools/setups/setup_tools.h"

namespace hexfolio {
namespace {

/// Moves one piece, or selects several with a box and moves them together.
class MovePieceTool : public SetupTool {
public:
    using SetupTool::SetupTool;

    void press(const Pointer& pointer) override {
        // The keyboard has no drag: one Enter picks a piece up, and the next puts it down.
        if (pointer.isKeyboard && held())
            return;
        m_held = pieceUnder(pointer.cell);
        m_wasJustTaken = true;
        if (!pointer.isKeyboard && (!m_held || pointer.modifiers & (Qt::ShiftModifier | takingAway))) {
            m_held.reset();
            m_box = Box{pointer, selected()};
            return drag(pointer);
        }
        if (pointer.isKeyboard || !selected().contains(pointer.cell))
            session().selection.set({pointer.cell});
        if (m_held) {
            session().pick([this](Picks& picks) {
                picks.kind = m_held->kind;
                picks.seat = int(session().setup()->seatOf(m_held->owner));
            });
        }
    }

    void drag(const Pointer& pointer) override {
        if (!m_box)
            return;
        const Pointer& start = m_box->start;
        m_box->isDragged = m_box->isDragged || lengthOf(pointer.at - start.at) > 4 * pointer.pixel;
        HexSet taken{start.cell};
        if (m_box->isDragged)
            taken = taken | layout().cellsIn(QRectF(start.at, pointer.at).normalized(), board().cells());
        const HexSet& before = m_box->before;
        const bool adds = start.modifiers.testFlag(Qt::ShiftModifier);
        if (start.modifiers & takingAway || (adds && !m_box->isDragged && before.contains(start.cell)))
            session().selection.set(before - taken);
        else if (adds || m_box->isDragged)
            session().selection.set(occupied(adds ? before | taken : taken));
        else
            session().selection.set(taken);
        m_boxed = adds || m_box->isDragged ? selected() : HexSet();
    }

    void release(const Pointer& pointer) override {
        m_box.reset();
        if (std::exchange(m_wasJustTaken, false) && pointer.isKeyboard)
            return;
        const std::optional<Piece> piece = held();
        m_held.reset();
        if (!piece)
            return;
        if (piece->cell == pointer.cell)
            return session().selection.set({pointer.cell});
        if (selected().size() > 1 && !pointer.isKeyboard)
            return moveGroup(piece->owner, pointer.cell - piece->cell);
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

    void cancel() override {
        m_held.reset();
        if (const auto box = std::exchange(m_box, {}))
            session().selection.set(box->before);
    }

    bool nudge(const std::function<Hex(Hex)>& next) override {
        // With one piece that was merely clicked, the arrows still move the cell cursor.
        const HexSet cells = occupied(selected());
        if (held() || cells.isEmpty() || (selected().size() == 1 && selected() != m_boxed))
            return false;
        moveGroup(session().player(), next(cells.first()) - cells.first());
        return true;
    }

    bool transform(const Isometry& linear) override {
        if (const auto piece = selectedPiece())
            session().check(editSetup(session(), tr("Turn Piece"), [&](SetupEditor& editor) {
                return editor.turn(*piece, piece->facing.mapped(linear));
            }));
        return true;
    }

    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        showSeats(overlay, false);
        if (m_box && m_box->isDragged && pointer)
            return overlay.line(
                polygonPath(QRectF(m_box->start.at, pointer->at).normalized() & overlay.visible()),
                selectionColour, true);
        const std::optional<Piece> piece = held();
        if (piece && pointer && pointer->cell != piece->cell) {
            if (selected().size() > 1)
                return showGroupAt(overlay, piece->owner, pointer->cell - piece->cell);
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
        return selected().size() > 1 ? tr("Drag a selected piece or press the arrows to move them all · "
                                          "Shift adds · Del removes")
                                     : tr("Drag a piece to move, swap or take it off · drag a box to select "
                                          "several · Del removes "
                                          "· [ and ] turn");
    }

private:
    static constexpr Qt::KeyboardModifiers takingAway = Qt::ControlModifier | Qt::AltModifier;

    struct Box {
        Pointer start;
        HexSet before;
        bool isDragged = false;
    };

    const HexSet& selected() const { return session().selection.cells(); }

    QList<Piece> piecesIn(const HexSet& cells) const {
        QList<Piece> pieces = session().setup() ? session().setup()->pieces : QList<Piece>();
        pieces.removeIf([&](const Piece& piece) { return !cells.contains(piece.cell); });
        return pieces;
    }

    HexSet occupied(const HexSet& cells) const {
        HexSet found;
        for (const Piece& piece : piecesIn(cells))
            found.insert(piece.cell);
        return found;
    }

    /// Where the selection holds copies of one piece for several seats, the leader's go the way of the drag.
    QList<Piece> groupLedBy(Id<Player> leader) const {
        QList<Piece> pieces = piecesIn(selected());
        std::stable_partition(pieces.begin(), pieces.end(),
                              [leader](const Piece& piece) { return piece.owner == leader; });
        return pieces;
    }

    void moveGroup(Id<Player> leader, Hex by) {
        const QList<Piece> pieces = groupLedBy(leader);
        if (!session().check(editSetup(session(), tr("Move Pieces"),
                                       [&](SetupEditor& editor) { return editor.shift(pieces, by); })))
            return;
        m_boxed = {};
        for (const Piece& piece : pieces) {
            if (session().setup()->has({piece.cell + by, piece.kind, piece.owner, piece.facing}))
                m_boxed.insert(piece.cell + by);
        }
        session().selection.set(m_boxed);
    }

    /// Shows every piece that would move where it would land, or the selection in red if it cannot go there.
    void showGroupAt(Overlay& overlay, Id<Player> leader, Hex by) const {
        const QList<Piece> pieces = groupLedBy(leader);
        Setup scratch = *session().setup();
        const bool isAllowed = bool(SetupEditor(document(), scratch, session().armies()).shift(pieces, by));
        QList<Piece> landing = isAllowed ? scratch.pieces : QList<Piece>();
        landing.removeIf([this](const Piece& piece) { return session().setup()->has(piece); });
        for (const Piece& piece : isAllowed ? QList<Piece>() : pieces)
            landing << Piece{piece.cell + by, piece.kind, piece.owner, piece.facing};
        HexSet cells;
        for (const Piece& piece : std::as_const(landing))
            cells.insert(piece.cell);
        overlay.outline(cells, isAllowed ? hoverColour : removalColour, isAllowed ? 0.15 : 0.35);
        constexpr qsizetype mostGhosts = 300;
        for (const Piece& piece : landing.size() <= mostGhosts ? landing : QList<Piece>())
            showGhost(overlay, piece, layout().centreOf(piece.cell));
    }

    /// An undo may have taken it away meanwhile.
    std::optional<Piece> held() const {
        return m_held && session().setup() && session().setup()->has(*m_held) ? m_held : std::nullopt;
    }

    std::optional<Piece> selectedPiece() const {
        return selected().size() == 1 ? pieceUnder(selected().first()) : std::nullopt;
    }

    std::optional<Piece> m_held;
    bool m_wasJustTaken = false;
    std::optional<Box> m_box;
    /// This is the selection as a box last left it.
    HexSet m_boxed;
};

} // namespace

std::unique_ptr<Tool> movePieceTool(Session& session) {
    return std::make_unique<MovePieceTool>(session);
}

} // namespace hexfolio
