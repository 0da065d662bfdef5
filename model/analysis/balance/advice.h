#pragma once

#include "model/base/progress.h"
#include "model/rules/referee.h"

// All of these are the computer's estimates. proving.h has what can be proven.

namespace hexfolio {

struct Suggestion {
    /// This is move text.
    QString text;
    /// A placement has one cell, and a pass or a swap has none.
    QList<Hex> route;
    /// This is the mover's chance of winning after it.
    double chance = 0;

    /// This is the text with a real arrow, for reading and not for typing.
    QString shownText() const { return QString(text).replace(" -> ", " → "); }
};

struct Advice {
    /// The best comes first.
    QList<Suggestion> best;
    /// Each cell that a piece could be placed on has a value from 0, for the worst, to 1.
    QList<std::pair<Hex, double>> heat;
};

/// It leaves the match as it found it.
Advice adviceOn(const CompiledGame& compiled, engine::Match& match, Progress& progress);

/// This is how a game's chances went, frame by frame.
struct Fortunes {
    struct Line {
        Id<Player> player;
        QMap<int, double> chanceByFrame;
    };

    /// With two sides, the first one's line says it all.
    QList<Line> lines;
    /// The moves that led to these frames changed the chances most.
    QList<int> turningPoints;
    int lastFrame = 0;
};

/// It stops where the diagram does, and has no lines for a game that the rules cannot play.
Fortunes fortunesAlong(const Document& document, const Diagram& diagram, Progress& progress, int line = 0);

/// This gives "62%", and never claims certainty.
QString chanceText(double chance);

} // namespace hexfolio
