#include "app/shell/menus/actions.h"

#include "app/shell/help_dialogs.h"
#include "app/shell/main_window.h"
#include "model/exporting/output_kinds.h"
#include "views/canvas/zoom_view.h"
#include "views/dialogs/command_search.h"

#include <QMenuBar>

namespace hexfolio {
namespace {

QList<ActionSpec> outputActions(MainWindow& window) {
    QList<ActionSpec> actions;
    for (const OutputKind& kind : outputKinds()) {
        if (!kind.menuText.isEmpty())
            actions.append({"output-" + kind.key, kind.menuText, {}, [&window, &kind] {
                                window.session().show(Output{kind.key});
                            }});
    }
    return actions;
}

MenuSpec fileMenu(MainWindow& window) {
    DocumentFiles& files = window.files();
    return {tr("&File"),
            {{{"new", tr("&New…"), key("Ctrl+N"), [&] { window.showGallery(); }},
              {"open", tr("&Open…"), key("Ctrl+O"), [&] { window.imports().open(); }},
              {"recent", tr("Open &Recent"), {}, {}},
              {"import-table", tr("&Import Spreadsheet…"), {}, [&] { window.imports().importTable(); }},
              {"recover",
               tr("Recover &Unsaved Work…"),
               {},
               [&] { files.offerRecovery(DocumentFiles::IfNone::SaySo); }}},
             {{"save", tr("&Save"), key("Ctrl+S"), [&] { files.save(); }},
              {"save-as", tr("Save &As…"), key("Ctrl+Shift+S"), [&] { files.saveAs(); }},
              {"export", tr("&Export…"), key("Ctrl+E"), [&] { window.exports().start(); }},
              {"export-again", tr("Export A&gain"), key("Ctrl+Shift+E"), [&] { window.exports().repeat(); }},
              {"print", tr("&Print…"), key("Ctrl+P"), [&] { window.exports().print(); }}},
             outputActions(window),
             {{"quit", tr("&Quit"), key("Ctrl+Q"), [&] { window.close(); }}}}};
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
    for (Workspace* workspace : window.workspaces().all()) {
        const Workspace::About& about = workspace->about();
        switches << ActionSpec{"workspace-" + about.id,
                               about.name,
                               {QKeySequence(about.shortcut)},
                               [workspace] { workspace->enter(); },
                               {},
                               [workspace] { return workspace->isCurrent(); }};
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
          {"copies",
           tr("Copies Beyond &Joined Sides"),
           {},
           [&] { session.pick([](Picks& picks) { picks.showsCopies = !picks.showsCopies; }); },
           [&] { return session.board().topology().isWrapped(); },
           [&] { return session.picks().showsCopies; }},
          {"light",
           tr("&Light Window"),
           {},
           [&] { window.setLight(!window.isLight()); },
           {},
           [&] { return window.isLight(); }}}}};
}

/// The same key means a like tool in each workspace, so only the current workspace's are offered.
MenuSpec toolMenu(MainWindow& window) {
    Session& session = window.session();
    QList<ActionSpec> tools;
    for (const ToolKind& kind : window.workspaces().allTools()) {
        if (!kind.icon.isEmpty()) {
            tools << ActionSpec{
                "tool-" + kind.id,
                kind.name,
                {QKeySequence(kind.shortcut)},
                [&session, id = kind.id] { session.pick([&](Picks& picks) { picks.tool = id; }); },
                [&window, id = kind.id] {
                    return findTool(window.workspaces().current().tools(), id) != nullptr;
                },
                [&session, id = kind.id] { return session.picks().tool == id; },
                kind.icon,
                true};
        }
    }
    return {tr("&Tools"), {tools}};
}

void openDialog(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

MenuSpec helpMenu(MainWindow& window) {
    return {
        tr("&Help"),
        {{{"find-command", tr("&Find a Command…"), key("Ctrl+K"),
           [&] { openDialog(new CommandSearch(*window.menuBar(), &window)); }},
          {"manual", tr("&Manual"), key("F1"), [&] { window.showManual(); }},
          {"tutorial", tr("&Tutorial"), {}, [&] { window.showManual("tutorial.md"); }},
          {"shortcuts", tr("&Keyboard Shortcuts"), key("Ctrl+/"), [&] { openDialog(shortcutList(window)); }}},
         {{"about", tr("&About Hexfolio"), {}, [&] { openDialog(aboutBox(window)); }}}}};
}

} // namespace

QList<MenuSpec> menuTable(MainWindow& window) {
    QList<MenuSpec> menus{fileMenu(window), editMenu(window), viewMenu(window), toolMenu(window)};
    for (Workspace* workspace : window.workspaces().all())
        menus << workspace->menus();
    return menus << helpMenu(window);
}

} // namespace hexfolio
