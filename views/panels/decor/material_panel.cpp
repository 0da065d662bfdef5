#include "model/base/typed_text.h"
#include "model/drawing/materials/surface.h"
#include "model/drawing/paths.h"
#include "views/panels/decor/decor_pages.h"
#include "views/panels/entry_panel.h"
#include "views/tools/board/board_picks.h"
#include "views/widgets/art_icons.h"
#include "views/widgets/file_dialogs.h"
#include "views/widgets/layouts.h"

#include <QMenu>
#include <QPushButton>

namespace hexfolio {
namespace {

void addMaterial(Session& session, Material material, const std::optional<StoredArt>& scan = {}) {
    material.name = unusedName(material.name, namesOf(session.document().materials));
    const bool isAdded = session.check(session.model.edit(tr("Add Material"), [&](Document& document) {
        if (scan) {
            material.scan = storeArt(document, *scan);
            if (const auto pixels = session.composer()->art()->scan(material.scan, document))
                material.colour = pixels->mean;
        }
        material.colour = distinctColourFor(material, document.materials);
        material.id = addEntry(document.materials, material);
    }));
    if (isAdded)
        session.pick([&](Picks& picks) { boardPicks(picks).material = material.id; });
}

QPushButton* materialAdder(Session& session) {
    auto* add = new QPushButton(tr("Add material"));
    auto* menu = new QMenu(add);
    for (const Material& material : stockMaterials())
        menu->addAction(materialIcon(material, {}, session.composer()->art()), material.name, add,
                        [&session, material] { addMaterial(session, material); });
    menu->addSeparator();
    menu->addAction(tr("Your Own Scan…"), add, [&session, add] {
        const auto file = askForArt(add->window());
        if (!file || !session.check(*file ? Status() : file->error()))
            return;
        Material material = stockMaterial(Material::Kind::Scan);
        material.name = (*file)->name.section('.', 0, 0);
        addMaterial(session, material, **file);
    });
    add->setMenu(menu);
    return add;
}

} // namespace

QWidget* cellStyleGallery(Session& session) {
    return styleGallery(session, "cells", cellStyles(), 5, [](const Composer& composer) {
        const Board& board = composer.document().board;
        return boxAround(board.centrePoint(), QSizeF(2.6, 2.6) * board.cellSize.mm());
    });
}

QWidget* materialPanel(Session& session) {
    const EntryKind<Material> kind{
        [](Document& document) -> auto& { return document.materials; }, ownPick(&BoardPicks::material),
        [](Material& material, Document&) {
            Fields fields = fieldsOf(material);
            fields.removeIf([](const Field& field) { return field.key == "cut"; });
            return fields;
        },
        [art = session.composer()->art()](const Material& material, const Document& document) {
            return ListRow{0, material.name, materialIcon(material, document, art)};
        }};
    auto* panel = new EntryPanel(session, kind.accessIn(session),
                                 tr("Click a picture above for cells of wood, stone, parchment or cloth. Any "
                                    "colour with the grain button can be a material too."),
                                 {materialAdder(session)}, 5);
    QWidget* commands =
        rowOf({commandButton(tr("Another cut"),
                             [&session] {
                                 session.check(session.model.edit(tr("Another Cut"), [&](Document& document) {
                                     Material& material =
                                         *findToEdit(document.materials, boardPicks(session).material);
                                     material.cut = material.cut % 9999 + 1;
                                 }));
                             }),
               commandButton(tr("Paint with it"), [&session] {
                   session.pick([&](Picks& picks) {
                       boardPicks(picks).brushPaint =
                           find(session.document().materials, boardPicks(picks).material)->colour;
                       picks.tool = tools::brush;
                   });
               })});
    auto* whole = new QWidget;
    stackIn(whole, {panel, commands});
    follow(session, whole, [commands, &session] {
        commands->setVisible(find(session.document().materials, boardPicks(session).material));
    });
    return whole;
}

} // namespace hexfolio
