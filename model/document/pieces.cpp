#include "model/document/pieces.h"

#include "model/base/translate.h"

namespace hexfolio {

PieceKind::Level levelOf(const Document& document, const Piece& piece) {
    return find(document.kinds, piece.kind)->level();
}

std::optional<Piece> pieceAt(const Document& document, const Setup& setup, Hex cell, PieceKind::Level level) {
    for (const Piece& piece : setup.piecesOn(cell)) {
        if (levelOf(document, piece) == level)
            return piece;
    }
    return {};
}

std::optional<Piece> topPieceAt(const Document& document, const Setup& setup, Hex cell) {
    using enum PieceKind::Level;
    for (const auto level : {Over, Solid, Under}) {
        if (const auto piece = pieceAt(document, setup, cell, level))
            return piece;
    }
    return {};
}

QString describe(const Document& document, const Piece& piece) {
    const QString kind = find(document.kinds, piece.kind)->name;
    const Player* owner = find(document.players, piece.owner);
    return owner ? tr("%1’s %2").arg(owner->name, kind) : tr("Neutral %1").arg(kind);
}

} // namespace hexfolio
