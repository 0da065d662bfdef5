#include "model/rules/free_play.h"

#include "model/base/translate.h"
#include "model/document/pieces.h"
#include "model/rules/compiled_game.h"

namespace hexfolio {

QString facesNoWay(const PieceKind& kind) {
    return tr("%1 faces no way, so it cannot turn. Give the kind a facing in the Setups workspace.")
        .arg(kind.name);
}

FreePlay::FreePlay(const Document& document, const Setup& start)
    : m_document(document), m_position(start), m_movement(document, start, m_position),
      m_naming(document.board) {
    m_position.play = {};
    m_position.play.toMove = start.play.toMove;
}

Id<Player> FreePlay::after(Id<Player> player) const {
    const QList<Seat>& seats = m_position.seats;
    return seats.isEmpty() ? Id<Player>() : seats[(m_position.seatOf(player) + 1) % seats.size()].player;
}

Id<Player> FreePlay::toMove() const {
    return m_last ? m_last->after.next : m_position.play.toMove ? m_position.play.toMove : after({});
}

void FreePlay::apply(const Step& step) {
    step.applyTo(m_position);
    if (step.kind != Step::Kind::Edit)
        m_last = step;
}

void FreePlay::beginAt(const Setup& start) {
    m_position.pieces = start.pieces;
    m_position.play.toMove = start.play.toMove;
}

Result<Step> FreePlay::stepOf(const Intent& intent) const {
    Step step{intent.kind, intent.mover, {after(intent.mover)}, intent.piece};
    switch (intent.kind) {
    case Step::Kind::Move:
        return intent.lineEnd ? moveLine(step, intent) : move(step, intent);
    case Step::Kind::Arrival: {
        // Where stones are all there is, one on top of another is a slip.
        const bool mayCapture =
            kindOf(intent.piece).role == PieceKind::Role::Unit && m_document.kinds.size() > 1;
        const Status landed = land(step, intent.piece, mayCapture);
        return landed ? Result<Step>(step) : landed.error();
    }
    case Step::Kind::Effect:
        step.route = intent.route;
        break;
    case Step::Kind::Removal:
        step.taken = step.captured = {intent.piece};
        break;
    case Step::Kind::Swap:
        return swap(step, intent.swapsSides);
    case Step::Kind::Edit:
        return edit(intent);
    case Step::Kind::Turning:
        step.taken = step.put = {intent.piece};
        break;
    case Step::Kind::Pass:
    case Step::Kind::Resignation:
        break;
    }
    return step;
}

Result<Step> FreePlay::edit(const Intent& intent) const {
    Setup position = m_position;
    for (const PieceEdit& each : intent.edits) {
        const bool puts = each.verb == PieceEdit::Verb::Put;
        const Piece added{each.cell, each.kind, each.owner,
                          position.seats.value(position.seatOf(each.owner)).forward};
        const std::optional<Piece> old = puts
                                             ? pieceAt(m_document, position, each.cell, kindOf(added).level())
                                             : topPieceAt(m_document, position, each.cell);
        if (!puts && !old)
            return Diagnostic{tr("There is no piece on %1.").arg(nameOf(each.cell))};
        if (puts && each.owner && position.seatOf(each.owner) < 0)
            return Diagnostic{tr("%1 has no seat in this diagram’s start.")
                                  .arg(find(m_document.players, each.owner)->name)};
        if (puts && !m_movement.passability().isOpen(each.cell))
            return Diagnostic{hasRoomFor(added).error().message};
        Piece piece = puts ? added : *old;
        if (!kindOf(piece).hasFacing && each.facing)
            return Diagnostic{facesNoWay(kindOf(piece))};
        piece.facing = kindOf(piece).hasFacing ? each.facing.value_or(piece.facing) : Heading();
        Step{.taken = old ? QList{*old} : QList<Piece>(),
             .put = each.verb == PieceEdit::Verb::Take ? QList<Piece>() : QList{piece}}
            .applyTo(position);
    }
    Step step{.kind = Step::Kind::Edit, .after = {toMove()}};
    if (!intent.edits.isEmpty()) {
        const QList<Piece>&before = m_position.pieces, &now = position.pieces;
        std::set_difference(before.begin(), before.end(), now.begin(), now.end(),
                            std::back_inserter(step.taken));
        std::set_difference(now.begin(), now.end(), before.begin(), before.end(),
                            std::back_inserter(step.put));
    }
    return step;
}

Status FreePlay::hasRoomFor(const Piece& piece) const {
    Step trial;
    return land(trial, piece, true);
}

Status FreePlay::land(Step& step, const Piece& piece, bool mayCapture) const {
    const QString cell = nameOf(piece.cell);
    if (!m_movement.passability().isOpen(piece.cell))
        return Diagnostic{tr("%1 is blocked by the %2.").arg(cell, blockerOf(piece.cell, m_document.board)),
                          "to"};
    const auto there = pieceAt(m_document, m_position, piece.cell, kindOf(piece).level());
    if (there && !step.taken.contains(*there)) {
        const bool isObstacle = kindOf(*there).role == PieceKind::Role::Obstacle;
        if (isObstacle)
            return Diagnostic{tr("%1 is blocked by %2. Remove it first with “x %1”.")
                                  .arg(cell, describe(m_document, *there)),
                              "to"};
        if (!mayCapture || there->owner == piece.owner || kindOf(*there).role != PieceKind::Role::Unit)
            return Diagnostic{tr("%1 is taken by %2.").arg(cell, describe(m_document, *there)), "to"};
        step.taken << *there;
        step.captured << *there;
    }
    step.piece = piece;
    step.put = {piece};
    return {};
}

std::optional<Piece> FreePlay::passedPiece(const Piece& piece, Hex cell, bool isClaimed) const {
    if (pieceAt(m_document, m_position, cell, PieceKind::Level::Solid))
        return {};
    const Topology& topology = m_document.board.topology();
    const bool hasJustPassed =
        m_last && m_last->route.size() == 2 && m_last->piece.kind == piece.kind &&
        m_last->piece.owner != piece.owner &&
        topology.nearestCopy(m_last->route[0], cell) + topology.nearestCopy(m_last->route[1], cell) ==
            cell * 2;
    if (hasJustPassed &&
        (isClaimed || (!m_movement.reaches(piece, cell) && m_movement.controlOf(piece).contains(cell))))
        return m_last->piece;
    const Heading forward = m_position.seats.value(m_position.seatOf(piece.owner)).forward;
    const auto behind = isClaimed ? pieceAt(m_document, m_position, topology.wrapped(cell - forward.step()),
                                            PieceKind::Level::Solid)
                                  : std::nullopt;
    return behind && behind->owner != piece.owner ? behind : std::nullopt;
}

bool FreePlay::reaches(const Piece& piece, Hex cell) const {
    return m_movement.reaches(piece, cell) || passedPiece(piece, cell, false);
}

Result<Step> FreePlay::move(Step step, const Intent& intent) const {
    const Piece& piece = intent.piece;
    const QList<Hex>& route = intent.route;
    const Hex end = route.last();
    if (std::adjacent_find(route.begin(), route.end()) != route.end())
        return Diagnostic{
            tr("%1 is already on %2.")
                .arg(describe(m_document, piece), nameOf(*std::adjacent_find(route.begin(), route.end()))),
            "to"};
    step.route = route.size() == 2 ? m_movement.routeOf(piece, end) : route;
    step.captured = m_movement.jumpedOn(piece, step.route);
    const auto passed = passedPiece(piece, end, intent.isEnPassant);
    if (intent.isEnPassant && !passed)
        return Diagnostic{
            tr("No piece has just passed %1, so there is none to take en passant.").arg(nameOf(end)), "to"};
    if (passed && !step.captured.contains(*passed))
        step.captured << *passed;
    step.taken = QList<Piece>{piece} + step.captured;

    Piece arrived{end, intent.promotion ? intent.promotion : piece.kind, piece.owner};
    arrived.facing = kindOf(arrived).hasFacing ? piece.facing : Heading();
    if (const Status landed = land(step, arrived, kindOf(arrived).role == PieceKind::Role::Unit); !landed)
        return landed.error();
    const auto blocked = std::find_if(route.begin(), route.end(),
                                      [&](Hex cell) { return !m_movement.passability().isOpen(cell); });
    if (blocked != route.end())
        step.warning = tr("The route crosses %1, which is blocked.").arg(nameOf(*blocked));
    else if (!kindOf(piece).moves.isEmpty() && !passed && !m_movement.reaches(piece, end))
        step.warning = tr("%1 cannot go from %2 to %3 by its movement rules.")
                           .arg(describe(m_document, piece), nameOf(piece.cell), nameOf(end));
    return step;
}

Result<Step> FreePlay::moveLine(Step step, const Intent& intent) const {
    const Topology& topology = m_document.board.topology();
    const Hex first = intent.piece.cell;
    const Hex shift = topology.nearestCopy(intent.route.last(), first) - first;
    for (const Hex place : first.lineTo(topology.nearestCopy(*intent.lineEnd, first))) {
        const auto piece = pieceAt(m_document, m_position, topology.wrapped(place), PieceKind::Level::Solid);
        if (!piece || step.taken.contains(*piece))
            return Diagnostic{tr("The line has no piece on %1.").arg(nameOf(topology.wrapped(place))),
                              "from"};
        step.taken << *piece;
    }
    QList<Piece> moved = step.taken;
    for (Piece& piece : moved) {
        piece.cell = topology.wrapped(piece.cell + shift);
        if (!m_document.board.cells().contains(piece.cell))
            return Diagnostic{tr("That would move the line off the board."), "to"};
        if (const Status landed = land(step, piece, false); !landed)
            return landed.error();
    }
    step.route = intent.route;
    step.piece = moved.first();
    step.put = moved;
    return step;
}

Result<Step> FreePlay::swap(Step step, bool swapsSides) const {
    if (m_position.seats.size() < 2)
        return Diagnostic{tr("A swap takes two players.")};
    if (swapsSides) {
        step.after.next = step.mover;
        return step;
    }
    const Id<Player> other = m_last && m_last->mover != step.mover ? m_last->mover : step.after.next;
    const Isometry mirror = swapMirrorOf(m_document.board);
    step.taken = m_position.pieces;
    for (Piece piece : m_position.pieces) {
        piece.owner = piece.owner == other ? step.mover : piece.owner == step.mover ? other : piece.owner;
        piece.cell = mirror(piece.cell);
        step.put << piece;
    }
    return step;
}

} // namespace hexfolio
