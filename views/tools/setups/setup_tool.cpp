#include "views/tools/setups/setup_tool.h"

#include "model/document/pieces.h"
#include "model/drawing/paths.h"
#include "model/drawing/piece_art.h"
#include "model/rules/movement.h"
#include "views/tools/setups/setup_picks.h"

namespace hexfolio {

Field SetupTool::playerField(Picks& picks) const {
    const Setup* setup = session().setup();
    ChoiceField players{{}, picks.seat + 1, [&picks](int index) { picks.seat = index - 1; }};
    players.choices << Choice{"neutral", tr("Neutral")};
    for (const Seat& seat : setup ? setup->seats : QList<Seat>())
        players.choices << Choice{QString::number(players.choices.size()),
                                  find(document().players, seat.player)->name};
    return {"player", tr("Player"), players};
}

Fields SetupTool::options(Picks& picks) {
    const Setup* setup = session().setup();
    Field player = playerField(picks);
    player.applies = setup != nullptr;
    return {player,
            {"all_seats", tr("One army, all seats"), SwitchField{&setupPicks(picks).editsAllSeats},
             setup != nullptr,
             tr("Repeats each change for every player. Switch it off for a deliberate exception")},
            overlayField(setupPicks(picks).overlay)};
}

Field pieceField(const Document& document, Picks& picks) {
    const QList<PieceKind>& kinds = document.kinds;
    ChoiceField choice{{},
                       int(std::max<qsizetype>(0, indexOf(kinds, picks.kind))),
                       [&picks, kinds](int index) { picks.kind = kinds.value(index).id; }};
    for (const PieceKind& kind : kinds)
        choice.choices << Choice{QString::number(kind.id.number), kind.name};
    if (kinds.isEmpty())
        choice.choices << Choice{"none", tr("None yet")};
    return {"piece", tr("Piece"), choice};
}

std::optional<Piece> SetupTool::pieceUnder(Hex cell) const {
    const Setup* shown = session().composer()->pieces();
    return shown ? topPieceAt(document(), *shown, cell) : std::nullopt;
}

QList<Piece> SetupTool::copiesOf(const Piece& piece) const {
    Setup scratch = *session().setup();
    return SetupEditor(document(), scratch, session().armies()).copiesOf(piece);
}

void SetupTool::showSeats(Overlay& overlay, bool withArrows) const {
    const Layout layout = this->layout();
    for (const Seat& seat : session().setup() ? session().setup()->seats : QList<Seat>()) {
        if (!withArrows && pieceUnder(seat.start))
            continue;
        const Colour colour = find(document().players, seat.player)->colour;
        const Stroke casing{colour.readableColour(), 1.2 * overlay.pixel()};
        const QPointF centre = layout.centreOf(seat.start);
        const QPointF out = unit(layout.centreOf(seat.forward.step())) * layout.cell();
        const QPointF base = centre + (withArrows ? 0.55 : -0.16) * out;
        if (withArrows)
            overlay.outline({seat.start}, colour, 0.35);
        overlay.add(Figure{polygonPath(QPolygonF({base + 0.38 * out, base + 0.2 * across(out),
                                                  base + 0.09 * out, base - 0.2 * across(out)})),
                           colour, casing});
    }
}

void SetupTool::showMoves(Overlay& overlay, const Piece& piece) const {
    QList<Hex> steps, captures;
    for (const Move& move :
         Movement(document(), *session().setup(), *session().composer()->pieces()).movesOf(piece))
        (move.captures ? captures : steps) << move.to;
    showTargets(overlay, steps, captures);
}

void SetupTool::showTargets(Overlay& overlay, const QList<Hex>& steps, const QList<Hex>& captures) const {
    const Layout layout = this->layout();
    const auto centresOf = [&](const QList<Hex>& cells) {
        QList<QPointF> centres;
        for (const Hex cell : cells)
            centres << layout.centreOf(cell);
        return centres;
    };
    const Stroke casing{black.withOpacity(0.6), 0.025 * layout.cell()};
    overlay.add(
        stampsOf({Figure{circlePath({}, 0.15 * layout.cell()), moveColour, casing}}, centresOf(steps)));
    const QPainterPath ring = circlePath({}, 0.43 * layout.cell());
    overlay.add(stampsOf({Figure{ring, {}, {casing.paint, 0.13 * layout.cell()}},
                          Figure{ring, {}, {removalColour, 0.08 * layout.cell()}}},
                         centresOf(captures)));
}

void SetupTool::showGhost(Overlay& overlay, const Piece& piece, QPointF at, double opacity) const {
    const double width = pieceWidth(document(), *find(document().kinds, piece.kind));
    const auto composer = session().composer();
    at += pieceShift(document());
    overlay.add(Group{pieceItems(piece, session().setup() ? *session().setup() : Setup(), width,
                                 composer->document(), *composer->art()),
                      QTransform::fromTranslate(at.x(), at.y()),
                      {},
                      opacity});
}

void SetupTool::showOutcome(Overlay& overlay, const Piece& piece,
                            const std::function<Status(SetupEditor&)>& change) const {
    Setup scratch = *session().setup();
    SetupEditor editor(document(), scratch, session().armies());
    const bool isAllowed = bool(change(editor));
    for (const Piece& copy : editor.copiesOf(piece)) {
        if (isAllowed && !scratch.has(copy))
            continue;
        overlay.outline({copy.cell}, isAllowed ? hoverColour : removalColour, isAllowed ? 0.15 : 0.35);
        showGhost(overlay, copy, layout().centreOf(copy.cell));
    }
}

} // namespace hexfolio
