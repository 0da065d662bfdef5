#include "model/rules/step.h"

namespace hexfolio {

namespace {

void exchangePieces(QList<Piece>& pieces, const QList<Piece>& taken, const QList<Piece>& put) {
    // A swap changes every piece, and one at a time that would take the square of their number.
    if (taken.size() == pieces.size()) {
        pieces = put;
        std::sort(pieces.begin(), pieces.end());
        return;
    }
    for (const Piece& each : taken)
        pieces.erase(std::lower_bound(pieces.cbegin(), pieces.cend(), each));
    for (const Piece& each : put)
        pieces.insert(std::lower_bound(pieces.cbegin(), pieces.cend(), each), each);
}

} // namespace

void Step::applyTo(Setup& position) const {
    exchangePieces(position.pieces, taken, put);
}

void Step::takeBackFrom(Setup& position) const {
    exchangePieces(position.pieces, put, taken);
}

} // namespace hexfolio
