#include "views/tools/measure_tool.h"

#include "model/analysis/pins.h"
#include "model/drawing/marks/ways.h"
#include "model/editing/latest_task.h"
#include "views/tools/diagrams/mark_tool.h"

namespace hexfolio {
namespace {

class MeasureTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        m_ends.reset();
        if (const Hex cell = cellUnder(pointer); board().cells().contains(cell))
            m_ends = {cell, cell};
    }

    void drag(const Pointer& pointer) override {
        const Hex cell = cellUnder(pointer);
        if (!m_ends || !board().cells().contains(cell))
            return;
        m_ends->second = cell;
        if (isAboutArea() && m_ends->first != cell)
            m_reach = std::min(board().topology().distance(m_ends->first, cell), Pin::longestReach);
    }

    void cancel() override {
        m_ends.reset();
        m_search.cancel();
    }

    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        if (pointer)
            overlay.outline(HexSet{cellUnder(*pointer)} & board().cells(), hoverColour);
        const Measurement& result = measurement();
        if (result.cells.isEmpty())
            return;
        overlay.tint(result.hidden, black.withOpacity(0.45));
        overlay.outline(result.cells, measureColour, 0.3);
        const Layout layout = this->layout();
        overlay.line(pathAlong(QList{m_ends->first} + result.route, session().composer()->document().board,
                               0.4 * layout.cell()),
                     measureColour);
        overlay.dot(layout.centreOf(m_ends->first), measureColour);
        if (!isAboutArea())
            overlay.dot(layout.centreOf(m_ends->second),
                        result.route.isEmpty() ? removalColour : measureColour);
    }

    QString hint() const override {
        return isAboutArea() ? tr("Click a cell, or drag from it to set the reach · Esc clears")
                             : tr("Drag from one cell to another · Esc clears");
    }

    QString reading() const override { return measurement().text; }

    QList<Mark> asMarks() const override {
        const Measurement& result = measurement();
        return m_ends ? pinnedMarks(
                            {pinKindOf(m_mode), m_ends->first, m_reach, m_countsCosts, m_avoidsObstacles},
                            result, board().topology())
                      : QList<Mark>();
    }

    Fields options(Picks&) override {
        return {{"mode", tr("Measure"),
                 choiceOf(m_mode, {{"line", tr("Straight line")},
                                   {"path", tr("Cheapest path")},
                                   {"range", tr("Range")},
                                   {"view", tr("Field of view")}})},
                {"reach", tr("Within steps"), WholeField{&m_reach, 1, Pin::longestReach}, isAboutArea()},
                {"costs", tr("Count terrain costs"), SwitchField{&m_countsCosts},
                 m_mode == Mode::Path || m_mode == Mode::Range},
                {"obstacles", tr("Around obstacles"), SwitchField{&m_avoidsObstacles},
                 (m_mode == Mode::Path || m_mode == Mode::Range) && session().composer()->pieces()}};
    }

private:
    using Mode = MeasureSettings::Mode;

    Hex cellUnder(const Pointer& pointer) const { return board().topology().wrapped(pointer.cell); }
    bool isAboutArea() const { return m_mode == Mode::Range || m_mode == Mode::View; }

    /// Worked out again only when something that it depends on has changed.
    const Measurement& measurement() const {
        const Question question{
            session().composer(),  m_ends, m_mode, m_reach, m_countsCosts, m_avoidsObstacles,
            session().picks().unit};
        if (std::exchange(m_asked, question) == question)
            return m_answer;
        m_search.cancel();
        const bool isOnBoard =
            m_ends && board().cells().contains(m_ends->first) && board().cells().contains(m_ends->second);
        const auto work = [board = board(), ends = m_ends, settings = settings()](Progress& progress) {
            return measure(board, ends->first, ends->second, settings, progress);
        };
        Progress unwatched;
        // A path to a cell that is walled in is searched for all over the board.
        if (isOnBoard && m_mode == Mode::Path && board().cells().size() > BoardModel::quickCells) {
            m_answer = {{m_ends->first}, {}, {}, tr("Searching…")};
            m_search.start(work);
        } else {
            m_answer = isOnBoard ? work(unwatched) : Measurement();
        }
        return m_answer;
    }

    HexSet obstacleCells() const {
        const Setup* shown = session().composer()->pieces();
        return shown && m_avoidsObstacles ? obstacleCellsOf(*shown, session().document()) : HexSet();
    }

    MeasureSettings settings() const {
        return {m_mode, m_reach, m_countsCosts, obstacleCells(), session().picks().unit};
    }

    using Ends = std::optional<std::pair<Hex, Hex>>;
    using Question = std::tuple<std::shared_ptr<const Composer>, Ends, Mode, int, bool, bool, Unit>;

    Mode m_mode = Mode::Line;
    int m_reach = 3;
    bool m_countsCosts = true;
    bool m_avoidsObstacles = true;
    Ends m_ends;
    mutable Question m_asked;
    mutable Measurement m_answer;
    mutable LatestTask<Measurement> m_search{
        [this](const Measurement& found) {
            m_answer = found;
            emit session().picksChanged();
        },
        [](const Diagnostic& problem) { return Measurement{.text = problem.message}; }};
};

} // namespace

ToolKind measureToolKind() {
    return {tools::measure, tr("Measure"), "measure", "M",
            [](Session& session) { return std::make_unique<MeasureTool>(session); }};
}

} // namespace hexfolio
