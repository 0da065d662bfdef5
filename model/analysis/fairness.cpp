#include "model/analysis/fairness.h"

#include "model/base/typed_text.h"
#include "model/document/naming.h"
#include "model/document/pieces.h"

namespace hexfolio {
namespace {

constexpr qsizetype mostFindings = 12;

Finding difference(const QString& message, Hex cell) {
    return {.check = "fairness", .message = message, .cell = cell};
}

/// What one symmetry of the shape, which takes seats to seats, fails to match.
struct Mismatch {
    /// Where it takes the first seat.
    qsizetype firstSeatTo = 0;
    /// Pieces whose image is absent, and those absent images.
    QList<Piece> unmatched, missing;
    QList<Hex> cells;
    QList<qsizetype> seatsFacingOtherwise;

    qsizetype size() const { return unmatched.size() + cells.size() + seatsFacingOtherwise.size(); }
};

/// The cells that have more than their colour: terrain, a landmark, an objective, or something on an edge.
QList<Hex> unmatchedCells(const Board& board, const Isometry& map) {
    HexMap<int> landmarks;
    for (const Landmark& landmark : board.landmarks) {
        for (const Hex hex : landmark.cells)
            landmarks.set(hex, 1 + int(landmark.blocksMovement) + 2 * int(landmark.blocksSight));
    }
    const auto meaningOf = [&](Hex hex) {
        return std::tuple(board.painted.at(hex).terrain, landmarks.at(hex),
                          board.roleAt(hex) == Role::Objective);
    };
    const HexSet painted = board.painted.used();
    QList<Hex> cells;
    for (const Hex hex :
         (painted | landmarks.used() | HexSet(board.footprint().centreCells)) & board.cells()) {
        if (meaningOf(hex) != meaningOf(board.topology().wrapped(map(hex))))
            cells << hex;
    }
    for (const EdgeFeature feature : edgeFeatures) {
        for (const Edge edge : board.edgesWith(feature, painted)) {
            if (!board.carries(map(edge), feature))
                cells << (board.cells().contains(edge.owner()) ? edge.owner() : edge.other());
        }
    }
    return HexSet(cells).toList();
}

std::optional<Mismatch> mismatchUnder(const Isometry& map, const Document& document, const Setup& setup) {
    const auto imageOf = [&](Hex cell) { return document.board.topology().wrapped(map(cell)); };
    Mismatch mismatch;
    QList<qsizetype> seatTo;
    for (const Seat& seat : setup.seats) {
        const auto image = std::find_if(setup.seats.begin(), setup.seats.end(), [&](const Seat& other) {
            return other.start == imageOf(seat.start);
        });
        if (image == setup.seats.end())
            return {};
        if (image->forward != seat.forward.mapped(map))
            mismatch.seatsFacingOtherwise << seatTo.size();
        seatTo << image - setup.seats.begin();
    }
    mismatch.firstSeatTo = seatTo.first();
    for (const Piece& piece : setup.pieces) {
        const Piece image{imageOf(piece.cell), piece.kind,
                          piece.owner ? setup.seats[seatTo[setup.seatOf(piece.owner)]].player : piece.owner,
                          find(document.kinds, piece.kind)->hasFacing ? piece.facing.mapped(map)
                                                                      : piece.facing};
        if (!setup.has(image)) {
            mismatch.unmatched << piece;
            mismatch.missing << image;
        }
    }
    mismatch.cells = unmatchedCells(document.board, map);
    return mismatch;
}

/// Where sides are joined, a shift may lay the board on itself too, so any turn or mirror that keeps the wrap
/// is tried with each shift that takes the first seat to a seat.
QList<Isometry> symmetriesToTry(const Board& board, const QList<Seat>& seats) {
    const Topology& topology = board.topology();
    if (!topology.isWrapped())
        return board.footprint().symmetries;
    // With every side joined, only the holes can fail to match.
    const HexSet& telling = board.plan.wrap == Wrap::Both ? board.plan.removed : board.cells();
    QList<Isometry> maps;
    for (Isometry map : Isometry::all()) {
        if (!topology.isKeptBy(map))
            continue;
        const HexSet turned = map(telling);
        for (const Seat& seat : seats) {
            map.shift = seat.start - map.ofStep(seats.first().start);
            if (topology.wrappedCells(turned.shifted(map.shift)) == telling)
                maps << map;
        }
    }
    return maps;
}

/// The odd one out fails under every map, while each of its counterparts fails under just one.
class Tally {
public:
    void add(const Mismatch& mismatch) {
        count(m_unmatched, mismatch.unmatched);
        count(m_missing, mismatch.missing);
        count(m_cells, mismatch.cells);
        count(m_seats, mismatch.seatsFacingOtherwise);
    }

