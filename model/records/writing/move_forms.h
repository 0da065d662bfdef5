#pragma once

#include "model/document/naming.h"
#include "model/records/played_tree.h"

// One move can be written in several forms: "Qxf9#", "Qc3xf9#", or with a picture for the Q.

namespace hexfolio {

/// This says in full what the step did, whatever the statement left out.
Action explicitActionOf(const Statement& statement, const Step& step);
/// These read back as the same move in the position before it. They have no signs.
QString shortText(const Action& explicitAction, const Step& step, const Setup& before, const PlayedTree& tree,
                  const Document& document, const Naming& naming);
/// This tells whether moves are written as in chess, with a letter for the piece and small letters for files.
bool hasChessHabits(const Document& document, const Naming& naming);
/// This is "+", "#" or nothing.
QString checkSignOf(const Step& step);

/// This is a move for a reader's eyes, with its signs but not its number.
struct PrintedMove {
    QString text;
    /// A picture of this piece goes before the text.
    std::optional<Piece> figurine;
    /// This is what the picture stands for.
    QString nameOfFigurine;
};
QMap<Moment, PrintedMove> printedMoves(const PlayedTree& tree, MoveForm form, const Document& document);
/// This is the move as the author typed it. The moment must be one that was played.
QString printedAsTyped(const PlayedTree& tree, Moment moment, const Document& document);
/// This is "Start", or a number with a move that is cut down to be read at a glance, as in "3… Qc6".
QString frameName(const PlayedTree& tree, Moment moment, const Document& document);

} // namespace hexfolio
