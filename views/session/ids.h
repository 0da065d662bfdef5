#pragma once

#include <QString>

namespace hexfolio {

inline const QString boardWorkspace = "board";
inline const QString setupWorkspace = "setups";
inline const QString diagramWorkspace = "diagrams";
inline const QString printWorkspace = "print";

/// The ids of those in toolKinds() that other code names.
namespace tools {

inline const QString select = "select";
inline const QString brush = "brush";
inline const QString eraser = "eraser";
inline const QString fill = "fill";
inline const QString line = "line";
inline const QString ring = "ring";
inline const QString place = "place";
inline const QString seat = "seat";
inline const QString play = "play";
inline const QString marks = "marks";
inline const QString crop = "crop";
inline const QString measure = "measure";
inline const QString arrange = "arrange";
inline const QString paste = "paste";
/// It edits a diagram's start, and so works on frame 0 only.
inline const QString arrangeStart = "start";

} // namespace tools
} // namespace hexfolio
