#pragma once

#include "model/records/text/move_text.h"
#include "model/rules/free_play.h"
#include "model/rules/referee.h"

namespace hexfolio {

/// This works out who and what a move's words mean in a position. It changes nothing.
class MoveResolver {
public:
    /// The referee may be null. With one, the rules settle what the gaits leave open, as a pin does.
    MoveResolver(const Document& document, const FreePlay& play, Referee* referee)
        : m_document(document), m_play(play), m_referee(referee) {}

    /// `namedNext` is the mover that the following move names, if any, and tells the two swaps apart. An
    /// error's place is "from" or "to" when it is about that cell.
    Result<Intent> intentOf(const Action& action, Id<Player> namedNext) const;

private:
    Intent arrival(Intent intent, const PieceKind& kind, Hex cell) const;
    Result<Intent> goTo(const Intent& intent, const Action& action) const;
    Result<Intent> goAlong(Intent intent, const Action& action) const;
    Diagnostic whyNotOne(const QList<Piece>& candidates, const QList<Piece>& able, const Intent& intent,
                         const Action& action) const;
    QList<Piece> candidatesFor(const Action& action, Id<Player> mover) const;
    std::optional<Intent> onlyPlacement(const Intent& intent, Hex cell) const;
    /// A move that names a facing and the cell where the piece already stands only turns it.
    std::optional<Piece> pieceToTurn(const Action& action, Id<Player> mover) const;
    bool isLegal(const Intent& intent) const;
    QString nameOf(Hex cell) const { return m_play.naming().nameOf(cell); }

    const Document& m_document;
    const FreePlay& m_play;
    Referee* m_referee;
};

} // namespace hexfolio
