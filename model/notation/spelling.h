#pragma once

#include "model/notation/notation.h"

// What several notations have in common.

namespace hexfolio {

/// "3,-2"
QString joinNumbers(std::initializer_list<int> numbers);
/// Exactly `count` whole numbers between commas, semicolons or spaces.
std::optional<QList<int>> splitNumbers(const QString& name, int count);

/// Counts from 0 as a, b … z, aa, ab. Below 0 it counts back: -a, -b.
QString lettersFor(int index, QStringView alphabet);
/// "f6" as the index of its letters and its number.
std::optional<std::pair<int, int>> splitLetterNumber(const QString& name, QStringView alphabet);

/// Columns labelled above the board and rows to its left, when laid out in `orientation`.
QList<Axis> columnAndRowAxes(Orientation orientation, const std::function<QString(Hex)>& columnOf,
                             const std::function<QString(Hex)>& rowOf, bool withLetters);

/// An objection when the board is not in the orientation that a notation is made for.
QString needsOrientation(Orientation suited, Orientation actual);

/// Returns the least and the greatest column and row of a board's rim.
std::pair<ColumnRow, ColumnRow> extentOf(const HexSet& rim, OffsetGrid grid);
/// Returns the columns and rows that the board with this rim fills best.
OffsetGrid gridOf(const HexSet& rim, Orientation orientation);

} // namespace hexfolio
