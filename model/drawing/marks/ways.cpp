#include "model/drawing/marks/ways.h"

#include "model/document/pieces.h"
#include "model/drawing/paths.h"
#include "model/engine/gaits.h"
#include "model/rules/movement.h"

#include <ranges>

namespace hexfolio {
namespace {

/// This view lets the engine's gaits run over the plane, so that they tell which copy they end in.
struct PlaneView {
    static constexpr Hex nowhere{1 << 30, 0};

    const Document& document;
    const Passability& passability;
    const Setup& position;
    const Piece& mover;
    Hex legStart;

    Hex after(Hex place, FacedMove::Stride stride) const {
        const std::optional<Hex> cell = cellAfter(place, stride, document.board, passability);
        return cell && *cell != legStart ? place + stride.offset : nowhere;
    }
    static bool isOpen(Hex place) { return place != nowhere; }
    bool isEmpty(Hex place) const {
        const Hex cell = document.board.topology().wrapped(place);
        return cell == mover.cell || !pieceAt(document, position, cell, PieceKind::Level::Solid);
    }
};

/// Returns the copy of `end` that the leg arrives at.
Hex arrivalAt(Hex end, const PlaneView& view) {
    const Topology& topology = view.document.board.topology();
    const Hex from = view.legStart;
    std::optional<Hex> best;
    const auto consider = [&](Hex place) {
        const auto length = [&](Hex copy) { return std::pair(from.distanceTo(copy), copy != end); };
        if (topology.wrapped(place) == end && (!best || length(place) < length(*best)))
            best = place;
    };
    for (const MoveRule& rule : find(view.document.kinds, view.mover.kind)->moves) {
        const FacedMove move = facedMove(view.mover, rule, view.position, view.document);
        if (engine::isHop(rule.gait)) {
            engine::hopsFrom(view, from, move, [&](Hex over, Hex landing) {
                if (!view.isEmpty(over))
                    consider(landing);
            });
        } else {
            engine::walk(view, from, move, [&](Hex place, Hex, int) { consider(place); });
        }
    }
    return best.value_or(topology.nearestCopy(end, from));
}

/// A visit is a stretch of a line that lies in one copy of the board.
struct CopyVisit {
    /// This shifts the copy onto the board.
    Hex shift;
    /// It begins at this point, so far along the line, just before the line's point of this index.
    QPointF start;
    double distance = 0;
    qsizetype nextPoint = 0;
};

QList<CopyVisit> visitsOf(const QPolygonF& line, const QList<Hex>& way, const Board& board) {
    const Layout layout = board.layout();
    const auto shiftOf = [&](Hex place) { return board.topology().wrapped(place) - place; };
    QList<CopyVisit> visits{{shiftOf(way.first()), line.first(), 0, 1}};
    const auto reach = [&](CopyVisit next) {
        if (next.shift == visits.last().shift)
            return;
        // A line that only clips the corner of a copy, as one along a seam does, is not cut for it.
        if (visits.size() > 1 && next.distance - visits.last().distance < 0.75 * layout.cell())
            visits.removeLast();
        if (next.shift != visits.last().shift)
            visits << next;
    };
    double travelled = 0;
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QPointF leg = line[index] - line[index - 1];
        const int samples = 1 + int(16 * lengthOf(leg) / layout.cell());
        for (int sample = 0; sample < samples; ++sample) {
            const double share = (sample + 0.5) / samples;
            const QPointF point = line[index - 1] + leg * share;
            reach({shiftOf(layout.cellAt(point)), point, travelled + share * lengthOf(leg), index});
        }
        travelled += lengthOf(leg);
    }
    // An arrow stops short of a piece, and so perhaps short of the seam that it crosses.
    reach({shiftOf(way.last()), line.last(), travelled, line.size() - 1});
    return visits;
}

} // namespace

QList<Hex> wayOf(const Step& step, const Setup& before, const Document& document) {
    if (!document.board.topology().isWrapped() || step.route.isEmpty() || step.taken.isEmpty())
        return step.route;
    const Passability passability(document.board);
    QList<Hex> way{step.route.first()};
    for (qsizetype leg = 1; leg < step.route.size(); ++leg) {
        const Hex from = step.route[leg - 1];
        const Hex arrival =
            arrivalAt(step.route[leg], {document, passability, before, step.taken.first(), from});
        way << way.last() + (arrival - from);
    }
    return way;
}

Scene withWays(Scene scene, const Document& document) {
    const Topology& topology = document.board.topology();
    if (!topology.isWrapped())
        return scene;
    Setup position = scene.position;
    for (Step& step : std::views::reverse(scene.steps)) {
        Step{.taken = step.put, .put = step.taken}.applyTo(position);
        step.route = wayOf(step, position, document);
    }
    for (Mark& mark : scene.marks) {
        if (mark.kind == Mark::Kind::Arrow)
            mark.path = topology.unrolled(mark.path);
    }
    return scene;
}

QList<QPolygonF> cutAtSeams(const QPolygonF& line, const QList<Hex>& way, const Board& board,
                            double overshoot) {
    if (!board.topology().isWrapped() || line.size() < 2)
        return {line};
    const QList<CopyVisit> visits = visitsOf(line, way, board);
    const auto onward = [&](const CopyVisit& visit) {
        return unit(line[visit.nextPoint] - line[visit.nextPoint - 1]) * overshoot;
    };
    QList<QPolygonF> parts;
    for (qsizetype index = 0; index < visits.size(); ++index) {
        const CopyVisit& visit = visits[index];
        const CopyVisit* next = index + 1 < visits.size() ? &visits[index + 1] : nullptr;
        QPolygonF part;
        part << visit.start - (index > 0 ? onward(visit) : QPointF());
        part << line.mid(visit.nextPoint, (next ? next->nextPoint : line.size()) - visit.nextPoint);
        if (next)
            part << next->start + onward(*next);
        parts << part.translated(board.layout().centreOf(visit.shift));
    }
    return parts;
}

QPainterPath pathAlong(const QList<Hex>& way, const Board& board, double overshoot) {
    QPolygonF line;
    for (const Hex place : way)
        line << board.layout().centreOf(place);
    QPainterPath path;
    for (const QPolygonF& part : cutAtSeams(line, way, board, overshoot))
        path.addPolygon(part);
    return path;
}

} // namespace hexfolio
