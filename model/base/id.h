#pragma once

#include <QList>
#include <QStringList>

#include <algorithm>

namespace hexfolio {

/// Names one entry of a document's list of `Entry` for as long as it exists. Zero is none.
template <class Entry>
struct Id {
    quint16 number = 0;

    explicit operator bool() const { return number != 0; }
    auto operator<=>(const Id&) const = default;
};

template <class Entry>
qsizetype indexOf(const QList<Entry>& list, Id<Entry> id) {
    // Most entries are still where they were added.
    if (id && id.number <= list.size() && list[id.number - 1].id == id)
        return id.number - 1;
    const auto found =
        std::find_if(list.begin(), list.end(), [id](const Entry& entry) { return entry.id == id; });
    return found == list.end() ? -1 : found - list.begin();
}

template <class Entry>
const Entry* find(const QList<Entry>& list, Id<Entry> id) {
    const qsizetype index = indexOf(list, id);
    return index < 0 ? nullptr : &list[index];
}

template <class Entry>
Entry* findToEdit(QList<Entry>& list, Id<Entry> id) {
    const qsizetype index = indexOf(list, id);
    return index < 0 ? nullptr : &list[index];
}

/// Appends `entry` under the lowest free id, and returns that id.
template <class Entry>
Id<Entry> addEntry(QList<Entry>& list, Entry entry) {
    std::vector<bool> taken(size_t(list.size()) + 2);
    for (const Entry& other : std::as_const(list)) {
        if (other.id.number < taken.size())
            taken[other.id.number] = true;
    }
    entry.id = {quint16(std::find(taken.begin() + 1, taken.end(), false) - taken.begin())};
    list.append(entry);
    return entry.id;
}

template <class Entry>
void removeEntry(QList<Entry>& list, Id<Entry> id) {
    list.removeIf([id](const Entry& entry) { return entry.id == id; });
}

template <class Entry>
QStringList namesOf(const QList<Entry>& list) {
    QStringList names;
    for (const Entry& entry : list)
        names << entry.name;
    return names;
}

/// Letter case does not matter.
template <class Entry>
const Entry* findNamed(const QList<Entry>& list, const QString& name) {
    const auto found =
        std::find_if(list.begin(), list.end(), [wanted = name.simplified()](const Entry& entry) {
            return entry.name.simplified().compare(wanted, Qt::CaseInsensitive) == 0;
        });
    return found == list.end() ? nullptr : &*found;
}

} // namespace hexfolio
