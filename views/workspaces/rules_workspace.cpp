#include "views/workspaces/rules_workspace.h"

#include "model/records/diagram_editing.h"
#include "views/panels/rules/rules_pages.h"
#include "views/panels/rules/sentence_picker.h"
#include "views/tools/analysis/advice_overlay.h"
#include "views/tools/measure_tool.h"
#include "views/tools/rules/rules_commands.h"
#include "views/tools/rules/rules_picks.h"
#include "views/tools/rules/rules_tools.h"

namespace hexfolio {

RulesWorkspace::RulesWorkspace(Canvas& canvas)
    : Workspace(canvas, {"rules", tr("Rules"), "F9", "rules.md"}), m_playtest(session()) {
    connect(&session(), &Session::anythingChanged, &canvas, [this, &canvas] {
        if (!isCurrent())
            return;
        canvas.refresh();
        emit canvas.toolChanged();
    });
    connect(&m_playtest, &Playtest::gameChanged, this, &Workspace::workInHandChanged);
}

ComposeOptions RulesWorkspace::composeOptions() const {
    const auto scene = m_playtest.scene();
    return scene ? ComposeOptions{.scene = scene} : ComposeOptions{.setup = session().picks().setup};
}

void RulesWorkspace::keepValid(Picks& picks, const Picks&) const {
    RulesPicks& own = rulesPicks(picks);
    keepAmong(own.zone, session().document().rules.zones);
    if (!pickedSentence(session()))
        own.sentence = {};
    own.showsExample = own.showsExample && own.sentence && isCurrent() && picks.tool == tools::tryIt;
}

QList<ToolKind> RulesWorkspace::tools() {
    ToolKind tryIt{tools::tryIt, tr("Try It"), "play-move", "G",
                   [this](Session&) { return tryItTool(m_opponents); }};
    if (setup() && setup()->seats.size() > 2)
        tryIt.buttons = {{"who-plays", tr("People or the computer…")}};
    return {tryIt, {tools::zone, tr("Paint a Zone"), "tint", "B", zoneTool}, measureToolKind()};
}

void RulesWorkspace::drawOver(Overlay& overlay) const {
    showPlaces(overlay, m_playtest);
    const RuleExample* example = m_playtest.example();
    showSituation(overlay, example ? example->step.after : m_playtest.tryout().situation());
    if (const auto hint = m_opponents.hint())
        showAdvice(overlay, session().board(), *hint);
}

void RulesWorkspace::escape() {
    bool wasHolding = false;
    m_playtest.play([&](Tryout&, MoveChooser& chooser) {
        wasHolding = chooser.putDown();
        return Status();
    });
    if (!wasHolding)
        session().pick([](Picks& picks) { rulesPicks(picks).sentence = {}; });
    Workspace::escape();
}

Workspace::Panels RulesWorkspace::panels() {
    return {.tabs = {{tr("Sentences"), [this](Session&) { return sentencePage(m_playtest); }},
                     {tr("Zones"), zonePage},
                     {tr("Players"), opponentPage, {"opponents"}}},
            .footer = [this](Session&) { return playBar(m_opponents); },
            .inspectorWidth = 400};
}

QList<MenuSpec> RulesWorkspace::menus() {
    const auto adding = [this](const QString& query) {
        return entering([this, query](Session&) { askForSentence(m_playtest, canvas().window(), query); });
    };
    const auto hasBegun = [this] {
        return isCurrent() && m_playtest.tryout().referee() && m_playtest.tryout().hasBegun();
    };
    const auto hasSentence = [this] { return isCurrent() && pickedSentence(session()); };
    const auto moving = [this](int places) {
        return [this, places] { moveSentence(session(), rulesPicks(session()).sentence, places); };
    };
    const auto playComputer = [this](Session& shown) {
        shown.pick([](Picks& picks) {
            rulesPicks(picks).levels.fill(1 + int(engine::Strength::Medium));
            rulesPicks(picks).levels[0] = 0;
        });
        restartGame(m_playtest);
    };
    const auto offerGames = [this](Session& shown) {
        QMenu* menu = startFromMenu(shown, &canvas());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->popup(canvas().mapToGlobal(QPoint(canvas().width() / 2, 0)));
    };
    return {
        {tr("&Rules"),
         {{{.id = "add-sentence",
            .text = tr("&Add a Sentence…"),
            .run = adding({}),
            .keywords = tr("rule turn")},
           {.id = "add-win",
            .text = tr("Add a Way to &Win…"),
            .run = adding(tr("win")),
            .keywords = tr("victory goal")},
           {"add-capture", tr("Add a Way to &Capture…"), {}, adding(tr("capture"))},
           {"start-from", tr("&Start from Another Game’s Rules…"), {}, entering(offerGames)}},
          {{"sentence-up", tr("Move Sentence &Up"), key("Alt+Up"), moving(-1), hasSentence},
           {"sentence-down", tr("Move Sentence &Down"), key("Alt+Down"), moving(1), hasSentence}},
          {{.id = "new-game",
            .text = tr("&Play a New Game"),
            .run = entering([this](Session&) { restartGame(m_playtest); }),
            .keywords = tr("try it test referee")},
           {.id = "play-computer",
            .text = tr("Play Against the C&omputer"),
            .run = entering(playComputer),
            .keywords = tr("opponent")},
           {"who-plays", tr("Choose Who P&lays Each Seat"), {}, entering([](Session& shown) {
                emit shown.foldWanted("opponents");
            })},
           {.id = "watch", .text = tr("Watc&h the Computer Play"), .run = entering([this](Session&) {
                                                                       m_opponents.toggleWatching();
                                                                   })},
           {"hint", tr("H&int"), key("Shift+H"), [this] { m_opponents.askForHint(); },
            [this] { return isCurrent() && !m_playtest.tryout().legalActions().empty(); }},
           {"take-back", tr("&Take Back"), key("Ctrl+Left"), [this] { m_opponents.takeBack(); }, hasBegun},
           {"keep-game",
            tr("&Keep the Game as a Diagram"),
            {},
            [this] { keepAsDiagram(m_playtest); },
            hasBegun}}}}};
}

Workspace::Editing RulesWorkspace::editing() {
    return {.clear = {[this] { deleteSentence(session(), rulesPicks(session()).sentence); },
                      [this] { return pickedSentence(session()) != nullptr; }}};
}

std::function<void(Document&)> RulesWorkspace::workInHand() const {
    if (!m_playtest.isUnderWay())
        return {};
    return [this](Document& document) {
        Diagram game = m_playtest.tryout().asDiagram();
        game.name = tr("Recovered game");
        addDiagram(document, game);
    };
}

void RulesWorkspace::startAfresh(Picks& picks) {
    rulesPicks(picks) = {};
    m_playtest.forget();
}

} // namespace hexfolio
