#include "model/base/translate.h"
#include "model/document/naming.h"
#include "model/document/written_names.h"
#include "model/rules/compiled_game.h"
#include "model/rules/conflicts.h"
#include "model/rules/movement.h"
#include "model/rules/places.h"
#include "model/rules/wording/parts.h"

#include <QLocale>

#include <bit>

// This turns a document's board, kinds and sentences into the engine's tables.

namespace hexfolio {
namespace {

/// These are the sets of parts that lie as the sentence asks, where the parts go round in a circle.
std::vector<std::uint16_t> combinationsOf(int parts, const engine::Terms& terms) {
    // No chain touches every bit, so a sentence that no set satisfies is never met.
    std::vector<std::uint16_t> sets{0xffff};
    for (unsigned set = 0; set < 1U << parts; ++set) {
        const auto turned = [&](int by) { return (set << by | set >> (parts - by)) & ((1U << parts) - 1); };
        const bool liesRight = terms.spacing == engine::Spacing::NotAdjacent
                                   ? parts > 0 && (set & turned(1)) == 0
                                   : parts % 2 == 0 && turned(parts / 2) == set;
        if (liesRight && std::popcount(set) == terms.count)
            sets.push_back(std::uint16_t(set));
    }
    return sets;
}

class Compiler {
public:
    Compiler(const Document& document, const Setup& setup, CompiledGame& compiled)
        : m_document(document), m_board(document.board), m_setup(setup), m_compiled(compiled),
          m_game(compiled.game), m_passability(document.board), m_places(document, setup) {}

    void compile() {
        addCells();
        addSeats();
        for (const Id<PieceKind> kind : std::as_const(m_compiled.kinds))
            addKind(*find(m_document.kinds, kind));
        for (qsizetype index = 0; index < m_compiled.sentences.size(); ++index)
            addRule(index);
        addHomes();
    }

private:
    void addCells() {
        const Naming naming(m_board);
        const Isometry mirror = swapMirrorOf(m_board);
        m_game.cellCount = engine::Cell(m_compiled.cells.size());
        for (const Hex hex : std::as_const(m_compiled.cells)) {
            std::array<engine::Cell, 6> around{}, adjacent{};
            for (int side = 0; side < 6; ++side) {
                around[side] = m_compiled.numberOf(m_board.topology().neighbour(hex, side));
                adjacent[side] =
                    m_passability.has(hex, side, EdgeFeature::Wall) ? m_game.offBoard() : around[side];
            }
            m_game.around.push_back(around);
            m_game.adjacent.push_back(adjacent);
            m_game.cellNames.push_back(naming.notation().format(hex).toStdString());
            m_game.swapped.push_back(m_compiled.numberOf(mirror(hex)));
            m_game.swapsSides =
                m_game.swapsSides || m_passability.isOpen(hex) != m_passability.isOpen(mirror(hex));
        }
    }

    void addSeats() {
        m_game.seatCount = engine::Seat(m_setup.seats.size());
        m_game.placesByCell = m_document.kinds.size() == 1;
        m_game.swapsSides = m_game.swapsSides || !m_setup.pieces.isEmpty();
        for (int seat = 0; seat < m_game.seatCount; ++seat) {
            const Heading forward = m_setup.seats[seat].forward;
            m_game.forward[seat] =
                std::uint8_t(floorMod(forward.turnsFromUp(), 6) | (forward.isDiagonal() ? 8 : 0));
            m_game.team[seat] = m_places.teamOf(seat);
            const QString name = find(m_document.players, m_setup.seats[seat].player)->name.simplified();
            m_game.seatNames.push_back(name.toStdString());
        }
    }

    std::uint32_t rowOf(FacedMove::Stride stride) {
        if (const auto known = m_rows.constFind(stride); known != m_rows.constEnd())
            return *known;
        const auto row = std::uint32_t(m_game.steps.size());
        for (const Hex hex : std::as_const(m_compiled.cells)) {
            const auto next = cellAfter(hex, stride, m_board, m_passability);
            m_game.steps.push_back(next ? m_compiled.numberOf(*next) : m_game.offBoard());
        }
        m_rows.insert(stride, row);
        return row;
    }

