#include "model/editing/list_model.h"
#include "views/panels/panel_parts.h"
#include "views/panels/setups/setup_pages.h"
#include "views/tools/setups/setup_commands.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QToolButton>

namespace hexfolio {
namespace {

constexpr QSize thumbnailSize(96, 84);

QListView* thumbnailList(Session& session) {
    auto* list = new QListView;
    list->setObjectName("setups");
    list->setAccessibleName(tr("Setups"));
    const auto rowsOf = [&session, list](const Document& document) {
        QList<ListRow> rows;
        for (const Setup& setup : document.setups)
            rows << ListRow{setup.id.number, setup.name,
                            list->isVisible() ? boardThumbnail(document, {.setup = setup.id},
                                                               session.composer(), thumbnailSize)
                                              : QIcon()};
        return rows;
    };
    auto* rows = new ListModel(session.model, rowsOf, list);
    list->setModel(rows);
    list->setViewMode(QListView::IconMode);
    list->setFlow(QListView::TopToBottom);
    list->setWrapping(false);
    list->setMovement(QListView::Static);
    list->setIconSize(thumbnailSize);
    list->setGridSize(thumbnailSize + QSize(22, 32));
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->viewport()->setAutoFillBackground(false);
    const auto isShowing = std::make_shared<bool>(false);
    QObject::connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, list,
                     [&session, rows, isShowing](const QItemSelection& selected) {
                         if (!*isShowing && !selected.isEmpty())
                             session.pick([&](Picks& picks) {
                                 picks.setup = {quint16(rows->numberAt(selected.indexes().first()))};
                             });
                     });
    const auto showCurrent = [&session, list, rows, isShowing] {
        *isShowing = true;
        list->setCurrentIndex(rows->indexOfNumber(session.picks().setup.number));
        *isShowing = false;
    };
    QObject::connect(rows, &ListModel::modelReset, list, showCurrent);
    follow(session, list, showCurrent);
    // Painting in the Board workspace changes the thumbnails too.
    whenShown(list, [rows] { rows->refresh(); });
    return list;
}

QWidget* setupButtons(Session& session) {
    struct Command {
        QString icon, name;
        std::function<void()> run;
    };
    const QList<Command> commands{
        {"add", tr("Add an empty setup"), [&session] { addSetup(session); }},
        {"duplicate", tr("Duplicate the setup"), [&session] { duplicateSetup(session); }},
        {"up", tr("Move the setup up"), [&session] { shiftSetup(session, -1); }},
        {"down", tr("Move the setup down"), [&session] { shiftSetup(session, 1); }},
        {"remove", tr("Delete the setup"), [&session] { deleteSetup(session); }},
    };
    QList<QWidget*> buttons;
    for (const Command& command : commands) {
        QToolButton* button = iconButton(command.icon, command.name);
        button->setFixedSize(25, 28);
        QObject::connect(button, &QToolButton::clicked, button, command.run);
        buttons << button;
    }
    QWidget* row = rowOf(buttons);
    row->layout()->setSpacing(0);
    return row;
}

} // namespace

QWidget* setupStrip(Session& session) {
    QPushButton* first = commandButton(tr("Add a setup"), [&session] { addSetup(session); });
    setLook(first, ButtonLook::Primary);
    auto* empty = new QWidget;
    stackIn(
        empty,
        {noteLabel(tr(
             "A setup is where the pieces stand when a game begins. Place one army, and the others appear.")),
         first})
        ->addStretch();
    auto* filled = new QWidget;
    stackIn(filled, {thumbnailList(session), setupButtons(session)});
    auto* strip = new QWidget;
    stackIn(strip, {empty, filled})->setContentsMargins(8, 8, 4, 4);
    strip->setFixedWidth(thumbnailSize.width() + 44);
    follow(session, strip, [empty, filled, &session] {
        empty->setVisible(session.document().setups.isEmpty());
        filled->setVisible(!session.document().setups.isEmpty());
    });
    return strip;
}

} // namespace hexfolio
