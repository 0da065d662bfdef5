#pragma once

#include "model/base/field.h"
#include "model/base/id.h"
#include "model/hex/hex_set.h"
#include "model/storage/key_checks.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSet>

// Between the document's value types and JSON, both ways.

namespace hexfolio {

/// The reading of a whole file takes note of these.
struct ReadingNotes {
    AskedKeys asked;
    QStringList warnings;
};

/// A place in a file that is being read. A value that is absent or null keeps its default. The first
/// wrong value is recorded with its key, and after it all reading does nothing.
class JsonNode {
public:
    JsonNode(QJsonValue value, std::optional<Diagnostic>& firstError, ReadingNotes* notes = nullptr)
        : m_value(std::move(value)), m_error(firstError), m_notes(notes),
          m_asked(notes ? &notes->asked : nullptr) {}

    JsonNode operator[](const QString& key) const;
    bool isPresent() const { return !m_error && !m_value.isUndefined() && !m_value.isNull(); }
    void fail(const QString& message) const;
    /// Says what is lost here, though the file can be read.
    void warn(const QString& message) const;
    /// Returns a group of keys whole, for whoever knows what they mean.
    QJsonObject group() const;

    void forEach(const std::function<void(const JsonNode&)>& read) const;
    /// Reads each field from the key of that name.
    void readFields(const Fields& fields) const;
    void read(const Field& field) const;
    QString text() const;
    int whole(int least, int most) const;
    std::optional<Hex> hex() const;
    std::optional<Edge> edge() const;
    HexSet cells() const;

    /// Reads a list of things with ids. One written by hand without its id is given one.
    template <class Entry, class Read>
    void readEntries(QList<Entry>& list, Read readEntry) const {
        checkLength();
        QSet<int> taken;
        forEach([&](const JsonNode& node) {
            Entry& entry = list.emplaceBack();
            entry.id = {quint16(node["id"].isPresent() ? node["id"].whole(1, 65535) : 0)};
            if (entry.id && taken.contains(entry.id.number))
                node["id"].failAsRepeated();
            taken << entry.id.number;
            readEntry(node, entry);
        });
        int next = 1;
        for (Entry& entry : list) {
            while (!entry.id && taken.contains(next))
                ++next;
            if (!entry.id)
                entry.id = {quint16(next++)};
        }
    }

private:
    JsonNode child(QJsonValue value, QString path) const;
    void failAsRepeated() const;
    void checkLength() const;

    QJsonValue m_value;
    QString m_path;
    std::optional<Diagnostic>& m_error;
    ReadingNotes* m_notes;
    AskedKeys* m_asked;
};

QJsonObject toJson(const Fields& fields);
/// "3,-2"
QString toJson(Hex hex);
/// "0,0|1,0": the cells on its two sides.
QString toJson(Edge edge);
/// A string a run: "3,-2", or "-1..4,-2" for q from -1 to 4.
QJsonArray toJson(const HexSet& cells);

/// `write` gets a copy of each entry, since listing fields needs something it may change.
template <class Entry, class Write>
QJsonArray entriesToJson(const QList<Entry>& list, Write write) {
    QJsonArray array;
    for (qsizetype index = 0; index < list.size(); ++index) {
        Entry entry = list.value(index);
        QJsonObject object = write(entry);
        object["id"] = entry.id.number;
        array << object;
    }
    return array;
}

} // namespace hexfolio
