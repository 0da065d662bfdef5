#include "model/importing/table/name_index.h"

#include "model/base/limits.h"
#include "model/base/translate.h"
#include "model/base/typed_text.h"
#include "model/importing/imported.h"

namespace hexfolio::table {

QString folded(const QString& name) {
    const QString plain = foldedName(name.left(200));
    return plain.size() > 1 && plain.endsWith('.') ? plain.chopped(1) : plain;
}

NameIndex::NameIndex(const QStringList& names) : m_known(names) {
    for (qsizetype index = 0; index < names.size(); ++index)
        addAlias(names[index], index);
}

qsizetype NameIndex::find(const QString& typed) const {
    return m_places.value(folded(typed), -1);
}

void NameIndex::addAlias(const QString& name, qsizetype index) {
    if (find(name) < 0)
        m_places.insert(folded(name), index);
}

Status NameIndex::add(const QString& name) {
    if (m_known.size() + m_added.size() >= limits::listEntries)
        return Diagnostic{tr("With “%1”, a list would pass the limit of %2 entries.")
                              .arg(name.left(40), QString::number(limits::listEntries))};
    addAlias(name, m_known.size() + m_added.size());
    m_added << name;
    return {};
}

Notices NameIndex::notice(const QString& sentence) const {
    if (m_added.isEmpty())
        return {};
    for (const QString& name : m_added.mid(0, 20)) {
        if (const QString meant = name.size() > 3 ? nearestSpelling(name, m_known) : QString();
            !meant.isEmpty())
            return {sentence.arg(quotedList(m_added)) + ' ' +
                    tr("Is “%1” a slip for “%2”?").arg(name, meant)};
    }
    return {sentence.arg(quotedList(m_added))};
}

} // namespace hexfolio::table
