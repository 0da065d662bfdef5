#include "model/base/lists.h"
#include "model/base/typed_text.h"
#include "model/document/edits/seating.h"
#include "views/panels/entry_panel.h"
#include "views/panels/setups/setup_pages.h"
#include "views/tools/setups/setup_picks.h"
#include "views/widgets/controls.h"
#include "views/widgets/fold.h"

#include <QLabel>
#include <QPushButton>

namespace hexfolio {
namespace {

/// Gives a seat and its army to another player; if that one is seated too, the two change places.
Field occupantField(const Document& document, Setup& setup, Id<Player> occupant) {
    ChoiceField choice{{},
                       int(indexOf(document.players, occupant)),
                       [&setup, occupant, players = document.players](int index) {
                           const auto exchange = [occupant, other = players[index].id](Id<Player>& player) {
                               player = player == occupant ? other : player == other ? occupant : player;
                           };
                           for (Seat& seat : setup.seats)
                               exchange(seat.player);
                           for (Piece& piece : setup.pieces)
                               exchange(piece.owner);
                       }};
    for (const Player& player : document.players)
        choice.choices << Choice{QString::number(player.id.number), player.name};
    return {"occupant", tr("Played by"), choice, document.players.size() > 1};
}

Status addSeat(Document& document, Id<Setup> id) {
    Setup& setup = *findToEdit(document.setups, id);
    const auto isFree = [&](const Player& player) { return setup.seatOf(player.id) < 0; };
    const auto unseated = std::find_if(document.players.cbegin(), document.players.cend(), isFree);
    const Id<Player> player =
        unseated != document.players.cend() ? unseated->id : addPlayer(document.players);
    const auto places = usualSeats(document.board, int(setup.seats.size()) + 1);
    if (!places)
        return places.error();
    for (const Seat& place : *places) {
        if (std::none_of(setup.seats.cbegin(), setup.seats.cend(),
                         [&](const Seat& seat) { return seat.start == place.start; })) {
            setup.seats << Seat{player, place.start, place.forward};
            break;
        }
    }
    return {};
}

/// The rows' numbers are the players' ids.
EntryAccess seatAccess(Session& session) {
    const auto playerOf = [](int number) { return Id<Player>{quint16(number)}; };
    const auto setupIn = [&session](Document& document) {
        return findToEdit(document.setups, session.picks().setup);
    };
    return {
        [&session](const Document& document) {
            const Setup* setup = find(document.setups, session.picks().setup);
            QList<ListRow> rows;
            for (const Seat& seat : setup ? setup->seats : QList<Seat>()) {
                const QString start = withTrueMinus(session.composer()->naming().nameOf(seat.start));
                rows << ListRow{seat.player.number,
                                tr("%1. %2, from %3")
                                    .arg(QString::number(rows.size() + 1),
                                         find(document.players, seat.player)->name, start),
                                playerIcon(document, seat.player)};
            }
            return rows;
        },
        [&session] { return int(session.player().number); },
        [&session, playerOf](int number) {
            session.pick([&](Picks& picks) { picks.seat = int(session.setup()->seatOf(playerOf(number))); });
        },
        [=](Document& document, int number) {
            Setup* setup = setupIn(document);
            const qsizetype seat = setup ? setup->seatOf(playerOf(number)) : -1;
            if (seat < 0)
                return Fields();
            return fieldsOf(*findToEdit(document.players, playerOf(number)))
                   << headingField("forward", tr("Forward"), setup->seats[seat].forward,
                                   document.board.plan.orientation)
                   << occupantField(document, *setup, playerOf(number));
        },
        [=](Document& document, int number) {
            setupIn(document)->seats.removeAt(setupIn(document)->seatOf(playerOf(number)));
        },
        [=](Document& document, int number, int by) {
            QList<Seat>& seats = setupIn(document)->seats;
            const qsizetype from = setupIn(document)->seatOf(playerOf(number));
            moveBy(seats, from, by);
        },
    };
}

} // namespace

QWidget* seatPage(Session& session) {
    QPushButton* add = commandButton(tr("Add a seat"), [&session] {
        if (session.check(session.model.edit(tr("Add Seat"), [&](Document& document) {
                return addSeat(document, session.picks().setup);
            })))
            session.pick([&](Picks& picks) { picks.seat = int(session.setup()->seats.size()) - 1; });
    });
    QPushButton* move = commandButton(tr("Set the starting cell on the board"), [&session] {
        session.pick([](Picks& picks) { picks.tool = tools::seat; });
    });
    follow(session, add, [add, move, &session] {
        add->setEnabled(session.setup() && session.setup()->seats.size() < mostPlayers);
        move->setEnabled(bool(session.player()));
    });
    Form* first = documentForm(session, [&session](Document& document) {
        Setup* setup = findToEdit(document.setups, session.picks().setup);
        return setup ? Fields{firstMoverField(*setup, setup->play.toMove, document,
                                              [setup](Id<Player> player) { setup->play.toMove = player; })}
                     : Fields();
    });
    return inspectorPage({new Fold(
        "seats", tr("Players, in turn order"),
        {new EntryPanel(session, seatAccess(session),
                        tr("A seat gives a player a starting cell, a forward direction and a turn."), {add}),
         move, first,
         noteLabel(tr("A player’s name, colour and shape hold in every setup. Deleting a seat takes its "
                      "pieces with it."))})});
}

} // namespace hexfolio
