#include "model/rules/movement.h"

#include "model/base/lists.h"
#include "model/document/pieces.h"

namespace hexfolio {

using Gait = MoveRule::Gait;
using Use = MoveRule::Use;

Movement::Movement(const Document& document, const Setup& start, const Setup& position)
    : m_document(document), m_start(start), m_position(position), m_passability(document.board) {}

Movement::Holder Movement::holderOf(Hex cell, const Piece& mover) const {
    const auto there = pieceAt(m_document, m_position, cell, PieceKind::Level::Solid);
    if (!there || *there == mover)
        return Holder::Nobody;
    const bool isUnit = find(m_document.kinds, there->kind)->role == PieceKind::Role::Unit;
    return isUnit && there->owner != mover.owner ? Holder::Opponent : Holder::Other;
}

QList<Hex> Movement::offsetsFor(const Piece& piece, const MoveRule& rule) const {
    const qsizetype seat = m_position.seatOf(piece.owner);
    const Heading forward = find(m_document.kinds, piece.kind)->hasFacing || seat < 0
                                ? piece.facing
                                : m_position.seats[seat].forward;
    QList<Hex> offsets;
    for (const Hex offset : rule.offsets - HexSet{Hex()})
        offsets << (rule.isRelative ? offset.turned(forward.turnsFromUp()) : offset);
    return offsets;
}

void Movement::travel(const Piece& piece, const MoveRule& rule, Reach& reach) const {
    const int range = rule.gait != Gait::Ride ? 1
                      : rule.range > 0        ? rule.range
                                              : std::numeric_limits<int>::max();
    for (const Hex offset : offsetsFor(piece, rule)) {
        Hex here = piece.cell;
        for (int step = 0; step < range; ++step) {
            const Hex next = here + offset;
            if (!m_passability.isOpen(next) ||
                (rule.gait != Gait::Leap && m_passability.isWalledOff(here, next)))
                break;
            const Holder holder = holderOf(next, piece);
            if (rule.use != Use::MoveOnly)
                reach.attacked << next;
            if (holder == Holder::Nobody ? rule.use != Use::CaptureOnly
                                         : holder == Holder::Opponent && rule.use != Use::MoveOnly)
                reach.captureByEnd[next] |= holder == Holder::Opponent;
            if (holder != Holder::Nobody)
                break;
            here = next;
        }
    }
}

void Movement::hop(const Piece& piece, const MoveRule& rule, Reach& reach) const {
    const QList<Hex> offsets = offsetsFor(piece, rule);
    QMap<Hex, bool> captureByLanding{{piece.cell, false}};
    QList<Hex> front{piece.cell};
    for (int hops = 0; !front.isEmpty() && (rule.range == 0 || hops < rule.range); ++hops) {
        for (const Hex from : std::exchange(front, {})) {
            for (const Hex offset : offsets) {
                const Hex over = from + offset;
                const Hex landing = over + offset;
                if (!m_passability.isOpen(over) || !m_passability.isOpen(landing) ||
                    holderOf(landing, piece) != Holder::Nobody || m_passability.isWalledOff(from, over) ||
                    m_passability.isWalledOff(over, landing))
                    continue;
                const Holder jumped = holderOf(over, piece);
                const bool captures = jumped == Holder::Opponent && rule.use != Use::MoveOnly;
                if (rule.use != Use::MoveOnly && (hops == 0 || captures))
                    reach.attacked << over;
                if (jumped == Holder::Nobody || (rule.use == Use::CaptureOnly && !captures) ||
                    captureByLanding.contains(landing))
                    continue;
                const bool hasCaptured = captures || captureByLanding.value(from);
                captureByLanding.insert(landing, hasCaptured);
                reach.captureByEnd[landing] |= hasCaptured;
                if (!reach.hopOrigins.contains(landing))
                    reach.hopOrigins.insert(landing, from);
                front << landing;
            }
        }
    }
}

Movement::Reach Movement::reachOf(const Piece& piece) const {
    const PieceKind& kind = *find(m_document.kinds, piece.kind);
    Reach reach;
    if (kind.role != PieceKind::Role::Unit)
        return reach;
    const auto startsHere = m_start.piecesOn(piece.cell);
    const bool isAtStart = std::any_of(startsHere.begin(), startsHere.end(), [&](const Piece& other) {
        return other.kind == piece.kind && other.owner == piece.owner;
    });
    for (const MoveRule& rule : kind.moves) {
        if (rule.fromStartOnly && !isAtStart)
            continue;
        if (rule.gait == Gait::Hop)
            hop(piece, rule, reach);
        else
            travel(piece, rule, reach);
    }
    return reach;
}

QList<Move> Movement::movesOf(const Piece& piece) const {
    const Reach reach = reachOf(piece);
    QList<Move> moves;
    for (auto end = reach.captureByEnd.begin(); end != reach.captureByEnd.end(); ++end)
        moves << Move{piece, end.key(), *end};
    return moves;
}

QList<Move> Movement::movesOf(Id<Player> player) const {
    QList<Move> moves;
    for (const Piece& piece : m_position.pieces) {
        if (piece.owner == player)
            moves << movesOf(piece);
    }
    return moves;
}

QList<Hex> Movement::routeOf(const Piece& piece, Hex end) const {
    const QList<MoveRule>& rules = find(m_document.kinds, piece.kind)->moves;
    const bool hops =
        std::any_of(rules.begin(), rules.end(), [](const MoveRule& rule) { return rule.gait == Gait::Hop; });
    const QMap<Hex, Hex> origins =
        hops && piece.cell.distanceTo(end) > 1 ? reachOf(piece).hopOrigins : QMap<Hex, Hex>();
    QList<Hex> route{end};
    while (route.first() != piece.cell)
        route.prepend(origins.value(route.first(), piece.cell));
    return route;
}

QList<Piece> Movement::jumpedOn(const Piece& piece, const QList<Hex>& route) const {
    QList<Piece> jumped;
    for (const MoveRule& rule : find(m_document.kinds, piece.kind)->moves) {
        if (rule.gait != Gait::Hop || rule.use == Use::MoveOnly)
            continue;
        for (const Hex offset : offsetsFor(piece, rule)) {
            for (qsizetype leg = 1; leg < route.size(); ++leg) {
                const Hex over = route[leg - 1] + offset;
                if (over + offset == route[leg] && holderOf(over, piece) == Holder::Opponent)
                    jumped << *pieceAt(m_document, m_position, over, PieceKind::Level::Solid);
            }
        }
    }
    sortUnique(jumped);
    return jumped;
}

HexSet Movement::controlOf(const Piece& piece) const {
    const QList<MoveRule>& rules = find(m_document.kinds, piece.kind)->moves;
    const Reach reach = reachOf(piece);
    const bool captures = std::any_of(rules.begin(), rules.end(),
                                      [](const MoveRule& rule) { return rule.use != Use::MoveOnly; });
    return HexSet(captures ? reach.attacked : reach.captureByEnd.keys());
}

} // namespace hexfolio
