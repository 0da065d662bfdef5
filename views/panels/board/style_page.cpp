#include "model/drawing/paths.h"
#include "views/panels/board/board_pages.h"
#include "views/panels/decor/decor_pages.h"
#include "views/panels/panel_parts.h"
#include "views/widgets/art_icons.h"
#include "views/widgets/controls.h"
#include "views/widgets/fold.h"
#include "views/widgets/layouts.h"

#include <QHBoxLayout>
#include <QLabel>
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
            session.check(session.model.edit(tr("Use Theme “%1”").arg(preset.name), [&](Document& document) {
                document.theme.adopt(preset.theme);
            }));
        });
        buttons << button;
    }
    QWidget* row = rowOf(buttons);
    row->layout()->setSpacing(0);
    return row;
}

} // namespace

QWidget* stylePage(Session& session) {
    const Section colours = only(
        sections::theme, {"light", "middle", "dark", "accent", "line", "line_percent", "background", "inks"});
    return inspectorPage({
        liveNote(
            session, [&session] { return session.composer()->warnings().join('\n'); }, true),
        new Fold("theme", tr("Theme"),
                 {themeButtons(session), documentForm(session, only(sections::theme, {"preset"}))}),
        new Fold("materials", tr("Materials"), {cellStyleGallery(session), materialPanel(session)}),
        new Fold("colours", tr("Colours"), {documentForm(session, colours)}),
    });
}

} // namespace hexfolio
