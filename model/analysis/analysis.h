#pragma once

#include "model/base/progress.h"
#include "model/document/document.h"
#include "model/document/finding.h"

namespace hexfolio {

/// One player's figures. Steps go around blocked cells and walls, and ignore pieces and terrain costs.
struct Standing {
    Seat seat;
    QString name;
    /// Empty where there is no way.
    std::optional<int> stepsToCentre;
    std::optional<int> stepsToRival;
    /// The cells that this start reaches in strictly fewer steps than any other.
    HexSet territory;
    qint64 moves = 0;
    /// How many of the player's pieces control each cell.
    HexMap<int> control;
    QMap<Id<PieceKind>, int> piecesByKind;
    QMap<Colour, int> piecesByCellColour;
};

struct Analysis {
    /// In turn order.
    QList<Standing> standings;
    /// Cells that two or more starts reach equally soon.
    HexSet contested;

    bool isFair = true;
    QString verdict;
    QList<Finding> findings;
};

/// Seats with no player are called "Player 1" and so on. The result is incomplete once `progress` is
/// cancelled.
Analysis analyze(const Document& document, const Setup& setup, Progress& progress);

/// A row of the report's table.
struct FigureRow {
    QString label;
    QStringList values;
    /// Some figures only inform, as those by cell colour do.
    bool counts = true;

    bool differs() const { return values.count(values.value(0)) != values.size(); }
};
QList<FigureRow> figureTable(const Document& document, const QList<Standing>& standings);

/// For each open cell, one more than its steps from the centre; 0 where there is no way.
HexMap<int> stepsFromCentre(const Board& board);

} // namespace hexfolio
