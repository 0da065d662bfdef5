#include "model/rules/conflicts.h"

#include "model/base/translate.h"
#include "model/document/passability.h"
#include "model/engine/game.h"
#include "model/rules/places.h"
#include "model/rules/wording/words.h"

#include <bit>

namespace hexfolio {
namespace {

using engine::Part;

class ConflictSearch {
public:
    ConflictSearch(const Document& document, const Setup& setup)
        : m_document(document), m_setup(setup), m_places(document, setup), m_passability(document.board) {
        for (const Sentence& sentence : document.rules.sentences) {
            if (holdsIn(sentence, setup))
                m_sentences << sentence;
        }
    }

    QList<Finding> findings() const {
        QList<Finding> found;
        for (const Sentence& sentence : m_document.rules.sentences) {
            if (sentence.isOn && sentence.setups.contains(Id<Setup>()))
                found << Finding{
                    Finding::Level::Warning,
                    "missing",
                    tr("It is limited to a setup that has been deleted. Choose its setups again."),
                    {},
                    {},
                    sentence.id};
        }
        for (qsizetype index = 0; index < m_sentences.size(); ++index) {
            const Sentence& sentence = m_sentences[index];
            if (const QString error = errorIn(sentence); !error.isEmpty())
                found << Finding{Finding::Level::Error, "conflict", error, {}, {}, sentence.id};
            for (const QString& doubt :
                 {clashWithEarlier(index), lackOfPieces(sentence), lackOfSentences(sentence)}) {
                if (!doubt.isEmpty())
                    found << Finding{Finding::Level::Warning, "conflict", doubt, {}, {}, sentence.id};
            }
        }
        return found;
    }

private:
    template <class Test>
    bool any(Test test) const {
        return std::any_of(m_sentences.begin(), m_sentences.end(),
                           [&](const Sentence& each) { return test(each.terms); });
    }
    bool has(Part part) const {
        return any([part](const engine::Terms& terms) { return terms.part == part; });
    }
    template <class Test>
    bool anyMove(const PieceChoice& pieces, Test test) const {
        return std::any_of(m_document.kinds.begin(), m_document.kinds.end(), [&](const PieceKind& kind) {
            return kind.role == PieceKind::Role::Unit &&
                   (pieces.kinds.isEmpty() || pieces.kinds.contains(kind.id)) &&
                   std::any_of(kind.moves.begin(), kind.moves.end(),
                               [&](const MoveRule& move) { return !move.offsets.isEmpty() && test(move); });
        });
    }

    QString errorIn(Sentence sentence) const {
        const engine::Terms terms = sentence.terms;
        if (terms.part == Part::Ring && m_document.board.topology().isWrapped())
            return tr("A board with joined sides has no outside, so a ring cannot be told from a chain.");
        if (terms.part == Part::Promotion && sentence.others.kinds.isEmpty())
            return tr("Choose what the piece becomes.");
        for (const Word& word : wordsOf(sentence, m_document)) {
            const auto* pieces = word.applies ? std::get_if<PiecesSlot>(&word.slot) : nullptr;
            const auto* place = word.applies ? std::get_if<PlaceSlot>(&word.slot) : nullptr;
            if (QString error = pieces  ? errorIn(*pieces->choice)
                                : place ? errorIn(*place->choice, terms)
                                        : QString();
                !error.isEmpty())
                return error;
        }
        return {};
    }

    QString errorIn(const PieceChoice& pieces) const {
        for (const Id<PieceKind> id : pieces.kinds) {
            const PieceKind* kind = find(m_document.kinds, id);
            if (!kind)
                return tr("A piece that it names is missing from this document. Choose another.");
            if (kind->level() != PieceKind::Level::Solid)
                return tr("%1 is neither a unit nor an obstacle, and rules can speak only of those.")
                    .arg(kind->name);
        }
        return {};
    }

