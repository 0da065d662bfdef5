#pragma once

#include "model/base/result.h"

#include <QLocale>

// Numbers as the user's own region writes them.

namespace hexfolio {

/// It has the region's digits and decimal mark, and no mark between thousands, which could be misread.
QString localNumber(double value, int mostDecimals = 0);

/// Gives "4 × 3" in that order, even where the digits are those of a script that runs from right to left.
QString widthByHeight(const QString& width, const QString& height);

/// This says what "1.200" means where a point may part thousands, and "1,200" where a comma may.
enum class DoubtfulMark { IsRefused, PartsThousands, IsDecimal };

/// Respells each number in the text with ASCII digits and a decimal point, as `locale` reads it.
Result<QString> withPlainNumbers(const QString& text, const QLocale& locale, DoubtfulMark doubtful);

} // namespace hexfolio
