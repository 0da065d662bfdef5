#include "model/document/edits/settle_rules.h"
#include "views/tools/rules/rules_commands.h"
#include "views/tools/rules/rules_picks.h"
#include "views/tools/rules/rules_tools.h"
#include "views/tools/setups/setup_tool.h"

namespace hexfolio {
namespace {

/// This paints the picked zone. A stroke that begins on the zone rubs it out.
class ZoneTool : public SetupTool {
public:
    using SetupTool::SetupTool;

    void press(const Pointer& pointer) override {
        if (!session().setup() || session().setup()->seats.isEmpty())
            return emit session().refused(tr("Add a sentence first. A zone is a place that sentences name."));
        session().model.beginGesture();
        if (!zone())
            addZone(session(), false);
        m_erases = pointer.modifiers.testFlag(Qt::ShiftModifier) || cellsOf(seat()).contains(pointer.cell);
        m_last = pointer.cell;
        drag(pointer);
    }

    void drag(const Pointer& pointer) override {
        if (!m_last || !zone())
            return;
        const HexSet cells(std::exchange(*m_last, pointer.cell).lineTo(pointer.cell));
        const RulesPicks& own = rulesPicks(session());
        session().check(session().model.edit(tr("Paint Zone"), [&](Document& edited) {
            paintZone(edited, own.zone, *session().setup(), seat(), cells, m_erases, own.paintsAllSeats);
        }));
    }

    void release(const Pointer&) override {
        if (std::exchange(m_last, {}))
            session().model.endGesture();
    }

    void cancel() override {
        if (std::exchange(m_last, {}))
            session().model.cancelGesture();
    }

    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        const QList<Seat> seats = session().setup() ? session().setup()->seats : QList<Seat>();
        for (qsizetype other = 0; zone() && !zone()->isShared && other < seats.size(); ++other) {
            if (other != seat())
                overlay.outline(cellsOf(other), find(document().players, seats[other].player)->colour, 0.35);
        }
        overlay.outline(cellsOf(seat()), selectionColour, 0.4);
        showSeats(overlay, false);
        if (pointer && board().cells().contains(pointer->cell))
            overlay.outline({pointer->cell}, hoverColour);
    }

    QString hint() const override {
        return tr("Click or drag to paint the zone · begin on it to rub it out · Esc goes back to the game");
    }

    Fields options(Picks& picks) override {
        const QList<Zone> zones = document().rules.zones;
        ChoiceField chosen{{},
                           int(std::max<qsizetype>(0, indexOf(zones, rulesPicks(picks).zone))),
                           [&picks, zones](int index) { rulesPicks(picks).zone = zones.value(index).id; }};
        for (const Zone& each : zones)
            chosen.choices << Choice{QString::number(each.id.number), each.name};
        if (zones.isEmpty())
            chosen.choices << Choice{"new", tr("A new zone")};
        ChoiceField seats{{}, std::max(0, picks.seat), [&picks](int index) { picks.seat = index; }};
        seats.choices = std::get<ChoiceField>(playerField(picks).access).choices.mid(1);
        const bool isBySeat = !seats.choices.isEmpty() && !(zone() && zone()->isShared);
        if (seats.choices.isEmpty())
            seats.choices << Choice{"none", tr("None yet")};
        return {{"zone", tr("Zone"), chosen},
                {"player", tr("For"), seats, isBySeat},
                {"all_seats", tr("Once for all seats"), SwitchField{&rulesPicks(picks).paintsAllSeats},
                 isBySeat, tr("Paints the like cells for every other seat too")}};
    }

private:
    const Zone* zone() const { return find(document().rules.zones, rulesPicks(session()).zone); }
    qsizetype seat() const { return std::max(0, session().picks().seat); }

    HexSet cellsOf(qsizetype whose) const {
        if (!zone() || !session().setup())
            return {};
        return zone()->isShared ? zone()->cells
                                : zone()->cellsBySeat.value(session().setup()->seats.value(whose).start);
    }

    std::optional<Hex> m_last;
    bool m_erases = false;
};

} // namespace

std::unique_ptr<Tool> zoneTool(Session& session) {
    return std::make_unique<ZoneTool>(session);
}

} // namespace hexfolio
