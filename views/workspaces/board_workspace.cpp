#include "views/workspaces/board_workspace.h"

#include "views/panels/board/board_pages.h"
#include "views/tools/board/board_picks.h"
#include "views/tools/board/board_tools.h"
#include "views/tools/board/selection_commands.h"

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
    else
        Workspace::escape();
}

Workspace::Panels BoardWorkspace::panels() {
    return {{{tr("Shape"), shapePage},
             {tr("Labels"), labelPage},
             {tr("Paint"), paintPage, {"landmarks", "regions"}},
             {tr("Style"), stylePage}}};
}

QList<MenuSpec> BoardWorkspace::menus() {
    const auto isSelected = [this] { return hasSelection(); };
    return {{tr("&Board"),
             {{{"make-landmark", tr("Make &Landmark of Selection"), {}, entering(makeLandmark), isSelected},
               {"make-region", tr("Make &Region of Selection"), {}, entering(makeRegion), isSelected},
               {"remove-cells", tr("Remove Selected &Cells"), key("Ctrl+Del"), entering(removeSelectedCells),
                isSelected}}}}};
}

QList<ContextMenuSpec> BoardWorkspace::contextMenus() const {
    return {
        {"canvas",
         {"cut", "copy", "paste", "clear", "", "turn-left", "turn-right", "mirror-horizontal",
          "mirror-vertical", "", "make-landmark", "make-region", "remove-cells", "", "select-all", "fit"}}};
}

Workspace::Editing BoardWorkspace::editing() {
    const auto isSelected = [this] { return hasSelection(); };
    const auto cut = [this] {
        if (copySelection(session()))
            clearSelection(session(), tr("Cut"));
    };
    return {.cut = {cut, isSelected},
            .copy = {[this] { copySelection(session()); }, isSelected},
            .clear = {[this] { clearSelection(session(), tr("Clear")); }, isSelected},
            .paste = [this] { startPastingCells(session()); },
            .transform =
                [this](const QString& label, const Isometry& linear) {
                    session().check(session().selection.transform(label, linear, pickedSymmetry(session())));
                }};
}

bool BoardWorkspace::show(const Subject& subject) {
    const auto* picture = std::get_if<Id<Picture>>(&subject);
    if (!picture)
        return false;
    enter();
    session().pick([picture](Picks& picks) {
        boardPicks(picks).picture = *picture;
        picks.tool = tools::arrange;
    });
    return true;
}

/// The first click on another board must not erase or paint it with what the last one left in hand.
void BoardWorkspace::startAfresh(Picks& picks) {
    BoardPicks& own = boardPicks(picks);
    own.brushPaint = own.colour;
    own.symmetry.clear();
}

} // namespace hexfolio
