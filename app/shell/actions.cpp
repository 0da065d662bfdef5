#include "app/shell/actions.h"

#include "app/shell/help_dialogs.h"
#include "app/shell/main_window.h"
#include "app/shell/workspaces.h"
#include "views/canvas/canvas.h"
#include "views/dialogs/command_search.h"
#include "views/panels/diagrams/diagram_exchange.h"
#include "views/panels/panel_parts.h"
#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/painting_tool.h"
#include "views/tools/selection_commands.h"
#include "views/tools/setup_commands.h"
#include "views/widgets/appearance.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenuBar>

namespace hexfolio {
namespace {

using Keys = QList<QKeySequence>;

/// The platform's own keys, and one that works everywhere.
Keys keysFor(QKeySequence::StandardKey standard, const char* also) {
    Keys keys = QKeySequence::keyBindings(standard);
    keys.removeAll(QKeySequence(also));
    return Keys{QKeySequence(also)} + keys;
}

Keys key(const char* text) {
    return {QKeySequence(text)};
}

MenuSpec fileMenu(MainWindow& window) {
    DocumentFiles& files = window.files();
    return {tr("&File"),
            {{{"new", tr("&New…"), key("Ctrl+N"), [&] { window.showGallery(); }},
              {"open", tr("&Open…"), key("Ctrl+O"), [&] { files.open(); }},
              {"recent", tr("Open &Recent"), {}, {}},
              {"import-table", tr("&Import Spreadsheet…"), {}, [&] { files.importTable(); }},
              {"recover",
               tr("Recover &Unsaved Work…"),
               {},
               [&] { files.offerRecovery(DocumentFiles::IfNone::SaySo); }}},
             {{"save", tr("&Save"), key("Ctrl+S"), [&] { files.save(); }},
              {"save-as", tr("Save &As…"), key("Ctrl+Shift+S"), [&] { files.saveAs(); }},
              {"export", tr("&Export…"), key("Ctrl+E"), [&] { window.exports().start(); }},
              {"export-again", tr("Export A&gain"), key("Ctrl+Shift+E"), [&] { window.exports().repeat(); }},
              {"print", tr("&Print…"), key("Ctrl+P"), [&] { window.exports().print(); }}},
             {{"quit", tr("&Quit"), key("Ctrl+Q"), [&] { window.close(); }}}}};
}

bool isInSetups(const Session& session) {
    return session.picks().workspace == setupWorkspace;
}

bool isInBoard(const Session& session) {
    return session.picks().workspace == boardWorkspace;
}

void startPasting(MainWindow& window) {
    Session& session = window.session();
    if (session.isInDiagrams())
        return pasteMoves(session, QGuiApplication::clipboard()->text(), &window);
    if (isInSetups(session)) {
        session.check(enterSetupText(session, QGuiApplication::clipboard()->text()));
        return;
    }
    startPastingCells(session);
}

QList<ActionSpec> selectionActions(MainWindow& window) {
    Session& session = window.session();
    const auto hasCanvas = [&] { return !window.isInPrint(); };
    return {{"select-all", tr("Select &All"), key("Ctrl+A"),
             [&] { session.selection.set(session.board().cells()); }, hasCanvas},
            {"select-none", tr("Select &None"), key("Ctrl+Shift+A"), [&] { session.selection.set({}); },
             [&, hasCanvas] { return hasCanvas() && !session.selection.cells().isEmpty(); }},
            {"select-inverse", tr("&Invert Selection"), key("Ctrl+I"),
             [&] { session.selection.set(session.board().cells() - session.selection.cells()); }, hasCanvas},
            {"go-to", tr("&Go to Cell"), key("Ctrl+G"), [&] { window.askForCell(); }}};
}

MenuSpec editMenu(MainWindow& window) {
    Session& session = window.session();
    QUndoStack& history = session.model.history();
    const auto hasCanvas = [&] { return !window.isInPrint(); };
    const auto hasSelection = [&, hasCanvas] { return hasCanvas() && !session.selection.cells().isEmpty(); };
    const auto canTransform = [&, hasSelection] {
        return hasSelection() || session.picks().tool == "paste" || session.picks().tool == "place" ||
               session.picks().tool == arrangeStartTool;
    };
    const auto canCopy = [&, hasSelection] {
        return isInSetups(session)      ? session.setup() != nullptr
               : session.isInDiagrams() ? session.diagram() != nullptr
                                        : hasSelection();
    };
    const auto canCut = [&, hasSelection] { return isInBoard(session) && hasSelection(); };
    const auto canClear = [&, hasSelection] {
        return session.isInDiagrams() ? session.mark() != nullptr : hasSelection();
    };
    const auto copy = [&] {
        isInSetups(session)      ? copySetup(session)
        : session.isInDiagrams() ? copyFrameAsImage(session, &window)
                                 : static_cast<void>(copySelection(session));
    };
    const auto clear = [&] {
        isInSetups(session)      ? removeSelectedPieces(session)
        : session.isInDiagrams() ? deleteMark(session, session.picks().mark)
                                 : clearSelection(session, tr("Clear"));
    };
    const auto transform = [&](const QString& label, const Isometry& linear) {
        if (window.canvas().tool().transform(linear))
            window.canvas().refresh();
        else if (isInBoard(session))
            session.check(session.selection.transform(label, linear, session.symmetry()));
    };
    const auto mirror = [&, transform](int degrees) {
        transform(tr("Mirror"), Isometry::mirror(mirrorAxisAt(degrees, session.board().plan.orientation)));
    };
    const auto cut = [&] {
        if (copySelection(session))
            clearSelection(session, tr("Cut"));
    };
    return {tr("&Edit"),
            {{{"undo",
               tr("&Undo"),
               keysFor(QKeySequence::Undo, "Ctrl+Z"),
               [&] { history.undo(); },
               [&] { return history.canUndo(); },
               {},
               "undo"},
              {"redo",
               tr("&Redo"),
               keysFor(QKeySequence::Redo, "Ctrl+Y"),
               [&] { history.redo(); },
               [&] { return history.canRedo(); },
               {},
               "redo"},
              {"history", tr("&History…"), {}, [&] { window.showHistory(); }}},
             {{"cut", tr("Cu&t"), key("Ctrl+X"), cut, canCut},
              {"copy", tr("&Copy"), key("Ctrl+C"), copy, canCopy, {}, "copy"},
              {"paste",
               tr("&Paste"),
               key("Ctrl+V"),
               [&] {
                   if (!window.files().pasteImport())
                       startPasting(window);
               },
               hasCanvas,
               {},
               "paste"},
              {"clear", tr("C&lear"), key("Del") + key("Backspace"), clear, canClear}},
             {{"turn-left",
               tr("Turn 60° Anticlockwise"),
               key("["),
               [=] { transform(tr("Turn"), Isometry::turn(-1)); },
               canTransform,
               {},
               "turn-left"},
              {"turn-right",
               tr("Turn 60° Clockwise"),
               key("]"),
               [=] { transform(tr("Turn"), Isometry::turn(1)); },
               canTransform,
               {},
               "turn-right"},
              {"mirror-horizontal",
               tr("Mirror Left–Right"),
               key("H"),
               [=] { mirror(90); },
               canTransform,
               {},
               "mirror-horizontal"},
              {"mirror-vertical",
               tr("Mirror Top–Bottom"),
               key("V"),
               [=] { mirror(0); },
               canTransform,
               {},
               "mirror-vertical"}},
             selectionActions(window)}};
}

MenuSpec viewMenu(MainWindow& window) {
    Session& session = window.session();
    const auto edges = [&] { return session.document().edgeLabels.shown; };
    const auto cells = [&] { return session.document().cellLabels.shown; };
    const auto setLabels = [&](const QString& label, bool onEdges, bool onCells) {
        session.check(session.model.edit(label, [=](Document& document) {
            document.edgeLabels.shown = onEdges;
            document.cellLabels.shown = onCells;
        }));
        if (onEdges && session.composer()->naming().notation().axes().isEmpty())
            session.check(
                Diagnostic{tr("This notation has no lines to label. Choose another in the Labels tab.")});
    };
    QList<ActionSpec> switches;
    for (const Workspace& workspace : workspaces()) {
        switches << ActionSpec{"workspace-" + workspace.id,
                               workspace.name,
                               {QKeySequence(QString("F%1").arg(5 + switches.size()))},
                               [&] { enterWorkspace(session, workspace.id); },
                               {},
                               [&] { return session.picks().workspace == workspace.id; }};
    }
    return {
        tr("&View"),
        {switches,
         {{"zoom-in", tr("Zoom &In"), keysFor(QKeySequence::ZoomIn, "Ctrl++") + key("Ctrl+="),
           [&] { window.view().zoomBy(1.25); }},
          {"zoom-out", tr("Zoom &Out"), key("Ctrl+-"), [&] { window.view().zoomBy(0.8); }},
          {"fit", tr("&Fit"), key("Ctrl+0"), [&] { window.view().fit(); }},
          {"actual-size", tr("&Actual Size"), key("Ctrl+1"), [&] { window.view().setZoom(1); }}},
         {{"working",
           tr("&Working Board"),
           key("W"),
           [=] { setLabels(tr("Working Board"), false, true); },
           {},
           [=] { return cells() && !edges(); }},
          {"physical",
           tr("&Physical Board"),
           key("P"),
           [=] { setLabels(tr("Physical Board"), true, false); },
           {},
           [=] { return edges() && !cells(); }},
          {"edge-labels",
           tr("&Edge Labels"),
           key("Ctrl+L"),
           [=] { setLabels(tr("Switch Edge Labels"), !edges(), cells()); },
           {},
           edges},
          {"cell-labels",
           tr("&Cell Coordinates"),
           key("Ctrl+Shift+L"),
           [=] { setLabels(tr("Switch Cell Coordinates"), edges(), !cells()); },
           {},
           cells}},
         {{"all-notations",
           tr("All &Notations on the Card"),
           {},
           [&] { session.pick([](Picks& picks) { picks.showsAllNotations = !picks.showsAllNotations; }); },
           {},
           [&] { return session.picks().showsAllNotations; }},
          {"light",
           tr("&Light Window"),
           {},
           [&] { window.setLight(!window.isLight()); },
           {},
           [&] { return window.isLight(); }}}}};
}

/// The same key means a like tool in each workspace, so only the current workspace's are offered.
MenuSpec toolMenu(Session& session) {
    QList<ActionSpec> tools;
    for (const ToolKind& kind : toolKinds()) {
        if (!kind.icon.isEmpty()) {
            tools << ActionSpec{"tool-" + kind.id,
                                kind.name,
                                {QKeySequence(kind.shortcut)},
                                [&] { session.pick([&](Picks& picks) { picks.tool = kind.id; }); },
                                [&] { return kind.workspaces.contains(session.picks().workspace); },
                                [&] { return session.picks().tool == kind.id; },
                                kind.icon,
                                true};
        }
    }
    return {tr("&Tools"), {tools}};
}

MenuSpec setupMenu(MainWindow& window) {
    Session& session = window.session();
    const auto hasSetup = [&] { return isInSetups(session) && session.setup(); };
    const auto add = [&] {
        enterWorkspace(session, setupWorkspace);
        addSetup(session);
    };
    const auto toggleArmies = [&] {
        session.pick([](Picks& picks) { picks.editsAllSeats = !picks.editsAllSeats; });
    };
    return {tr("&Setup"),
            {{{"all-seats", tr("&One Army, All Seats"), key("Y"), toggleArmies, hasSetup,
               [&] { return session.picks().editsAllSeats; }}},
             {{"add-setup", tr("&Add Setup"), {}, add},
              {"duplicate-setup", tr("D&uplicate Setup"), key("Ctrl+D"), [&] { duplicateSetup(session); },
               hasSetup},
              {"delete-setup", tr("&Delete Setup"), {}, [&] { deleteSetup(session); }, hasSetup},
              {"derive-setups",
               tr("&Make Setups for 2, 3, 4 and 6 Players"),
               {},
               [&] { deriveAllSetups(session); },
               hasSetup}}}};
}

MenuSpec boardMenu(MainWindow& window) {
    Session& session = window.session();
    const auto hasSelection = [&] { return isInBoard(session) && !session.selection.cells().isEmpty(); };
    return {
        tr("&Board"),
        {{{"make-landmark",
           tr("Make &Landmark of Selection"),
           {},
           [&] { makeLandmark(session); },
           hasSelection},
          {"make-region", tr("Make &Region of Selection"), {}, [&] { makeRegion(session); }, hasSelection},
          {"remove-cells", tr("Remove Selected &Cells"), key("Ctrl+Del"),
           [&] { removeSelectedCells(session); }, hasSelection}}}};
}

void openDialog(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

MenuSpec helpMenu(MainWindow& window) {
    return {tr("&Help"),
            {{{"find-command", tr("&Find a Command…"), key("Ctrl+K"),
               [&] { openDialog(new CommandSearch(*window.menuBar(), &window)); }},
              {"manual", tr("&Manual"), key("F1"), [&] { window.showManual(); }},
              {"shortcuts", tr("&Keyboard Shortcuts"), key("Ctrl+/"),
               [&] { openDialog(shortcutSheet(window)); }}},
             {{"about", tr("&About Hexfolio"), {}, [&] { openDialog(aboutBox(window)); }}}}};
}

QAction* makeAction(const ActionSpec& spec, MainWindow& window) {
    auto* action = new QAction(spec.text, &window);
    action->setObjectName(spec.id);
    action->setShortcuts(spec.shortcuts);
    action->setCheckable(bool(spec.isChecked));
    action->setIconVisibleInMenu(false);
    if (!spec.icon.isEmpty())
        action->setIcon(themedIcon(spec.icon));
    if (!spec.shortcuts.isEmpty())
        action->setToolTip(action->toolTip() + " (" +
                           spec.shortcuts.first().toString(QKeySequence::NativeText) + ')');
    const auto update = [action, spec] {
        const bool isEnabled = !spec.isEnabled || spec.isEnabled();
        action->setVisible(isEnabled || !spec.hidesWhenDisabled);
        action->setEnabled(isEnabled);
        action->setChecked(spec.isChecked && spec.isChecked());
    };
    if (spec.run)
        QObject::connect(action, &QAction::triggered, action, spec.run);
    QObject::connect(action, &QAction::triggered, action, update);
    QObject::connect(&window.session().model.history(), &QUndoStack::indexChanged, action, update);
    follow(window.session(), action, update);
    return action;
}

/// "Undo Paint Forest"
void nameTheStep(QAction* action, QUndoStack& history, void (QUndoStack::*signal)(const QString&)) {
    QObject::connect(&history, signal, action, [action, verb = action->text()](QString step) {
        action->setText(step.isEmpty() ? verb : verb + ' ' + step.replace('&', "&&").simplified());
    });
}

/// "Export Again to board.pdf", since it asks no questions.
void nameTheLastExport(MainWindow& window) {
    QAction* action = window.action("export-again");
    const auto update = [&window, action, plain = action->text()] {
        QString name = window.exports().lastFileName();
        action->setText(name.isEmpty() ? plain : tr("Export A&gain to %1").arg(name.replace('&', "&&")));
    };
    QObject::connect(&window.exports(), &Exports::finished, action, update);
    QObject::connect(&window.files(), &DocumentFiles::changed, action, update);
}

void attachRecentFiles(MainWindow& window) {
    auto* menu = new QMenu(&window);
    QAction* action = window.action("recent");
    menu->setTitle(action->text());
    action->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &window] {
        menu->clear();
        for (const QString& path : DocumentFiles::recent())
            menu->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), &window,
                            [path, &window] { window.files().open(path); });
        if (menu->isEmpty())
            menu->addAction(tr("No recent files"))->setEnabled(false);
    });
}

} // namespace

QList<MenuSpec> menuTable(MainWindow& window) {

    return {fileMenu(window),  editMenu(window),  viewMenu(window),    toolMenu(window.session()),
            boardMenu(window), setupMenu(window), diagramMenu(window), helpMenu(window)};
}

void installActions(MainWindow& window) {
    for (const MenuSpec& spec : menuTable(window)) {
        QMenu* menu = window.menuBar()->addMenu(spec.title);
        for (const QList<ActionSpec>& group : spec.groups) {
            if (!menu->isEmpty())
                menu->addSeparator();
            for (const ActionSpec& action : group)
                menu->addAction(makeAction(action, window));
        }
    }
    nameTheStep(window.action("undo"), window.session().model.history(), &QUndoStack::undoTextChanged);
    nameTheStep(window.action("redo"), window.session().model.history(), &QUndoStack::redoTextChanged);
    nameTheLastExport(window);
    attachRecentFiles(window);
}

} // namespace hexfolio
