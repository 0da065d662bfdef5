#include "views/workspaces/diagram_workspace.h"

#include "model/base/limits.h"
#include "model/exporting/diagrams/handout.h"
#include "model/records/diagram_editing.h"
#include "views/panels/analysis/analysis_pages.h"
#include "views/panels/diagrams/diagram_exchange.h"
#include "views/panels/diagrams/diagram_pages.h"
#include "views/panels/diagrams/frame_copying.h"
#include "views/panels/diagrams/mark_text_box.h"
#include "views/tools/analysis/advice_overlay.h"
#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/tools/diagrams/diagram_tools.h"
#include "views/tools/diagrams/mark_tool.h"
#include "views/tools/diagrams/variation_commands.h"
#include "views/tools/rules/rules_tools.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>

namespace hexfolio {

DiagramWorkspace::DiagramWorkspace(Canvas& canvas)
    : Workspace(canvas, {"diagrams",
                         tr("Diagrams"),
                         "F7",
                         "diagrams.md",
                         {{tr("Arrow, in Diagrams"), tr("Right-drag")},
                          {tr("Ring, in Diagrams"), tr("Right-click")},
                          {tr("Move the cell cursor, in Diagrams"), tr("Alt with an arrow key")}}}),
      m_playback(session()),
      // A figure is seldom wanted at the board's true size.
      m_figureOptions{.format = "png", .paper = localPaper(), .figures = {.width = usualFigureWidth}},
      m_handoutOptions{.kind = handoutKind, .paper = localPaper()} {
    new MarkTextBox(session(), canvas);
    connect(qGuiApp, &QGuiApplication::focusObjectChanged, this, [this](QObject* focus) {
        if (qobject_cast<QComboBox*>(focus) || qobject_cast<QAbstractItemView*>(focus))
            focus->installEventFilter(this);
    });
    connect(&session(), &Session::anythingChanged, &canvas, [this, &canvas] {
        if (isCurrent())
            canvas.refreshOverlay();
    });
    connect(&m_playback, &Playback::glided, &canvas, &Canvas::refreshOverlay);
    connect(&session().model, &BoardModel::changed, this, [this](const Change& change) {
        if (change.isReset)
            showMoment(session(), {});
    });
}

bool DiagramWorkspace::eventFilter(QObject* watched, QEvent* event) {
    // Up and Down step through a game, but a list or a menu that has the focus needs them more.
    if (event->type() == QEvent::ShortcutOverride && isCurrent() &&
        !watched->property(followsFrames).toBool()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if ((key->key() == Qt::Key_Up || key->key() == Qt::Key_Down) &&
            !(key->modifiers() & Qt::ShiftModifier))
            event->accept();
    }
    return false;
}

ComposeOptions DiagramWorkspace::composeOptions() const {
    const DiagramPicks& own = diagramPicks(session());
    if (!pickedDiagram(session()))
        return {.setup = session().picks().setup};
    return {.scene = session().scenes().sceneFor({own.diagram, own.frame, own.isGliding,
                                                  session().picks().tool == tools::crop, own.line,
                                                  own.showsWholeFigure})};
}

bool DiagramWorkspace::fitsCellsAlone() const {
    return !diagramPicks(session()).showsWholeFigure;
}

const Setup* DiagramWorkspace::setup() const {
    const Diagram* diagram = pickedDiagram(session());
    if (diagram && session().picks().tool == tools::arrangeFrame && diagramPicks(session()).frame > 0) {
        m_arranged = pickedReplay(session())->positionAt(pickedMoment(session()).frame);
        return &m_arranged;
    }
    return diagram ? &startOf(*diagram, session().document()) : Workspace::setup();
}

Status DiagramWorkspace::editPieces(const QString& label, const std::function<Status(SetupEditor&)>& change) {
    if (const Moment moment = pickedMoment(session()); moment.frame > 0) {
        Setup position = pickedReplay(session())->positionAt(moment.frame);
        return editAndShow(
            session(), label, [&](Diagram& diagram, const Document& document) -> Result<Moment> {
                SetupEditor editor(document, position, armies());
                const Status changed = change(editor);
                return changed ? arrangeAt(diagram, moment, position.pieces, document) : changed.error();
            });
    }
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
    if (own.diagram != before.of<DiagramPicks>().diagram)
        own.foldedLines.clear();
    // Elsewhere the moves are not replayed, so that painting stays quick.
    const auto replay = isCurrent() ? pickedReplay(session()) : nullptr;
    const int lastFrame = replay ? replay->lastFrame() : 0;
    if (isCurrent())
        std::tie(own.line, own.frame) =
            std::pair(replay ? replay->line() : 0, std::min(own.frame, lastFrame));
    const Moment moment = replay ? replay->momentAt(own.frame) : Moment();
    for (int line = moment.line; line > 0; line = replay->game().line(line).parent) {
        if (line != moment.line || moment.frame > replay->game().line(line).branch + 1)
            own.foldedLines.removeOne(line);
    }
    own.isPlaying = own.isPlaying && lastFrame > 0;
    own.isGliding = own.isGliding && own.isPlaying;
    const Mark* mark = pickedMark(session());
    if (!isCurrent() || own.diagram != before.of<DiagramPicks>().diagram ||
        (picks.tool != before.tool && picks.tool != tools::marks) || !mark || !mark->showsOn(moment))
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
            .strip = movesStrip};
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
    const auto isAfterMove = [this] { return isCurrent() && pickedMoment(session()).frame > 0; };
    const auto isInVariation = [this] { return isCurrent() && pickedMoment(session()).line > 0; };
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
           {"branch", tr("Copy This &Line as a Diagram"), key("Ctrl+B"), entering(copyLineAsDiagram),
            hasDiagram},
           {"frame-to-setup", tr("Make a Set&up of This Frame"), {}, entering(makeSetupOfFrame), hasDiagram},
           {"delete-diagram", tr("&Delete Diagram"), {}, entering(deleteDiagram), hasDiagram}},
          {{.id = "analyse",
            .text = tr("Anal&yse the Position"),
            .run = entering([](Session& shown) { emit shown.foldWanted("best_moves"); }),
            .keywords = tr("analyze best moves solve prove check tactic graph")}},
          {{"pass", tr("Pass"), {}, say(Action::Verb::Pass), isOpen},
           {"swap", tr("Swap"), {}, say(Action::Verb::Swap), hasMoves},
           {"resign", tr("Resign"), {}, say(Action::Verb::Resign), hasMoves},
           {"add-frame", tr("Add a &Frame with No Move"), key("Ctrl+Shift+F"), entering(addFrameHere),
            hasDiagram},
           {"choose-figure", tr("&Print This Frame as a Figure"), key("Ctrl+F"), entering(toggleFigure),
            hasDiagram,
            [this, hasDiagram] {
                return hasDiagram() &&
                       pickedReplay(session())->game().captionAt(pickedMoment(session())).isFigure;
            }}},
          {{"pin", tr("Pin Measurement"), key("N"), [this] { pinMeasurement(); },
            [this] { return isCurrent() && session().picks().tool == tools::measure; }},
           {"clear-marks", tr("&Clear This Frame’s Marks"), {}, entering(clearFrameMarks), hasDiagram}},
          {{"copy-image", tr("Copy as Ima&ge"), key("Ctrl+Shift+C"), inWindow(copyFrameAsImage), hasDiagram},
           {"copy-svg", tr("Copy as &SVG"), {}, inWindow(copyFrameAsSvg), hasDiagram},
           {"export-handout",
            tr("Export &Handout…"),
            {},
            [this] { emit exportWanted(offerOf(m_handoutOptions)); },
            hasDiagram}}}},
        {tr("&Moves"),
         {{{"play", tr("&Play"), key("Ctrl+Return"), entering(togglePlaying), hasMoves,
            [this] { return diagramPicks(session()).isPlaying; }},
           {"previous-frame", tr("P&revious Frame"), key("Left"), step(-1), hasDiagram},
           {"next-frame", tr("&Next Frame"), key("Right"), step(1), hasDiagram},
           {"first-frame", tr("&First Frame"), key("Up") + key("Home"), step(-limits::moves), hasDiagram},
           {"last-frame", tr("&Last Frame"), key("Down") + key("End"), step(limits::moves), hasDiagram}},
          {{"previous-branch", tr("Previous &Branch"), key("Shift+Left"), entering(showPreviousBranch),
            hasMoves},
           {"next-branch", tr("N&ext Branch"), key("Shift+Right"), entering(showNextBranch), hasMoves},
           {"previous-variation", tr("Previous &Variation"), key("Shift+Up"),
            [this] { showOtherVariation(session(), -1); }, hasMoves},
           {"next-variation", tr("Ne&xt Variation"), key("Shift+Down"),
            [this] { showOtherVariation(session(), 1); }, hasMoves}},
          {{"promote-variation",
            tr("Pro&mote Variation"),
            {},
            [this] { promoteVariation(session(), false); },
            isInVariation},
           {"make-main-line",
            tr("Make It the M&ain Line"),
            {},
            [this] { promoteVariation(session(), true); },
            isInVariation},
           {"fold-variation",
            tr("F&old Variation"),
            {},
            [this] { toggleFold(session(), pickedMoment(session()).line); },
            isInVariation,
            [this] {
                return isCurrent() &&
                       diagramPicks(session()).foldedLines.contains(pickedMoment(session()).line);
            }},
           {"delete-variation", tr("&Delete Variation"), {}, entering(deleteVariation), isInVariation}},
          {{"delete-move", tr("Delete &This Move"), key("Ctrl+Backspace"), entering(deleteCurrentMove),
            isAfterMove},
           {"delete-rest", tr("Delete from &Here"), {}, entering(deleteRestOfLine), isAfterMove}}}}};
}

