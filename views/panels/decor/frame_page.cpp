#include "views/panels/decor/decor_pages.h"
#include "views/panels/entry_panel.h"
#include "views/tools/board/board_picks.h"
#include "views/widgets/art_icons.h"
#include "views/widgets/fold.h"

#include <QLabel>
#include <QPushButton>

namespace hexfolio {
namespace {

/// This is the top of the page, with a corner of the frame and a few cells.
QRectF cornerOf(const Composer& composer) {
    const QRectF page = composer.page().trimBox;
    const double side = std::min(page.width(), 2.2 * composer.document().border.margin.mm() +
                                                   2.6 * composer.document().board.cellSize.mm());
    const bool isPointed = !composer.page().trimOutline.contains(
        page.topLeft() + QPointF(0.25 * page.width(), 0.02 * page.height()));
    const bool isFramed = !composer.document().border.bands.isEmpty();
    return {isPointed || !isFramed
                ? page.center().x() - side / 2
                : page.left() + (composer.page().fillsItsBox ? 0 : 0.25 * page.width() - side / 3),
            page.top(), side, side};
}

QWidget* bandPanel(Session& session) {
    const EntryKind<Band> kind{
        [](Document& document) -> auto& { return document.border.bands; }, ownPick(&BoardPicks::band),
        [](Band& band, Document&) { return fieldsOf(band); },
        [&session](const Band& band, const Document& document) {
            const Material* material = materialOf(band.colour, document.materials);
            return ListRow{
                0, band.width.display(session.picks().unit) + ' ' + (material ? material->name : QString()),
                material ? materialIcon(*material, document, session.composer()->art())
                         : swatchIcon(band.colour)};
        }};
    const auto adder = [&session](const QString& text, double width, Material::Kind stuff) {
        return commandButton(text, [&session, width, stuff] {
            Id<Band> added;
            if (session.check(session.model.edit(tr("Add Band"), [&](Document& document) {
                    added = addEntry(document.border.bands,
                                     {.width = Length::mm(width),
                                      .colour = useMaterial(document.materials, stockMaterial(stuff))});
                })))
                session.pick([added](Picks& picks) { boardPicks(picks).band = added; });
        });
    };
    return new EntryPanel(
        session, kind.accessIn(session),
        tr("A frame is a list of bands, from the outside in. Each has a width and a material."),
        {adder(tr("Add band"), 12, Material::Kind::Walnut),
         adder(tr("Add line"), 0.8, Material::Kind::Brass)});
}

Fields labelBandFields(Document& document) {
    Field ground = pick(sections::theme(document), {"background"}).first();
    ground.label = tr("Label band");
    ground.hint = tr("The ground between the frame and the cells, which carries the edge labels");
    ground.applies = !document.border.bands.isEmpty();
    Field band = pick(sections::theme(document), {"border"}).first();
    band.applies = document.border.bands.isEmpty() || document.border.bandWidth > Length();
    return {band, ground};
}

} // namespace

QWidget* framePage(Session& session) {
    const auto finishedSize = [&session] {
        const QRectF page = session.composer()->page().trimBox;
        return tr("Finished size: %1. The border grows to hold labels, texts and panels.")
            .arg(displaySize(Length::mm(page.width()), Length::mm(page.height()), session.picks().unit));
    };
    return inspectorPage({new Fold("frames", tr("Finished frames"),
                                   {styleGallery(session, "frame", frameStyles(), 4, cornerOf)}),
                          new Fold("border_fold", tr("Border"),
                                   {documentForm(session, sections::border),
                                    documentForm(session, labelBandFields), liveNote(session, finishedSize)}),
                          new Fold("bands", tr("Bands"), {bandPanel(session)})});
}

} // namespace hexfolio
