#pragma once

#include "model/records/text/move_reader.h"

// PGN's comments may hold codes, such as "[%cal Ge4e5]" for an arrow and "[#]" for a figure.

namespace hexfolio {

/// Each of these chooses a frame for a figure. The studio writes the first.
inline const QString figureWord = "[figure]";
inline const QString figureCode = "[#]";
constexpr Annotation figureAnnotation{201};

/// This is 0 where no code starts.
qsizetype codeLengthAt(const QString& text, qsizetype start);
/// This adds the codes in that part of the text to the caption, and returns the words that are left.
QString takeCodes(Span span, const QString& text, const MoveReader& reader, Caption& caption,
                  QList<MoveProblem>& problems);
/// Only arrows and rings have codes.
QString codesFor(const QList<Mark>& marks, const Naming& naming);

} // namespace hexfolio
