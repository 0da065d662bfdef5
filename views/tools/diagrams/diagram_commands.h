#pragma once

#include "views/session/session.h"

// What the menus, the inspector and the tools do with the current diagram.

namespace hexfolio {

/// One step of the history. The first edit of a document that has no diagram adds one.
Status editDiagram(Session& session, const QString& label,
                   const std::function<Status(Diagram&, Document&)>& change, const QString& series = {});

void addEmptyDiagram(Session& session);
void branchFromHere(Session& session);
void deleteDiagram(Session& session);
/// Stops any playing. A frame out of range means the nearest.
void showFrame(Session& session, int frame);
/// From the start, if the last frame is showing.
void togglePlaying(Session& session);
/// Writes it after the current frame and shows it. In the middle of a game it starts a branch.
void playMove(Session& session, Action action);
void playMoveText(Session& session, const QString& move);
void deleteCurrentMove(Session& session);

/// On the current frame or on all, as is picked; drawing a mark again takes it away.
Id<Mark> drawMark(Session& session, Mark mark, const QString& label, const QString& series);
/// Like drawMark(), but it only ever adds.
void pinMarks(Session& session, const QList<Mark>& marks);
void deleteMark(Session& session, Id<Mark> id, const QString& series = {});
void clearFrameMarks(Session& session);

} // namespace hexfolio
