#include "app/shell/main_window.h"
#include "app/shell/menus/actions.h"
#include "views/canvas/canvas.h"
#include "views/panels/diagrams/diagram_exchange.h"
#include "views/tools/board/selection_commands.h"
#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/setups/setup_commands.h"

#include <QClipboard>
#include <QGuiApplication>

namespace hexfolio {
namespace {

void startPasting(MainWindow& window) {
    Session& session = window.session();
    if (session.isInDiagrams())
        return pasteMoves(session, QGuiApplication::clipboard()->text(), &window);
    if (session.isInSetups()) {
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

} // namespace

MenuSpec editMenu(MainWindow& window) {
    Session& session = window.session();
    QUndoStack& history = session.model.history();
    const auto hasCanvas = [&] { return !window.isInPrint(); };
    const auto hasSelection = [&, hasCanvas] { return hasCanvas() && !session.selection.cells().isEmpty(); };
    const auto canTransform = [&, hasSelection] {
        return hasSelection() || session.picks().tool == tools::paste ||
               session.picks().tool == tools::place || session.picks().tool == tools::arrangeStart;
    };
    const auto canCopy = [&, hasSelection] {
        return session.isInSetups()     ? session.setup() != nullptr
               : session.isInDiagrams() ? session.diagram() != nullptr
                                        : hasSelection();
    };
    const auto canCut = [&, hasSelection] { return session.isInBoard() && hasSelection(); };
    const auto canClear = [&, hasSelection] {
        return session.isInDiagrams() ? session.mark() != nullptr : hasSelection();
    };
    const auto copy = [&] {
        session.isInSetups()     ? copySetup(session)
        : session.isInDiagrams() ? copyFrameAsImage(session, &window)
                                 : static_cast<void>(copySelection(session));
    };
    const auto clear = [&] {
        session.isInSetups()     ? removeSelectedPieces(session)
        : session.isInDiagrams() ? deleteMark(session, session.picks().mark)
                                 : clearSelection(session, tr("Clear"));
    };
    const auto transform = [&](const QString& label, const Isometry& linear) {
        if (window.canvas().tool().transform(linear))
            window.canvas().refresh();
        else if (session.isInBoard())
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
                   if (!window.imports().pasteImport())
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

} // namespace hexfolio
