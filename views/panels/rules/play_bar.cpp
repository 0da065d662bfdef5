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
    QString standing = describe(tryout.situation(), document);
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
            parts.prepend(tr("%1 is out.").arg(player.name));
        else if (!facts.isEmpty())
            parts << player.name + ' ' + listed(facts, tr("and")) + '.';
    }
    return parts.join(' ');
}

QString commentOf(const Opponents& opponents) {
    Playtest& playtest = opponents.playtest();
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
    if (opponents.isPreparingHint())
        return tr("Thinking…");
    if (const auto hint = opponents.hint(); hint && !hint->best.isEmpty())
        return tr("Try %1. The computer puts its chance at about %2.")
            .arg(hint->best[0].shownText(), chanceText(hint->best[0].chance));
    if (!tryout.underway().empty() && !opponents.strengthToMove())
        return tryout.legalActions().front().verb() == engine::Verb::Promote
                   ? tr("Choose what the piece becomes.")
                   : tr("The same piece hops on.");
    if (tryout.referee()->match().status().hasSwappedSides)
        tinted += tr(" The players have swapped sides.");
    const QString tallies = (tinted + ' ' + talliesOf(tryout.position().play, session.document())).trimmed();
    return tallies.isEmpty() && !tryout.hasBegun() ? tr("Try the game: play on the board.") : tallies;
}

/// The buttons are kept and renamed, since one of them may be the cause of the change.
void showOptions(QWidget* row, const Opponents& opponents) {
    Playtest& playtest = opponents.playtest();
    constexpr qsizetype mostButtons = 4;
    const QList<MoveChooser::Option> options = playtest.example() || opponents.strengthToMove()
                                                   ? QList<MoveChooser::Option>()
                                                   : playtest.chooser().options().mid(0, mostButtons);
    QList<QPushButton*> buttons = row->findChildren<QPushButton*>();
    for (qsizetype index = buttons.size(); index < options.size(); ++index) {
        buttons << commandButton(
            {}, [&playtest, index] { playtest.make(playtest.chooser().options().value(index).action); });
        buttons.last()->setFocusPolicy(Qt::TabFocus);
        setLook(buttons.last(), ButtonLook::Primary);
        row->layout()->addWidget(buttons.last());
    }
    for (qsizetype index = 0; index < buttons.size(); ++index) {
        buttons[index]->setText(plainMenuText(options.value(index).name.left(18)));
        buttons[index]->setVisible(index < options.size());
    }
}

} // namespace

QWidget* playBar(Opponents& opponents) {
    Playtest& playtest = opponents.playtest();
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
    comment->setFixedHeight(2 * comment->fontMetrics().lineSpacing() + 4);

    QWidget* options = rowOf({});
    QPushButton* resume = commandButton(
        tr("Try it"), [&playtest] { playtest.play([](Tryout&, MoveChooser&) { return Status(); }); });
    setLook(resume, ButtonLook::Primary);
    QPushButton* hint = commandButton(tr("Hint"), [&opponents] { opponents.askForHint(); });
    QPushButton* watch = commandButton({}, [&opponents] { opponents.toggleWatching(); });
    watch->setToolTip(tr("The computer plays on for every seat"));
    QPushButton* back = commandButton(tr("Take back"), [&opponents] { opponents.takeBack(); });
    QPushButton* again = commandButton(tr("New game"), [&playtest] { restartGame(playtest); });
    QPushButton* keep = commandButton(tr("Keep as a diagram"), [&playtest] { keepAsDiagram(playtest); });
    QWidget* commands = rowOf({hint, watch, back, again, keep});
    commands->layout()->setSpacing(4);
    QWidget* top = rowOf({headline, resume, commands});
    QWidget* bottom = rowOf({comment, options});
    for (QWidget* row : {top, bottom})
        static_cast<QBoxLayout*>(row->layout())->setStretch(0, 1);
    top->setFixedHeight(keep->sizeHint().height());
    auto* bar = new QWidget;
    QVBoxLayout* column = stackIn(bar, {top, bottom});
    column->setContentsMargins(14, 8, 10, 4);
    column->setSpacing(4);
    for (QPushButton* button : {resume, hint, watch, back, again, keep})
        button->setFocusPolicy(Qt::TabFocus);

    followWhileShown(playtest.session(), bar, [=, &playtest, &opponents] {
        const Tryout& tryout = playtest.tryout();
        const bool isComputers = opponents.strengthToMove().has_value();
        headline->setText(headlineOf(playtest));
        comment->setText(commentOf(opponents));
        showOptions(options, opponents);
        resume->setText(tryout.hasBegun() ? tr("Back to the game") : tr("Try it"));
        resume->setVisible(playtest.example() != nullptr);
        commands->setVisible(playtest.example() == nullptr);
        hint->setEnabled(!tryout.legalActions().empty() && !isComputers);
        watch->setText(rulesPicks(playtest.session()).isWatching && isComputers ? tr("Pause") : tr("Watch"));
        watch->setEnabled(tryout.referee() != nullptr);
        for (QPushButton* button : {back, again, keep})
            button->setEnabled(tryout.referee() && tryout.hasBegun());
    });
    return bar;
}

} // namespace hexfolio