    void addKind(const PieceKind& kind) {
        engine::Kind& made = m_game.kinds.emplace_back();
        made.name = writtenName(kind, m_document).toStdString();
        made.turns = kind.hasFacing;
        made.homes.resize(m_game.cellCount);
        for (const MoveRule& rule : kind.role == PieceKind::Role::Unit ? kind.moves : QList<MoveRule>()) {
            made.turns = made.turns || rule.isRelative;
            for (int facing = 0; facing < 6; ++facing) {
                engine::KindMove move{rule.gait, rule.use, rule.range, rule.fromStartOnly};
                for (const FacedMove::Stride stride : FacedMove(rule, facing).steps)
                    move.steps.push_back(rowOf(stride));
                made.movesByFacing[facing].push_back(std::move(move));
            }
        }
    }

    engine::Codes codesOf(const PieceChoice& pieces, engine::Seat seat) const {
        using enum PieceChoice::Whose;
        engine::Codes codes;
        m_game.forEachCode(engine::Codes().set(), [&](engine::Code code) {
            const Id<PieceKind> kind = m_compiled.kinds[engine::kindOf(code)];
            const engine::Seat owner = engine::ownerOf(code);
            const bool isFriend = (m_game.team[seat] & engine::only(owner)) != 0;
            const bool isWhose = pieces.whose == Yours     ? owner == seat
                                 : pieces.whose == Team    ? isFriend
                                 : pieces.whose == Rivals  ? !isFriend && owner != engine::neutral
                                 : pieces.whose == Neutral ? owner == engine::neutral
                                                           : pieces.whose == Anyones || !isFriend;
            codes[code] = isWhose && (pieces.kinds.isEmpty()
                                          ? find(m_document.kinds, kind)->role == PieceKind::Role::Unit
                                          : pieces.kinds.contains(kind));
        });
        return codes;
    }

    engine::Place placeOf(const QList<HexSet>& parts) const {
        engine::Place place{{}, std::vector<std::uint16_t>(m_game.cellCount)};
        for (qsizetype part = 0; part < parts.size(); ++part) {
            for (const Hex hex : parts[part]) {
                if (m_passability.isOpen(hex))
                    place.parts[m_compiled.numberOf(hex)] |= 1U << part;
            }
        }
        for (engine::Cell cell = 0; cell < m_game.cellCount; ++cell) {
            if (place.parts[cell] != 0)
                place.cells.push_back(cell);
        }
        return place;
    }

    void addRule(qsizetype index) {
        using engine::Part;
        const Sentence& sentence = m_compiled.sentences[index];
        const Part part = sentence.terms.part;
        if (part == Part::Swap && m_game.seatCount != 2)
            return;
        engine::Rule rule{sentence.terms, std::uint16_t(index)};
        for (engine::Seat seat = 0; seat < m_game.seatCount; ++seat) {
            rule.pieces[seat] = codesOf(sentence.pieces, seat);
            rule.others[seat] = codesOf(sentence.others, seat);
            QList<HexSet> parts = part == Part::Touch
                                      ? m_places.partsOf(sentence.place, seat).mid(0, engine::mostPlaceParts)
                                      : QList{m_places.cellsOf(sentence.place, seat)};
            if (part == Part::Join) {
                parts << m_places.cellsOf(sentence.otherPlace, seat);
                rule.count = 2;
            }
            if (part == Part::Touch && rule.spacing != engine::Spacing::Any && seat == 0)
                rule.combinations = combinationsOf(int(parts.size()), rule);
            rule.place[seat] = placeOf(parts);
        }
        if (m_game.seatCount == 2)
            m_game.swapsSides = m_game.swapsSides || !isAlikeAfterSwap(rule);
        (engine::isAction(part)   ? m_game.actions
         : engine::isEnding(part) ? m_game.endings
                                  : m_game.otherRules[std::size_t(part)])
            .push_back(std::move(rule));
    }

    /// Swapping the pieces is the same as swapping sides only where the mirror exchanges what the seats aim
    /// for.
    bool isAlikeAfterSwap(const engine::Rule& rule) const {
        const std::vector<engine::Cell>& cells = rule.place[0].cells;
        return (rule.seats & 3) % 3 == 0 && cells.size() == rule.place[1].cells.size() &&
               std::all_of(cells.begin(), cells.end(),
                           [&](engine::Cell cell) { return rule.place[1].parts[m_game.swapped[cell]] != 0; });
    }

