#pragma once

#include "model/document/naming.h"
#include "model/records/replay.h"

// Writing move text, and changing it while leaving the rest as it was typed.

namespace hexfolio {

/// In the long form, which reads the same in every notation.
QString moveText(const Action& action, const Document& document, const Naming& naming);
/// In braces, with enough of them for any text.
QString captionText(const QString& caption);
/// [Name "value"], and the end of its line.
QString tagLine(const QString& name, const QString& value);

// `game` and `replay` are those of `text`.
QString withCaption(const QString& text, const Game& game, int frame, const QString& caption);
/// As far as that frame and its caption.
QString upToFrame(const QString& text, const Replay& replay, int frame);
/// With one more move, on a line of its own, straight after that frame.
QString withMoveAfter(const QString& text, const Replay& replay, int frame, const QString& move);
QString withoutMove(const QString& text, const Replay& replay, int frame);

} // namespace hexfolio
