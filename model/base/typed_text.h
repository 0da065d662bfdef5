#pragma once

#include "model/base/result.h"

#include <QStringList>

namespace hexfolio {

/// Undoes what word processors do to typing: dashes become "-", and any run of spaces one space.
QString plainTyping(const QString& text);

/// For print and display: a "-" that is a number's sign becomes a true minus.
QString withTrueMinus(QString text);

/// The candidate that `typed` is most likely a slip for, or an empty string.
QString nearestSpelling(const QString& typed, const QStringList& candidates);

/// Finds the key that `typed` spells, whatever its letter case, with a space or an underscore for a hyphen,
/// and in British or American spelling. Returns -1 where there is none.
qsizetype indexOfKey(const QString& typed, const QStringList& keys);

/// Two names have the same folded form when typed text cannot tell them apart.
QString foldedName(const QString& name);

/// `wanted`, or "wanted 2" and so on when that is taken.
QString unusedName(const QString& wanted, const QStringList& taken);

/// XML 1.0 cannot hold control characters or half of a surrogate pair, even escaped.
QString forXml(const QString& text);

/// For files: a point for the decimal mark, and no trailing zeros.
QByteArray decimalText(double value, int decimals);
void appendDecimal(QByteArray& text, double value, int decimals);

} // namespace hexfolio
