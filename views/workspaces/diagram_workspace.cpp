#include "views/workspaces/diagram_workspace.h"

#include "model/exporting/diagrams/handout.h"
#include "views/panels/analysis/analysis_pages.h"
#include "views/panels/diagrams/diagram_exchange.h"
#include "views/panels/diagrams/diagram_pages.h"
#include "views/panels/diagrams/mark_text_box.h"
#include "views/tools/analysis/advice_overlay.h"
#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/tools/diagrams/diagram_tools.h"
#include "views/tools/diagrams/mark_tool.h"
#include "views/tools/rules/rules_tools.h"

#include <QClipboard>
#include <QGuiApplication>

namespace hexfolio {

DiagramWorkspace::DiagramWorkspace(Canvas& canvas)
    : Workspace(canvas, {"diagrams",
                         tr("Diagrams"),
                         "F7",
                         "diagrams.md",
                         {{tr("Arrow, in Diagrams"), tr("Right-drag")},
                          {tr("Ring, in Diagrams"), tr("Right-click")}}}),
      m_playback(session()),
      // A figure is seldom wanted at the board's true size.
      m_figureOptions{.format = "png", .paper = localPaper(), .figures = {.width = Length::mm(120)}},
      m_handoutOptions{.kind = handoutKind, .paper = localPaper()} {
    new MarkTextBox(session(), canvas);
    connect(&session(), &Session::anythingChanged, &canvas, [this, &canvas] {
        if (isCurrent())
            canvas.refreshOverlay();
    });
    connect(&m_playback, &Playback::glided, &canvas, &Canvas::refreshOverlay);
    connect(&session().model, &BoardModel::changed, this, [this](const Change& change) {
        if (change.isReset)
            showFrame(session(), 0);
    });
}

ComposeOptions DiagramWorkspace::composeOptions() const {
    const DiagramPicks& own = diagramPicks(session());
    if (!pickedDiagram(session()))
        return {.setup = session().picks().setup};
    return {.scene = session().scenes().sceneFor(
                {own.diagram, own.frame, own.isGliding, session().picks().tool == tools::crop})};
}

const Setup* DiagramWorkspace::setup() const {
    const Diagram* diagram = pickedDiagram(session());
    return diagram ? &startOf(*diagram, session().document()) : Workspace::setup();
}

Status DiagramWorkspace::editPieces(const QString& label, const std::function<Status(SetupEditor&)>& change) {
    return editDiagram(session(), label, [&](Diagram& diagram, const Document& document) {
        // The setup is left as it is: the diagram takes a copy for its own.
        Setup start = startOf(diagram, document);
        SetupEditor editor(document, start, armies());
        Status changed = change(editor);
        if (start != startOf(diagram, document)) {
            diagram.position = start;
            diagram.setup = {};
        }
        return changed;
    });
}

void DiagramWorkspace::keepValid(Picks& picks, const Picks& before) const {
    DiagramPicks& own = diagramPicks(picks);
    keepAmong(own.diagram, session().document().diagrams);
    // Elsewhere the moves are not replayed, so that painting stays quick.
    const int lastFrame = isCurrent() && pickedDiagram(session()) ? pickedReplay(session())->lastFrame() : 0;
    if (picks.tool == tools::arrangeStart && before.tool != tools::arrangeStart)
        own.frame = 0;
    else if (picks.tool == tools::arrangeStart && own.frame != 0)
        picks.tool = tools::play;
    if (isCurrent())
        own.frame = std::min(own.frame, lastFrame);
    own.isPlaying = own.isPlaying && lastFrame > 0;
    own.isGliding = own.isGliding && own.isPlaying;
    const Mark* mark = pickedMark(session());
    if (!isCurrent() || own.diagram != before.of<DiagramPicks>().diagram ||
        (picks.tool != before.tool && picks.tool != tools::marks) || !mark || !mark->showsOn(own.frame))
        own.mark = {};
}

QList<ToolKind> DiagramWorkspace::tools() {
    return diagramTools();
}

std::unique_ptr<Tool> DiagramWorkspace::rightButtonTool() {
    return markTool(session(), {});
}

void DiagramWorkspace::drawOver(Overlay& overlay) const {
    const auto composer = session().composer();
    for (const DrawnMark& mark : composer->marks()) {
        if (mark.id && mark.id == diagramPicks(session()).mark)
            overlay.line(mark.grip.simplified(), selectionColour);
    }
    if (const auto replay = pickedReplay(session()))
        showSituation(overlay,
                      replay->situationAt(std::min(diagramPicks(session()).frame, replay->lastFrame())));
    if (const auto position = m_analysis.position())
        showAdvice(overlay, composer->document().board, position->advice);
    m_playback.draw(overlay);
}

void DiagramWorkspace::escape() {
    session().pick([](Picks& picks) {
        diagramPicks(picks).mark = {};
        diagramPicks(picks).isPlaying = false;
    });
    Workspace::escape();
}

Workspace::Panels DiagramWorkspace::panels() {
    const auto figure = [this](Session& shown) {
        return figurePage(
            shown, [this] { emit exportWanted(offerOf(m_figureOptions)); },
            [this] { emit exportWanted(offerOf(m_handoutOptions)); });
    };
    return {.tabs = {{tr("Game"), gamePage},
                     {tr("Marks"), markPage},
                     {tr("Figure"), figure},
                     {tr("Analysis"), [this](Session&) { return analysisPage(m_analysis); }, {"best_moves"}}},
            .footer = filmStrip};
}

void DiagramWorkspace::pinMeasurement() {
    const QList<Mark> marks = canvas().tool().asMarks();
    if (marks.isEmpty())
        return emit session().refused(tr("Measure something first: drag from one cell to another."));
    pinMarks(session(), marks);
    canvas().tool().cancel();
    canvas().refresh();
}

QList<MenuSpec> DiagramWorkspace::menus() {
    const auto isOpen = [this] { return isCurrent(); };
    const auto hasDiagram = [this] { return isCurrent() && pickedDiagram(session()); };
    const auto hasMoves = [this, hasDiagram] {
        return hasDiagram() && pickedReplay(session())->lastFrame() > 0;
    };
    const auto step = [this](int by) {
        return [this, by] { showFrame(session(), diagramPicks(session()).frame + by); };
    };
    const auto say = [this](Action::Verb verb) { return [this, verb] { playMove(session(), {verb}); }; };
    const auto inWindow = [this](void (*run)(Session&, QWidget*)) {
        return entering([this, run](Session& shown) { run(shown, canvas().window()); });
    };
    return {
        {tr("&Diagram"),
         {{{"add-diagram", tr("&Add Diagram"), {}, entering(addEmptyDiagram)},
           {"import-moves", tr("&Import Moves…"), {}, inWindow(askForGames)},
           {"branch", tr("&Branch from Here"), key("Ctrl+B"), entering(branchFromHere), hasDiagram},
           {"delete-diagram", tr("&Delete Diagram"), {}, entering(deleteDiagram), hasDiagram}},
          {{"play", tr("&Play"), key("Ctrl+Return"), entering(togglePlaying), hasMoves,
            [this] { return diagramPicks(session()).isPlaying; }},
           {"previous-frame", tr("P&revious Frame"), key("Left"), step(-1), hasDiagram},
           {"next-frame", tr("&Next Frame"), key("Right"), step(1), hasDiagram},
           {"first-frame", tr("&First Frame"), key("Home"), [this] { showFrame(session(), 0); }, hasDiagram},
           {"last-frame", tr("&Last Frame"), key("End"),
            [this] { showFrame(session(), pickedReplay(session())->lastFrame()); }, hasDiagram}},
          {{.id = "analyse",
            .text = tr("Anal&yse the Position"),
            .run = entering([](Session& shown) { emit shown.foldWanted("best_moves"); }),
            .keywords = tr("analyze best moves solve prove check tactic graph")}},
          {{"pass", tr("Pass"), {}, say(Action::Verb::Pass), isOpen},
           {"swap", tr("Swap"), {}, say(Action::Verb::Swap), hasMoves},
           {"resign", tr("Resign"), {}, say(Action::Verb::Resign), hasMoves},
           {"delete-move", tr("Delete This &Move"), key("Ctrl+Backspace"), entering(deleteCurrentMove),
            [this, hasDiagram] { return hasDiagram() && diagramPicks(session()).frame > 0; }}},
          {{"pin", tr("Pin Measurement"), key("N"), [this] { pinMeasurement(); },
            [this] { return isCurrent() && session().picks().tool == tools::measure; }},
           {"clear-marks", tr("&Clear This Frame’s Marks"), {}, entering(clearFrameMarks), hasDiagram}},
          {{"copy-image", tr("Copy as Ima&ge"), key("Ctrl+Shift+C"), inWindow(copyFrameAsImage), hasDiagram},
           {"copy-svg", tr("Copy as &SVG"), {}, inWindow(copyFrameAsSvg), hasDiagram},
           {"export-handout",
            tr("Export &Handout…"),
            {},
            [this] { emit exportWanted(offerOf(m_handoutOptions)); },
            hasDiagram}}}}};
}

QList<ContextMenuSpec> DiagramWorkspace::contextMenus() const {
    return {{"frames", {"branch", "delete-move", "clear-marks", "", "copy-image", "copy-svg", "export"}},
            {"diagrams", {"add-diagram", "import-moves", "delete-diagram", "", "export-handout"}}};
}

Workspace::Editing DiagramWorkspace::editing() {
    return {.copy = {[this] { copyFrameAsImage(session(), canvas().window()); },
                     [this] { return pickedDiagram(session()) != nullptr; }},
            .clear = {[this] { deleteMark(session(), diagramPicks(session()).mark); },
                      [this] { return pickedMark(session()) != nullptr; }},
            .paste = [this] { pasteMoves(session(), QGuiApplication::clipboard()->text()); },
            .readsPlainLines = true};
}

ExportOffer DiagramWorkspace::exportOffer() {
    return offerOf(m_figureOptions);
}

ExportOffer DiagramWorkspace::offerOf(ExportOptions& options) const {
    const Diagram* diagram = pickedDiagram(session());
    if (!diagram)
        return {};
    options.figures.diagram = diagram->id;
    options.figures.frame = diagramPicks(session()).frame;
    return {&options, diagram->title.isEmpty() ? diagram->name : diagram->title};
}

bool DiagramWorkspace::show(const Subject& subject) {
    const auto* wanted = std::get_if<Id<Diagram>>(&subject);
    if (!wanted)
        return false;
    enter();
    session().pick([wanted](Picks& picks) { diagramPicks(picks).diagram = *wanted; });
    return true;
}

void DiagramWorkspace::remember(QJsonObject& note) const {
    note["diagram"] = diagramPicks(session()).diagram.number;
    note["frame"] = diagramPicks(session()).frame;
}

void DiagramWorkspace::recall(const QJsonObject& note) {
    session().pick([&](Picks& picks) {
        diagramPicks(picks).diagram = {quint16(note["diagram"].toInt())};
        diagramPicks(picks).frame = std::max(0, note["frame"].toInt());
    });
}

} // namespace hexfolio
