#include "model/drawing/paths.h"
#include "views/panels/decor/decor_pages.h"
#include "views/panels/entry_panel.h"
#include "views/tools/decor/placed_commands.h"
#include "views/widgets/art_icons.h"
#include "views/widgets/file_dialogs.h"
#include "views/widgets/fold.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace hexfolio {
namespace {

/// This is the box of the cells about the middle of the board, in percent of a cell.
QRectF cellsInPercent(const Board& board) {
    const double scale = 100 / board.cellSize.mm();
    return QTransform::fromScale(scale, scale).mapRect(board.bounds().translated(-board.centrePoint()));
}

/// The list shows the fields only of the thing that is held, which keeps the tab short.
template <class Entry>
EntryPanel* placedPanel(Session& session, std::function<ListRow(const Entry&, const Document&)> row,
                        const QString& purpose, const QList<QWidget*>& adders) {
    const EntryKind<Entry> kind{
        [](Document& document) -> auto& { return listOf(document, Id<Entry>()); },
        {},
        [](Entry& entry, Document& document) { return fieldsOf(entry, document.board.cellSize); },
        std::move(row)};
    EntryAccess access = kind.accessIn(session);
    access.current = [&session] {
        const auto* id = std::get_if<Id<Entry>>(&boardPicks(session).held);
        return id ? int(id->number) : 0;
    };
    access.choose = [&session](int number) {
        session.pick([number](Picks& picks) { hold(picks, Id<Entry>{quint16(number)}); });
    };
    return new EntryPanel(session, access, purpose, adders, 4);
}

Lettering titleFor(const Document& document) {
    const double width = cellsInPercent(document.board).width();
    Lettering title{
        .text = document.title.isEmpty() ? tr("Title") : document.title,
        .bold = true,
        .sizePercent = std::clamp(std::round(width / 20), 30.0, 10'000.0),
        .anchor = Lettering::Anchor::Snug,
        .wraps = true,
        .widthPercent = std::max(
            300.0, std::round(width * (document.border.outline == Border::Outline::Rectangle ? 1 : 0.5)))};
    if (!document.border.bands.isEmpty())
        std::tie(title.anchor, title.letterSpacingPercent, title.placement.repeat, title.wraps) =
            std::tuple(Lettering::Anchor::Frame, 30, Repeat::Opposite, false);
    Length widest;
    for (const Band& band : document.border.bands)
        widest = std::max(widest, band.width);
    if (widest > Length())
        title.sizePercent =
            std::clamp(std::round(72 * widest.mm() / document.board.cellSize.mm()), 2.0, 10'000.0);
    return title;
}

QWidget* letteringPanel(Session& session) {
    QPushButton* title = commandButton(
        tr("Add title"), [&session] { addPlaced(session, tr("Add Text"), titleFor(session.document())); });
    QPushButton* text = commandButton(tr("Add text"), [&session] {
        addPlaced(
            session, tr("Add Text"),
            Lettering{.text = tr("Text"),
                      .sizePercent = 36,
                      .anchor = Lettering::Anchor::Below,
                      .wraps = true,
                      .widthPercent = std::max(300.0, std::floor(cellsInPercent(session.board()).width()))});
    });
    const auto row = [](const Lettering& lettering, const Document&) {
        return ListRow{0, lettering.text.left(80).simplified()};
    };
    EntryPanel* panel = placedPanel<Lettering>(
        session, row, tr("A title, credits or rules, in any installed font."), {title, text});
    for (QPushButton* button : {title, text})
        QObject::connect(button, &QPushButton::clicked, panel, [panel] { panel->focusOn("text"); });
    return panel;
}

/// An ornament goes on the cell that is selected, or else in the middle.
void addOrnament(Session& session, const QString& key) {
    const Document& document = session.document();
    const Board& board = document.board;
    const HexSet& selected = session.selection.cells();
    const QPointF at = selected.isEmpty() ? board.centrePoint() : board.layout().boundsOf(selected).center();
    const QPointF offset = (at - board.centrePoint()) * 100 / board.cellSize.mm();
    const bool isOnDark = CellColours(document).fillOf(board.layout().cellAt(at)).luminance() < 0.25;
    addPlaced(session, tr("Add Ornament"),
              Picture{.art = key,
                      .widthPercent = selected.size() > 1 ? 180.0 : 84.0,
                      .placement = {offset.x(), offset.y()},
                      .colour = Colour::rgb(isOnDark ? 0xd8b25c : 0x3d2a16)});
}

QPushButton* ornamentAdder(Session& session) {
    auto* add = new QPushButton(tr("Ornament"));
    auto* menu = new QMenu(add);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &session] {
        const auto fill = [&session](QMenu* into, const QString& folder) {
            for (const QString& key : builtInArt(folder))
                into->addAction(artIcon(key, {}, session.composer()->art()), artName(key, {}), into,
                                [&session, key] { addOrnament(session, key); });
        };
        if (!menu->isEmpty())
            return;
        fill(menu, "ornaments");
        menu->addSeparator();
        fill(menu->addMenu(tr("Emblems")), "emblems");
    });
    add->setMenu(menu);
    return add;
}

QWidget* picturePanel(Session& session) {
    auto* add = new QPushButton(tr("File…"));
    add->setToolTip(tr("Adds a picture of your own, as SVG, PNG or JPEG. It is stored inside the document"));
    const auto row = [art = session.composer()->art()](const Picture& picture, const Document& document) {
        return ListRow{0, artName(picture.art, document), artIcon(picture.art, document, art)};
    };
    EntryPanel* panel = placedPanel<Picture>(
        session, row,
        tr("An ornament goes on the selected cell, or in the middle. A file may be a logo or a background."),
        {ornamentAdder(session), add});
    QObject::connect(add, &QPushButton::clicked, panel, [panel, &session] {
        if (const auto file = askForArt(panel->window())) {
            placePicture(session, *file);
            panel->focusOn("depth");
        }
    });
    return panel;
}

/// A new panel stands below the cells, to the right of any that are there.
Panel panelOf(Panel::Form form, const Session& session) {
    const QRectF cells = cellsInPercent(session.board());
    const double wide = std::max(400.0, std::floor(cells.width()));
    // These are in the order of the forms.
    const QList<Panel> usual{
        {},
        {.widthPercent = 200},
        {.widthPercent = 173.2, .roundingPercent = 0},
        {.widthPercent = wide,
         .heightPercent = 140,
         .spaces = std::clamp(int(wide / 60) / 5 * 10, 10, 100) + 1},
        {.widthPercent = 420, .heightPercent = 160, .spaces = 4},
        {.text = tr("Legend"),
         .widthPercent = std::max(400.0, std::floor(0.62 * wide)),
         .heightPercent = 190},
        {.text = tr("miles"), .widthPercent = 350, .heightPercent = 100, .linePercent = 0}};
    Panel panel = usual[int(form)];
    panel.form = form;
    double left = cells.left(), top = cells.bottom() + (session.document().edgeLabels.shown ? 70 : 25);
    for (const Panel& other : session.document().panels) {
        const QRectF box = boxAround({other.placement.xPercent, other.placement.yPercent},
                                     {other.widthPercent, other.heightPercent});
        if (!box.intersects({left, top, panel.widthPercent, panel.heightPercent}))
            continue;
        const bool fitsBeside = box.right() + 20 + panel.widthPercent <= cells.right() + 1;
        std::tie(left, top) =
            fitsBeside ? std::pair(box.right() + 20, top) : std::pair(cells.left(), box.bottom() + 20);
    }
    panel.placement = {std::round(left + panel.widthPercent / 2), std::round(top + panel.heightPercent / 2)};
    return panel;
}

QWidget* panelPanel(Session& session) {
    auto* add = new QPushButton(tr("Add panel"));
    auto* menu = new QMenu(add);
    for (int form = 0; form < panelForms().size(); ++form)
        menu->addAction(panelForms()[form].label, add, [&session, form] {
            addPlaced(session, tr("Add Panel"), panelOf(Panel::Form(form), session));
        });
    add->setMenu(menu);
    const auto row = [](const Panel& panel, const Document&) {
        return ListRow{0, panelForms().at(int(panel.form)).label};
    };
    return placedPanel<Panel>(
        session, row, tr("A shape, a score track, a holding area for pieces, or a map’s legend and scale."),
        {add});
}

} // namespace