    void addHomes() {
        const Setup* origin = find(m_document.setups, m_setup.play.origin);
        for (const Piece& piece : (origin ? *origin : m_setup).pieces) {
            if (const engine::Code code = m_compiled.codeOf(piece.kind, piece.owner); engine::isPiece(code))
                m_game.kinds[engine::kindOf(code)].homes[m_compiled.numberOf(piece.cell)] |=
                    engine::only(engine::ownerOf(code));
        }
        for (const engine::Rule& rule : m_game.rulesOf(engine::Part::HomeCells)) {
            m_game.forEachCode(rule.pieces[0], [&](engine::Code code) {
                const engine::Seat seat = engine::ownerOf(code);
                if ((rule.seats & engine::only(seat)) == 0)
                    return;
                std::vector<std::uint8_t>& homes = m_game.kinds[engine::kindOf(code)].homes;
                for (engine::Cell cell = 0; cell < m_game.cellCount; ++cell)
                    homes[cell] = (homes[cell] & ~engine::only(seat)) |
                                  (rule.place[seat].parts[cell] != 0 ? engine::only(seat) : 0);
            });
        }
    }

    const Document& m_document;
    const Board& m_board;
    const Setup& m_setup;
    CompiledGame& m_compiled;
    engine::Game& m_game;
    Passability m_passability;
    Places m_places;
    QMap<FacedMove::Stride, std::uint32_t> m_rows;
};

} // namespace

bool hasRules(const Document& document) {
    return std::any_of(document.rules.sentences.begin(), document.rules.sentences.end(),
                       [](const Sentence& sentence) { return sentence.isOn; });
}

QList<Sentence> defaultSentences(const Document& document) {
    using engine::Part;
    const bool moves = std::any_of(document.kinds.begin(), document.kinds.end(),
                                   [](const PieceKind& kind) { return !kind.moves.isEmpty(); });
    if (!moves)
        return {partOf(Part::Place).usual, partOf(Part::Swap).usual};
    QList<Sentence> sentences{partOf(Part::Move).usual, partOf(Part::Landing).usual,
                              partOf(Part::Hopping).usual};
    sentences[1].others.whose = sentences[2].others.whose = PieceChoice::Whose::NotYours;
    for (const PieceKind& kind : document.kinds) {
        if (!kind.isImplied)
            continue;
        sentences << partOf(Part::EnPassant).usual;
        sentences.last().pieces.kinds = sentences.last().others.kinds = {kind.id};
    }
    return sentences;
}

Isometry swapMirrorOf(const Board& board) {
    // On a Hex board the players own different sides, which the long diagonal exchanges.
    const HexBox box = board.cells().box();
    const Isometry mirror = Isometry::mirror(1);
    const Hex corner{box.qMin, box.rMin};
    const Isometry diagonal{mirror.turns, true, corner - mirror(corner)};
    return board.plan.shape.kind == Shape::Kind::Rhombus && diagonal(board.cells()) == board.cells()
               ? diagonal
               : Isometry();
}

Result<CompiledGame> compileGame(const Document& document, const Setup& setup) {
    if (const qint64 cells = document.board.cells().size(); cells > engine::mostCells)
        return Diagnostic{tr("The rules can be played on up to %1 cells, and this board has %2.")
                              .arg(QLocale().toString(engine::mostCells), QLocale().toString(cells))};
    if (setup.seats.isEmpty())
        return Diagnostic{tr("Nobody has a seat. Add players in the Setups workspace.")};
    CompiledGame compiled{.cells = document.board.cells().toList()};
    for (const PieceKind& kind : document.kinds) {
        if (kind.level() == PieceKind::Level::Solid)
            compiled.kinds << kind.id;
    }
    if (compiled.kinds.size() > engine::mostKinds)
        return Diagnostic{
            tr("The rules can be played with up to %1 kinds of unit and obstacle, and there are %2.")
                .arg(engine::mostKinds)
                .arg(compiled.kinds.size())};
    for (const Seat& seat : setup.seats)
        compiled.players << seat.player;
    compiled.conflicts = conflictsIn(document, setup);
    compiled.sentences = hasRules(document) ? document.rules.sentences : defaultSentences(document);
    compiled.sentences.removeIf([&](const Sentence& sentence) {
        return !holdsIn(sentence, setup) ||
               std::any_of(
                   compiled.conflicts.cbegin(), compiled.conflicts.cend(), [&](const Finding& finding) {
                       return finding.sentence == sentence.id && finding.level == Finding::Level::Error;
                   });
    });
    Compiler(document, setup, compiled).compile();
    return compiled;
}

} // namespace hexfolio
