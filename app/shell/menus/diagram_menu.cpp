#include "app/shell/main_window.h"
#include "app/shell/menus/actions.h"
#include "app/shell/workspaces.h"
#include "model/exporting/diagrams/handout.h"
#include "views/canvas/canvas.h"
#include "views/panels/diagrams/diagram_exchange.h"
#include "views/tools/diagrams/diagram_commands.h"

namespace hexfolio {
namespace {

void pinMeasurement(MainWindow& window) {
    Session& session = window.session();
    const QList<Mark> marks = window.canvas().tool().asMarks();
    if (marks.isEmpty())
        return emit session.refused(tr("Measure something first: drag from one cell to another."));
    pinMarks(session, marks);
    window.canvas().tool().cancel();
    window.canvas().refresh();
}

} // namespace

MenuSpec diagramMenu(MainWindow& window) {
    Session& session = window.session();
    const auto isOpen = [&] { return session.isInDiagrams(); };
    const auto hasDiagram = [&] { return session.isInDiagrams() && session.diagram(); };
    const auto hasMoves = [&, hasDiagram] { return hasDiagram() && session.replay()->lastFrame() > 0; };
    const auto step = [&](int by) {
        return [&session, by] { showFrame(session, session.picks().frame + by); };
    };
    const auto say = [&](Action::Verb verb) { return [&session, verb] { playMove(session, {verb}); }; };
    const auto opened = [&](const std::function<void()>& run) {
        return [&session, run] {
            enterWorkspace(session, diagramWorkspace);
            run();
        };
    };
    return {
        tr("&Diagram"),
        {{{"add-diagram", tr("&Add Diagram"), {}, opened([&] { addEmptyDiagram(session); })},
          {"import-moves", tr("&Import Moves…"), {}, opened([&] { askForGames(session, &window); })},
          {"branch", tr("&Branch from Here"), key("Ctrl+B"), [&] { branchFromHere(session); }, hasDiagram},
          {"delete-diagram", tr("&Delete Diagram"), {}, [&] { deleteDiagram(session); }, hasDiagram}},
         {{"play", tr("&Play"), key("Ctrl+Return"), [&] { togglePlaying(session); }, hasMoves,
           [&] { return session.picks().isPlaying; }},
          {"previous-frame", tr("P&revious Frame"), key("Left"), step(-1), hasDiagram},
          {"next-frame", tr("&Next Frame"), key("Right"), step(1), hasDiagram},
          {"first-frame", tr("&First Frame"), key("Home"), [&] { showFrame(session, 0); }, hasDiagram},
          {"last-frame", tr("&Last Frame"), key("End"),
           [&] { showFrame(session, session.replay()->lastFrame()); }, hasDiagram}},
         {{"pass", tr("Pass"), {}, say(Action::Verb::Pass), isOpen},
          {"swap", tr("Swap"), {}, say(Action::Verb::Swap), hasMoves},
          {"resign", tr("Resign"), {}, say(Action::Verb::Resign), hasMoves},
          {"delete-move", tr("Delete This &Move"), key("Ctrl+Backspace"), [&] { deleteCurrentMove(session); },
           [&, hasDiagram] { return hasDiagram() && session.picks().frame > 0; }}},
         {{"pin", tr("Pin Measurement"), key("N"), [&] { pinMeasurement(window); },
           [&] { return session.isInDiagrams() && session.picks().tool == tools::measure; }},
          {"clear-marks",
           tr("&Clear This Frame’s Marks"),
           {},
           [&] { clearFrameMarks(session); },
           hasDiagram}},
         {{"copy-image", tr("Copy as Ima&ge"), key("Ctrl+Shift+C"),
           [&] { copyFrameAsImage(session, &window); }, hasDiagram},
          {"copy-svg", tr("Copy as &SVG"), {}, [&] { copyFrameAsSvg(session, &window); }, hasDiagram},
          {"export-handout",
           tr("Export &Handout…"),
           {},
           [&] { emit session.exportWanted(handoutKind); },
           hasDiagram}}}};
}

} // namespace hexfolio
