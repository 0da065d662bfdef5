#include "views/workspaces/board_workspace.h"

#include "views/panels/board/board_pages.h"
#include "views/panels/decor/decor_pages.h"
#include "views/tools/board/board_picks.h"
#include "views/tools/board/board_tools.h"
#include "views/tools/board/selection_commands.h"
#include "views/tools/decor/placed_commands.h"

namespace hexfolio {

BoardWorkspace::BoardWorkspace(Canvas& canvas)
    : Workspace(canvas, {"board", tr("Board"), "F5", "boards.md"}) {}

void BoardWorkspace::keepValid(Picks& picks, const Picks&) const {
    BoardPicks& own = boardPicks(picks);
    const auto* terrain = std::get_if<Id<Terrain>>(&own.brushPaint);
    const auto* region = std::get_if<Id<Region>>(&own.brushPaint);
    const Board& board = session().board();
    if ((terrain && !find(board.terrains, *terrain)) || (region && !find(board.regions, *region)))
        own.brushPaint = own.colour;
    else if (terrain)
        own.terrain = *terrain;
    else if (region)
        own.region = *region;
    else if (const auto* colour = std::get_if<Colour>(&own.brushPaint))
        own.colour = *colour;
}

QList<ToolKind> BoardWorkspace::tools() {
    return boardTools();
}

void BoardWorkspace::escape() {
    if (session().picks().tool == tools::paste)
        session().pick([](Picks& picks) { picks.tool = tools::select; });
    else if (heldPlacement(session()))
        session().pick([](Picks& picks) { hold(picks, {}); });
    else
        Workspace::escape();
}

Workspace::Panels BoardWorkspace::panels() {
    return {{{tr("Shape"), shapePage},
             {tr("Labels"), labelPage},
             {tr("Paint"), paintPage, {"landmarks", "regions"}},
             {tr("Style"), stylePage},
             {tr("Frame"), framePage},
             {tr("Decor"), decorPage}}};
}

QList<MenuSpec> BoardWorkspace::menus() {
    const auto isSelected = [this] { return hasSelection(); };
    const auto isHeld = [this] { return isCurrent() && heldPlacement(session()); };
    const auto repeating = [this, isHeld](const QString& id, const QString& text, Repeat repeat) {
        const auto isOn = [this, repeat] {
            return heldPlacement(session()).value_or(Placement()).repeat == repeat;
        };
        return ActionSpec{
            id,     text, {}, [this, repeat, isOn] { repeatHeld(session(), isOn() ? Repeat::Once : repeat); },
            isHeld, isOn};
    };
    return {{tr("&Board"),
             {{{"make-landmark", tr("Make &Landmark of Selection"), {}, entering(makeLandmark), isSelected},
               {"make-region", tr("Make &Region of Selection"), {}, entering(makeRegion), isSelected},
               {"remove-cells", tr("Remove Selected &Cells"), key("Ctrl+Del"), entering(removeSelectedCells),
                isSelected}},
              {{"duplicate-placed",
                tr("&Duplicate"),
                key("Ctrl+D"),
                entering(duplicateHeld),
                isHeld,
                {},
                "duplicate"},
               {"raise-placed",
                tr("Bring &Forward"),
                key("Ctrl+]"),
                [this] { reorderHeld(session(), 1); },
                isHeld,
                {},
                "up"},
               {"lower-placed",
                tr("Send &Backward"),
                key("Ctrl+["),
                [this] { reorderHeld(session(), -1); },
                isHeld,
                {},
                "down"},
               {"lock-placed", tr("Loc&k"), key("Ctrl+2"), entering(toggleLock), isHeld,
                [this] { return heldPlacement(session()).value_or(Placement()).isLocked; }, "lock"},
               repeating("repeat-for-seats", tr("Repeat for Each &Seat"), Repeat::Seats),
               repeating("repeat-for-sides", tr("Repeat for Each S&ide"), Repeat::Sides)}}}};
}

QList<ContextMenuSpec> BoardWorkspace::contextMenus() const {
    return {{"canvas",
             {"cut",
              "copy",
              "paste",
              "clear",
              "",
              "turn-left",
              "turn-right",
              "mirror-horizontal",
              "mirror-vertical",
              "",
              "make-landmark",
              "make-region",
              "remove-cells",
              "",
              "duplicate-placed",
              "lock-placed",
              "repeat-for-seats",
              "repeat-for-sides",
              "",
              "select-all",
              "fit"}}};
}

Workspace::Editing BoardWorkspace::editing() {
    const auto isSelected = [this] { return hasSelection(); };
    const auto paste = [this] {
        if (!pastePlaced(session()))
            startPastingCells(session());
    };
    if (heldPlacement(session())) {
        return {.cut = {[this] {
                    copyHeld(session());
                    deleteHeld(session());
                }},
                .copy = {[this] { copyHeld(session()); }},
                .clear = {[this] { deleteHeld(session()); }},
                .paste = paste};
    }
    const auto cut = [this] {
        if (copySelection(session()))
            clearSelection(session(), tr("Cut"));
    };
    return {.cut = {cut, isSelected},
            .copy = {[this] { copySelection(session()); }, isSelected},
            .clear = {[this] { clearSelection(session(), tr("Clear")); }, isSelected},
            .paste = paste,
            .transform = [this](const QString& label, const Isometry& linear) {
                session().check(session().selection.transform(label, linear, pickedSymmetry(session())));
            }};
}

bool BoardWorkspace::show(const Subject& subject) {
    const auto* picture = std::get_if<Id<Picture>>(&subject);
    if (!picture)
        return false;
    enter();
    session().pick([picture](Picks& picks) { hold(picks, *picture); });
    return true;
}

/// The first click on another board must not erase or paint it with what the last one left in hand.
void BoardWorkspace::startAfresh(Picks& picks) {
    BoardPicks& own = boardPicks(picks);
    own.brushPaint = own.colour;
    own.symmetry.clear();
}

} // namespace hexfolio
