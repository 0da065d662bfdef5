#include "app/shell/bars.h"

#include "app/shell/main_window.h"
#include "app/shell/workspaces.h"
#include "views/canvas/canvas.h"
#include "views/panels/panel_parts.h"
#include "views/panels/zoom_box.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QToolButton>

namespace hexfolio {
namespace {

QPushButton* buttonFor(QAction* action, const QString& text, const QString& toolTip = {}) {
    QPushButton* button = commandButton(text, [action] { action->trigger(); });
    button->setCheckable(action->isCheckable());
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(toolTip.isEmpty()
                           ? action->toolTip()
                           : toolTip + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
    const auto update = [button, action] { button->setChecked(action->isChecked()); };
    QObject::connect(action, &QAction::changed, button, update);
    QObject::connect(button, &QPushButton::clicked, button, update);
    update();
    return button;
}

QToolButton* iconButtonFor(QAction* action, ButtonLook look) {
    QToolButton* button = iconButton({}, action->iconText());
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    setLook(button, look);
    return button;
}

QLineEdit* goToBox(MainWindow& window) {
    auto* box = new QLineEdit;
    box->setObjectName("goTo");
    box->setPlaceholderText(tr("Go to cell"));
    box->setAccessibleName(box->placeholderText());
    box->setToolTip(window.action("go-to")->toolTip());
    box->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    box->setFixedWidth(128);
    new QShortcut(
        QKeySequence::Cancel, box,
        [box, &window] {
            box->clear();
            window.view().setFocus();
        },
        Qt::WidgetShortcut);
    QObject::connect(box, &QLineEdit::returnPressed, box, [box, &window] {
        if (box->text().trimmed().isEmpty() || window.goToCell(box->text())) {
            box->clear();
            window.view().setFocus();
        }
    });
    return box;
}

QWidget* barOf(const QList<QWidget*>& left, const QList<QWidget*>& right, const QMargins& margins) {
    QWidget* bar = rowOf(left + right);
    auto* layout = static_cast<QBoxLayout*>(bar->layout());
    layout->setContentsMargins(margins);
    layout->insertStretch(int(left.size()));
    return bar;
}

} // namespace

QWidget* topBar(MainWindow& window) {
    QList<QWidget*> tabs;
    for (const Workspace& workspace : workspaces()) {
        QPushButton* tab = buttonFor(window.action("workspace-" + workspace.id), workspace.name);
        setLook(tab, ButtonLook::Tab);
        tabs << tab;
    }

    QPushButton* working = buttonFor(window.action("working"), tr("Working"),
                                     tr("The working board: coordinates on every cell"));
    QPushButton* physical = buttonFor(window.action("physical"), tr("Physical"),
                                      tr("The physical board: clean cells and labelled edges"));
    setLook(working, ButtonLook::Tab);
    setLook(physical, ButtonLook::Tab);
    QPushButton* exportButton = buttonFor(window.action("export"), tr("Export…"));
    setLook(exportButton, ButtonLook::Primary);
    exportButton->setMinimumWidth(84);
    // The Print workspace has its own of both.
    QWidget* zoomAndExport = rowOf({new ZoomBox(window.canvas()), exportButton});
    zoomAndExport->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    QObject::connect(&window.session(), &Session::picksChanged, zoomAndExport,
                     [zoomAndExport, &window] { zoomAndExport->setHidden(window.isInPrint()); });
    return barOf(tabs,
                 {working, physical, separator(Qt::Vertical),
                  buttonFor(window.action("edge-labels"), tr("Edge labels")),
                  buttonFor(window.action("cell-labels"), tr("Cell coordinates")), separator(Qt::Vertical),
                  goToBox(window), zoomAndExport},
                 {10, 2, 12, 7});
}

QWidget* toolBar(MainWindow& window) {
    auto* bar = new QWidget;
    QVBoxLayout* column = stackIn(bar, {});
    column->setContentsMargins(5, 6, 5, 6);
    column->setSpacing(3);
    QList<std::pair<QWidget*, QStringList>> buttons;
    for (const ToolKind& kind : toolKinds()) {
        if (kind.icon.isEmpty())
            continue;
        QToolButton* button = iconButtonFor(window.action("tool-" + kind.id), ButtonLook::Tool);
        button->setIconSize({22, 22});
        button->setFixedSize(38, 38);
        column->addWidget(button);
        buttons.emplaceBack(button, kind.workspaces);
    }
    follow(window.session(), bar, [buttons, &window] {
        // Hiding comes first, or the window would grow to hold the tools of two workspaces.
        for (const bool shows : {false, true}) {
            for (const auto& [button, workspaces] : buttons) {
                if (workspaces.contains(window.session().picks().workspace) == shows)
                    button->setVisible(shows);
            }
        }
    });
    column->addStretch();
    return bar;
}

QWidget* optionBar(MainWindow& window) {
    Session& session = window.session();
    Canvas& canvas = window.canvas();
    Form* options =
        picksForm(session, [&canvas](Picks& picks) { return canvas.tool().options(picks); }, Qt::Horizontal);
    options->setObjectName("toolOptions");
    QObject::connect(&canvas, &Canvas::toolChanged, options, &Form::refresh);

    const auto buttonsFor = [&window](const QStringList& ids) {
        QList<QWidget*> buttons;
        for (const QString& id : ids)
            buttons << iconButtonFor(window.action(id), ButtonLook::Bare);
        QWidget* row = rowOf(buttons);
        row->layout()->setSpacing(0);
        return row;
    };
    QWidget* selectionButtons =
        buttonsFor({"copy", "paste", "turn-left", "turn-right", "mirror-horizontal", "mirror-vertical"});
    QPushButton* pin = buttonFor(window.action("pin"), tr("Pin as a mark"));
    QWidget* bar = barOf({options, pin}, {selectionButtons, buttonsFor({"undo", "redo"})}, {12, 0, 8, 0});
    bar->setFixedHeight(42);
    follow(session, bar, [selectionButtons, pin, &session] {
        pin->setVisible(session.isInDiagrams() && session.picks().tool == tools::measure);
        selectionButtons->setVisible(session.picks().tool == tools::select ||
                                     session.picks().tool == tools::paste);
    });
    return bar;
}

QWidget* statusStrip(MainWindow& window) {
    Session& session = window.session();
    QLabel* hint = noteLabel();
    QLabel* summary = noteLabel();
    hint->setObjectName("hint");
    summary->setObjectName("summary");
    hint->setWordWrap(false);
    summary->setWordWrap(false);
    summary->setMinimumWidth(0);
    summary->setToolTip(tr("The cells alone, without the labels and the frame"));
    const auto showHint = [hint, &window] {
        hint->setText(window.isInPrint()
                          ? tr("The preview is the file itself · the wheel zooms · drag to move")
                          : window.canvas().tool().hint());
    };
    QObject::connect(&session, &Session::drawingChanged, hint, showHint);
    QObject::connect(&window.canvas(), &Canvas::toolChanged, hint, showHint);
    showHint();
    follow(session, summary, [summary, &session] {
        const qint64 selected = session.selection.cells().size();
        summary->setText((selected > 0 ? tr("%1 selected · ").arg(QLocale().toString(selected)) : QString()) +
                         boardSummary(session.board(), session.picks().unit));
    });
    return barOf({hint}, {summary}, {12, 4, 12, 5});
}

} // namespace hexfolio
