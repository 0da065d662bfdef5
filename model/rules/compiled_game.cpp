#include "model/rules/compiled_game.h"

#include "model/document/passability.h"
#include "model/document/pieces.h"

// These take positions between the document and the engine.

namespace hexfolio {
namespace {

/// The engine reads only the sixths of a turn, and carries along the bit that tells a diagonal.
engine::Occupant facingBits(Heading heading) {
    return engine::Occupant((floorMod(heading.turnsFromUp(), 6) | (heading.isDiagonal() ? 8 : 0)) << 8);
}

void readTallies(engine::Position& position, const CompiledGame& compiled, const PlayState& play) {
    const engine::Game& game = compiled.game;
    if (play.turnsPlayed == 0 && play.actionsTaken == 0 && play.reserves.isEmpty()) {
        for (const engine::Rule& rule : game.rulesOf(engine::Part::Reserve)) {
            for (engine::Seat seat = 0; seat < game.seatCount; ++seat) {
                game.forEachCode(rule.pieces[seat], [&](engine::Code code) {
                    if (const auto slot = position.reserveSlot(code); (rule.seats & engine::only(seat)) != 0)
                        position.set(slot, std::min(position[slot] + rule.count, 0xffff));
                });
            }
        }
    }
    for (const PieceCount& held : play.reserves) {
        if (const engine::Code code = compiled.codeOf(held.kind, held.owner); engine::isPiece(code))
            position.set(position.reserveSlot(code), held.count);
    }
    for (const PieceCount& taken : play.captures) {
        if (const engine::Code code = compiled.codeOf(taken.kind, taken.owner);
            engine::isPiece(code) && taken.captor)
            position.set(position.captureSlot(compiled.seatOf(taken.captor), code), taken.count);
    }
    for (std::size_t ending = 0; ending < game.endings.size(); ++ending)
        position.set(position.quietSlot(ending), game.endings[ending].advance == engine::Advance::Nothing
                                                     ? play.turnsPlayed
                                                     : play.quietTurns);
}

} // namespace

engine::Cell CompiledGame::numberOf(Hex cell) const {
    const auto found = std::lower_bound(cells.begin(), cells.end(), cell);
    return found != cells.end() && *found == cell ? engine::Cell(found - cells.begin()) : game.offBoard();
}

engine::Seat CompiledGame::seatOf(Id<Player> player) const {
    return players.contains(player) ? engine::Seat(players.indexOf(player)) : engine::neutral;
}

engine::Code CompiledGame::codeOf(Id<PieceKind> kind, Id<Player> owner) const {
    return kinds.contains(kind) ? engine::codeOf(int(kinds.indexOf(kind)), seatOf(owner)) : engine::emptyCode;
}

engine::Occupant CompiledGame::occupantOf(const Piece& piece, const Document& document) const {
    const engine::Code code = codeOf(piece.kind, piece.owner);
    if (!engine::isPiece(code))
        return code;
    return find(document.kinds, piece.kind)->hasFacing ? code | facingBits(piece.facing)
                                                       : game.occupantOf(code);
}

Piece CompiledGame::pieceOf(engine::Occupant occupant, engine::Cell cell, const Document& document) const {
    const auto code = engine::Code(occupant);
    Piece piece{cells[cell], kinds[engine::kindOf(code)], playerOf(engine::ownerOf(code))};
    for (int hour = 1; hour <= 12 && find(document.kinds, piece.kind)->hasFacing; ++hour) {
        if (const Heading heading = Heading::ofClock(hour, Orientation::Flat);
            facingBits(heading) == (occupant & 0xf00))
            piece.facing = heading;
    }
    return piece;
}

engine::Position CompiledGame::positionOf(const Setup& setup, const Document& document) const {
    engine::Position position(game);
    const Passability passability(document.board);
    for (const Piece& piece : setup.pieces) {
        if (const engine::Occupant occupant = occupantOf(piece, document); occupant != engine::emptyCode)
            position.set(numberOf(piece.cell), occupant);
    }
    for (engine::Cell cell = 0; cell < game.cellCount; ++cell) {
        if (position.codeAt(cell) == engine::emptyCode && !passability.isOpen(cells[cell]))
            position.set(cell, engine::blockedCode);
    }
    const PlayState& play = setup.play;
    readTallies(position, *this, play);
    engine::Status& status = position.status;
    status.turn = play.turnsPlayed;
    status.seat = play.toMove ? seatOf(play.toMove) : 0;
    status.step = std::uint8_t(play.actionsTaken);
    // A stored position does not say which ending put a player out.
    status.outBy.fill(0xff);
    for (const Id<Player> player : play.out)
        status.out |= engine::only(seatOf(player));
    if (play.lastMove.size() == 2 && game.has(engine::Part::EnPassant)) {
        const Topology& topology = document.board.topology();
        const Hex span = topology.nearestCopy(play.lastMove[1], play.lastMove[0]) - play.lastMove[0];
        const engine::Cell passed =
            numberOf(topology.wrapped(play.lastMove[0] + Hex{span.q / 2, span.r / 2}));
        if (span.q % 2 == 0 && span.r % 2 == 0 && passed != game.offBoard()) {
            status.passed = passed;
            status.passer = numberOf(play.lastMove[1]);
            status.passingTurn = status.turn - 1;
        }
    }
    return position;
}

Setup CompiledGame::setupOf(const engine::Position& position, const Setup& start,
                            const Document& document) const {
    const engine::Status& status = position.status;
    Setup setup{
        .seats = start.seats,
        .pieces = start.pieces,
        .play = {start.id ? start.id : start.play.origin, playerOf(status.seat), status.turn, status.step}};
    setup.pieces.removeIf(
        [&](const Piece& piece) { return levelOf(document, piece) == PieceKind::Level::Solid; });
    for (engine::Cell cell = 0; cell < game.cellCount; ++cell) {
        if (engine::isPiece(position.codeAt(cell)))
            setup.pieces << pieceOf(position.occupantAt(cell), cell, document);
    }
    std::sort(setup.pieces.begin(), setup.pieces.end());
    PlayState& play = setup.play;
    game.forEachCode(engine::Codes().set(), [&](engine::Code code) {
        const Id<PieceKind> kind = kinds[engine::kindOf(code)];
        const Id<Player> owner = playerOf(engine::ownerOf(code));
        if (const int held = position[position.reserveSlot(code)]; held > 0)
            play.reserves << PieceCount{kind, owner, {}, held};
        for (engine::Seat captor = 0; captor < game.seatCount; ++captor) {
            if (const int taken = position[position.captureSlot(captor, code)]; taken > 0)
                play.captures << PieceCount{kind, owner, playerOf(captor), taken};
        }
    });
    for (engine::Seat seat = 0; seat < game.seatCount; ++seat) {
        if ((status.out & engine::only(seat)) != 0)
            play.out << playerOf(seat);
    }
    std::optional<int> quiet;
    for (std::size_t ending = 0; ending < game.endings.size(); ++ending) {
        if (game.endings[ending].part == engine::Part::NoProgress &&
            game.endings[ending].advance != engine::Advance::Nothing)
            quiet = std::min(quiet.value_or(0xffff), position[position.quietSlot(ending)]);
    }
    play.quietTurns = quiet.value_or(0);
    if (status.passed != engine::noCell && status.passer != game.offBoard()) {
        const Topology& topology = document.board.topology();
        const Hex to = cells[status.passer];
        play.lastMove = {topology.wrapped(topology.nearestCopy(cells[status.passed], to) * 2 - to), to};
    }
    return setup;
}

} // namespace hexfolio
