#include "model/drawing/paths.h"
#include "model/drawing/piece_art.h"
#include "views/panels/setups/setup_pages.h"
#include "views/tools/setups/setup_commands.h"
#include "views/tools/setups/setup_picks.h"
#include "views/widgets/art_icons.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace hexfolio {
namespace {

QWidget* gridOf(const Session& session, const QList<FigureRow>& rows) {
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(5);
    grid->setColumnStretch(0, 1);
    const QList<Seat> seats = session.setup() && !rows.isEmpty() ? session.setup()->seats : QList<Seat>();
    for (int column = 0; column < seats.size(); ++column) {
        auto* token = new QLabel;
        token->setPixmap(playerIcon(session.document(), seats[column].player)
                             .pixmap(QSize(18, 18), token->devicePixelRatioF()));
        token->setToolTip(plainToolTip(find(session.document().players, seats[column].player)->name));
        grid->addWidget(token, 0, column + 1, Qt::AlignRight);
        grid->setColumnMinimumWidth(column + 1, seats.size() > 4 ? 26 : 38);
    }
    for (int row = 0; row < rows.size(); ++row) {
        const bool standsOut = rows[row].counts && rows[row].differs();
        grid->addWidget(noteLabel(rows[row].label, standsOut ? problemRole : mutedRole), row + 1, 0);
        for (int column = 0; column < rows[row].values.size(); ++column) {
            QLabel* value =
                noteLabel(rows[row].values[column], standsOut ? problemRole : QPalette::WindowText);
            value->setWordWrap(false);
            value->setMinimumWidth(0);
            grid->addWidget(value, row + 1, column + 1, Qt::AlignRight);
        }
    }
    return table;
}

} // namespace

QIcon kindIcon(const PieceKind& kind, const Session& session, Id<Player> player) {
    const Document& document = session.document();
    const PlayerLook playerLook =
        playerLookOf(document, session.setup() ? *session.setup() : Setup(), player);
    return drawnIcon(
        boxAround({}, QSizeF(1, 1) * (kind.hasFacing ? 1.3 : 1.08)),
        [=, art = session.composer()->art()] { return pieceItems(kind, playerLook, 1, 12, document, *art); });
}

QIcon playerIcon(const Document& document, Id<Player> player) {
    return drawnIcon(boxAround({}, {1.14, 1.14}),
                     [playerLook = playerLookOf(document, {}, player)] { return tokenItems(playerLook, 1); });
}

QPushButton* addKindButton(Session& session) {
    auto* button = new QPushButton(tr("Add piece"));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &session] {
        menu->clear();
        const auto offer = [&](const PieceKind& kind) {
            QAction* action = menu->addAction(kindIcon(kind, session, session.player()), kind.name);
            // Queued, so that the menu has closed before the inspector turns to another tab.
            QObject::connect(
                action, &QAction::triggered, menu,
                [&session, kind] { kind.id ? addKindToPlace(session, kind) : addNewKind(session); },
                Qt::QueuedConnection);
        };
        offer({{}, tr("New piece")});
        for (const PieceKind& kind : readyMadeKinds())
            offer(kind);
        menu->insertSeparator(menu->actions().value(1));
    });
    return button;
}

QWidget* seatTable(Session& session, const std::function<QList<FigureRow>()>& rows) {
    auto* holder = new QWidget;
    QVBoxLayout* layout = stackIn(holder, {new QWidget});
    followWhileShown(session, holder, [layout, &session, rows] {
        delete layout->itemAt(0)->widget();
        QWidget* table = gridOf(session, rows());
        layout->addWidget(table);
        table->show();
    });
    return holder;
}

} // namespace hexfolio
