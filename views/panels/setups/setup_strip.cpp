#include "model/document/edits/reseating.h"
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
        const QList<Id<Setup>> stale = list->isVisible() ? staleSetups(document) : QList<Id<Setup>>();
        for (const Setup& setup : document.setups)
            rows << ListRow{setup.id.number,
                            stale.contains(setup.id) ? tr("%1 (stale)").arg(setup.name) : setup.name,
                            list->isVisible() ? boardThumbnail(document, {.setup = setup.id},
                                                               session.composer(), thumbnailSize)
                                              : QIcon()};
        return rows;
    };
    auto* rows = new ListModel(session.model, rowsOf, list);
    list->setModel(rows);
    list->setViewMode(QListView::IconMode);
    list->setResizeMode(QListView::Adjust);
    list->setMovement(QListView::Static);
    list->setIconSize(thumbnailSize);
    list->setGridSize(thumbnailSize + QSize(8, 32));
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
        {"play-move", tr("Study this position in a diagram"), [&session] { studySetup(session); }},
        {"up", tr("Move the setup up"), [&session] { shiftSetup(session, -1); }},
        {"down", tr("Move the setup down"), [&session] { shiftSetup(session, 1); }},
        {"remove", tr("Delete the setup"), [&session] { deleteSetup(session); }},
    };
    QList<QWidget*> buttons;
    for (const Command& command : commands) {
        QToolButton* button = iconButton(command.icon, command.name);
        button->setFixedSize(36, 28);
        QObject::connect(button, &QToolButton::clicked, button, command.run);
        buttons << button;
    }
    QWidget* row = rowOf(buttons);
    row->layout()->setSpacing(0);
    return row;
}

QWidget* staleNote(Session& session) {
    QLabel* words = noteLabel({}, warningRole);
    words->setObjectName("staleSetups");
    QPushButton* keep = commandButton(tr("Keep"), [&session] { detachStaleSetups(session); });
    keep->setToolTip(tr("Leaves them as they are, and no longer compares them with their source"));
    auto* note = new QWidget;
    stackIn(note, {words,
                   rowOf({commandButton(tr("Update"), [&session] { updateDerivedSetups(session); }), keep})});
    auto* holder = new QWidget;
    stackIn(holder, {note});
    followWhileShown(session, holder, [=, &session, seen = std::optional<quint64>()]() mutable {
        if (std::exchange(seen, session.model.revision()) == session.model.revision())
            return;
        const QList<Setup>& setups = session.document().setups;
        const QList<Id<Setup>> stale = staleSetups(session.document());
        note->setVisible(!stale.isEmpty());
        if (!stale.isEmpty())
            words->setText(counted(stale.size(),
                                   tr("%1 setup no longer matches “%2”, which it was made from."),
                                   tr("%1 setups no longer match “%2”, which they were made from."))
                               .arg(find(setups, find(setups, stale[0])->source)->name.left(40)));
    });
    return holder;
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
    stackIn(filled, {thumbnailList(session), staleNote(session), setupButtons(session)});
    auto* strip = new QWidget;
    stackIn(strip, {empty, filled})->setContentsMargins(8, 8, 4, 4);
    strip->setFixedWidth(2 * thumbnailSize.width() + 48);
    follow(session, strip, [empty, filled, &session] {
        empty->setVisible(session.document().setups.isEmpty());
        filled->setVisible(!session.document().setups.isEmpty());
    });
    return strip;
}

} // namespace hexfolio
