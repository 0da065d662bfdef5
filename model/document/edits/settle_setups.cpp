#include "model/document/edits/settle_setups.h"

#include "model/base/lists.h"
#include "model/base/translate.h"
#include "model/document/edits/seating.h"
#include "model/document/naming.h"
#include "model/document/pieces.h"

#include <QSet>

namespace hexfolio {
namespace {

/// Typed setups and the command line reach these by name.
Status checkNames(const QStringList& names, const QString& whenEmpty, const QString& whenRepeated) {
    QSet<QString> seen;
    for (const QString& name : names) {
        const QString folded = name.simplified().toCaseFolded();
        if (folded.isEmpty())
            return Diagnostic{whenEmpty};
        if (seen.contains(folded))
            return Diagnostic{whenRepeated.arg(name.left(40))};
        seen << folded;
    }
    return {};
}

Status checkLists(const Document& document) {
    if (document.players.size() > mostPlayers)
        return Diagnostic{tr("A document has at most %1 players.").arg(mostPlayers)};
    for (const Status& status : {checkNames(namesOf(document.players), tr("A player needs a name."),
                                            tr("Two players cannot both be called “%1”.")),
                                 checkNames(namesOf(document.kinds), tr("A kind of piece needs a name."),
                                            tr("Two kinds of piece cannot both be called “%1”.")),
                                 checkNames(namesOf(document.setups), tr("A setup needs a name."),
                                            tr("Two setups cannot both be called “%1”.")),
                                 checkNames(namesOf(document.diagrams), tr("A diagram needs a name."),
                                            tr("Two diagrams cannot both be called “%1”."))}) {
        if (!status)
            return status;
    }
    return {};
}

/// A seat in a corner stays in that corner; one whose cell is gone takes the nearest that is free.
void keepSeatsOnBoard(Setup& setup, const Board& board, const Board* before) {
    const QList<Hex>& corners = board.footprint().corners;
    const bool keepsCorners = before && before->plan.shape.kind == board.plan.shape.kind &&
                              before->plan.orientation == board.plan.orientation;
    HexSet free = board.cells();
    QList<Seat> seats;
    for (Seat seat : std::as_const(setup.seats)) {
        if (const qsizetype corner = keepsCorners ? before->footprint().corners.indexOf(seat.start) : -1;
            corner >= 0)
            seat.start = corners[corner];
        if (free.isEmpty())
            break;
        seat.start = nearestCell(free, seat.start);
        free = free - HexSet{seat.start};
        seats << seat;
    }
    setup.seats = seats;
}

Status checkLevels(const Document& document, const Setup& setup) {
    for (const Piece& piece : setup.pieces) {
        const Piece first = *pieceAt(document, setup, piece.cell, find(document.kinds, piece.kind)->level());
        if (first != piece) {
            return Diagnostic{tr("In “%1”, %2 and %3 cannot share the cell %4.")
                                  .arg(setup.name, describe(document, first), describe(document, piece),
                                       Naming(document.board).nameOf(piece.cell))};
        }
    }
    return {};
}

Status settleSetup(Setup& setup, const Document& edited, const Document* before, qint64& lost) {
    setup.seats.removeIf([&](const Seat& seat) { return !find(edited.players, seat.player); });
    if (!before || before->board.plan != edited.board.plan)
        keepSeatsOnBoard(setup, edited.board, before ? &before->board : nullptr);
    lost += setup.pieces.removeIf([&](const Piece& piece) {
        return !edited.board.cells().contains(piece.cell) || !find(edited.kinds, piece.kind) ||
               (piece.owner && setup.seatOf(piece.owner) < 0);
    });
    for (Piece& piece : setup.pieces)
        piece.facing = find(edited.kinds, piece.kind)->hasFacing ? piece.facing : Heading();
    sortUnique(setup.pieces);

    // Pieces that have just gained a facing look the way that their player does.
    for (Piece& piece : setup.pieces) {
        const PieceKind* was = before ? find(before->kinds, piece.kind) : nullptr;
        if (was && !was->hasFacing && piece.owner && find(edited.kinds, piece.kind)->hasFacing)
            piece.facing = setup.seats.at(setup.seatOf(piece.owner)).forward;
    }
    return checkLevels(edited, setup);
}

Status settleDiagram(Diagram& diagram, const Document& edited, const Document* before, qint64& lost) {
    if (!find(edited.players, diagram.view))
        diagram.view = {};
    if (diagram.setup) {
        diagram.position = {};
        return {};
    }
    // The name is only for messages.
    Setup position{.name = diagram.name,
                   .seats = diagram.position.seats,
                   .pieces = diagram.position.pieces,
                   .play = diagram.position.play};
    Status settled = settleSetup(position, edited, before, lost);
    diagram.position = {.seats = position.seats, .pieces = position.pieces, .play = position.play};
    return settled;
}

} // namespace

Status settleSetups(Document& edited, const Document* before, Losses& losses) {
    const bool hasNewArmies = !before || before->board.plan != edited.board.plan ||
                              before->players != edited.players || before->kinds != edited.kinds ||
                              before->setups != edited.setups;
    if (!hasNewArmies && before->diagrams == edited.diagrams)
        return {};
    if (Status lists = checkLists(edited); !lists)
        return lists;
    qint64 lost = 0;
    for (qsizetype index = 0; hasNewArmies && index < edited.setups.size(); ++index) {
        const Setup* source = find(edited.setups, edited.setups.at(index).source);
        if (edited.setups.at(index).source &&
            (!source || source->seatOf(edited.setups.at(index).sourceArmy) < 0))
            std::tie(edited.setups[index].source, edited.setups[index].sourceArmy) =
                std::pair(Id<Setup>(), Id<Player>());
        if (Status settled = settleSetup(edited.setups[index], edited, before, lost); !settled)
            return settled;
    }
    for (Diagram& diagram : edited.diagrams) {
        if (Status settled = settleDiagram(diagram, edited, before, lost); !settled)
            return settled;
    }
    if (lost > 0)
        losses << counted(lost, tr("%1 piece"), tr("%1 pieces, counting every setup"));
    return {};
}

} // namespace hexfolio
