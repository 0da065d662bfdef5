#pragma once

#include "views/session/session.h"

// What the menus, the inspector and the tools do with the current diagram.

namespace hexfolio {

/// One step of the history. The first edit of a document that has no diagram adds one.
Status editDiagram(Session& session, const QString& label,
                   const std::function<Status(Diagram&, Document&)>& change, const QString& series = {});

void addEmptyDiagram(Session& session);
void copyLineAsDiagram(Session& session);
void makeSetupOfFrame(Session& session);
void deleteDiagram(Session& session);
/// Stops any playing. A frame out of range means the nearest.
void showFrame(Session& session, int frame);
void showMoment(Session& session, Moment moment);
/// From the start, if the last frame is showing.
void togglePlaying(Session& session);
/// This makes a change that gives the moment to show afterwards.
Status editAndShow(Session& session, const QString& label,
                   const std::function<Result<Moment>(Diagram&, const Document&)>& change);
/// Writes it after the current frame and shows it. In the middle of a line it starts a variation.
void playMove(Session& session, Action action);
void playMoveText(Session& session, const QString& move);
void addFrameHere(Session& session);
void toggleFigure(Session& session);

/// On the current frame or on all, as is picked; drawing a mark again takes it away.
Id<Mark> drawMark(Session& session, Mark mark, const QString& label, const QString& series);
/// Like drawMark(), but it only ever adds.
void pinMarks(Session& session, const QList<Mark>& marks);
void deleteMark(Session& session, Id<Mark> id, const QString& series = {});
void clearFrameMarks(Session& session);

} // namespace hexfolio
