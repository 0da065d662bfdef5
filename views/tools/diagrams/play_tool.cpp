#include "model/records/diagram_editing.h"
#include "model/rules/free_play.h"
#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/tools/diagrams/diagram_tools.h"
#include "views/tools/setups/setup_tool.h"

namespace hexfolio {
namespace {

/// Makes moves on the board, which write themselves into the text.
class PlayTool : public SetupTool {
public:
    PlayTool(Session& session, bool summons) : SetupTool(session), m_summons(summons) {}

    void press(const Pointer& pointer) override {
        const std::optional<Piece> under = pieceUnder(pointer.cell);
        if (held() && (!under || under->owner != held()->owner))
            return;
        m_wasHeld = held() == under;
        m_held = m_summons || isStoneGame(document()) || removes(pointer) ? std::nullopt : under;
    }

    void release(const Pointer& pointer) override {
        const std::optional<Piece> piece = held();
        // A click takes a piece in hand, and the next puts it down.
        if (piece && piece->cell == pointer.cell && !m_wasHeld)
            return;
        m_held.reset();
        if (!shownBoard().cells().contains(pointer.cell) || (piece && piece->cell == pointer.cell))
            return;
        if (piece)
            playMove(session(),
                     {.mover = piece->owner, .kind = piece->kind, .cells = {piece->cell, pointer.cell}});
        else if (removes(pointer))
            playMove(session(), {.verb = Action::Verb::Remove, .cells = {pointer.cell}});
        else if (places(pointer) && session().picks().kind)
            playMove(session(), {.verb = Action::Verb::Place,
                                 .mover = mover(),
                                 .kind = session().picks().kind,
                                 .cells = {pointer.cell}});
        else if (places(pointer))
            session().check(Diagnostic{tr("Add a kind of piece first, in the Setups workspace.")});
    }

    void cancel() override { m_held.reset(); }

    /// The piece in hand turns, or else the one under the pointer, or else the one that has just moved.
    bool transform(const Isometry& map) override {
        const auto replay = pickedReplay(session());
        const Moment moment = pickedMoment(session());
        std::optional<Piece> piece = held() ? held() : m_hovered ? pieceUnder(*m_hovered) : std::nullopt;
        if (!piece && moment.frame > 0 && !replay->steps()[moment.frame - 1].put.isEmpty())
            piece = pieceUnder(replay->steps()[moment.frame - 1].put.first().cell);
        m_held.reset();
        const PieceKind* kind = piece ? find(document().kinds, piece->kind) : nullptr;
        session().check(
            !kind ? Diagnostic{tr("Point at the piece that is to turn.")}
            : !kind->hasFacing
                ? Diagnostic{facesNoWay(*kind)}
                : editAndShow(session(), tr("Turn Piece"), [&](Diagram& diagram, const Document& document) {
                      return turnAt(diagram, moment, *piece, piece->facing.mapped(map), document);
                  }));
        return true;
    }

    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        m_hovered = pointer ? std::optional(pointer->cell) : std::nullopt;
        const std::optional<Piece> piece = held();
        if (piece) {
            overlay.outline({piece->cell}, selectionColour);
            showMoves(overlay, *piece);
        }
        if (!pointer || !shownBoard().cells().contains(pointer->cell))
            return;
        const QPointF centre = layout().centreOf(pointer->cell);
        overlay.outline({pointer->cell}, removes(*pointer) ? removalColour : hoverColour);
        if (piece && piece->cell != pointer->cell)
            showGhost(overlay, *piece, centre);
        else if (!piece && places(*pointer) && !removes(*pointer) && session().picks().kind)
            showGhost(overlay, {pointer->cell, session().picks().kind, mover()}, centre);
    }

    QString hint() const override {
        const auto replay = pickedReplay(session());
        const QString standing = describe(
            replay && m_seat < 0 ? replay->situationAt(diagramPicks(session()).frame) : Situation{mover()},
            document());
        const QString turn = (standing.isEmpty() ? tr("Play a move") : standing) + " · ";
        return turn +
               (m_summons || isStoneGame(document()) ? tr("click a cell to place")
                                                     : tr("drag a piece, or click it and a cell")) +
               tr(" · Shift-click removes · right-drag draws an arrow, right-click a ring");
    }

    Fields options(Picks& picks) override {
        if (!m_summons)
            return {};
        ChoiceField movers{
            {{"turn", tr("Whose turn it is")}}, m_seat + 1, [this](int index) { m_seat = index - 1; }};
        for (const Seat& seat : session().setup() ? session().setup()->seats : QList<Seat>())
            movers.choices << Choice{QString::number(movers.choices.size()),
                                     find(document().players, seat.player)->name};
        movers.current = movers.current < movers.choices.size() ? movers.current : 0;
        return {pieceField(document(), picks), {"mover", tr("For"), movers}};
    }

private:
    bool places(const Pointer& pointer) const {
        return m_summons || (isStoneGame(document()) && !pieceUnder(pointer.cell));
    }
    bool removes(const Pointer& pointer) const {
        return pointer.modifiers.testFlag(Qt::ShiftModifier) && pieceUnder(pointer.cell);
    }

    Id<Player> mover() const {
        const QList<Seat> seats = session().setup() ? session().setup()->seats : QList<Seat>();
        if (m_seat >= 0 && m_seat < seats.size())
            return seats[m_seat].player;
        return pickedReplay(session()) ? pickedReplay(session())->turnAt(diagramPicks(session()).frame)
                                       : seats.value(0).player;
    }

    /// Another frame may be showing by now.
    std::optional<Piece> held() const {
        return m_held && pieceUnder(m_held->cell) == m_held ? m_held : std::nullopt;
    }

    bool m_summons;
    int m_seat = -1;
    std::optional<Piece> m_held;
    bool m_wasHeld = false;
    mutable std::optional<Hex> m_hovered;
};

} // namespace

std::unique_ptr<Tool> playTool(Session& session) {
    return std::make_unique<PlayTool>(session, false);
}

std::unique_ptr<Tool> summonTool(Session& session) {
    return std::make_unique<PlayTool>(session, true);
}

} // namespace hexfolio
