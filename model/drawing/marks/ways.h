#pragma once

#include "model/records/scene.h"

#include <QPainterPath>
#include <QPolygonF>

// On a board with joined sides, a route's cells do not say which way it went. Its way does: it is the route
// laid on the plane, running on into the next copy of the board wherever it crosses a seam.

namespace hexfolio {

/// Each leg goes the shortest way that the piece could have gone in the position `before` the move, or else
/// simply the shortest way. `document` must not be cropped.
QList<Hex> wayOf(const Step& step, const Setup& before, const Document& document);

/// The result has ways in place of the routes of its moves and the paths of its arrows.
Scene withWays(Scene scene, const Document& document);

/// This cuts a line along `way` at the seams and brings each part onto the board. A cut end runs on for
/// `overshoot` millimetres.
QList<QPolygonF> cutAtSeams(const QPolygonF& line, const QList<Hex>& way, const Board& board,
                            double overshoot);
/// This does the same for the line through the centres of the way's cells, and gives one path.
QPainterPath pathAlong(const QList<Hex>& way, const Board& board, double overshoot);

} // namespace hexfolio
