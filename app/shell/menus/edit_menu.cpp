#include "app/shell/main_window.h"
#include "app/shell/menus/actions.h"

namespace hexfolio {
namespace {

/// The action does whatever the current workspace means by that command.
ActionSpec delegated(MainWindow& window, Workspace::Editing::Command Workspace::Editing::* which,
                     ActionSpec spec) {
    const auto command = [&window, which] { return window.workspaces().current().editing().*which; };
    spec.run = [command] { command().run(); };
    spec.isEnabled = [command] {
        const auto [run, isEnabled] = command();
        return run && (!isEnabled || isEnabled());
    };
    return spec;
}

QList<ActionSpec> selectionActions(MainWindow& window) {
    Session& session = window.session();
    const auto hasCanvas = [&] { return window.showsCanvas(); };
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
    const auto hasCanvas = [&] { return window.showsCanvas(); };
    const auto canTransform = [&, hasCanvas] {
        return (hasCanvas() && !session.selection.cells().isEmpty()) ||
               window.workspaces().toolInHand().holdsSomething;
    };
    const auto transform = [&](const QString& label, const Isometry& linear) {
        if (window.canvas().tool().transform(linear))
            window.canvas().refresh();
        else if (const auto onSelection = window.workspaces().current().editing().transform)
            onSelection(label, linear);
    };
    const auto mirror = [&, transform](int degrees) {
        transform(tr("Mirror"), Isometry::mirror(mirrorAxisAt(degrees, session.board().plan.orientation)));
    };
    const auto paste = [&] {
        const auto own = window.workspaces().current().editing().paste;
        if (!window.imports().pasteImport() && own)
            own();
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
             {delegated(window, &Workspace::Editing::cut, {"cut", tr("Cu&t"), key("Ctrl+X")}),
              delegated(window, &Workspace::Editing::copy,
                        {"copy", tr("&Copy"), key("Ctrl+C"), {}, {}, {}, "copy"}),
              {"paste", tr("&Paste"), key("Ctrl+V"), paste, hasCanvas, {}, "paste"},
              delegated(window, &Workspace::Editing::clear,
                        {"clear", tr("C&lear"), key("Del") + key("Backspace")})},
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
