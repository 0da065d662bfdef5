#pragma once

#include <QByteArrayList>
#include <QString>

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

} // namespace hexfolio::fuzz
