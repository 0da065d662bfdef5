#include "tests/support/plain_rules.h"

#include "model/hex/search.h"
#include "model/rules/places.h"

namespace hexfolio {

using engine::Part;

bool PlainRules::knows(const Sentence& sentence) {
    const QList<Part> parts{Part::Move,        Part::Place,       Part::Restriction, Part::Neighbours,
                            Part::RoyalSafety, Part::Landing,     Part::Flanking,    Part::Beside,
                            Part::Surrounding, Part::MustCapture, Part::Row,         Part::Group,
                            Part::Join,        Part::Touch,       Part::Ring};
    const engine::Terms& terms = sentence.terms;
    return parts.contains(terms.part) && terms.lead == engine::Lead::Or &&
           terms.turns == engine::Turns::Every && !terms.fromReserve && !terms.placeFlanks &&
           terms.spacing == engine::Spacing::Any;
}

QList<Sentence> PlainRules::sentencesOf(Part part, int seat) const {
    QList<Sentence> found = m_document.rules.sentences;
    found.removeIf(
        [&](const Sentence& each) { return each.terms.part != part || (each.terms.seats >> seat & 1) == 0; });
    return found;
}

bool PlainRules::isAmong(const Piece& piece, const PieceChoice& pieces, int seat) const {
    using enum PieceChoice::Whose;
    const bool isOwn = piece.owner == m_setup.seats[seat].player;
    const QMap<PieceChoice::Whose, bool> isWhose{
        {Yours, isOwn},          {Team, isOwn},      {Rivals, !isOwn && piece.owner},
        {Neutral, !piece.owner}, {NotYours, !isOwn}, {Anyones, true}};
    return isWhose[pieces.whose] &&
           (pieces.kinds.isEmpty() ? find(m_document.kinds, piece.kind)->role == PieceKind::Role::Unit
                                   : pieces.kinds.contains(piece.kind));
}

bool PlainRules::holds(const Board& board, Hex cell, const PieceChoice& pieces, int seat) const {
    return board.contains(cell) && isAmong(board[cell], pieces, seat);
}

QSet<Hex> PlainRules::groupAt(const Board& board, Hex cell,
                              const std::function<bool(const Piece&)>& belongs) const {
    QSet<Hex> group{cell};
    for (qsizetype size = 0; size != group.size();) {
        size = group.size();
        for (const Hex member : group.values()) {
            for (int direction = 0; direction < 6; ++direction) {
                if (board.contains(beside(member, direction)) && belongs(board[beside(member, direction)]))
                    group << beside(member, direction);
            }
        }
    }
    return group;
}

QList<Hex> PlainRules::endsOf(const Board& board, const Piece& piece, int seat) const {
    const Topology& topology = m_document.board.topology();
    QSet<Hex> ends;
    for (const MoveRule& rule : find(m_document.kinds, piece.kind)->moves) {
        Board lifted = board;
        lifted.remove(piece.cell);
        QSet<Hex> landings{piece.cell};
        for (qsizetype size = 0; rule.gait == MoveRule::Gait::Hop && size != landings.size();) {
            size = landings.size();
            for (const Hex from : landings.values()) {
                for (const Hex offset : rule.offsets) {
                    if (lifted.contains(topology.wrapped(from + offset)) &&
                        isEmpty(lifted, topology.wrapped(from + offset * 2)))
                        landings << topology.wrapped(from + offset * 2);
                }
            }
        }
        ends += landings;
        for (const Hex offset : rule.gait == MoveRule::Gait::Hop ? HexSet() : rule.offsets) {
            Hex cell = topology.wrapped(piece.cell + offset);
            for (; rule.gait == MoveRule::Gait::Ride && isEmpty(board, cell);
                 cell = topology.wrapped(cell + offset))
                ends << cell;
            for (const Sentence& landing : sentencesOf(Part::Landing, seat)) {
                if (isAmong(piece, landing.pieces, seat) && holds(board, cell, landing.others, seat))
                    ends << cell;
            }
            if (isEmpty(board, cell))
                ends << cell;
        }
    }
    ends.remove(piece.cell);
    return ends.values();
}

void PlainRules::capture(Outcome& outcome, const QSet<Hex>& cells, engine::Fate fate, int seat) const {
    for (const Hex cell : cells) {
        if (fate == engine::Fate::ChangesSides)
            outcome.board[cell].owner = m_setup.seats[seat].player;
        else
            outcome.board.remove(cell);
        ++outcome.captures;
    }
}

QSet<Hex> PlainRules::surrounded(const Board& board, Hex arrival, const Sentence& sentence,
                                 const PieceChoice& pieces, int seat) const {
    QSet<Hex> found;
    for (int around = 0; around <= 6; ++around) {
        const Hex start = around == 6 ? arrival : beside(arrival, around);
        if (!holds(board, start, pieces, seat))
            continue;
        const QSet<Hex> group = groupAt(board, start, [&](const Piece& piece) {
            return sentence.terms.takesGroups && piece.owner == board[start].owner &&
                   isAmong(piece, pieces, seat);
        });
        bool breathes = false;
        for (const Hex member : group) {
            for (int direction = 0; direction < 6; ++direction)
                breathes = breathes || isEmpty(board, beside(member, direction));
        }
        found += breathes ? QSet<Hex>() : group;
    }
    return found;
}

std::optional<PlainRules::Outcome> PlainRules::arrive(Outcome outcome, std::optional<Hex> from,
                                                      const Piece& piece, int seat) const {
    using engine::Motion;
    outcome.captures = int(outcome.board.contains(piece.cell));
    const Board before = outcome.board;
    outcome.board.insert(piece.cell, piece);
    for (const Sentence& condition :
         sentencesOf(Part::Restriction, seat) + sentencesOf(Part::Neighbours, seat)) {
        const engine::Terms& terms = condition.terms;
        if (!isAmong(piece, condition.pieces, seat) ||
            (terms.motion != Motion::Arrive && (terms.motion == Motion::BePlaced) == from.has_value()))
            continue;
        const Hex cell = terms.motion == Motion::MoveFrom ? *from : piece.cell;
        int neighbours = 0;
        for (int direction = 0; direction < 6; ++direction)
            neighbours += int(holds(before, beside(cell, direction), condition.others, seat));
        if (terms.part == Part::Neighbours
                ? !terms.admits(neighbours)
                : Places(m_document, m_setup).cellsOf(condition.place, seat).contains(cell) ==
                      terms.isForbidden)
            return {};
    }
    for (const Sentence& sentence : sentencesOf(Part::Flanking, seat) + sentencesOf(Part::Beside, seat)) {
        QSet<Hex> victims;
        for (int direction = 0; isAmong(piece, sentence.pieces, seat) && direction < 6; ++direction) {
            QSet<Hex> line;
            Hex end = beside(piece.cell, direction);
            for (; end != piece.cell && holds(outcome.board, end, sentence.others, seat) &&
                   (sentence.terms.part == Part::Flanking || line.isEmpty());
                 end = beside(end, direction))
                line << end;
            if (sentence.terms.part == Part::Beside ||
                (end != piece.cell && holds(outcome.board, end, sentence.pieces, seat) &&
                 sentence.terms.admits(int(line.size()))))
                victims += line;
        }
        capture(outcome, victims, sentence.terms.fate, seat);
    }
    for (const Sentence& sentence : sentencesOf(Part::Surrounding, seat)) {
        using engine::SelfCapture;
        const SelfCapture own = sentence.terms.selfCapture;
        const QSet<Hex> before = surrounded(outcome.board, piece.cell, sentence, sentence.pieces, seat);
        capture(outcome, surrounded(outcome.board, piece.cell, sentence, sentence.others, seat),
                sentence.terms.fate, seat);
        const QSet<Hex> after = surrounded(outcome.board, piece.cell, sentence, sentence.pieces, seat);
        if (own == SelfCapture::Forbidden && !after.isEmpty())
            return {};
        capture(outcome,
                own == SelfCapture::WithRivals    ? before
                : own == SelfCapture::AfterRivals ? after
                                                  : QSet<Hex>(),
                engine::Fate::Removed, seat);
    }
    return outcome;
}

QList<PlainRules::Outcome> PlainRules::outcomes(const Board& board, int seat) const {
    QList<Outcome> found;
    const auto add = [&](const std::optional<Outcome>& outcome) {
        found << (outcome ? QList{*outcome} : QList<Outcome>());
    };
    const auto isAllowed = [&](Part part, const Piece& piece) {
        const QList<Sentence> actions = sentencesOf(part, seat);
        return std::any_of(actions.begin(), actions.end(), [&](const Sentence& action) {
            return isAmong(piece, action.pieces, seat) &&
                   Places(m_document, m_setup).cellsOf(action.place, seat).contains(piece.cell);
        });
    };
    for (const Piece& piece : board) {
        Board lifted = board;
        lifted.remove(piece.cell);
        for (const Hex end : isAllowed(Part::Move, piece) ? endsOf(board, piece, seat) : QList<Hex>())
            add(arrive({lifted}, piece.cell, {end, piece.kind, piece.owner}, seat));
    }
    for (const Hex cell : sentencesOf(Part::Place, seat).isEmpty() ? HexSet() : m_document.board.cells()) {
        for (const PieceKind& kind : board.contains(cell) ? QList<PieceKind>() : m_document.kinds) {
            for (qsizetype owner = -1; owner < m_setup.seats.size(); ++owner) {
                if (const Piece piece{cell, kind.id, m_setup.seats.value(owner).player};
                    isAllowed(Part::Place, piece))
                    add(arrive({board}, {}, piece, seat));
            }
        }
    }
    return found;
}

QList<PlainRules::Board> PlainRules::successors(const Board& board, int seat) const {
    QList<Outcome> legal = outcomes(board, seat);
    for (const Sentence& safety : sentencesOf(Part::RoyalSafety, seat)) {
        const auto royalsOn = [&](const Board& each) {
            return std::count_if(each.begin(), each.end(),
                                 [&](const Piece& piece) { return isAmong(piece, safety.pieces, seat); });
        };
        legal.removeIf([&](const Outcome& outcome) {
            for (int rival = 0; rival < m_setup.seats.size(); ++rival) {
                for (const Outcome& reply :
                     rival == seat ? QList<Outcome>() : outcomes(outcome.board, rival)) {
                    if (royalsOn(reply.board) < royalsOn(outcome.board))
                        return true;
                }
            }
            return false;
        });
    }
    int least = 0;
    for (const Sentence& compulsion : sentencesOf(Part::MustCapture, seat).mid(0, 1)) {
        for (const Outcome& outcome : std::as_const(legal))
            least = std::max(least, compulsion.terms.compulsion == engine::Compulsion::Most
                                        ? outcome.captures
                                        : std::min(outcome.captures, 1));
        least = compulsion.terms.compulsion == engine::Compulsion::Always ? 1 : least;
    }
    QList<Board> boards;
    for (const Outcome& outcome : std::as_const(legal)) {
        if (outcome.captures >= least)
            boards << outcome.board;
    }
    return boards;
}

bool PlainRules::makesShape(const Sentence& ending, const Board& board, const QList<Hex>& cells,
                            int seat) const {
    const Places places(m_document, m_setup);
    const engine::Terms& terms = ending.terms;
    return std::any_of(cells.begin(), cells.end(), [&](Hex cell) {
        if (!holds(board, cell, ending.pieces, seat))
            return false;
        const HexSet group(groupAt(board, cell, [&](const Piece& piece) {
                               return isAmong(piece, ending.pieces, seat);
                           }).values());
        const auto touches = [&](const HexSet& part) { return !(part & group).isEmpty(); };
        if (terms.part == Part::Join)
            return touches(places.cellsOf(ending.place, seat)) &&
                   touches(places.cellsOf(ending.otherPlace, seat));
        if (const QList<HexSet> parts = places.partsOf(ending.place, seat); terms.part == Part::Touch)
            return std::count_if(parts.begin(), parts.end(), touches) >= terms.count;
        // A cell is enclosed when the group, less that cell, cuts it off from beyond the board.
        const HexSet plane = m_document.board.cells().grown();
        for (const Hex inside : terms.part == Part::Ring ? m_document.board.cells() : HexSet()) {
            if (!connectedPart((plane - group) | HexSet{inside}, inside).contains(plane.first()))
                return true;
        }
        for (int axis = 0; terms.part == Part::Row && axis < 3; ++axis) {
            QSet<Hex> row{cell};
            for (const int direction : {axis, axis + 3}) {
                for (Hex next = beside(cell, direction);
                     next != cell && holds(board, next, ending.pieces, seat); next = beside(next, direction))
                    row << next;
            }
            if (terms.admits(int(row.size())))
                return true;
        }
        return terms.part == Part::Group && terms.admits(int(group.size()));
    });
}

} // namespace hexfolio
