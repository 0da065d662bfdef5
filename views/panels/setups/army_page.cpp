#include "model/document/edits/reseating.h"
#include "model/document/edits/seating.h"
#include "views/panels/panel_parts.h"
#include "views/panels/setups/setup_pages.h"
#include "views/tools/setups/setup_commands.h"
#include "views/tools/setups/setup_picks.h"
#include "views/widgets/controls.h"
#include "views/widgets/fold.h"
#include "views/widgets/layouts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace hexfolio {
namespace {

Fields setupFields(const Board& board, Setup& setup, int& players) {
    Fields fields = fieldsOf(setup);
    fields[1].applies = !seatMaps(board, setup.seats, Setup::Copying::Turned).isEmpty() &&
                        !seatMaps(board, setup.seats, Setup::Copying::Mirrored).isEmpty();
    fields[1].hint = tr("Copies the chosen player’s army to the other seats again. Chess mirrors");
    ChoiceField counts{{}, players - 1, [&players](int index) { players = index + 1; }};
    for (int count = 1; count <= mostPlayers; ++count)
        counts.choices << Choice{QString::number(count), QString::number(count)};
    fields.insert(1,
                  {"players", tr("Players"), counts, true, tr("Every seat gets the chosen player’s army")});
    return fields;
}

/// Changing the number of players or the way of copying deals the army out afresh.
Form* setupForm(Session& session) {
    const auto read = [&session](const Binding::Reader& show) {
        Setup copy = session.setup() ? *session.setup() : Setup();
        int players = int(copy.seats.size());
        show(session.setup() ? setupFields(session.board(), copy, players) : Fields(),
             {session.picks().unit});
    };
    const auto write = [&session](const QString& label, const Binding::Writer& change,
                                  const QString& series) {
        const auto apply = [&](Document& document) -> Status {
            const Setup before = *find(document.setups, session.picks().setup);
            Setup changed = before;
            int players = int(before.seats.size());
            if (Status assigned = change(setupFields(document.board, changed, players), &document); !assigned)
                return assigned;
            const Id<Player> army =
                before.seatOf(session.army()) >= 0 ? session.army() : before.seats.value(0).player;
            const bool dealsAgain = players != before.seats.size() || changed.copying != before.copying;
            const Result<Setup> result = dealsAgain ? reseated(document, changed, army, players) : changed;
            if (!result)
                return result.error();
            *findToEdit(document.setups, before.id) = *result;
            return {};
        };
        return session.setup() ? session.model.edit(label, apply, series) : Status();
    };
    auto* form = new Form({read, write});
    QObject::connect(&session, &Session::anythingChanged, form, &Form::refresh);
    return form;
}

QString whyNoCopies(const Session& session) {
    const Setup* setup = session.setup();
    if (!setup || setup->seats.size() < 2 || !setupPicks(session).editsAllSeats ||
        !seatMaps(session.board(), *setup).isEmpty())
        return {};
    return tr(
        "No turn or mirror of this board takes one seat to every other, so each army is placed by itself.");
}

QList<QWidget*> typingBox(Session& session) {
    auto* box = new QLineEdit;
    box->setObjectName("typePiece");
    box->setAccessibleName(tr("Type a piece and its cell"));
    QLabel* problem = noteLabel({}, problemRole);
    problem->setObjectName("typePiece-problem");
    problem->hide();
    QObject::connect(box, &QLineEdit::textEdited, problem, &QWidget::hide);
    QObject::connect(box, &QLineEdit::returnPressed, box, [box, problem, &session] {
        const Status done = box->text().trimmed().isEmpty() ? Status() : enterSetupText(session, box->text());
        problem->setText(done ? QString() : done.error().text());
        problem->setVisible(!done);
        if (done)
            box->clear();
    });
    followWhileShown(session, box, [box, &session] {
        const PieceKind* kind = find(session.document().kinds, session.picks().kind);
        const Hex cell = session.setup() && !session.setup()->seats.isEmpty()
                             ? session.setup()->seats.first().start
                             : session.board().cells().first();
        box->setEnabled(kind && session.setup());
        box->setPlaceholderText(
            kind ? tr("Or type: %1 @ %2").arg(kind->name, session.composer()->naming().nameOf(cell))
                 : tr("Or type a piece and its cell"));
    });
    return {box, problem};
}

QList<FigureRow> tallyOf(const Session& session) {
    const Setup* setup = session.setup();
    QList<FigureRow> rows;
    const auto add = [&](const QString& label, Id<PieceKind> kind) {
        // The last place counts the neutral pieces.
        QList<int> counts(setup->seats.size() + 1);
        for (const Piece& piece : setup->pieces) {
            if (!kind || piece.kind == kind)
                ++counts[piece.owner ? setup->seatOf(piece.owner) : counts.size() - 1];
        }
        if (kind && counts.count(0) == counts.size())
            return;
        const int neutral = counts.takeLast();
        FigureRow& row = rows.emplaceBack(FigureRow{
            kind && neutral > 0 ? tr("%1 (neutral: %2)").arg(label, QLocale().toString(neutral)) : label});
        for (const int count : std::as_const(counts))
            row.values << QLocale().toString(count);
    };
    if (!setup)
        return rows;
    for (const PieceKind& kind : session.document().kinds)
        add(kind.name, kind.id);
    add(tr("All pieces"), {});
    return rows;
}

} // namespace

QWidget* armyPage(Session& session) {
    QPushButton* derive =
        commandButton(tr("Make setups for 2, 3, 4 and 6 players"), [&session] { deriveAllSetups(session); });
    derive->setToolTip(tr("From the chosen player’s army. Setups named “2 players” and so on are replaced"));
    QPushButton* copy = commandButton(tr("Copy as text"), [&session] { copySetup(session); });
    QPushButton* paste = commandButton(tr("Paste text"), [&session] {
        session.check(enterSetupText(session, QGuiApplication::clipboard()->text()));
    });
    follow(session, derive, [=, &session] {
        derive->setEnabled(session.setup() != nullptr);
        copy->setEnabled(session.setup() != nullptr);
    });
    return inspectorPage({
        new Fold("setup", tr("Setup"),
                 {setupForm(session), verdictLabel(session),
                  liveNote(session, [&session] { return whyNoCopies(session); })}),
        new Fold("army", tr("Army"),
                 QList<QWidget*>{piecePalette(session)} + typingBox(session) +
                     QList<QWidget*>{addKindButton(session)}),
        new Fold("more_setups", tr("More setups"), {derive, rowOf({copy, paste})}),
        new Fold("tally", tr("Tally"), {seatTable(session, [&session] { return tallyOf(session); })}),
    });
}

} // namespace hexfolio
