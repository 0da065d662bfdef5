#include "model/document/pieces.h"
#include "model/records/replay.h"
#include "model/rules/wording/parts.h"
#include "views/panels/panel_parts.h"
#include "views/panels/rules/rules_pages.h"
#include "views/tools/rules/rules_commands.h"
#include "views/tools/rules/rules_picks.h"
#include "views/tools/rules/rules_tools.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

namespace hexfolio {
namespace {

QString headlineOf(Playtest& playtest) {
    const Document& document = playtest.session().document();
    if (const RuleExample* example = playtest.example()) {
        const auto& result = example->step.after.result;
        return example->isForbidden ? tr("An example: this move is not allowed")
               : result             ? tr("An example: %1").arg(result->summary)
                                    : tr("An example");
    }
    const Tryout& tryout = playtest.tryout();
    if (!tryout.referee())
        return tr("Try it");
    const engine::Match& match = tryout.referee()->match();
    const QString standing = describe(tryout.situation(), document);
    if (match.isOver() || match.stepCount() < 2)
        return standing;
    return tr("%1, action %2 of %3")
        .arg(standing, QString::number(match.status().step + 1), QString::number(match.stepCount()));
}

QString talliesOf(const PlayState& play, const Document& document) {
    QStringList parts;
    for (const Player& player : document.players) {
        QStringList held;
        for (const PieceCount& reserve : play.reserves) {
            const QString& kind = find(document.kinds, reserve.kind)->name;
            if (reserve.owner == player.id)
                held << QString::number(reserve.count) + ' ' + (reserve.count == 1 ? kind : pluralOf(kind));
        }
        int captured = 0;
        for (const PieceCount& taken : play.captures)
            captured += taken.captor == player.id ? taken.count : 0;
        QStringList facts;
        if (!held.isEmpty())
            facts << tr("has %1 in reserve").arg(held.join(", "));
        if (captured > 0)
            facts << tr("has captured %1").arg(captured);
        if (play.out.contains(player.id))
            facts << tr("is out");
        if (!facts.isEmpty())
            parts << player.name + ' ' + listed(facts, tr("and")) + '.';
    }
    return parts.join(' ');
}

QString commentOf(Playtest& playtest) {
    const Session& session = playtest.session();
    const Tryout& tryout = playtest.tryout();
    QString tinted;
    if (!shownPlaces(session).isEmpty() && session.setup()) {
        const Id<Player> player = session.setup()->seats.value(playtest.shownSeat()).player;
        if (const Player* whose = find(session.document().players, player))
            tinted = tr("The tinted cells are the place as %1 reads it.").arg(whose->name);
    }
    if (playtest.example())
        return tr("It comes from a trial game.") + ' ' + tinted;
    if (!tryout.referee())
        return tryout.whyNoGame();
    if (const auto& result = tryout.situation().result)
        return result->ending;
    if (tryout.legalActions().empty())
        return tr("This player has no move, and no sentence says what happens then.");
    if (!tryout.underway().empty())
        return tryout.legalActions().front().verb() == engine::Verb::Promote
                   ? tr("Choose what the piece becomes.")
                   : tr("The same piece hops on.");
    const QString tallies = (tinted + ' ' + talliesOf(tryout.position().play, session.document())).trimmed();
    return tallies.isEmpty() && !tryout.hasBegun() ? tr("Try the game: play on the board.") : tallies;
}

/// The buttons are kept and renamed, since one of them may be the cause of the change.
void showOptions(QWidget* row, Playtest& playtest) {
    constexpr qsizetype mostButtons = 4;
    const QList<MoveChooser::Option> options =
        playtest.example() ? QList<MoveChooser::Option>() : playtest.chooser().options().mid(0, mostButtons);
    QList<QPushButton*> buttons = row->findChildren<QPushButton*>();
    for (qsizetype index = buttons.size(); index < options.size(); ++index) {
        buttons << commandButton(
            {}, [&playtest, index] { playtest.make(playtest.chooser().options().value(index).action); });
        buttons.last()->setFocusPolicy(Qt::TabFocus);
        setLook(buttons.last(), ButtonLook::Primary);
        row->layout()->addWidget(buttons.last());
    }
    for (qsizetype index = 0; index < buttons.size(); ++index) {
        buttons[index]->setText(options.value(index).name.left(18).replace('&', "&&"));
        buttons[index]->setVisible(index < options.size());
    }
}

} // namespace

QWidget* playBar(Playtest& playtest) {
    QLabel* headline = plainLabel();
    headline->setObjectName("standing");
    headline->setMinimumWidth(1);
    QFont font = headline->font();
    font.setPixelSize(17);
    headline->setFont(font);
    QLabel* comment = noteLabel();
    comment->setObjectName("comment");
    comment->setAlignment(Qt::AlignTop);
    // The board must not jump as the words come and go.
    comment->setFixedHeight(2 * comment->fontMetrics().lineSpacing() + 2);

    QWidget* options = rowOf({});
    QPushButton* resume = commandButton(
        tr("Try it"), [&playtest] { playtest.play([](Tryout&, MoveChooser&) { return Status(); }); });
    setLook(resume, ButtonLook::Primary);
    QPushButton* back = commandButton(tr("Take back"), [&playtest] { takeBack(playtest); });
    QPushButton* again = commandButton(tr("New game"), [&playtest] { restartGame(playtest); });
    QPushButton* keep = commandButton(tr("Keep as a diagram"), [&playtest] { keepAsDiagram(playtest); });
    QWidget* top = rowOf({headline, options, resume, back, again, keep});
    static_cast<QBoxLayout*>(top->layout())->setStretch(0, 1);
    top->setFixedHeight(keep->sizeHint().height());
    auto* bar = new QWidget;
    QVBoxLayout* column = stackIn(bar, {top, comment});
    column->setContentsMargins(14, 8, 10, 2);
    column->setSpacing(2);
    for (QPushButton* button : {resume, back, again, keep})
        button->setFocusPolicy(Qt::TabFocus);

    followWhileShown(playtest.session(), bar, [=, &playtest] {
        const bool showsExample = playtest.example() != nullptr;
        const Tryout& tryout = playtest.tryout();
        headline->setText(headlineOf(playtest));
        comment->setText(commentOf(playtest));
        showOptions(options, playtest);
        resume->setText(tryout.hasBegun() ? tr("Back to the game") : tr("Try it"));
        resume->setVisible(showsExample);
        for (QPushButton* button : {back, again, keep}) {
            button->setVisible(!showsExample && (button == back || tryout.underway().empty()));
            button->setEnabled(tryout.referee() && tryout.hasBegun());
        }
    });
    return bar;
}

} // namespace hexfolio
