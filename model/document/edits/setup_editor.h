#pragma once

#include "model/document/document.h"
#include "model/document/pieces.h"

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
    /// Moves them all at once, and only to where there is room. One that is an earlier one's copy follows
    /// that.
    Status shift(const QList<Piece>& pieces, Hex by);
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

} // namespace hexfolio
