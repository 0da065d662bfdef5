#include "model/drawing/art/svg/svg_fonts.h"

#include "model/base/translate.h"
#include "model/drawing/art/svg/svg_reading.h"

#include <QFontDatabase>
#include <QGuiApplication>

#include <algorithm>
#include <array>

namespace hexfolio::svg {
namespace {

QString keyOf(const QString& family) {
    return family.toLower().remove(' ');
}

bool chooseGeneric(QFont& font, const QString& name) {
    static const QHash<QString, QFont::StyleHint> hints{
        {"serif", QFont::Serif},         {"sans-serif", QFont::SansSerif}, {"sans", QFont::SansSerif},
        {"system-ui", QFont::SansSerif}, {"monospace", QFont::Monospace},  {"cursive", QFont::Cursive},
        {"fantasy", QFont::Fantasy}};
    const auto hint = hints.constFind(name.toLower());
    if (hint == hints.constEnd())
        return false;
    font.setStyleHint(*hint, font.styleStrategy());
    font.setFamilies({font.defaultFamily()});
    return true;
}

/// The "BoldItalic" of "Lato-BoldItalic".
void applyPostScriptStyle(QFont& font, const QString& style) {
    constexpr std::array<std::pair<QStringView, QFont::Weight>, 9> weights{
        {{u"thin", QFont::Thin},
         {u"extralight", QFont::ExtraLight},
         {u"light", QFont::Light},
         {u"medium", QFont::Medium},
         {u"semibold", QFont::DemiBold},
         {u"extrabold", QFont::ExtraBold},
         {u"heavy", QFont::ExtraBold},
         {u"bold", QFont::Bold},
         {u"black", QFont::Black}}};
    const auto named = std::find_if(weights.begin(), weights.end(),
                                    [&style](const auto& weight) { return style.contains(weight.first); });
    if (named != weights.end())
        font.setWeight(named->second);
    if (style.contains(u"italic") || style.contains(u"oblique") || style.endsWith(u"it"))
        font.setItalic(true);
    if (style.contains(u"cond"))
        font.setStretch(QFont::Condensed);
}

QFont fontWithoutFamily(const Style& style) {
    static const QHash<QStringView, int> stretches{{u"ultra-condensed", QFont::UltraCondensed},
                                                   {u"extra-condensed", QFont::ExtraCondensed},
                                                   {u"condensed", QFont::Condensed},
                                                   {u"semi-condensed", QFont::SemiCondensed},
                                                   {u"semi-expanded", QFont::SemiExpanded},
                                                   {u"expanded", QFont::Expanded},
                                                   {u"extra-expanded", QFont::ExtraExpanded},
                                                   {u"ultra-expanded", QFont::UltraExpanded}};
    const auto inPixels = [&style](double length) {
        return std::clamp(length / style.fontSize, -100.0, 100.0) * Fonts::pixelSize;
    };
    QFont font;
    font.setPixelSize(Fonts::pixelSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::ForceOutline);
    font.setWeight(QFont::Weight(style.fontWeight));
    font.setItalic(style.italic);
    font.setStretch(stretches.value(style.fontStretch, QFont::AnyStretch));
    font.setCapitalization(style.smallCaps ? QFont::SmallCaps : QFont::MixedCase);
    font.setKerning(style.kerning);
    font.setUnderline(style.decoration.contains(u"underline"));
    font.setOverline(style.decoration.contains(u"overline"));
    font.setStrikeOut(style.decoration.contains(u"line-through"));
    if (style.letterSpacing != 0)
        font.setLetterSpacing(QFont::AbsoluteSpacing, inPixels(style.letterSpacing));
    font.setWordSpacing(inPixels(style.wordSpacing));
    return font;
}

} // namespace

bool Fonts::areAvailable() {
    if (m_families.isEmpty() && qobject_cast<QGuiApplication*>(QCoreApplication::instance())) {
        // A family from several foundries is listed as "Family [Foundry]".
        for (const QString& family : QFontDatabase::families()) {
            const QString bare = family.left(family.indexOf(" ["));
            m_families.insert(keyOf(bare), bare);
        }
    }
    return !m_families.isEmpty();
}

bool Fonts::choose(QFont& font, const QString& name) const {
    if (chooseGeneric(font, name))
        return true;
    QString key = keyOf(name);
    QString style;
    // Illustrator writes PostScript names, such as "Lato-Bold" and "TimesNewRomanPSMT".
    if (!m_families.contains(key)) {
        style = key.section('-', 1);
        key = key.section('-', 0, 0);
    }
    for (const QStringView ending : {u"mt", u"ps"}) {
        if (!m_families.contains(key) && key.endsWith(ending))
            key.chop(ending.size());
    }
    if (!m_families.contains(key))
        return false;
    font.setFamilies({m_families.value(key)});
    applyPostScriptStyle(font, style);
    return true;
}

QFont Fonts::fontFor(const Style& style, Reading& reading) {
    QFont font = fontWithoutFamily(style);
    QStringList names = style.fontFamily.toString().remove('"').remove('\'').split(',', Qt::SkipEmptyParts);
    for (QString& name : names)
        name = name.trimmed();
    const auto found =
        std::find_if(names.cbegin(), names.cend(), [&](const QString& name) { return choose(font, name); });
    if (found == names.cend())
        chooseGeneric(font, "sans-serif");
    // "Lato-Bold, Lato" names one font in two ways.
    if (found == names.cbegin() ||
        (found != names.cend() && keyOf(names.first()).startsWith(keyOf(*found) + '-')))
        return font;
    const QString& missing = names.first();
    reading.warn(tr("The font “%1” is not installed, so another stands in. Install it, or convert the text "
                    "to outlines.")
                     .arg(missing.left(60)));
    // Before a generic font, the system may know one of the same widths, as it does for Helvetica.
    if (font.styleHint() != QFont::AnyStyle) {
        font.setFamilies({missing.section('-', 0, 0)});
        applyPostScriptStyle(font, keyOf(missing.section('-', 1)));
    }
    return font;
}

} // namespace hexfolio::svg
