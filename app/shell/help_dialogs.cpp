#include "app/shell/help_dialogs.h"

#include "app/shell/main_window.h"
#include "views/dialogs/command_search.h"
#include "views/panels/panel_parts.h"
#include "views/tools/tool.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>
#include <QFile>
#include <QGridLayout>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTextBrowser>
#include <QUndoView>

namespace hexfolio {
namespace {

struct KeyGroup {
    QString title;
    /// What it does, and how.
    QList<std::pair<QString, QString>> rows;
};

QList<KeyGroup> keyGroupsOf(MainWindow& window) {
    QList<KeyGroup> groups;
    for (const QAction* title : window.menuBar()->actions()) {
        KeyGroup group{plainName(*title)};
        for (const QAction* action : title->menu()->actions()) {
            // Undo and Redo go on to name a step.
            const bool namesStep = action == window.action("undo") || action == window.action("redo");
            if (!action->shortcut().isEmpty() && !action->objectName().startsWith("tool-"))
                group.rows.append({namesStep ? plainName(*action).section(' ', 0, 0) : plainName(*action),
                                   action->shortcut().toString(QKeySequence::NativeText)});
        }
        groups << group;
    }
    QList<std::pair<QString, QString>> gestures;
    for (Workspace* workspace : window.workspaces().all()) {
        gestures << workspace->about().gestures;
        KeyGroup group{tr("%1 tools").arg(workspace->about().name)};
        for (const ToolKind& kind : workspace->tools()) {
            if (!kind.shortcut.isEmpty())
                group.rows.append({kind.name, kind.shortcut});
        }
        groups << group;
    }
    groups << KeyGroup{tr("On the canvas"),
                       {{tr("Move the cell cursor"), tr("Arrows")},
                        {tr("Use the tool there"), tr("Enter")},
                        {tr("Cancel a gesture"), tr("Esc")},
                        {tr("Zoom"), tr("Wheel")},
                        {tr("Pan"), tr("Space-drag")}}};
    groups.last().rows << gestures;
    groups.removeIf([](const KeyGroup& group) { return group.rows.isEmpty(); });
    return groups;
}

QDialog* dialogOf(MainWindow& window, const QString& title, const QList<QWidget*>& contents, QSize size) {
    auto* dialog = new QDialog(&window);
    dialog->setWindowTitle(title);
    QPushButton* close = commandButton(tr("Close"), [dialog] { dialog->reject(); });
    QVBoxLayout* column = stackIn(dialog, contents + QList<QWidget*>{close});
    column->setContentsMargins(16, 16, 16, 14);
    column->setAlignment(close, Qt::AlignRight);
    dialog->resize(size.boundedTo(window.size() - QSize(40, 60)));
    return dialog;
}

} // namespace

QDialog* shortcutList(MainWindow& window) {
    constexpr int columnCount = 4;
    auto* keyList = new QWidget;
    auto* columns = new QHBoxLayout(keyList);
    columns->setSpacing(30);
    QList<QGridLayout*> grids;
    for (int column = 0; column < columnCount; ++column) {
        columns->addLayout(grids.emplaceBack(new QGridLayout), 1);
        grids.last()->setAlignment(Qt::AlignTop);
        grids.last()->setVerticalSpacing(2);
    }
    for (const KeyGroup& group : keyGroupsOf(window)) {
        QGridLayout* grid =
            *std::min_element(grids.begin(), grids.end(), [](const QGridLayout* a, const QGridLayout* b) {
                return a->rowCount() < b->rowCount();
            });
        QLabel* heading = headingLabel(group.title);
        heading->setContentsMargins(0, grid->count() > 0 ? 12 : 0, 0, 3);
        grid->addWidget(heading, grid->rowCount(), 0, 1, 2);
        for (const auto& [name, keys] : group.rows) {
            const int row = grid->rowCount();
            grid->addWidget(plainLabel(name), row, 0);
            grid->addWidget(plainLabel(keys, QPalette::Highlight), row, 1, Qt::AlignRight);
        }
    }
    auto* area = new QScrollArea;
    area->setAccessibleName(tr("Shortcuts"));
    area->setWidget(keyList);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return dialogOf(window, tr("Keyboard Shortcuts"), {area}, {1220, 760});
}

QDialog* historyDialog(MainWindow& window) {
    auto* steps = new QUndoView(&window.session().model.history());
    steps->setObjectName("steps");
    steps->setAccessibleName(tr("History"));
    steps->setEmptyLabel(tr("As opened"));
    return dialogOf(window, tr("History"),
                    {noteLabel(tr("Click a step to go back or forward to it.")), steps}, {320, 440});
}

QDialog* aboutBox(MainWindow& window) {
    auto* icon = new QLabel;
    icon->setPixmap(window.windowIcon().pixmap(QSize(64, 64), window.devicePixelRatioF()));
    icon->setFixedWidth(76);
    QLabel* name = plainLabel(tr("Hexfolio %1").arg(QCoreApplication::applicationVersion()));
    QFont large = name->font();
    large.setPixelSize(22);
    large.setBold(true);
    name->setFont(large);
    auto* words = new QWidget;
    stackIn(words, {name, noteLabel(tr("A studio for hexagonal game boards"))})->setSpacing(0);

    const QList<std::pair<QString, QString>> parts{
        {QString("Qt ") + qVersion(), tr("GNU Lesser General Public License, version 3")},
        {"qpdf", tr("Apache License 2.0")},
        {"HarfBuzz", tr("MIT licence")},
        {"Little CMS", tr("MIT licence")},
        {"Clipper", tr("Boost Software License 1.0")},
        {"libpng", tr("PNG Reference Library License 2")},
        {"ISA-L", tr("BSD 3-clause licence")},
        {"giflib", tr("MIT licence")},
        {"zlib", tr("zlib licence")},
        {"Zstandard", tr("BSD 3-clause licence")},
        {tr("Lato, by Łukasz Dziedzic"), tr("SIL Open Font License 1.1")}};
    QString html = "<p>" + tr("It is built with these libraries, and carries this typeface:") +
                   "</p><table cellspacing=4>";
    for (const auto& [part, licence] : parts)
        html += "<tr><td><b>" + part.toHtmlEscaped() + "</b>&nbsp;&nbsp;</td><td>" + licence.toHtmlEscaped() +
                "</td></tr>";
    html += "</table>";
    const QRegularExpression packagingLines(R"(^(Format|Upstream-\w+|Source|Files):.*\n|^ \.$|^ )",
                                            QRegularExpression::MultilineOption);
    if (QFile licence(":/fonts/licence"); licence.open(QIODevice::ReadOnly))
        html += "<p><b>" + tr("The typeface’s licence") +
                "</b></p><p style='white-space: pre-wrap; font-size: 12px'>" +
                QString::fromUtf8(licence.readAll()).remove(packagingLines).trimmed().toHtmlEscaped() +
                "</p>";
    auto* credits = new QTextBrowser;
    credits->setObjectName("credits");
    credits->setAccessibleName(tr("Licences"));
    credits->document()->setDocumentMargin(12);
    credits->setHtml(html);
    return dialogOf(window, tr("About Hexfolio"), {rowOf({icon, words}), credits}, {620, 470});
}

} // namespace hexfolio
