#pragma once

#include <QList>

#include <algorithm>

namespace hexfolio {

template <class Value>
void sortUnique(QList<Value>& values) {
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

/// Moves an entry so many places down the list, as far as it can go.
template <class Value>
void moveBy(QList<Value>& values, qsizetype from, qsizetype places) {
    values.move(from, std::clamp<qsizetype>(from + places, 0, values.size() - 1));
}

} // namespace hexfolio
