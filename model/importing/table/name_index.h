#pragma once

#include "model/document/edits/settle.h"

#include <QHash>

namespace hexfolio::table {

/// Finds a list's entries by the names that people type, and notes those that a table adds.
class NameIndex {
public:
    explicit NameIndex(const QStringList& names);

    /// The place in the list, or -1.
    qsizetype find(const QString& typed) const;
    bool isNew(qsizetype index) const { return index >= m_known.size(); }
    void addAlias(const QString& name, qsizetype index);
    /// For the entry that is about to be appended.
    Status add(const QString& name);
    /// `sentence` with the added names, and any that looks like a slip; empty when there are none.
    Notices notice(const QString& sentence) const;

private:
    QStringList m_known;
    QStringList m_added;
    QHash<QString, qsizetype> m_places;
};

/// A name without what typing may vary: case, spaces, quotes and a final stop.
QString folded(const QString& name);

} // namespace hexfolio::table
