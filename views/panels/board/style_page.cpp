#include "model/drawing/paths.h"
#include "views/panels/board/board_pages.h"
#include "views/panels/entry_panel.h"
#include "views/tools/board/board_picks.h"
#include "views/widgets/art_icons.h"
#include "views/widgets/controls.h"
#include "views/widgets/file_dialogs.h"
#include "views/widgets/fold.h"
#include "views/widgets/layouts.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace hexfolio {
namespace {

QIcon themeIcon(const Theme& theme) {
    const QRectF box = boxAround({}, {3.5, 3.5});
    return drawnIcon(box, [=] {
        const Layout layout(Orientation::Flat, Length::mm(1));
        QPainterPath sheet;
        sheet.addRoundedRect(box, 0.5, 0.5);
        Items items{Figure{sheet, theme.background}};
        for (const Hex hex : HexSet::around({}, 1)) {
            const Colour fill =
                hex == Hex() ? theme.accent : theme.shades[size_t(floorMod(hex.q - hex.r, 3) - 1)];
            items.emplace_back(Figure{borderPath({hex}, layout), fill, {theme.line, 0.06}});
        }
        return items;
    });
}

QWidget* themeButtons(Session& session) {
    QList<QWidget*> buttons;
    for (const ThemePreset& preset : themePresets()) {
        QToolButton* button = iconButton({}, preset.name);
        button->setIcon(themeIcon(preset.theme));
        button->setIconSize({32, 32});
        button->setFixedSize(40, 40);
        QObject::connect(button, &QToolButton::clicked, button, [&session, preset] {
            session.check(session.model.edit(tr("Use Theme “%1”").arg(preset.name),
                                             [&](Document& document) { document.theme = preset.theme; }));
        });
        buttons << button;
    }
    QWidget* row = rowOf(buttons);
    row->layout()->setSpacing(0);
    return row;
}

void addLettering(Session& session, Lettering lettering) {
    if (session.check(session.model.edit(tr("Add Text"), [&](Document& document) {
            lettering.id = addEntry(document.letterings, lettering);
        }))) {
        session.pick([&](Picks& picks) {
            boardPicks(picks).lettering = lettering.id;
            picks.tool = tools::arrange;
        });
    }
}

QWidget* letteringPanel(Session& session) {
    QPushButton* title = commandButton(tr("Add title"), [&session] {
        const QString& name = session.document().title;
        const double acrossInCells = session.board().bounds().width() / session.board().cellSize.mm();
        addLettering(session, {.text = name.isEmpty() ? tr("Title") : name,
                               .bold = true,
                               .sizePercent = std::clamp(std::round(5 * acrossInCells), 30.0, 10'000.0),
                               .anchor = Lettering::Anchor::Snug});
    });
    QPushButton* text = commandButton(tr("Add text"), [&session] {
        addLettering(session, {.text = tr("Text"), .sizePercent = 36, .anchor = Lettering::Anchor::Below});
    });
    const EntryKind<Lettering> kind{
        [](Document& document) -> auto& { return document.letterings; }, ownPick(&BoardPicks::lettering),
        [](Lettering& lettering, Document& document) { return fieldsOf(lettering, document.board.cellSize); },
        [](const Lettering& lettering, const Document&) {
            return ListRow{0, lettering.text.left(80).simplified()};
        }};
    auto* panel = new EntryPanel(session, kind.accessIn(session),
                                 tr("A title, credits or rules, in any installed font."), {title, text});
    for (QPushButton* button : {title, text})
        QObject::connect(button, &QPushButton::clicked, panel, [panel] { panel->focusOn("text"); });
    return panel;
}

QWidget* picturePanel(Session& session) {
    auto* add = new QPushButton(tr("Add picture…"));
    const EntryKind<Picture> kind{
        [](Document& document) -> auto& { return document.pictures; }, ownPick(&BoardPicks::picture),
        [](Picture& picture, Document& document) { return fieldsOf(picture, document.board.cellSize); },
        [art = session.composer()->art()](const Picture& picture, const Document& document) {
            return ListRow{0, artName(picture.art, document), artIcon(picture.art, document, art)};
        }};
    auto* panel = new EntryPanel(
        session, kind.accessIn(session),
        tr("A logo or a background, as SVG, PNG or JPEG. It is stored inside the document."), {add});
    QObject::connect(add, &QPushButton::clicked, panel, [panel, &session] {
        if (const auto file = askForArt(panel->window())) {
            placePicture(session, *file);
            panel->focusOn("depth");
        }
    });
    return panel;
}

} // namespace

void placePicture(Session& session, const Result<StoredArt>& file) {
    if (!file) {
        session.check(file.error());
        return;
    }
    // In the top left corner, where a hexagonal board leaves room; other borders have none there.
    const QSizeF inPercent = session.board().bounds().size() * 100 / session.board().cellSize.mm();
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

QWidget* stylePage(Session& session) {
    const Section colours = only(
        sections::theme, {"light", "middle", "dark", "accent", "line", "line_percent", "background", "inks"});
    return inspectorPage({
        liveNote(
            session, [&session] { return session.composer()->warnings().join('\n'); }, true),
        new Fold("theme", tr("Theme"),
                 {themeButtons(session), documentForm(session, only(sections::theme, {"preset"}))}),
        new Fold("border_fold", tr("Border"),
                 {documentForm(session, sections::border),
                  documentForm(session, only(sections::theme, {"border"})),
                  liveNote(session,
                           [&session] {
                               const QRectF page = session.composer()->page().trimBox;
                               return tr("Finished size: %1. The border grows to hold labels and texts.")
                                   .arg(displaySize(Length::mm(page.width()), Length::mm(page.height()),
                                                    session.picks().unit));
                           })}),
        new Fold("texts", tr("Title and text"), {letteringPanel(session)}),
        new Fold("pictures", tr("Pictures"), {picturePanel(session)}),
        new Fold("colours", tr("Colours"), {documentForm(session, colours)}),
    });
}

} // namespace hexfolio
