#include "views/widgets/appearance.h"

#include "model/drawing/text/typesetting.h"
#include "views/widgets/studio_style.h"

#include <QApplication>
#include <QToolTip>

namespace hexfolio {
namespace {

constexpr const char* lookProperty = "hexfolioLook";

QPalette paletteFor(Appearance appearance) {
    struct Entry {
        QPalette::ColorRole role;
        QRgb dark, light;
    };
    static const QList<Entry> entries{
        {QPalette::Window, 0x1c1a18, 0xf7f3ed},
        {QPalette::WindowText, 0xf3eadf, 0x2b241d},
        {QPalette::Base, 0x131211, 0xffffff},
        {QPalette::AlternateBase, 0x1c1a18, 0xf7f3ed},
        {QPalette::Text, 0xf3eadf, 0x2b241d},
        {QPalette::Button, 0x262320, 0xfffdfa},
        {QPalette::ButtonText, 0xf3eadf, 0x2b241d},
        {QPalette::Highlight, 0xcaa57f, 0x8a5a2b},
        {QPalette::HighlightedText, 0x1f150b, 0xffffff},
        {QPalette::Link, 0xe6d0b6, 0x7a4a1d},
        {QPalette::ToolTipBase, 0x332e29, 0xfffdfa},
        {QPalette::ToolTipText, 0xf3eadf, 0x2b241d},
        {QPalette::Light, 0x4a443e, 0xffffff},
        {QPalette::Dark, 0x5f574f, 0xb3a695},
        {mutedRole, 0xd2c3b4, 0x685c4f},
        {borderRole, 0x3a3632, 0xd8cfc2},
        {chosenRole, 0x3b3128, 0xeadfce},
        {canvasRole, 0x111111, 0xcfc8be},
        {problemRole, 0xff9d8d, 0xb3261e},
        {warningRole, 0xf2c14e, 0x8f5b00},
    };
    QPalette palette;
    for (const Entry& entry : entries)
        palette.setColor(entry.role, QColor(appearance == Appearance::Dark ? entry.dark : entry.light));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, mutedRole})
        palette.setColor(QPalette::Disabled, role,
                         QColor(appearance == Appearance::Dark ? 0x766d64 : 0xa89d90));
    return palette;
}

} // namespace

void applyAppearance(Appearance appearance) {
    if (!dynamic_cast<StudioStyle*>(QApplication::style())) {
        QApplication::setStyle(new StudioStyle);
        registerBuiltInFamily();
        QFont font(builtInFamily);
        font.setPixelSize(14);
        font.setHintingPreference(QFont::PreferVerticalHinting);
        QApplication::setFont(font);
    }
    QApplication::setPalette(paletteFor(appearance));
    QToolTip::setPalette(paletteFor(appearance));
}

void setLook(QAbstractButton* button, ButtonLook look) {
    button->setProperty(lookProperty, int(look));
}

ButtonLook lookOf(const QWidget* widget) {
    return widget ? ButtonLook(widget->property(lookProperty).toInt()) : ButtonLook::Ordinary;
}

} // namespace hexfolio
