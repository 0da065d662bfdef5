#include "views/workspaces/setup_workspace.h"

#include "views/panels/analysis/analysis_pages.h"
#include "views/panels/setups/setup_pages.h"
#include "views/tools/setups/setup_commands.h"
#include "views/tools/setups/setup_picks.h"
#include "views/tools/setups/setup_tools.h"

#include <QClipboard>
#include <QGuiApplication>

namespace hexfolio {

SetupWorkspace::SetupWorkspace(Canvas& canvas)
    : Workspace(canvas, {"setups", tr("Setups"), "F6", "setups.md"}) {
    connect(&m_balance, &BalanceStudy::failed, &session(), &Session::refused);
}

ComposeOptions SetupWorkspace::composeOptions() const {
    const OverlayKind overlay = setupPicks(session()).overlay;
    if (overlay == OverlayKind::None)
        return {.setup = session().picks().setup};
    const Analyst::Report* report = fairnessReport(session());
    return {.setup = session().picks().setup,
            .shading = report ? report->shading : session().analyst().lastShading(overlay)};
}

Armies SetupWorkspace::armies() const {
    return setupPicks(session()).editsAllSeats ? Armies::AllSeats : Armies::ThisOneOnly;
}

void SetupWorkspace::keepValid(Picks& picks, const Picks&) const {
    const PieceKind* kind = find(session().document().kinds, picks.kind);
    keepAmong(setupPicks(picks).rule, kind ? kind->moves : QList<MoveRule>());
}

QList<ToolKind> SetupWorkspace::tools() {
    return setupTools();
}

void SetupWorkspace::followCursor(Hex cell) {
    session().selection.set({cell});
}

Workspace::Panels SetupWorkspace::panels() {
    return {.tabs = {{tr("Army"), armyPage},
                     {tr("Players"), seatPage},
                     {tr("Pieces"), kindPage, {"kinds"}},
                     {tr("Moves"), movePage, {"movement"}},
                     {tr("Fairness"), fairnessPage, {"verdict_fold"}},
                     {tr("Balance"),
                      [this](Session& shown) { return balancePage(shown, m_balance); },
                      {"balance"}}},
            .strip = setupStrip,
            .inspectorWidth = 388};
}

QList<MenuSpec> SetupWorkspace::menus() {
    const auto hasSetup = [this] { return isCurrent() && setup(); };
    const auto toggleArmies = [this] {
        session().pick(
            [](Picks& picks) { setupPicks(picks).editsAllSeats = !setupPicks(picks).editsAllSeats; });
    };
    return {{tr("&Setup"),
             {{{"all-seats", tr("&One Army, All Seats"), key("Y"), toggleArmies, hasSetup,
                [this] { return setupPicks(session()).editsAllSeats; }}},
              {{"add-kind", tr("&New Kind of Piece"), {}, entering(addNewKind)},
               {.id = "fairness",
                .text = tr("&Fairness Report"),
                .run = entering([](Session& shown) { emit shown.foldWanted("verdict_fold"); }),
                .keywords = tr("analyse analyze symmetry")},
               {.id = "balance",
                .text = tr("Measure the &Balance"),
                .run = entering([this](Session& shown) {
                    emit shown.foldWanted("balance");
                    measureBalance(shown, m_balance);
                }),
                .keywords = tr("fair favoured computer self-play")}},
              {{"add-setup", tr("&Add Setup"), {}, entering(addSetup)},
               {"duplicate-setup", tr("D&uplicate Setup"), key("Ctrl+D"), entering(duplicateSetup), hasSetup},
               {"delete-setup", tr("&Delete Setup"), {}, entering(deleteSetup), hasSetup},
               {"derive-setups",
                tr("&Make Setups for 2, 3, 4 and 6 Players"),
                {},
                entering(deriveAllSetups),
                hasSetup},
               {"study-setup", tr("&Study This Position"), {}, entering(studySetup), hasSetup}}}}};
}

QList<ContextMenuSpec> SetupWorkspace::contextMenus() const {
    return {{"canvas",
             {"clear", "turn-left", "turn-right", "", "copy", "paste", "", "all-seats", "derive-setups", "",
              "fit"}},
            {"setups", {"add-setup", "duplicate-setup", "delete-setup", "", "derive-setups", "study-setup"}}};
}

Workspace::Editing SetupWorkspace::editing() {
    return {.copy = {[this] { copySetup(session()); }, [this] { return setup() != nullptr; }},
            .clear = {[this] { removeSelectedPieces(session()); }, [this] { return hasSelection(); }},
            .paste = [this] {
                session().check(enterSetupText(session(), QGuiApplication::clipboard()->text()));
            }};
}

ExportOffer SetupWorkspace::exportOffer() {
    return {.overlay = composeOptions().shading ? setupPicks(session()).overlay : OverlayKind::None};
}

bool SetupWorkspace::show(const Subject& subject) {
    const auto* wanted = std::get_if<Id<Setup>>(&subject);
    if (!wanted)
        return false;
    enter();
    session().pick([wanted](Picks& picks) { picks.setup = *wanted; });
    return true;
}

void SetupWorkspace::remember(QJsonObject& note) const {
    note["setup"] = session().picks().setup.number;
}

void SetupWorkspace::recall(const QJsonObject& note) {
    session().pick([&](Picks& picks) { picks.setup = {quint16(note["setup"].toInt())}; });
}

void SetupWorkspace::startAfresh(Picks& picks) {
    setupPicks(picks) = {};
    m_balance.forget();
}

} // namespace hexfolio
