#include "model/drawing/text/unprintable_text.h"

#include "model/base/translate.h"
#include "model/drawing/text/typesetting.h"

#include <QLocale>

namespace hexfolio {

QString missingGlyphWarning(const QString& text) {
    return tr("No installed font has every character of “%1”, so some print as boxes. Colour emoji do not "
              "print.")
        .arg(text.left(40));
}

void UnprintableText::watch(Items& items) {
    for (Item& item : items) {
        if (auto* group = std::get_if<Group>(&item)) {
            watch(group->items);
        } else if (auto* batch = std::get_if<Batch>(&item)) {
            batch->make = [this, make = batch->make] {
                Items made = make();
                add(made);
                return made;
            };
        } else {
            add(item);
        }
    }
}

void UnprintableText::add(const Items& items) {
    for (const Item& item : items)
        add(item);
}

void UnprintableText::add(const Item& item) {
    if (const auto* group = std::get_if<Group>(&item)) {
        add(group->items);
    } else if (const auto* stamps = std::get_if<Stamps>(&item)) {
        add(*stamps->symbol);
    } else if (const auto* text = std::get_if<Text>(&item); text && lacksGlyphs(text->line)) {
        const QMutexLocker lock(&m_mutex);
        m_lines.insert(text->line.text);
    }
}

QStringList UnprintableText::warnings() const {
    constexpr qsizetype mostNamed = 5;
    const QMutexLocker lock(&m_mutex);
    QStringList warnings;
    for (auto line = m_lines.begin(); line != m_lines.end() && warnings.size() < mostNamed; ++line)
        warnings << missingGlyphWarning(*line);
    if (std::ssize(m_lines) > mostNamed)
        warnings << tr("The same is true of other lines of text: %1 more.")
                        .arg(QLocale().toString(qint64(m_lines.size()) - mostNamed));
    return warnings;
}

} // namespace hexfolio
