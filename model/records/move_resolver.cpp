#include "model/records/move_resolver.h"

#include "model/base/translate.h"
#include "model/document/pieces.h"

namespace hexfolio {
namespace {

/// This tells whether a cell such as "f10" is on the file "f" or the rank "10".
bool isOnLine(const QString& cell, const QString& line) {
    const qsizetype digits =
        std::find_if(cell.begin(), cell.end(), [](QChar each) { return each.isDigit(); }) - cell.begin();
    return cell.left(digits).compare(line, Qt::CaseInsensitive) == 0 || cell.mid(digits) == line;
}

Intent moving(Intent intent, const Piece& piece, const QList<Hex>& route) {
    intent.kind = Step::Kind::Move;
    intent.piece = piece;
    intent.route = route;
    return intent;
}

} // namespace

Result<Intent> MoveResolver::intentOf(const Action& action, Id<Player> namedNext) const {
    using Verb = Action::Verb;
    Intent intent{.mover = action.mover ? action.mover : m_play.toMove(),
                  .promotion = action.promotion,
                  .isEnPassant = action.isEnPassant,
                  .facing = action.facing};
    for (const Id<Player> named : {action.mover, action.owner.value_or(Id<Player>())}) {
        if (named && m_play.position().seatOf(named) < 0)
            return Diagnostic{
                tr("%1 has no seat in this diagram’s start.").arg(find(m_document.players, named)->name)};
    }
    const PieceKind* kind = find(m_document.kinds, action.kind);
    if (const std::optional<Piece> piece = pieceToTurn(action, intent.mover)) {
        intent.kind = Step::Kind::Turning;
        intent.piece = *piece;
        intent.mover = piece->owner && !action.mover ? piece->owner : intent.mover;
        return intent;
    }
    switch (action.verb) {
    case Verb::Turn:
        return Diagnostic{tr("Say which %1 turns, with its cell before “facing”.").arg(kind->name)};
    case Verb::Edit:
        intent.kind = Step::Kind::Edit;
        intent.edits = action.edits;
        break;
    case Verb::Go:
    case Verb::Line:
        return action.cells.size() > 1 ? goAlong(intent, action) : goTo(intent, action);
    case Verb::Place: {
        if (!kind && m_document.kinds.size() != 1) {
            const auto only = onlyPlacement(intent, action.cells[0]);
            return only ? Result<Intent>(*only) : Diagnostic{tr("Say which piece to place, before the @.")};
        }
        intent.namesOwner = action.owner.has_value();
        intent.piece.owner = action.owner.value_or(Id<Player>());
        return arrival(intent, kind ? *kind : m_document.kinds.first(), action.cells[0]);
    }
    case Verb::Remove: {
        const auto piece = topPieceAt(m_document, m_play.position(), action.cells[0]);
        if (!piece)
            return Diagnostic{tr("There is nothing to remove on %1.").arg(nameOf(action.cells[0])), "to"};
        intent.kind = Step::Kind::Removal;
        intent.piece = *piece;
        break;
    }
    case Verb::Swap:
    case Verb::SwapSides:
    case Verb::SwapPieces:
        intent.kind = Step::Kind::Swap;
        intent.swapsSides =
            action.verb == Verb::SwapSides || (action.verb == Verb::Swap && namedNext == intent.mover);
        break;
    case Verb::Resign:
        intent.kind = Step::Kind::Resignation;
        break;
    case Verb::Pass:
        break;
    }
    return intent;
}

std::optional<Piece> MoveResolver::pieceToTurn(const Action& action, Id<Player> mover) const {
    if (!action.facing || action.cells.size() > 1 || action.hasArrow)
        return {};
    if (action.cells.isEmpty()) {
        const QList<Piece> candidates = candidatesFor(action, mover);
        return candidates.size() == 1 ? std::optional(candidates[0]) : std::nullopt;
    }
    const std::optional<Piece> piece = topPieceAt(m_document, m_play.position(), action.cells[0]);
    const bool isMeant =
        piece && (action.kindSpan.isEmpty() || (piece->kind == action.kind && piece->owner == mover));
    return isMeant ? piece : std::nullopt;
}

bool MoveResolver::isLegal(const Intent& intent) const {
    return m_referee && m_referee->toMove() == intent.mover && !m_referee->waysTo(intent).isEmpty();
}

Intent MoveResolver::arrival(Intent intent, const PieceKind& kind, Hex cell) const {
    const Setup& position = m_play.position();
    const Id<Player> owner = intent.namesOwner ? intent.piece.owner : intent.mover;
    intent.kind = kind.role == PieceKind::Role::Effect ? Step::Kind::Effect : Step::Kind::Arrival;
    intent.piece = {cell, kind.id, owner,
                    kind.hasFacing ? position.seats.value(position.seatOf(owner)).forward : Heading()};
    return intent;
}

std::optional<Intent> MoveResolver::onlyPlacement(const Intent& intent, Hex cell) const {
    QList<Intent> legal;
    for (const PieceKind& kind : m_referee ? m_document.kinds : QList<PieceKind>()) {
        if (const Intent placing = arrival(intent, kind, cell);
            kind.level() == PieceKind::Level::Solid && isLegal(placing))
            legal << placing;
    }
    return legal.size() == 1 ? std::optional(legal[0]) : std::nullopt;
}

QList<Piece> MoveResolver::candidatesFor(const Action& action, Id<Player> mover) const {
    const bool hasImplied = std::any_of(m_document.kinds.begin(), m_document.kinds.end(),
                                        [](const PieceKind& kind) { return kind.isImplied; });
    QList<Piece> candidates;
    for (const Piece& piece : m_play.position().pieces) {
        if (piece.owner == mover &&
            (action.kind ? piece.kind == action.kind
                         : !hasImplied || find(m_document.kinds, piece.kind)->isImplied) &&
            (action.origin.isEmpty() ||
             isOnLine(m_play.naming().notation().format(piece.cell), action.origin)))
            candidates << piece;
    }
    return candidates;
}

Result<Intent> MoveResolver::goTo(const Intent& intent, const Action& action) const {
    const Hex cell = action.cells[0];
    const PieceKind* kind = find(m_document.kinds, action.kind);
    if (kind &&
        (kind->role == PieceKind::Role::Effect || (kind->role != PieceKind::Role::Unit && !action.hasArrow)))
        return arrival(intent, *kind, cell);
    const QList<Piece> candidates = candidatesFor(action, intent.mover);
    if (kind && candidates.isEmpty() && !action.isShortForm)
        return arrival(intent, *kind, cell);
    const auto movingThere = [&](const Piece& piece) { return moving(intent, piece, {piece.cell, cell}); };
    if (kind && candidates.size() == 1)
        return movingThere(candidates[0]);

    QList<Piece> able = candidates;
    able.removeIf([&](const Piece& piece) {
        return !m_play.reaches(piece, cell) &&
               !(action.isEnPassant && m_play.movement().controlOf(piece).contains(cell));
    });
    if (able.size() != 1 && m_referee) {
        QList<Piece> legal = able.isEmpty() && candidates.size() <= 64 ? candidates : able;
        legal.removeIf([&](const Piece& piece) { return !isLegal(movingThere(piece)); });
        able = legal.isEmpty() ? able : legal;
    }
    // A cell alone is a placement where the rules allow that, and no move there.
    const auto canMove = [&](const Piece& piece) { return kind || isLegal(movingThere(piece)); };
    if (m_referee && m_referee->compiled().game.has(engine::Part::Place) && !action.hasArrow &&
        action.origin.isEmpty() && std::none_of(able.cbegin(), able.cend(), canMove)) {
        const auto placing = kind ? std::optional(arrival(intent, *kind, cell)) : onlyPlacement(intent, cell);
        if (placing && isLegal(*placing))
            return *placing;
    }
    if (able.size() == 1)
        return movingThere(able[0]);
    return whyNotOne(candidates, able, intent, action);
}

Diagnostic MoveResolver::whyNotOne(const QList<Piece>& candidates, const QList<Piece>& able,
                                   const Intent& intent, const Action& action) const {
    const Hex cell = action.cells[0];
    const PieceKind* kind = find(m_document.kinds, action.kind);
    const QString piece =
        kind ? describe(m_document, {{}, kind->id, intent.mover})
             : tr("piece of %1’s")
                   .arg(intent.mover ? find(m_document.players, intent.mover)->name : tr("nobody"));
    if (candidates.isEmpty())
        return {tr("There is no %1 to move to %2.").arg(piece, nameOf(cell))};
    if (const Status room = m_play.hasRoomFor({cell, candidates[0].kind, intent.mover});
        able.isEmpty() && !room)
        return room.error();
    const QList<Piece>& listed = able.isEmpty() ? candidates : able;
    QStringList cells;
    for (const Piece& each : listed.mid(0, 12))
        cells << nameOf(each.cell);
    const QString list = cells.join("; ") + (listed.size() > cells.size() ? "; …" : "");
    const QString example = cells[0] + " -> " + nameOf(cell);
    return {(able.isEmpty()
                 ? tr("No %1 reaches %2 by its rules. The candidates are on %3. Say which, as in “%4”.")
                 : tr("More than one %1 reaches %2, from %3. Say which, as in “%4”."))
                .arg(kind ? kind->name : piece, nameOf(cell), list, example)};
}

Result<Intent> MoveResolver::goAlong(Intent intent, const Action& action) const {
    const Hex from = action.cells[0];
    const PieceKind* kind = find(m_document.kinds, action.kind);
    if (kind && kind->role == PieceKind::Role::Effect) {
        // An arrow needs two different ends.
        std::unique_copy(action.cells.begin(), action.cells.end(), std::back_inserter(intent.route));
        if (intent.route.size() < 2)
            intent.route.clear();
        return arrival(intent, *kind, action.cells.last());
    }
    auto piece = pieceAt(m_document, m_play.position(), from, kind ? kind->level() : PieceKind::Level::Solid);
    if (!piece)
        piece = topPieceAt(m_document, m_play.position(), from);
    if (!piece)
        return Diagnostic{tr("There is no piece on %1.").arg(nameOf(from)), "from"};
    if (kind && piece->kind != kind->id)
        return Diagnostic{
            tr("%1 holds %2, and no %3.").arg(nameOf(from), describe(m_document, *piece), kind->name),
            "from"};

    intent = moving(intent, *piece, action.cells);
    if (action.verb == Action::Verb::Line)
        intent.lineEnd = intent.route.takeAt(1);
    // Whoever owns the piece has moved, unless the move names its mover or the rules let another move it.
    if (piece->owner && piece->owner != intent.mover && !action.mover && !isLegal(intent))
        intent.mover = piece->owner;
    return intent;
}

} // namespace hexfolio
