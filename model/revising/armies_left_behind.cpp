#include "model/base/translate.h"
#include "model/document/edits/relocation.h"
#include "model/document/passability.h"
#include "model/records/diagram_editing.h"
#include "model/revising/review.h"

#include <set>

namespace hexfolio {
namespace {

/// Works out where armies and home regions would be, had they gone with their seats.
class Carrier {
public:
    Carrier(const Document& edited, const Document& before)
        : m_edited(edited), m_before(before), m_passability(edited.board),
          m_newPlace(relocationBetween(before.board.plan, edited.board.plan)) {
        if (!m_newPlace)
            m_newPlace = [](Hex cell) { return cell; };
    }

    /// Returns nothing where no army's seat has moved.
    std::optional<Setup> carried(const Setup& setup) {
        const Setup* was = find(m_before.setups, setup.id);
        if (!was)
            return {};
        QMap<Id<Player>, Hex> shifts;
        for (const Seat& seat : setup.seats) {
            if (const qsizetype index = was->seatOf(seat.player); index >= 0) {
                shifts[seat.player] = seat.start - m_newPlace(was->seats[index].start);
                m_seatShifts.insert(was->seats[index].start, shifts[seat.player]);
            }
        }
        QList<Piece> pieces = was->pieces;
        // Pieces that stay where they are keep their cells against those that arrive.
        const auto firstMoved = std::stable_partition(pieces.begin(), pieces.end(), [&](const Piece& piece) {
            return shifts.value(piece.owner) == Hex();
        });
        if (firstMoved == pieces.end())
            return {};
        Setup moved = setup;
        moved.pieces.clear();
        std::set<std::pair<Hex, PieceKind::Level>> taken;
        for (Piece piece : std::as_const(pieces)) {
            const PieceKind* kind = find(m_edited.kinds, piece.kind);
            const Hex shift = shifts.value(piece.owner);
            piece.cell = m_newPlace(piece.cell) + shift;
            const bool fits = shift == Hex() ? m_edited.board.cells().contains(piece.cell)
                                             : m_passability.isOpen(piece.cell);
            if (kind && fits && taken.emplace(piece.cell, kind->level()).second)
                moved.pieces << piece;
            else if (shift != Hex())
                ++m_homeless;
        }
        std::sort(moved.pieces.begin(), moved.pieces.end());
        return moved;
    }

    /// A home region holds starting cells that all moved alike. Ask only after every setup was carried.
    std::optional<Region> carried(Region region) const {
        const Region* was = find(m_before.board.regions, region.id);
        std::set<Hex> shifts;
        for (auto seat = m_seatShifts.begin(); was && seat != m_seatShifts.end(); ++seat) {
            if (was->cells.contains(seat.key()))
                shifts.insert(*seat);
        }
        if (shifts.size() != 1 || *shifts.begin() == Hex())
            return {};
        region.cells = was->cells.mapped(m_newPlace).shifted(*shifts.begin()) & m_edited.board.cells();
        return region;
    }

    qint64 homeless() const { return m_homeless; }

private:
    const Document& m_edited;
    const Document& m_before;
    Passability m_passability;
    std::function<Hex(Hex)> m_newPlace;
    QHash<Hex, Hex> m_seatShifts;
    qint64 m_homeless = 0;
};

template <class Entry>
QList<Entry> allCarried(const QList<Entry>& entries, Carrier& carrier) {
    QList<Entry> moved;
    for (const Entry& entry : entries) {
        if (const std::optional<Entry> each = carrier.carried(entry))
            moved << *each;
    }
    return moved;
}

template <class Entry>
void replaceEntries(QList<Entry>& list, const QList<Entry>& replacements) {
    for (const Entry& entry : replacements) {
        if (Entry* old = findToEdit(list, entry.id))
            *old = entry;
    }
}

} // namespace

QList<Damage> armiesLeftBehind(const Document& edited, const Document& before) {
    if (edited.board.plan == before.board.plan)
        return {};
    Carrier carrier(edited, before);
    const QList<Setup> setups = allCarried(edited.setups, carrier);
    const QList<Region> regions = allCarried(edited.board.regions, carrier);
    QStringList left;
    if (!setups.isEmpty())
        left << tr("the armies of %1").arg(someOf(namesOf(setups)));
    if (!regions.isEmpty())
        left << (regions.size() == 1 ? tr("the region %1") : tr("the regions %1"))
                    .arg(someOf(namesOf(regions)));
    if (left.isEmpty())
        return {};
    QString notice = tr("The seats have moved without %1.").arg(left.join(tr(", and without ")));
    if (carrier.homeless() > 0)
        notice += ' ' + counted(carrier.homeless(), tr("Even carried along, %1 piece has no room."),
                                tr("Even carried along, %1 pieces have no room."));
    return {
        {notice, Repair{setups.isEmpty() ? tr("Carry Regions") : tr("Carry Armies"), [=](Document& document) {
                            const Document uncarried = document;
                            replaceEntries(document.setups, setups);
                            replaceEntries(document.board.regions, regions);
                            keepDiagramsPlayable(document, uncarried);
                        }}}};
}

} // namespace hexfolio