QList<ContextMenuSpec> DiagramWorkspace::contextMenus() const {
    const QStringList ofFrame{"choose-figure",
                              "add-frame",
                              "",
                              "promote-variation",
                              "make-main-line",
                              "fold-variation",
                              "",
                              "delete-move",
                              "delete-rest",
                              "delete-variation",
                              "clear-marks",
                              "",
                              "branch",
                              "frame-to-setup",
                              "copy-image",
                              "copy-svg",
                              "export"};
    return {{"frames", ofFrame},
            {"moveList", ofFrame},
            {"diagrams", {"add-diagram", "import-moves", "delete-diagram", "", "export-handout"}}};
}

Workspace::Editing DiagramWorkspace::editing() {
    return {
        .copy = {[this] { copyFrameAsImage(session(), canvas().window()); },
                 [this] { return pickedDiagram(session()) != nullptr; }},
        .clear = {[this] { deleteMark(session(), diagramPicks(session()).mark); },
                  [this] { return pickedMark(session()) != nullptr; }},
        .paste = [this] { pasteMoves(session(), QGuiApplication::clipboard()->text(), canvas().window()); },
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
    // A handout is of the whole game, wherever one happens to be in it.
    options.figures.line =
        kindOf(options).frames == OutputKind::Frames::WholeDiagram ? 0 : diagramPicks(session()).line;
    return {&options, headingOf(*diagram, *pickedReplay(session())->tree())};
}

bool DiagramWorkspace::show(const Subject& subject) {
    const auto* wanted = std::get_if<Id<Diagram>>(&subject);
    if (!wanted)
        return false;
    enter();
    session().pick([wanted](Picks& picks) {
        if (std::exchange(diagramPicks(picks).diagram, *wanted) != *wanted)
            diagramPicks(picks).line = 0;
    });
    return true;
}

void DiagramWorkspace::remember(QJsonObject& note) const {
    note["diagram"] = diagramPicks(session()).diagram.number;
    note["frame"] = diagramPicks(session()).frame;
    note["line"] = diagramPicks(session()).line;
}

void DiagramWorkspace::recall(const QJsonObject& note) {
    session().pick([&](Picks& picks) {
        diagramPicks(picks).diagram = {quint16(note["diagram"].toInt())};
        diagramPicks(picks).frame = std::max(0, note["frame"].toInt());
        diagramPicks(picks).line = std::max(0, note["line"].toInt());
    });
}

} // namespace hexfolio
