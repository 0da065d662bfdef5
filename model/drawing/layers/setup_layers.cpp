#include "model/document/pieces.h"
#include "model/drawing/bounds.h"
#include "model/drawing/layers/layers.h"
#include "model/drawing/piece_art.h"

namespace hexfolio {
namespace {

Items marksIn(const LayerInput& input, bool underPieces) {
    Items items;
    for (const DrawnMark& mark : input.marks) {
        if (mark.liesUnderPieces == underPieces && mark.box.intersects(input.region))
            std::copy_if(mark.items.begin(), mark.items.end(), std::back_inserter(items),
                         [&](const Item& item) { return maySeeIn(item, input.region); });
    }
    return items;
}

} // namespace

Items pieceLayer(const LayerInput& input) {
    if (!input.setup || input.cells.isEmpty())
        return {};
    const Document& document = input.document;
    using Look = std::tuple<PieceKind::Level, Piece, bool>;
    QMap<Look, QList<QPointF>> places;
    const int top = input.cells.runs().first().r;
    const int bottom = input.cells.runs().last().r;
    for (const Piece& piece : input.setup->pieces) {
        if (piece.cell.r < top || piece.cell.r > bottom || !input.cells.contains(piece.cell))
            continue;
        const PieceKind::Level level = find(document.kinds, piece.kind)->level();
        const bool standsOnOther = topPieceAt(document, *input.setup, piece.cell) == piece &&
                                   input.setup->piecesOn(piece.cell).size() > 1;
        places[{level, {{}, piece.kind, piece.owner, piece.facing}, standsOnOther}]
            << input.layout.centreOf(piece.cell) + pieceShift(document);
    }
    Items items;
    for (auto group = places.cbegin(); group != places.cend(); ++group) {
        const auto& [level, piece, standsOnOther] = group.key();
        const double width =
            pieceWidth(document, *find(document.kinds, piece.kind)) * (standsOnOther ? 0.8 : 1);
        items.emplace_back(stampsOf(pieceItems(piece, *input.setup, width, document, input.art), *group));
    }
    return items;
}

Items lowerMarkLayer(const LayerInput& input) {
    return marksIn(input, true);
}

Items upperMarkLayer(const LayerInput& input) {
    return marksIn(input, false);
}

} // namespace hexfolio