void placePicture(Session& session, const Result<StoredArt>& file) {
    if (!file) {
        session.check(file.error());
        return;
    }
    // In the top left corner, where a hexagonal board leaves room; other borders have none there.
    const QSizeF inPercent = cellsInPercent(session.board()).size();
    Picture picture{.widthPercent = std::round(0.16 * inPercent.width())};
    if (session.document().border.outline == Border::Outline::Rectangle)
        picture.placement = {std::round(-0.41 * inPercent.width()), std::round(-0.41 * inPercent.height())};
    const bool isPlaced = session.check(session.model.edit(tr("Add Picture"), [&](Document& document) {
        picture.art = storeArt(document, *file);
        picture.id = addEntry(document.pictures, picture);
    }));
    if (!isPlaced)
        return;
    session.show(picture.id);
    if (const QStringList warnings =
            session.composer()->art()->art(picture.art, session.document())->warnings;
        !warnings.isEmpty())
        session.check(Diagnostic{warnings.join(' '), file->name});
}

QWidget* decorPage(Session& session) {
    return inspectorPage(
        {liveNote(
             session, [&session] { return session.composer()->warnings().join('\n'); }, true),
         new Fold("texts", tr("Title and text"), {letteringPanel(session)}),
         new Fold("pictures", tr("Ornaments and pictures"), {picturePanel(session)}),
         new Fold("panels", tr("Panels"), {panelPanel(session)})});
}

} // namespace hexfolio
