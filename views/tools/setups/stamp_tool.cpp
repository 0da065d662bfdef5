#include "views/tools/setups/setup_tool.h"
#include "views/tools/setups/setup_tools.h"

namespace hexfolio {
namespace {

/// Puts the picked piece on each cell that the pointer crosses, or takes pieces off.
class StampTool : public SetupTool {
public:
    StampTool(Session& session, bool removes) : SetupTool(session), m_removes(removes) {}

    void press(const Pointer& pointer) override {
        session().model.beginGesture();
        m_last = pointer.cell;
        stamp(pointer.cell, isRemoving(pointer));
    }

    void drag(const Pointer& pointer) override {
        if (!m_last)
            return;
        for (const Hex cell : std::exchange(*m_last, pointer.cell).lineTo(pointer.cell).mid(1))
            stamp(cell, isRemoving(pointer));
    }

    void release(const Pointer&) override {
        m_last.reset();
        session().model.endGesture();
    }

    void cancel() override {
        m_last.reset();
        session().model.cancelGesture();
    }

    bool transform(const Isometry& linear) override {
        m_turn = m_turn.then(linear);
        return true;
    }

    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        showSeats(overlay, false);
        showStamp(overlay, pointer);
    }

    QString hint() const override {
        if (m_removes)
            return tr("Click or drag to take pieces off");
        const PieceKind* kind = find(document().kinds, session().picks().kind);
        return kind ? tr("Click or drag to place “%1” · Shift removes · arrows and Enter do too")
                              .arg(kind->name.left(30)) +
                          (kind->hasFacing ? tr(" · [ and ] turn it") : QString())
                    : tr("Add a kind of piece in the inspector, and then place it here");
    }

protected:
    void showStamp(Overlay& overlay, const std::optional<Pointer>& pointer) const {
        if (!pointer || !board().cells().contains(pointer->cell))
            return;
        const std::optional<Piece> piece =
            isRemoving(*pointer) ? pieceUnder(pointer->cell) : pieceFor(pointer->cell);
        if (!piece)
            return overlay.outline({pointer->cell}, hoverColour);
        if (!isRemoving(*pointer) && session().setup()->has(*piece))
            showMoves(overlay, *piece);
        if (!isRemoving(*pointer))
            return showOutcome(overlay, *piece, [&](SetupEditor& editor) { return editor.place(*piece); });
        for (const Piece& copy : copiesOf(*piece)) {
            if (session().setup()->has(copy))
                overlay.outline({copy.cell}, removalColour, 0.4);
        }
    }

private:
    bool isRemoving(const Pointer& pointer) const {
        return m_removes != pointer.modifiers.testFlag(Qt::ShiftModifier);
    }

    std::optional<Piece> pieceFor(Hex cell) const {
        const PieceKind* kind = find(document().kinds, session().picks().kind);
        if (!kind || !session().setup())
            return {};
        const Heading forward = session().setup()->seats.value(session().picks().seat).forward;
        return Piece{cell, kind->id, session().player(),
                     kind->hasFacing ? forward.mapped(m_turn) : Heading()};
    }

    void stamp(Hex cell, bool removing) {
        if (!board().cells().contains(cell))
            return;
        const std::optional<Piece> piece = removing ? pieceUnder(cell) : pieceFor(cell);
        session().check(editSetup(
            session(), removing ? tr("Remove Piece") : tr("Place Piece"), [&](SetupEditor& editor) -> Status {
                if (removing && piece)
                    editor.remove(*piece);
                if (removing)
                    return {};
                return piece ? editor.place(*piece)
                             : Diagnostic{tr("Add a kind of piece first, in the Army tab.")};
            }));
    }

    bool m_removes;
    std::optional<Hex> m_last;
    /// From the player's forward direction.
    Isometry m_turn;
};

/// A diagram has no palette beside it, and its seats are not marked.
class ArrangeStartTool : public StampTool {
public:
    explicit ArrangeStartTool(Session& session) : StampTool(session, false) {}

    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        showStamp(overlay, pointer);
    }

    Fields options(Picks& picks) override { return {pieceField(document(), picks), playerField(picks)}; }
};

} // namespace

std::unique_ptr<Tool> arrangeStartTool(Session& session) {
    return std::make_unique<ArrangeStartTool>(session);
}

std::unique_ptr<Tool> placePieceTool(Session& session) {
    return std::make_unique<StampTool>(session, false);
}

std::unique_ptr<Tool> removePieceTool(Session& session) {
    return std::make_unique<StampTool>(session, true);
}

} // namespace hexfolio
