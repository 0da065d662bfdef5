#pragma once

#include "model/records/judging.h"

// These make small games to test the rules with. A game that cannot be made ends the suite.

namespace hexfolio::games {

/// The board is a hexagon of radius 3 in axial names, for White, Black and, if asked, Red and Blue. Its kinds
/// are Stone (1; steps), Rook (2; rides), Frog (3; hops) and Wall (4; an obstacle). The sentences are as a
/// file has them, with ' for quotation marks, and the pieces are as Setups takes them: "White: Rook @ 0,1;
/// Black: …".
Document game(const QString& sentences, const QString& pieces = {}, int seats = 2);
/// The pieces take the place of those in the document's first setup.
Document withPieces(const Document& document, const QString& pieces);

/// This is a template on a board with that many cells along a side, with no swap and no diagrams.
Document templateOfSide(const QString& id, int side);

std::shared_ptr<Referee> refereeOf(const Document& document, qsizetype setup = 0);
QList<quint64> countsOf(Referee& referee, int depth);
/// These are the legal turns in the long form, sorted.
QStringList turnsOf(Referee& referee);

/// The moves are played from the first setup.
Judgement judged(const Document& document, const QString& moves);
Replay replayed(const Document& document, const QString& moves, bool followsRules = true);
/// This lists the last frame's pieces, sorted, as "White Rook 0,1".
QStringList piecesAfter(const Document& document, const QString& moves, bool followsRules = true);
/// This gives "White wins", "Black to play", or why a move is illegal.
QString outcomeOf(const Document& document, const QString& moves);

} // namespace hexfolio::games