    QString errorIn(const PlaceChoice& place, const engine::Terms& terms) const {
        using enum PlaceChoice::Kind;
        if ((place.kind == Terrain && !place.terrain) || (place.kind == Region && !place.region) ||
            (place.isZone() && !place.zone))
            return tr("A place that it names is missing from this document. Choose another.");
        const QString name = nounFor(place, PlaceForm::Whole, m_document);
        for (qsizetype seat = 0; seat < m_setup.seats.size(); ++seat) {
            if ((terms.seats >> seat & 1) == 0)
                continue;
            const HexSet cells = m_places.cellsOf(place, seat);
            if (isOnOutline(place) && liesOnSeam(place, seat))
                return tr("It speaks of %1, but the board’s sides are joined there.").arg(name);
            // A board can be too small to have sides between its corners, and that spoils nothing.
            if (cells.isEmpty() && !isOnOutline(place))
                return place.kind == Objective
                           ? tr("The board has no objective. Choose “the centre”, or paint one in the Board "
                                "workspace.")
                           : tr("For %1, %2 has no cells. Paint some.")
                                 .arg(find(m_document.players, m_setup.seats[seat].player)->name, name);
            if (!cells.isEmpty() && terms.part != Part::Restriction &&
                std::none_of(cells.begin(), cells.end(),
                             [this](Hex hex) { return m_passability.isOpen(hex); }))
                return blocked(name, cells.first());
            if (terms.part == Part::Touch && m_places.partsOf(place, seat).size() > engine::mostPlaceParts)
                return tr("The place has more than %1 separate parts, which is the limit.")
                    .arg(engine::mostPlaceParts);
        }
        return {};
    }

    QString blocked(const QString& place, Hex cell) const {
        return tr("No piece can reach %1, because “%2” blocks movement. Switch that off in the Board "
                  "workspace.")
            .arg(place, blockerOf(cell, m_document.board));
    }

    bool liesOnSeam(const PlaceChoice& place, qsizetype seat) const {
        const Board& board = m_document.board;
        const QList<HexSet> sides = board.plan.shape.sides(board.plan.orientation);
        const QList<HexSet> parts = m_places.partsOf(place, seat);
        const HexSet corners(board.footprint().corners);
        for (qsizetype side = 0; board.topology().isWrapped() && side < sides.size(); ++side) {
            // A side that is not joined may end in a joined one, so its ends do not count.
            for (const HexSet& part : board.topology().joinsSide(int(side)) ? parts : QList<HexSet>()) {
                if (!(part & sides[side]).isEmpty() &&
                    (part.size() == 1 || !((part - corners) & sides[side]).isEmpty()))
                    return true;
            }
        }
        return false;
    }

    QString clashWithEarlier(qsizetype index) const {
        const Sentence& sentence = m_sentences[index];
        const engine::Terms& terms = sentence.terms;
        const bool isSingular =
            terms.part == Part::TurnLength || terms.part == Part::Pass || terms.part == Part::MustCapture;
        for (Sentence earlier : m_sentences.first(index)) {
            if (earlier.terms.part != terms.part || earlier.terms.turns != terms.turns ||
                (terms.seats & ~earlier.terms.seats) != 0)
                continue;
            const QString text = textOf(earlier, m_document);
            earlier.id = sentence.id;
            earlier.setups = sentence.setups;
            earlier.terms.seats = terms.seats;
            if (earlier == sentence && terms.lead == engine::Lead::Or && terms.part != Part::Reserve)
                return tr("An earlier sentence says the same.");
            earlier.terms.outcome = terms.outcome;
            earlier.terms.sharePercent = terms.sharePercent;
            earlier.terms.piecesLeave = terms.piecesLeave;
            earlier.terms.fate = terms.fate;
            const bool isLongerRow = (terms.part == Part::Row || terms.part == Part::Group) &&
                                     earlier.terms.comparison == engine::Comparison::AtLeast &&
                                     terms.comparison != engine::Comparison::AtMost &&
                                     earlier.terms.count < terms.count && earlier.pieces == sentence.pieces;
            if (isSingular || isLongerRow || (earlier == sentence && terms.part >= Part::Landing))
                return tr("It can never apply, because “%1” comes first. Move it up, or change one of them.")
                    .arg(text);
        }
        return {};
    }

