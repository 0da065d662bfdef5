#pragma once

#include "model/book/annotated_game.h"
#include "model/drawing/text/paragraph.h"
#include "model/exporting/diagrams/diagram_options.h"
#include "model/exporting/job.h"
#include "model/records/writing/move_forms.h"

// A handout is a grid of captioned figures, or running text where the author has chosen the figures.

namespace hexfolio::handout {

using book::AnnotatedGame, book::FigureChoice, book::PlacedFigure, book::Stretch;

// In millimetres.
constexpr double textSize = 9.5 / pointsPerMm;
constexpr double gutter = 7;

struct SetPage {
    QList<PlacedFigure> figures;
    Items words;
};

/// The first page's part of the area begins at `firstTop`, below the title.
struct Room {
    QRectF area;
    double firstTop = 0;

    double widthOfColumn(int columns) const { return (area.width() + gutter) / columns - gutter; }
};

QList<SetPage> setAsGrid(const AnnotatedGame& content, const DiagramOptions& options, const Room& room,
                         Progress& progress);
QList<SetPage> setAsText(const AnnotatedGame& content, const DiagramOptions& options, const Room& room,
                         Progress& progress);

} // namespace hexfolio::handout
