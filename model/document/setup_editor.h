#pragma once

#include "model/document/document.h"

namespace hexfolio {

enum class Armies { AllSeats, ThisOneOnly };

/// Changes one setup's pieces. With AllSeats, each change is made for every seat, with the right owner and
/// facing. A change that fails leaves the setup as it was, and says why.
class SetupEditor {
public:
    /// `setup` need not be in `document`.
    SetupEditor(const Document& document, Setup& setup, Armies armies);

    /// Replaces whatever is at the piece's level on its cell.
    Status place(Piece piece);
    /// All at once, and only on cells where there is room.
    Status placeAll(const QList<Piece>& pieces);
    void remove(const Piece& piece);
    /// Swaps with a piece at the same level there.
    Status move(const Piece& piece, Hex to);
    Status turn(const Piece& piece, Heading facing);

    /// The piece itself first.
    QList<Piece> copiesOf(const Piece& piece) const;

private:
    /// The copy that seat `index` gets.
    Piece copyFor(const Piece& piece, qsizetype index) const;
    /// Each copy of `from` that exists becomes that copy of `to`.
    void replace(const Piece& from, const Piece& to, QList<Piece>& taken, QList<Piece>& put) const;
    Status exchange(QList<Piece> taken, QList<Piece> put);

    const Document& m_document;
    Setup& m_setup;
    QList<Isometry> m_maps;
};

std::optional<Piece> pieceAt(const Document& document, const Setup& setup, Hex cell, PieceKind::Level level);
/// The one that a click on the cell means.
std::optional<Piece> topPieceAt(const Document& document, const Setup& setup, Hex cell);
/// "Red’s Scout", or "Neutral Wall".
QString describe(const Document& document, const Piece& piece);

/// A setup for so many players, in which each has `army`'s pieces from `source`, and the neutral pieces
/// are repeated to match. Players are added to the document as needed.
Result<Setup> reseated(Document& document, const Setup& source, Id<Player> army, int count);

/// Adds or replaces the setups "2 players", "3 players", "4 players" and "6 players". Returns why any was
/// left out.
QStringList deriveSetups(Document& document, const Setup& source, Id<Player> army);

} // namespace hexfolio
