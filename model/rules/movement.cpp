#include "model/rules/movement.h"

#include "model/base/lists.h"
#include "model/document/pieces.h"
#include "model/engine/gaits.h"

namespace hexfolio {

using Use = MoveRule::Use;

FacedMove::FacedMove(const MoveRule& rule, int turnsFromUp) : gait(rule.gait), range(rule.range) {
    for (const Hex offset : rule.offsets - HexSet{Hex()})
        steps << Stride{rule.isRelative ? offset.turned(turnsFromUp) : offset, gait == MoveRule::Gait::Leap};
}

FacedMove facedMove(const Piece& piece, const MoveRule& rule, const Setup& position,
                    const Document& document) {
    const qsizetype seat = position.seatOf(piece.owner);
    const Heading forward =
        find(document.kinds, piece.kind)->hasFacing || seat < 0 ? piece.facing : position.seats[seat].forward;
    return {rule, forward.turnsFromUp()};
}

std::optional<Hex> cellAfter(Hex cell, FacedMove::Stride stride, const Board& board,
                             const Passability& passability) {
    const Hex next = board.topology().wrapped(cell + stride.offset);
    if (!passability.isOpen(next) || (!stride.leaps && passability.isWalledOff(cell, cell + stride.offset)))
        return {};
    return next;
}

/// This is the sparse view of the board that the engine's gaits take.
class Movement::View {
public:
    /// A record may draw a hop that nothing allows. With its `landing`, neither walls nor pieces are in its
    /// way.
    View(const Movement& movement, const Piece& mover, std::optional<Hex> landing = {})
        : m_movement(movement), m_mover(mover), m_landing(landing) {}

    Hex after(Hex cell, FacedMove::Stride stride) const {
        const Board& board = m_movement.m_document.board;
        const Hex next = board.topology().wrapped(cell + stride.offset);
        if (m_landing)
            return board.cells().contains(next) ? next : nowhere;
        return cellAfter(cell, stride, board, m_movement.m_passability).value_or(nowhere);
    }
    static bool isOpen(Hex cell) { return cell != nowhere; }
    bool isEmpty(Hex cell) const {
        return cell == m_landing || m_movement.holderOf(cell, m_mover) == Holder::Nobody;
    }

private:
    static constexpr Hex nowhere{1 << 20, 1 << 20};

    const Movement& m_movement;
    const Piece& m_mover;
    std::optional<Hex> m_landing;
};

Movement::Movement(const Document& document, const Setup& start, const Setup& position)
    : Movement(document, Passability(document.board), start, position) {}

Movement::Movement(const Document& document, Passability passability, const Setup& start,
                   const Setup& position)
    : m_document(document), m_start(start), m_position(position), m_passability(std::move(passability)) {}

Movement::Holder Movement::holderOf(Hex cell, const Piece& mover) const {
    const auto there = pieceAt(m_document, m_position, cell, PieceKind::Level::Solid);
    if (!there || *there == mover)
        return Holder::Nobody;
    const bool isUnit = find(m_document.kinds, there->kind)->role == PieceKind::Role::Unit;
    return isUnit && there->owner != mover.owner ? Holder::Opponent : Holder::Other;
}

FacedMove Movement::faced(const Piece& piece, const MoveRule& rule) const {
    return facedMove(piece, rule, m_position, m_document);
}

void Movement::travel(const Piece& piece, const MoveRule& rule, Reach& reach) const {
    engine::walk(View(*this, piece), piece.cell, faced(piece, rule), [&](Hex cell, Hex, int) {
        const Holder holder = holderOf(cell, piece);
        if (rule.use != Use::MoveOnly)
            reach.attacked << cell;
        if (holder == Holder::Nobody ? rule.use != Use::CaptureOnly
                                     : holder == Holder::Opponent && rule.use != Use::MoveOnly)
            reach.captureByEnd[cell] |= holder == Holder::Opponent;
    });
}

void Movement::hop(const Piece& piece, const MoveRule& rule, Reach& reach) const {
    QMap<Hex, bool> captureByLanding{{piece.cell, false}};
    std::vector<Hex> queue;
    engine::chainsFrom(View(*this, piece), piece.cell, faced(piece, rule), queue,
                       [&](Hex from, Hex over, Hex landing, int hops) {
                           const Holder jumped = holderOf(over, piece);
                           const bool captures = jumped == Holder::Opponent && rule.use != Use::MoveOnly;
                           if (rule.use != Use::MoveOnly && (hops == 0 || captures))
                               reach.attacked << over;
                           if (jumped == Holder::Nobody || (rule.use == Use::CaptureOnly && !captures) ||
                               captureByLanding.contains(landing))
                               return false;
                           const bool hasCaptured = captures || captureByLanding.value(from);
                           captureByLanding.insert(landing, hasCaptured);
                           reach.captureByEnd[landing] |= hasCaptured;
                           if (!reach.hopOrigins.contains(landing))
                               reach.hopOrigins.insert(landing, from);
                           return true;
                       });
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
        if (engine::isHop(rule.gait))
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
    const bool hops = std::any_of(rules.begin(), rules.end(),
                                  [](const MoveRule& rule) { return engine::isHop(rule.gait); });
    const QMap<Hex, Hex> origins = hops && m_document.board.topology().distance(piece.cell, end) > 1
                                       ? reachOf(piece).hopOrigins
                                       : QMap<Hex, Hex>();
    QList<Hex> route{end};
    while (route.first() != piece.cell)
        route.prepend(origins.value(route.first(), piece.cell));
    return route;
}

bool Movement::follows(const Piece& piece, const QList<Hex>& route) const {
    const View view(*this, piece);
    for (const MoveRule& rule : find(m_document.kinds, piece.kind)->moves) {
        const FacedMove move = faced(piece, rule);
        qsizetype reached = 1;
        if (engine::isHop(rule.gait)) {
            for (qsizetype leg = 1;
                 leg == reached && leg < route.size() && (rule.range == 0 || leg <= rule.range); ++leg) {
                engine::hopsFrom(view, route[leg - 1], move, [&](Hex over, Hex landing) {
                    reached = landing == route[leg] && !view.isEmpty(over) ? leg + 1 : reached;
                });
            }
        } else {
            engine::walk(view, piece.cell, move, [&](Hex cell, Hex, int distance) {
                reached = distance == 1 && reached < route.size() ? 1 : reached;
                reached += int(reached < route.size() && cell == route[reached]);
            });
        }
        if (reached == route.size())
            return true;
    }
    return false;
}

QList<Piece> Movement::jumpedOn(const Piece& piece, const QList<Hex>& route) const {
    QList<Piece> jumped;
    for (const MoveRule& rule : find(m_document.kinds, piece.kind)->moves) {
        if (!engine::isHop(rule.gait) || rule.use == Use::MoveOnly)
            continue;
        for (qsizetype leg = 1; leg < route.size(); ++leg) {
            engine::hopsFrom(View(*this, piece, route[leg]), route[leg - 1], faced(piece, rule),
                             [&](Hex over, Hex landing) {
                                 if (landing == route[leg] && holderOf(over, piece) == Holder::Opponent)
                                     jumped
                                         << *pieceAt(m_document, m_position, over, PieceKind::Level::Solid);
                             });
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
