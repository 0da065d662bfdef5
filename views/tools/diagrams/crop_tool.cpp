#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/tools/diagrams/diagram_tools.h"

namespace hexfolio {
namespace {

class CropTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        m_awaitsEnd = pointer.isKeyboard && !m_from;
        if (!pointer.isKeyboard || !m_from)
            m_from = pointer.at;
    }

    void release(const Pointer& pointer) override {
        if (m_awaitsEnd || !m_from)
            return;
        const HexSet cells = cellsTo(pointer);
        m_from.reset();
        const bool isWhole = cells.size() < 2 || cells == board().cells();
        session().check(editDiagram(session(), isWhole ? tr("Show Whole Board") : tr("Crop"),
                                    [&](Diagram& diagram, Document&) {
                                        diagram.crop = isWhole ? HexSet() : cells;
                                        return Status();
                                    }));
        session().pick([](Picks& picks) { picks.tool = tools::play; });
    }

    void cancel() override { m_from.reset(); }

    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        const HexSet kept = m_from && pointer          ? cellsTo(*pointer)
                            : pickedDiagram(session()) ? pickedDiagram(session())->crop
                                                       : HexSet();
        if (!kept.isEmpty())
            overlay.tint(board().cells() - kept, black.withOpacity(0.55));
        overlay.outline(kept, selectionColour);
        if (pointer)
            overlay.outline(HexSet{pointer->cell} & board().cells(), hoverColour);
    }

    QString hint() const override {
        return tr("Drag a box around the cells to keep · click to show the whole board again");
    }

private:
    HexSet cellsTo(const Pointer& pointer) const {
        const double reach = 0.3 * layout().cell();
        return layout().cellsIn(
            QRectF(*m_from, pointer.at).normalized().adjusted(-reach, -reach, reach, reach), board().cells());
    }

    std::optional<QPointF> m_from;
    bool m_awaitsEnd = false;
};

} // namespace

std::unique_ptr<Tool> cropTool(Session& session) {
    return std::make_unique<CropTool>(session);
}

} // namespace hexfolio
