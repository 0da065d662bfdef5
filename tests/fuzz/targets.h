#pragma once

#include "model/document/document.h"

#include <QByteArrayList>

// Each parser of ours, as something to throw any bytes at.

namespace hexfolio::fuzz {

struct Target {
    QString name;
    /// Returns whether the input was accepted. It ends the program if what was accepted is unsound.
    bool (*run)(const QByteArray& input);
    /// All are accepted.
    QByteArrayList seeds;
};

QList<Target> targets();
/// These are those for what a game has beyond its board: rules, materials and the book.
QList<Target> gameTargets();

void require(bool holds, const QString& what);
/// Whatever a reader lets in must save, and open again as it was.
bool survivesSaving(const Document& document);

} // namespace hexfolio::fuzz
