#include "model/drawing/paths.h"
#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/tools/diagrams/diagram_tools.h"

namespace hexfolio {
namespace {

class SelectMarkTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        const Mark* picked = pickedMark(session());
        m_handle = picked && !pointer.isKeyboard ? handlesOf(*picked).indexOf(pointer.cell) : -1;
        const Id<Mark> id = m_handle >= 0 ? picked->id : markUnder(pointer);
        m_wasPicked = id == diagramPicks(session()).mark;
        session().pick([id](Picks& picks) { diagramPicks(picks).mark = id; });
        if (const Mark* mark = pickedMark(session())) {
            m_taken = *mark;
            m_from = pointer.cell;
            session().model.beginGesture();
        }
    }

    void drag(const Pointer& pointer) override {
        if (!m_taken)
            return;
        Mark moved = *m_taken;
        const Hex by = pointer.cell - m_from;
        if (m_handle >= 0)
            moved.path[m_handle] = pointer.cell;
        else if (moved.kind == Mark::Kind::Callout)
            moved.path[1] = moved.path[1] + by;
        else
            moved.relocate([by](Hex cell) { return cell + by; });
        if (!moved.isWhole() || !(moved.cells() - board().cells()).isEmpty())
            return;
        session().check(editDiagram(session(), tr("Move Mark"), [&](Diagram& diagram, Document&) {
            if (Mark* mark = findToEdit(diagram.marks, moved.id))
                *mark = moved;
            return Status();
        }));
    }

    void release(const Pointer&) override {
        session().model.endGesture();
        const std::optional<Mark> taken = std::exchange(m_taken, {});
        const bool hasText =
            taken && (taken->kind == Mark::Kind::Label || taken->kind == Mark::Kind::Callout);
        if (hasText && m_wasPicked && pickedMark(session()) && *pickedMark(session()) == *taken)
            emit session().markTextWanted(taken -> id);
    }

    void cancel() override {
        m_taken.reset();
        session().model.cancelGesture();
    }

    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        const Id<Mark> hovered = pointer && !m_taken ? markUnder(*pointer) : Id<Mark>();
        const auto composer = session().composer();
        for (const DrawnMark& drawn : composer->marks()) {
            if (drawn.id && drawn.id == hovered && drawn.id != diagramPicks(session()).mark)
                overlay.line(drawn.grip.simplified(), hoverColour, true);
        }
        for (const Hex handle : pickedMark(session()) ? handlesOf(*pickedMark(session())) : QList<Hex>())
            overlay.dot(layout().centreOf(handle), selectionColour);
        if (pointer && pointer->isKeyboard)
            overlay.outline({pointer->cell}, hoverColour);
    }

    QString hint() const override {
        return tr("Click a mark to select it · drag it, or one of its ends · click text again to change it · "
                  "Del deletes");
    }

private:
    /// The first cells of its path, which can be dragged one by one.
    static QList<Hex> handlesOf(const Mark& mark) {
        return mark.path.mid(0, mark.kind == Mark::Kind::Arrow     ? -1
                                : mark.kind == Mark::Kind::Callout ? 1
                                                                   : 0);
    }

    Id<Mark> markUnder(const Pointer& pointer) const {
        const auto composer = session().composer();
        const QList<DrawnMark>& marks = composer->marks();
        const QRectF near = boxAround(
            pointer.at, QSizeF(1, 1) * (pointer.isKeyboard ? 0.8 * layout().cell() : 4 * pointer.pixel));
        const auto found = std::find_if(marks.rbegin(), marks.rend(), [&](const DrawnMark& drawn) {
            return drawn.id && drawn.grip.intersects(near);
        });
        return found == marks.rend() ? Id<Mark>() : found->id;
    }

    std::optional<Mark> m_taken;
    Hex m_from;
    qsizetype m_handle = -1;
    bool m_wasPicked = false;
};

} // namespace

std::unique_ptr<Tool> selectMarkTool(Session& session) {
    return std::make_unique<SelectMarkTool>(session);
}

} // namespace hexfolio
