#pragma once

#include "model/drawing/drawing.h"

#include <QMutex>
#include <QStringList>

#include <set>

namespace hexfolio {

QString missingGlyphWarning(const QString& text);

/// This gathers the lines that have a character which will not print. Any thread may add to it.
class UnprintableText {
public:
    /// A batch is looked at whenever it is made, so this must outlast the items.
    void watch(Items& items);
    void add(const Items& items);

    /// The first few lines are named, and the rest counted.
    QStringList warnings() const;

private:
    void add(const Item& item);

    mutable QMutex m_mutex;
    std::set<QString> m_lines;
};

} // namespace hexfolio
