#include "app/shell/bars.h"

#include "app/shell/main_window.h"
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
    for (const Workspace* workspace : window.workspaces().all()) {
        QPushButton* tab =
            buttonFor(window.action("workspace-" + workspace->about().id), workspace->about().name);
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
    // A workspace's own view has its own of both.
    QWidget* zoomAndExport = rowOf({new ZoomBox(window.canvas()), exportButton});
    zoomAndExport->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    QObject::connect(&window.session(), &Session::picksChanged, zoomAndExport,
                     [zoomAndExport, &window] { zoomAndExport->setVisible(window.showsCanvas()); });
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
    QList<std::pair<QWidget*, QString>> buttons;
    for (const ToolKind& kind : window.workspaces().allTools()) {
        if (kind.icon.isEmpty())
            continue;
        QToolButton* button = iconButtonFor(window.action("tool-" + kind.id), ButtonLook::Tool);
        button->setIconSize({22, 22});
        button->setFixedSize(38, 38);
        column->addWidget(button);
        buttons.emplaceBack(button, kind.id);
    }
    follow(window.session(), bar, [buttons, &window] {
        const QList<ToolKind> offered = window.workspaces().current().tools();
        // Hiding comes first, or the window would grow to hold the tools of two workspaces.
        for (const bool shows : {false, true}) {
            for (const auto& [button, id] : buttons) {
                if ((findTool(offered, id) != nullptr) == shows)
                    button->setVisible(shows);
            }
        }
    });
    column->addStretch();
    return bar;
}

QWidget* optionBar(MainWindow& window, Qt::Orientation orientation) {
    Session& session = window.session();
    Canvas& canvas = window.canvas();
    Form* options =
        picksForm(session, [&canvas](Picks& picks) { return canvas.tool().options(picks); }, orientation);
    options->setObjectName("toolOptions");
    QObject::connect(&canvas, &Canvas::toolChanged, options, &Form::refresh);

    QWidget* worded = rowOf({});
    QWidget* pictured = rowOf({});
    QWidget* history = rowOf({iconButtonFor(window.action("undo"), ButtonLook::Bare),
                              iconButtonFor(window.action("redo"), ButtonLook::Bare)});
    pictured->layout()->setSpacing(0);
    history->layout()->setSpacing(0);
    const bool isAcross = orientation == Qt::Horizontal;
    QWidget* buttons = barOf(isAcross ? QList<QWidget*>{options, worded} : QList{worded}, {pictured, history},
                             {12, 0, 8, 0});
    buttons->setFixedHeight(isAcross ? 42 : 36);
    auto* bar = new QWidget;
    stackIn(bar, isAcross ? QList{buttons, separator(Qt::Horizontal)}
                          : QList{buttons, static_cast<QWidget*>(options), separator(Qt::Horizontal)})
        ->setSpacing(0);
    if (!isAcross) {
        options->setContentsMargins(12, 0, 8, 6);
        options->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    const auto made = std::make_shared<QMap<std::pair<QString, QString>, QWidget*>>();
    follow(session, bar, [=, &window] {
        // Where there is a strip, the options stand at its top and leave the board the whole height.
        if (const bool hides = isAcross == bool(window.workspaces().current().panels().strip);
            hides || bar->parentWidget())
            bar->setHidden(hides);
        const auto wanted = window.workspaces().toolInHand().buttons;
        for (const auto& [id, words] : wanted) {
            if (QWidget*& button = (*made)[{id, words}]; !button) {
                button = words.isEmpty()
                             ? static_cast<QWidget*>(iconButtonFor(window.action(id), ButtonLook::Bare))
                             : buttonFor(window.action(id), words);
                (words.isEmpty() ? pictured : worded)->layout()->addWidget(button);
            }
        }
        for (auto button = made->cbegin(); button != made->cend(); ++button)
            (*button)->setVisible(wanted.contains(button.key()));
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
    summary->setToolTip(tr("The cells alone, without the labels and the border"));
    const auto showHint = [hint, &window] {
        const auto own = window.workspaces().current().ownView();
        hint->setText(own ? own->hint : window.canvas().tool().hint());
    };
    QObject::connect(&session, &Session::drawingChanged, hint, showHint);
    QObject::connect(&window.canvas(), &Canvas::toolChanged, hint, showHint);
    showHint();
    follow(session, summary, [summary, &session] {
        const qint64 selected = session.selection.cells().size();
        summary->setText((selected > 0 ? tr("%1 selected · ").arg(QLocale().toString(selected)) : QString()) +
                         boardSummary(session.board(), session.picks().unit));
    });
    QLabel* autosave = plainLabel(tr("Autosave is not working, so save often"), problemRole);
    autosave->setObjectName("autosave");
    autosave->setContentsMargins(0, 0, 12, 0);
    autosave->hide();
    QObject::connect(&window.files(), &DocumentFiles::autosaveProblemChanged, autosave, [autosave, &window] {
        autosave->setToolTip(plainToolTip(window.files().autosaveProblem()));
        autosave->setVisible(!window.files().autosaveProblem().isEmpty());
    });
    return barOf({hint}, {autosave, summary}, {12, 4, 12, 5});
}

} // namespace hexfolio