    QString lackOfPieces(const Sentence& sentence) const {
        const auto captures = [&](bool hops) {
            return anyMove(sentence.pieces, [hops](const MoveRule& move) {
                return engine::isHop(move.gait) == hops && move.use != MoveRule::Use::MoveOnly;
            });
        };
        switch (sentence.terms.part) {
        case Part::Move:
            return anyMove(sentence.pieces, [](const MoveRule&) { return true; })
                       ? QString()
                       : tr("None of these pieces has a way to move. Give them one in Setups, under Moves.");
        case Part::Landing:
        case Part::EnPassant:
            return captures(false) ? QString()
                                   : tr("None of these pieces has a step, leap or ride that captures. Give "
                                        "them one in Setups, under Moves.");
        case Part::Hopping:
            return captures(true) ? QString()
                                  : tr("None of these pieces has a hop that captures. Give them one in "
                                       "Setups, under Moves.");
        case Part::HomeCells:
            return anyMove(sentence.pieces, [](const MoveRule& move) { return move.fromStartOnly; })
                       ? QString()
                       : tr("None of these pieces has a move that is only for its home cells.");
        case Part::Swap:
            return m_setup.seats.size() == 2
                       ? QString()
                       : tr("A swap is between two players, so it is not offered in this setup.");
        case Part::Team:
            return m_places.teamOf(0) + 1 == 1 << m_setup.seats.size()
                       ? tr("Everyone is in the same team, so there are no rivals.")
                   : std::popcount(unsigned(sentence.terms.team & ((1U << m_setup.seats.size()) - 1))) < 2
                       ? tr("In this setup, fewer than two of these seats are taken.")
                       : QString();
        default:
            return {};
        }
    }

    QString lackOfSentences(const Sentence& sentence) const {
        using engine::Terms;
        const Terms& terms = sentence.terms;
        const auto fillsReserve = [](const Terms& each) {
            return each.part == Part::Reserve || each.fate >= engine::Fate::ToCaptorsReserve;
        };
        const auto putsOut = [](const Terms& each) {
            return engine::isEnding(each.part) && each.outcome == engine::Outcome::Out;
        };
        const bool canCapture = any([](const Terms& each) {
            return each.part == Part::Remove || (each.part >= Part::Landing && each.part <= Part::EnPassant);
        });
        if (terms.fromReserve && !any(fillsReserve))
            return tr("Nothing puts pieces in a reserve. Add the sentence “A reserve”.");
        if (fillsReserve(terms) && !any([](const Terms& each) { return each.fromReserve; }))
            return tr("No sentence places pieces from a reserve, so they stay there.");
        if ((terms.part == Part::Landing || terms.part == Part::PushingOff) &&
            terms.fate == engine::Fate::ChangesSides)
            return tr("A piece that has lost its cell cannot change sides on it, so it leaves the board.");
        if ((terms.part == Part::Landing || terms.part == Part::Hopping || terms.part == Part::EnPassant) &&
            !has(Part::Move))
            return tr("No sentence lets a piece move, so this never happens.");
        if (terms.part == Part::PushingOff && !any([](const Terms& each) { return each.pushes; }))
            return tr("No sentence lets a line push. Add “Move a line of pieces”.");
        if (terms.part == Part::Promotion && sentence.others.kinds.size() > 1 && has(Part::MoveLine))
            return tr("A piece that arrives in a line has no choice, and becomes the first of these.");
        if (!canCapture && (terms.part == Part::MustCapture || terms.part == Part::RoyalSafety ||
                            terms.part == Part::Captured || terms.part == Part::Lost))
            return tr("No sentence says how pieces are captured.");
        if (terms.part == Part::AllPass && !has(Part::Pass))
            return tr("No sentence lets a player pass.");
        if (terms.part == Part::LastLeft && !any(putsOut))
            return tr("No sentence puts a player out.");
        if (putsOut(terms) && !has(Part::LastLeft))
            return tr("Nothing says that the last player wins. Add “Last player left”.");
        return {};
    }

    const Document& m_document;
    const Setup& m_setup;
    Places m_places;
    Passability m_passability;
    QList<Sentence> m_sentences;
};

} // namespace

QList<Finding> conflictsIn(const Document& document, const Setup& setup) {
    return ConflictSearch(document, setup).findings();
}

} // namespace hexfolio
