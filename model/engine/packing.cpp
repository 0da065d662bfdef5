#include "model/engine/packing.h"

namespace hexfolio::engine {
namespace {

// Numbers go seven bits to a byte. One list of each struct's members serves both directions.

struct Packer {
    std::uint64_t pass(std::uint64_t number) {
        std::uint64_t rest = number;
        for (; rest >= 0x80; rest >>= 7)
            bytes += char(rest | 0x80);
        bytes += char(rest);
        return number;
    }

    std::string bytes;
};

struct Unpacker {
    std::uint64_t pass(std::uint64_t) {
        std::uint64_t number = 0;
        for (int shift = 0; !bytes.empty(); shift += 7) {
            const auto byte = std::uint8_t(bytes.front());
            bytes.remove_prefix(1);
            number |= std::uint64_t(byte & 0x7f) << shift;
            if (byte < 0x80)
                break;
        }
        return number;
    }

    std::string_view bytes;
};

template <class Stream>
struct Transfer {
    template <class... Values>
    void operator()(Values&... values) {
        (one(values), ...);
    }

    template <class Value>
    void one(Value& value) {
        if constexpr (std::is_same_v<Value, char>) {
            value = char(stream.pass(std::uint8_t(value)));
        } else if constexpr (std::is_scalar_v<Value>) {
            value = Value(stream.pass(std::uint64_t(value)));
        } else {
            if constexpr (requires { value.resize(0); })
                value.resize(std::size_t(stream.pass(value.size())));
            for (auto& element : value)
                one(element);
        }
    }
    void one(Codes& codes) {
        std::vector<Code> held;
        for (std::size_t code = 0; code < codes.size(); ++code) {
            if (codes[code])
                held.push_back(Code(code));
        }
        one(held);
        for (const Code code : held)
            codes.set(code);
    }
    void one(Place& place) { (*this)(place.cells, place.parts); }
    void one(Rule& rule) {
        // Naming every member like this fails to compile once Terms gains another.
        auto& [part, seats, turns, lead, count, comparison, team, slide, motion, fate, compulsion,
               selfCapture, threat, spacing, advance, outcome, share, fromReserve, pushes, onlyWhenStuck,
               isForbidden, takesGroups, takesAtOnce, placeFlanks, needsAll, isHeld, piecesLeave] =
            static_cast<Terms&>(rule);
        (*this)(part, seats, turns, lead, count, comparison, team, slide, motion, fate, compulsion,
                selfCapture, threat, spacing, advance, outcome, share, fromReserve, pushes, onlyWhenStuck,
                isForbidden, takesGroups, takesAtOnce, placeFlanks, needsAll, isHeld, piecesLeave);
        (*this)(rule.sentence, rule.pieces, rule.others, rule.place, rule.combinations);
    }
    void one(KindMove& move) { (*this)(move.gait, move.use, move.range, move.fromHomeOnly, move.steps); }
    void one(Kind& kind) { (*this)(kind.name, kind.movesByFacing, kind.turns, kind.homes); }
    void one(Game& game) {
        (*this)(game.cellCount, game.seatCount, game.around, game.adjacent, game.steps, game.kinds,
                game.forward, game.team, game.actions, game.endings, game.otherRules, game.swapped,
                game.swapsSides, game.sparesOutPlayers, game.cellNames, game.seatNames, game.placesByCell);
    }
    /// A start is never in the middle of an action, so the status's other members keep their defaults.
    void one(Position& position) {
        Status& status = position.status;
        (*this)(status.turn, status.seat, status.step, status.out, status.outBy, status.passed, status.passer,
                status.passingTurn);
        for (std::size_t slot = 0; slot < position.slotCount(); ++slot)
            position.set(Position::Slot(slot),
                         int(stream.pass(std::uint64_t(position[Position::Slot(slot)]))));
    }

    Stream stream;
};

} // namespace

std::string packed(Game game, Position start) {
    Transfer<Packer> pack;
    pack(game, start);
    return pack.stream.bytes;
}

std::pair<Game, Position> unpacked(std::string_view bytes) {
    Transfer<Unpacker> unpack{{bytes}};
    Game game;
    unpack(game);
    Position start(game);
    unpack(start);
    return {std::move(game), std::move(start)};
}

} // namespace hexfolio::engine
