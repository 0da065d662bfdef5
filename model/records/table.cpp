#include "model/records/table.h"

#include "model/base/translate.h"
#include "model/document/pieces.h"

namespace hexfolio {
namespace {

using Verb = Action::Verb;
using Level = PieceKind::Level;

/// Whether a cell such as "f10" is on the file "f" or the rank "10".
bool isOnLine(const QString& cell, const QString& line) {
    const qsizetype digits =
        std::find_if(cell.begin(), cell.end(), [](QChar each) { return each.isDigit(); }) - cell.begin();
    return cell.left(digits).compare(line, Qt::CaseInsensitive) == 0 || cell.mid(digits) == line;
}

} // namespace

Table::Table(const Document& document, const Setup& start)
    : m_document(document), m_position(start), m_movement(document, start, m_position),
      m_passability(document.board), m_naming(document.board) {}

Table::Outcome Table::play(const Statement& statement, Id<Player> namedNext) {
    std::optional<Step> best;
    std::optional<MoveProblem> problem;
    for (qsizetype index = 0; index < statement.readings.size() && !(best && best->warning.isEmpty());
         ++index) {
        const Action& action = statement.readings[index];
        const Result<Step> step = stepOf(action, namedNext);
        if (step && (!best || step->warning.isEmpty())) {
            best = *step;
            best->reading = index;
        }
        // A step’s error has "from" or "to" for its place when it is about that cell.
        if (!step && !problem)
            problem = MoveProblem{step.error().place.isEmpty()   ? statement.span
                                  : step.error().place == "from" ? action.cellSpans.first()
                                                                 : action.cellSpans.last(),
                                  step.error().message};
    }
    if (!best) {
        if (m_document.kinds.isEmpty())
            problem =
                MoveProblem{statement.span, tr("There are no kinds of piece yet. Create one."), tr("Stone")};
        return *problem;
    }
    best->applyTo(m_position);
    m_last = best;
    return *best;
}

Id<Player> Table::after(Id<Player> player) const {
    const QList<Seat>& seats = m_position.seats;
    return seats.isEmpty() ? Id<Player>() : seats[(m_position.seatOf(player) + 1) % seats.size()].player;
}

Result<Step> Table::stepOf(const Action& action, Id<Player> namedNext) const {
    Step step;
    step.mover = action.mover ? action.mover : m_last ? m_last->next : after({});
    step.next = after(step.mover);
    if (action.mover && m_position.seatOf(action.mover) < 0)
        return Diagnostic{
            tr("%1 has no seat in this diagram’s start.").arg(find(m_document.players, action.mover)->name)};
    const PieceKind* kind = find(m_document.kinds, action.kind);
    switch (action.verb) {
    case Verb::Go:
        return action.cells.size() > 1 ? goAlong(step, action) : goTo(step, action);
    case Verb::Place:
        if (!kind && m_document.kinds.size() != 1)
            return Diagnostic{tr("Say which piece to place, before the @.")};
        return arrive(step, kind ? *kind : m_document.kinds.first(), action.cells[0]);
    case Verb::Remove: {
        const auto piece = topPieceAt(m_document, m_position, action.cells[0]);
        if (!piece)
            return Diagnostic{tr("There is nothing to remove on %1.").arg(nameOf(action.cells[0])), "to"};
        step.kind = Step::Kind::Removal;
        step.piece = *piece;
        step.taken = step.captured = {*piece};
        return step;
    }
    case Verb::Swap:
    case Verb::SwapSides:
    case Verb::SwapPieces:
        return swap(step, action.verb == Verb::SwapPieces ||
                              (action.verb == Verb::Swap && namedNext != step.mover));
    case Verb::Resign:
        step.kind = Step::Kind::Resignation;
        break;
    case Verb::Pass:
        break;
    }
    return step;
}

Status Table::land(Step& step, const Piece& piece, bool mayCapture) const {
    const QString cell = nameOf(piece.cell);
    if (!m_passability.isOpen(piece.cell)) {
        const Landmark* landmark = m_document.board.landmarkAt(piece.cell);
        const Terrain* terrain = m_document.board.terrainAt(piece.cell);
        const QString blocker = landmark && landmark->blocksMovement ? landmark->name
                                : terrain                            ? terrain->name
                                                                     : QString();
        return Diagnostic{tr("%1 is blocked by the %2.").arg(cell, blocker), "to"};
    }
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

Result<Step> Table::arrive(Step step, const PieceKind& kind, Hex cell) const {
    const Piece piece{cell, kind.id, step.mover,
                      kind.hasFacing ? m_position.seats.value(m_position.seatOf(step.mover)).forward
                                     : Heading()};
    if (kind.role == PieceKind::Role::Effect) {
        step.kind = Step::Kind::Effect;
        step.piece = piece;
        return step;
    }
    step.kind = Step::Kind::Arrival;
    // Where stones are all there is, one on top of another is a slip.
    const Status landed =
        land(step, piece, kind.role == PieceKind::Role::Unit && m_document.kinds.size() > 1);
    return landed ? Result<Step>(step) : landed.error();
}

std::optional<Piece> Table::passedPiece(const Piece& piece, Hex cell, bool isClaimed) const {
    if (pieceAt(m_document, m_position, cell, Level::Solid))
        return {};
    const bool hasJustPassed = m_last && m_last->route.size() == 2 && m_last->piece.kind == piece.kind &&
                               m_last->piece.owner != piece.owner &&
                               m_last->route[0] + m_last->route[1] == cell * 2;
    if (hasJustPassed &&
        (isClaimed || (!m_movement.reaches(piece, cell) && m_movement.controlOf(piece).contains(cell))))
        return m_last->piece;
    const Heading forward = m_position.seats.value(m_position.seatOf(piece.owner)).forward;
    const auto behind =
        isClaimed ? pieceAt(m_document, m_position, cell - forward.step(), Level::Solid) : std::nullopt;
    return behind && behind->owner != piece.owner ? behind : std::nullopt;
}

bool Table::reaches(const Piece& piece, Hex cell) const {
    return m_movement.reaches(piece, cell) || passedPiece(piece, cell, false);
}

QList<Piece> Table::candidatesFor(const Action& action, Id<Player> mover) const {
    // With no piece named, chess means a pawn.
    Id<PieceKind> kind = action.kind;
    for (const PieceKind& each : kind ? QList<PieceKind>() : m_document.kinds) {
        if (each.name.compare("pawn", Qt::CaseInsensitive) == 0 ||
            (each.letterList().contains("P") &&
             std::any_of(each.moves.begin(), each.moves.end(),
                         [](const MoveRule& rule) { return rule.isRelative; })))
            kind = each.id;
    }
    QList<Piece> candidates;
    for (const Piece& piece : m_position.pieces) {
        if (piece.owner == mover && (!kind || piece.kind == kind) &&
            (action.origin.isEmpty() || isOnLine(m_naming.notation().format(piece.cell), action.origin)))
            candidates << piece;
    }
    return candidates;
}

Result<Step> Table::goTo(const Step& step, const Action& action) const {
    const Hex cell = action.cells[0];
    const PieceKind* kind = find(m_document.kinds, action.kind);
    if (kind &&
        (kind->role == PieceKind::Role::Effect || (kind->role != PieceKind::Role::Unit && !action.hasArrow)))
        return arrive(step, *kind, cell);
    const QList<Piece> candidates = candidatesFor(action, step.mover);
    if (kind && candidates.isEmpty() && !action.isShortForm)
        return arrive(step, *kind, cell);
    if (kind && candidates.size() == 1)
        return move(step, candidates[0], {candidates[0].cell, cell}, action);

    QList<Piece> able = candidates;
    able.removeIf([&](const Piece& piece) {
        return !reaches(piece, cell) && !(action.isEnPassant && m_movement.controlOf(piece).contains(cell));
    });
    if (able.size() == 1)
        return move(step, able[0], {able[0].cell, cell}, action);

    const QString piece =
        kind
            ? describe(m_document, {{}, kind->id, step.mover})
            : tr("piece of %1’s").arg(step.mover ? find(m_document.players, step.mover)->name : tr("nobody"));
    if (candidates.isEmpty())
        return Diagnostic{tr("There is no %1 to move to %2.").arg(piece, nameOf(cell))};
    if (Step trial = step; able.isEmpty()) {
        if (const Status landed = land(trial, {cell, candidates[0].kind, step.mover}, true); !landed)
            return landed.error();
    }
    const QList<Piece>& listed = able.isEmpty() ? candidates : able;
    QStringList cells;
    for (const Piece& each : listed.mid(0, 12))
        cells << nameOf(each.cell);
    const QString list = cells.join("; ") + (listed.size() > cells.size() ? "; …" : "");
    const QString example = cells[0] + " -> " + nameOf(cell);
    return Diagnostic{
        (able.isEmpty()
             ? tr("No %1 reaches %2 by its rules. The candidates are on %3. Say which, as in “%4”.")
             : tr("More than one %1 reaches %2, from %3. Say which, as in “%4”."))
            .arg(kind ? kind->name : piece, nameOf(cell), list, example)};
}

Result<Step> Table::goAlong(Step step, const Action& action) const {
    const Hex from = action.cells[0];
    const PieceKind* kind = find(m_document.kinds, action.kind);
    if (kind && kind->role == PieceKind::Role::Effect) {
        // An arrow needs two different ends.
        std::unique_copy(action.cells.begin(), action.cells.end(), std::back_inserter(step.route));
        if (step.route.size() < 2)
            step.route.clear();
        return arrive(step, *kind, action.cells.last());
    }
    auto piece = pieceAt(m_document, m_position, from, kind ? kind->level() : Level::Solid);
    if (!piece)
        piece = topPieceAt(m_document, m_position, from);
    if (!piece)
        return Diagnostic{tr("There is no piece on %1.").arg(nameOf(from)), "from"};
    if (kind && piece->kind != kind->id)
        return Diagnostic{
            tr("%1 holds %2, and no %3.").arg(nameOf(from), describe(m_document, *piece), kind->name),
            "from"};

    // Unless the move names its mover, as for a push, whoever owns the piece has moved.
    const Id<Player> expected = step.mover;
    if (piece->owner && !action.mover) {
        step.mover = piece->owner;
        step.next = after(step.mover);
    }
    Result<Step> moved = move(step, *piece, action.cells, action);
    if (moved && m_last && step.mover != expected && moved->warning.isEmpty())
        moved->warning =
            tr("It is %1’s turn. To move again, write “%2:” first.")
                .arg(find(m_document.players, expected)->name, find(m_document.players, step.mover)->name);
    return moved;
}

Result<Step> Table::move(Step step, const Piece& piece, const QList<Hex>& route, const Action& action) const {
    const Hex end = route.last();
    if (std::adjacent_find(route.begin(), route.end()) != route.end())
        return Diagnostic{
            tr("%1 is already on %2.")
                .arg(describe(m_document, piece), nameOf(*std::adjacent_find(route.begin(), route.end()))),
            "to"};
    step.kind = Step::Kind::Move;
    step.route = route.size() == 2 ? m_movement.routeOf(piece, end) : route;
    step.captured = m_movement.jumpedOn(piece, step.route);
    const auto passed = passedPiece(piece, end, action.isEnPassant);
    if (action.isEnPassant && !passed)
        return Diagnostic{
            tr("No piece has just passed %1, so there is none to take en passant.").arg(nameOf(end)), "to"};
    if (passed && !step.captured.contains(*passed))
        step.captured << *passed;
    step.taken = QList<Piece>{piece} + step.captured;

    Piece arrived{end, action.promotion ? action.promotion : piece.kind, piece.owner};
    arrived.facing = kindOf(arrived).hasFacing ? piece.facing : Heading();
    if (const Status landed = land(step, arrived, kindOf(arrived).role == PieceKind::Role::Unit); !landed)
        return landed.error();
    const auto blocked =
        std::find_if(route.begin(), route.end(), [&](Hex cell) { return !m_passability.isOpen(cell); });
    if (blocked != route.end())
        step.warning = tr("The route crosses %1, which is blocked.").arg(nameOf(*blocked));
    else if (!kindOf(piece).moves.isEmpty() && !passed && !m_movement.reaches(piece, end))
        step.warning = tr("%1 cannot go from %2 to %3 by its movement rules.")
                           .arg(describe(m_document, piece), nameOf(piece.cell), nameOf(end));
    return step;
}

Result<Step> Table::swap(Step step, bool swapsPieces) const {
    step.kind = Step::Kind::Swap;
    if (m_position.seats.size() < 2)
        return Diagnostic{tr("A swap takes two players.")};
    if (!swapsPieces) {
        step.next = step.mover;
        return step;
    }
    const Id<Player> other = m_last && m_last->mover != step.mover ? m_last->mover : step.next;
    // On a Hex board the players own different sides, which the long diagonal exchanges.
    const Board& board = m_document.board;
    const HexBox box = board.cells().box();
    const Isometry mirror = Isometry::mirror(1);
    const Hex corner{box.qMin, box.rMin};
    const Isometry diagonal{mirror.turns, true, corner - mirror(corner)};
    const bool mirrors =
        board.plan.shape.kind == Shape::Kind::Rhombus && diagonal(board.cells()) == board.cells();
    step.taken = m_position.pieces;
    for (Piece piece : m_position.pieces) {
        piece.owner = piece.owner == other ? step.mover : piece.owner == step.mover ? other : piece.owner;
        piece.cell = mirrors ? diagonal(piece.cell) : piece.cell;
        step.put << piece;
    }
    return step;
}

} // namespace hexfolio
