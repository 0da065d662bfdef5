#include "model/document/edits/seating.h"
#include "model/document/passability.h"
#include "model/drawing/paths.h"
#include "views/tools/setups/setup_tool.h"
#include "views/tools/setups/setup_tools.h"

namespace hexfolio {
namespace {

/// A click gives the picked player a starting cell, and a drag from it a forward direction.
class SeatTool : public SetupTool {
public:
    using SetupTool::SetupTool;

    void press(const Pointer& pointer) override {
        const Setup* setup = session().setup();
        if (!setup || !board().cells().contains(pointer.cell))
            return;
        const auto taken = std::find_if(setup->seats.begin(), setup->seats.end(),
                                        [&](const Seat& seat) { return seat.start == pointer.cell; });
        if (taken != setup->seats.end())
            session().pick([&](Picks& picks) { picks.seat = int(taken - setup->seats.begin()); });
        m_start = pointer.cell;
        m_forward = taken != setup->seats.end() ? taken->forward : headingToCentre(board(), pointer.cell);
    }

    void drag(const Pointer& pointer) override {
        if (m_start && pointer.cell != *m_start)
            m_forward = Heading::nearestTo(pointer.cell.q - m_start->q, pointer.cell.r - m_start->r);
    }

    void release(const Pointer&) override {
        if (const auto start = std::exchange(m_start, {}))
            session().check(session().model.edit(
                tr("Move Seat"), [&](Document& document) { return moveSeat(document, *start); }));
    }

    void cancel() override { m_start.reset(); }

    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        showSeats(overlay, true);
        const Layout layout = board().layout();
        if (m_start) {
            const QPointF centre = layout.centreOf(*m_start);
            overlay.outline({*m_start}, selectionColour, 0.3);
            overlay.line(
                linePath(centre, centre + unit(layout.centreOf(m_forward.step())) * 2 * layout.cell()),
                selectionColour);
        } else if (pointer) {
            overlay.outline(HexSet{pointer->cell} & board().cells(), hoverColour);
        }
    }

    QString hint() const override {
        return tr("Click the player’s starting cell · drag from it to point forward");
    }

private:
    Status moveSeat(Document& document, Hex start) const {
        Setup* setup = findToEdit(document.setups, session().picks().setup);
        const int own = session().picks().seat;
        if (!setup || own < 0)
            return Diagnostic{tr("Neutral pieces have no seat. Choose a player first.")};
        const QList<Isometry> maps =
            session().armies() == Armies::AllSeats ? seatMaps(document.board, *setup) : QList<Isometry>();
        const Passability passability(document.board);
        HexSet starts;
        for (qsizetype index = 0; index < setup->seats.size(); ++index) {
            Seat& seat = setup->seats[index];
            if (index == own || !maps.isEmpty()) {
                const Isometry map = index == own ? Isometry() : maps[own].inverse().then(maps[index]);
                seat = {seat.player, map(start), m_forward.mapped(map)};
                if (!passability.isOpen(seat.start))
                    return Diagnostic{tr("A player cannot start on a blocked cell.")};
            }
            if (starts.contains(seat.start))
                return Diagnostic{tr("Two players would start on the same cell.")};
            starts.insert(seat.start);
        }
        return {};
    }

    std::optional<Hex> m_start;
    Heading m_forward;
};

} // namespace

std::unique_ptr<Tool> seatTool(Session& session) {
    return std::make_unique<SeatTool>(session);
}

} // namespace hexfolio
