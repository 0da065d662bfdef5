#include "model/drawing/layers/route_art.h"

#include "model/drawing/paths.h"

namespace hexfolio {
namespace {

Colour casingOf(const Theme& theme) {
    return theme.road.mixedWith(black, theme.isSparing ? 0.4 : 0.62);
}

} // namespace

Figure riverFigure(const QPainterPath& path, const Theme& theme, double cell) {
    return {path, {}, {theme.river, 0.17 * cell}, Figure::Subject::River};
}

Figure wallFigure(const QPainterPath& path, const Theme& theme, double cell) {
    return {path, {}, {theme.wall, (theme.isSparing ? 0.04 : 0.13) * cell}, Figure::Subject::Wall};
}

Items roadFigures(const QPainterPath& path, RoadKind kind, const Theme& theme, double cell) {
    const auto line = [&](Colour colour, double width, QList<double> dashes = {}) {
        for (double& length : dashes)
            length *= cell;
        const double offset = dashes.value(0) / 2;
        return Figure{path,
                      {},
                      {colour, width * cell, dashes.isEmpty() ? Qt::RoundCap : Qt::FlatCap, Qt::RoundJoin, 4,
                       dashes, offset},
                      Figure::Subject::Road};
    };
    const Colour casing = casingOf(theme);
    switch (kind) {
    case RoadKind::Track:
        return {line(casing, 0.045, {0.1, 0.065})};
    case RoadKind::Highway:
        return {line(casing, 0.2), line(theme.road, 0.15), line(casing, 0.018)};
    case RoadKind::Railway:
        return {line(theme.wall, 0.032), line(theme.wall, 0.13, {0.024, 0.1})};
    case RoadKind::Road:
        break;
    }
    return {line(casing, 0.135), line(theme.road, theme.isSparing ? 0.11 : 0.085)};
}

Items bridgeFigures(QPointF middle, QPointF heading, const Theme& theme, double cell) {
    const QTransform place(heading.x() * cell, heading.y() * cell, -heading.y() * cell, heading.x() * cell,
                           middle.x(), middle.y());
    QPainterPath parapets;
    for (const double side : {-1, 1})
        parapets.addPolygon(place.map(
            QPolygonF({{-0.2, 0.2 * side}, {-0.14, 0.14 * side}, {0.14, 0.14 * side}, {0.2, 0.2 * side}})));
    return {Figure{place.map(boxPath(boxAround({}, {0.28, 0.28}))), theme.road.mixedWith(white, 0.6)},
            Figure{parapets, {}, {theme.wall, 0.032 * cell}, Figure::Subject::Road}};
}

} // namespace hexfolio