    QList<Finding> findings(const Document& document, const QList<Standing>& standings) const {
        const Naming naming(document.board);
        const auto unlikeness = [&](const Piece& one, const Piece& other) {
            return std::pair(one.kind != other.kind || one.owner != other.owner,
                             document.board.topology().distance(one.cell, other.cell));
        };
        const auto at = [&](Hex cell) { return withTrueMinus(naming.nameOf(cell)); };
        const int pieceVotes = std::max(mostVotes(m_unmatched), mostVotes(m_missing));
        QList<Piece> missing = leaders(m_missing, pieceVotes);
        QList<Finding> found;
        for (const Piece& piece : leaders(m_unmatched, pieceVotes).mid(0, mostFindings)) {
            const auto belongs =
                std::min_element(missing.begin(), missing.end(), [&](const Piece& a, const Piece& b) {
                    return unlikeness(piece, a) < unlikeness(piece, b);
                });
            const QString subject = tr("%1 on %2").arg(describe(document, piece), at(piece.cell));
            if (belongs == missing.end() || unlikeness(piece, *belongs).first) {
                found << difference(tr("%1 has no counterpart.").arg(subject), piece.cell);
                continue;
            }
            found << difference(belongs->cell == piece.cell
                                    ? tr("%1 faces another way than its counterparts.").arg(subject)
                                    : tr("%1 is out of place: to match the others it belongs on %2.")
                                          .arg(subject, at(belongs->cell)),
                                piece.cell);
            missing.erase(belongs);
        }
        for (const Piece& piece : found.size() < mostFindings ? missing.mid(0, mostFindings) : QList<Piece>())
            found << difference(tr("%1 is missing from %2.").arg(describe(document, piece), at(piece.cell)),
                                piece.cell);
        for (const qsizetype seat : leaders(m_seats, mostVotes(m_seats)))
            found << difference(
                tr("%1’s forward direction does not match the others’.").arg(standings[seat].name),
                standings[seat].seat.start);
        for (const Hex cell : leaders(m_cells, mostVotes(m_cells)).mid(0, mostFindings))
            found << difference(tr("The ground on %1 is not the same for every player.").arg(at(cell)), cell);
        return found;
    }

private:
    template <class Key>
    static void count(QMap<Key, int>& votes, const QList<Key>& keys) {
        for (const Key& key : keys)
            ++votes[key];
    }
    template <class Key>
    static int mostVotes(const QMap<Key, int>& votes) {
        return votes.isEmpty() ? 0 : *std::max_element(votes.begin(), votes.end());
    }
    template <class Key>
    static QList<Key> leaders(const QMap<Key, int>& votes, int most) {
        QList<Key> keys = votes.keys();
        keys.removeIf([&](const Key& key) { return 2 * votes[key] <= most; });
        return keys;
    }

    QMap<Piece, int> m_unmatched, m_missing;
    QMap<Hex, int> m_cells;
    QMap<qsizetype, int> m_seats;
};

QList<Finding> differingFigures(const Document& document, const QList<Standing>& standings) {
    QList<Finding> found;
    for (const FigureRow& row : figureTable(document, standings)) {
        if (!row.counts || !row.differs())
            continue;
        QStringList parts;
        qsizetype odd = 0;
        for (qsizetype seat = 0; seat < standings.size(); ++seat) {
            parts << standings[seat].name + ' ' + row.values[seat];
            odd = row.values.count(row.values[seat]) < row.values.count(row.values[odd]) ? seat : odd;
        }
        found << difference(row.label + ": " + parts.join(", ") + '.', standings[odd].seat.start);
    }
    return found;
}

} // namespace

void judgeFairness(const Document& document, const Setup& setup, Analysis& analysis) {
    const QList<Standing>& standings = analysis.standings;
    if (standings.size() < 2) {
        analysis.verdict = tr("There is nobody to compare: a setup needs two players to be fair or unfair.");
        return;
    }
    // The maps that match form a group, so reaching every seat from the first is reaching any from any.
    QList<std::optional<Mismatch>> best(standings.size());
    for (const Isometry& map : symmetriesToTry(document.board, setup.seats)) {
        const auto mismatch = mismatchUnder(map, document, setup);
        if (mismatch &&
            (!best[mismatch->firstSeatTo] || mismatch->size() < best[mismatch->firstSeatTo]->size()))
            best[mismatch->firstSeatTo] = mismatch;
    }
    const bool isWrapped = document.board.topology().isWrapped();
    const QString unlike = isWrapped ? tr("%1’s seat is not like %2’s: no shift, turn or mirror swaps them "
                                          "and keeps the board, its joined sides and the other seats.")
                                     : tr("%1’s seat is not like %2’s: no turn or mirror swaps them and "
                                          "keeps the board and the other seats.");
    const QString fair =
        isWrapped ? tr("Fair. Shifted, turned or mirrored, every player’s position is exactly every other’s.")
                  : tr("Fair. Turned or mirrored, every player’s position is exactly every other’s.");
    Tally tally;
    QList<Finding> unlikeSeats;
    for (qsizetype seat = 1; seat < standings.size(); ++seat) {
        analysis.isFair = analysis.isFair && best[seat] && best[seat]->size() == 0;
        if (best[seat])
            tally.add(*best[seat]);
        else
            unlikeSeats << difference(unlike.arg(standings[seat].name, standings[0].name),
                                      standings[seat].seat.start);
    }
    const QList<Finding> figures = differingFigures(document, standings);
    if (analysis.isFair) {
        analysis.verdict =
            figures.isEmpty()
                ? fair
                : tr("Fair in position, but some movement rule is one-sided, so the figures differ.");
        analysis.findings = figures;
        return;
    }
    analysis.verdict = unlikeSeats.isEmpty()
                           ? tr("Not fair. The seats are alike, but what stands around them differs.")
                           : tr("Not fair. The seats are not alike, whatever pieces the players have.");
    analysis.findings = unlikeSeats.isEmpty() ? tally.findings(document, standings) + figures
                                              : figures + unlikeSeats + tally.findings(document, standings);
}

} // namespace hexfolio
