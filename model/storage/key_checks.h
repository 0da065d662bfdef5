#pragma once

#include <QJsonObject>
#include <QStringList>

#include <map>

// A document that was edited by hand may have keys that are misspelt or repeated.

namespace hexfolio {

/// These are the keys that reading has asked for at one place in a file. A list's entries share a place.
struct AskedKeys {
    std::map<QString, AskedKeys> below;
};

struct StrayKey {
    /// The path leaves out places in lists, as in "board.notes.txt".
    QString path;
    /// This is the key that was most likely meant, or empty.
    QString nearest;

    QString text() const;
};

/// Lists, once each, the keys of the file that nothing asked for.
QList<StrayKey> strayKeysOf(const QJsonObject& file, const AskedKeys& asked);
/// Joins the keys for a message, each with its suggestion.
QString listOf(const QList<StrayKey>& keys);

/// Warns of each key that one group has twice, since JSON keeps only the last. The text must be valid JSON.
QStringList repeatedKeysIn(const QByteArray& utf8);

} // namespace hexfolio
