#pragma once

#include "views/session/session.h"

namespace hexfolio {

/// These are the ids of the Diagrams workspace's tools that its panels and commands take up.
namespace tools {

inline const QString play = "play";
inline const QString marks = "marks";
inline const QString crop = "crop";
inline const QString arrangeFrame = "start";

} // namespace tools

struct DiagramPicks {
    Id<Diagram> diagram;
    int frame = 0;
    Id<Mark> mark;
    Mark::Brush brush = Mark::Brush::Green;
    bool marksEveryFrame = false;
    bool isPlaying = false;
    /// While the diagram plays, the next move's piece is on its way.
    bool isGliding = false;
    /// The frame is one of this line's.
    int line = 0;
    /// The move list shows only the first move of these variations.
    QList<int> foldedLines;
    /// The canvas then shows the title and the caption too, which otherwise leave their room to the board.
    bool showsWholeFigure = false;

    bool operator==(const DiagramPicks&) const = default;
};

inline DiagramPicks& diagramPicks(Picks& picks) {
    return picks.of<DiagramPicks>();
}

inline const DiagramPicks& diagramPicks(const Session& session) {
    return session.picks().of<DiagramPicks>();
}

/// It is null only when the document has none.
inline const Diagram* pickedDiagram(const Session& session) {
    return find(session.document().diagrams, diagramPicks(session).diagram);
}

inline std::shared_ptr<const Replay> pickedReplay(const Session& session) {
    return session.scenes().replayOf(diagramPicks(session).diagram, diagramPicks(session).line);
}

/// This is the frame that is showing, with the line that holds its move.
inline Moment pickedMoment(const Session& session) {
    const auto replay = pickedReplay(session);
    return replay ? replay->momentAt(std::min(diagramPicks(session).frame, replay->lastFrame())) : Moment();
}

inline const Mark* pickedMark(const Session& session) {
    const Diagram* diagram = pickedDiagram(session);
    return diagram ? find(diagram->marks, diagramPicks(session).mark) : nullptr;
}

} // namespace hexfolio
