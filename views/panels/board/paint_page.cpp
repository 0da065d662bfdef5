#include "model/base/typed_text.h"
#include "model/drawing/paths.h"
#include "views/panels/board/board_pages.h"
#include "views/panels/entry_panel.h"
#include "views/tools/board/board_picks.h"
#include "views/tools/board/painting_tool.h"
#include "views/tools/board/selection_commands.h"
#include "views/widgets/appearance.h"
#include "views/widgets/art_icons.h"
#include "views/widgets/fold.h"
#include "views/widgets/layouts.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace hexfolio {
namespace {

/// Starting points, which the designer then changes freely.
QList<Terrain> commonTerrains() {
    using enum Terrain::Pattern;
    constexpr Colour (*rgb)(quint32) = &Colour::rgb;
    return {
        {{}, tr("Plain colour"), rgb(0xc9793f)},
        {{}, tr("Blocked"), rgb(0x4d4843), Crosshatch, {}, 1, true, true},
        {{}, tr("Fields"), rgb(0xe6d99b), Stripes},
        {{}, tr("Forest"), rgb(0x8fb56f), None, "symbols/forest", 2, false, true},
        {{}, tr("Hills"), rgb(0xd6bd8a), None, "symbols/hills", 2},
        {{}, tr("Mountains"), rgb(0xab9b8a), None, "symbols/mountain", 1, true, true},
        {{}, tr("Marsh"), rgb(0xb4ccb2), None, "symbols/marsh", 3},
        {{}, tr("Sand"), rgb(0xefdcae), Dots, {}, 2},
        {{}, tr("Water"), rgb(0x8fc0e0), Waves, {}, 1, true},
        {{}, tr("Town"), rgb(0xdba687), None, "symbols/town", 1, false, true, true, true},
    };
}

QIcon terrainIcon(const Terrain& terrain, const Document& document, const std::shared_ptr<ArtLibrary>& art) {
    const Layout layout = document.board.layout();
    return drawnIcon(layout.boundsOf(Hex()), [=] {
        const Colour fill = terrain.colour.isVisible() ? terrain.colour : document.theme.shades[0];
        Document asHexagon = document;
        asHexagon.cellStyle = {};
        Items items = terrainMarks(terrain, fill, asHexagon, *art);
        items.insert(items.begin(), Figure{polygonPath(hexagonPoints(layout)), fill});
        return items;
    });
}

/// Whoever picks a paint wishes to paint with it.
void takeUp(Picks& picks, const BrushPaint& brushPaint) {
    boardPicks(picks).brushPaint = brushPaint;
    if (!QStringList{tools::fill, tools::line, tools::ring}.contains(picks.tool))
        picks.tool = tools::brush;
}

QWidget* terrainPanel(Session& session) {
    const auto art = session.composer()->art();
    auto* add = new QPushButton(tr("Add terrain"));
    auto* menu = new QMenu(add);
    for (const Terrain& common : commonTerrains()) {
        menu->addAction(terrainIcon(common, {}, art), common.name, add, [&session, common] {
            Terrain terrain = common;
            terrain.varies = terrain.isCovered = true;
            terrain.name = unusedName(common.name, namesOf(session.board().terrains));
            if (session.check(session.model.edit(tr("Add Terrain"), [&](Document& document) {
                    terrain.id = addEntry(document.board.terrains, terrain);
                })))
                session.pick([&](Picks& picks) { takeUp(picks, terrain.id); });
        });
    }
    add->setMenu(menu);
    const EntryKind<Terrain> kind{[](Document& document) -> auto& { return document.board.terrains; },
                                  ownPick(&BoardPicks::terrain),
                                  [](Terrain& terrain, Document&) { return fieldsOf(terrain); },
                                  [art](const Terrain& terrain, const Document& document) {
                                      return ListRow{0, terrain.name, terrainIcon(terrain, document, art)};
                                  },
                                  takeUp};
    return new EntryPanel(
        session, kind.accessIn(session),
        tr("Terrain gives cells a look, a step cost, and whether they block movement or sight."), {add});
}

QWidget* regionPanel(Session& session) {
    const EntryKind<Region> kind{
        [](Document& document) -> auto& { return document.board.regions; }, ownPick(&BoardPicks::region),
        [](Region& region, Document& document) {
            Fields fields = fieldsOf(region);
            for (Field& field : fields)
                field.applies = field.applies && (field.key != "tint_percent" ||
                                                  !materialOf(region.colour, document.materials));
            return fields;
        },
        [](const Region& region, const Document&) {
            return ListRow{0, region.name, swatchIcon(region.colour)};
        },
        takeUp};
    QPushButton* add = commandButton(tr("Add region"), [&session] { makeRegion(session); });
    return new EntryPanel(session, kind.accessIn(session),
                          tr("A region names an area, such as a lane or a home zone. Select its cells first, "
                             "or paint it after."),
                          {add});
}

QWidget* landmarkPanel(Session& session) {
    const EntryKind<Landmark> kind{
        [](Document& document) -> auto& { return document.board.landmarks; }, ownPick(&BoardPicks::landmark),
        [](Landmark& landmark, Document&) { return fieldsOf(landmark); },
        [art = session.composer()->art()](const Landmark& landmark, const Document& document) {
            return ListRow{0, landmark.name,
                           landmark.art.isEmpty() ? swatchIcon(landmark.colour)
                                                  : artIcon(landmark.art, document, art)};
        }};
    QPushButton* add = commandButton(tr("Add landmark"), [&session] { makeLandmark(session); });
    return new EntryPanel(
        session, kind.accessIn(session),
        tr("A landmark covers one or several cells with one picture and one name. Select the cells first."),
        {add});
}

QWidget* edgePaintButtons(Session& session) {
    QList<QWidget*> buttons;
    for (const EdgeFeature feature : edgeFeatures) {
        buttons << commandButton(paintName(feature, session.board()), [&session, feature] {
            session.pick([feature](Picks& picks) { takeUp(picks, feature); });
        });
    }
    return rowOf(buttons);
}

QList<QWidget*> cellNoteWidgets(Session& session) {
    const auto onlyCell = [&session] {
        const HexSet& cells = session.selection.cells();
        return cells.size() == 1 ? std::optional(cells.first()) : std::nullopt;
    };
    const auto summary = [&session, onlyCell] {
        if (const auto cell = onlyCell())
            return tr("Cell %1").arg(withTrueMinus(session.composer()->naming().notation().format(*cell)));
        return tr("Select one cell to give it text or a name of its own.");
    };
    const auto objection = [&session, onlyCell] {
        const auto cell = onlyCell();
        return cell ? session.composer()->naming().objectionTo(session.board().notes.value(*cell).name, *cell)
                    : QString();
    };
    const auto note = [onlyCell](Document& document) {
        if (!onlyCell())
            return Fields();
        CellNote& own = document.board.notes[*onlyCell()];
        if (own.text.isEmpty())
            own.style = {NameStyle::Place::Clear};
        return fieldsOf(own);
    };
    return {liveNote(session, summary), documentForm(session, note), liveNote(session, objection, true)};
}

} // namespace

QWidget* paintPage(Session& session) {
    return inspectorPage({
        new Fold("terrain", tr("Terrain"), {terrainPanel(session)}),
        new Fold("landmarks", tr("Landmarks"), {landmarkPanel(session)}),
        new Fold("regions", tr("Regions"), {regionPanel(session)}),
        new Fold("cell", tr("Selected cell"), cellNoteWidgets(session)),
        new Fold("routes", tr("Walls, rivers and roads"),
                 {edgePaintButtons(session),
                  documentForm(session, only(sections::theme, {"wall", "river", "road", "bridges"}))}),
        new Fold("sides", tr("Coloured sides"), {documentForm(session, sections::sides)}),
    });
}

} // namespace hexfolio
