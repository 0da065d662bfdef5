#include "model/exporting/laser/cutting.h"

#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"

#include <QLocale>

namespace hexfolio {
namespace {

/// Drivers cut along a line this fine, and engrave a wider one.
constexpr double hairline = 0.025;

double perimeterOf(const Loops& loops) {
    double length = 0;
    for (const QPolygonF& loop : loops) {
        for (qsizetype i = 0; i < loop.size(); ++i)
            length += lengthOf(loop[(i + 1) % loop.size()] - loop[i]);
    }
    return length;
}

/// Whatever lies inside a loop is smaller, so in order of size nothing falls out before it is finished.
Toolpaths innerCutsFirst(const Toolpaths& cuts, QPointF& head) {
    QMap<qint64, Toolpaths> bySize;
    for (const QPainterPath& cut : cuts)
        bySize[qRound64(std::abs(sizeOf(loopsOf(cut))))] << cut;
    Toolpaths ordered;
    for (const Toolpaths& alike : std::as_const(bySize))
        ordered << orderedForTravel(alike, head);
    return ordered;
}

/// To and fro in bands, for programs that fill one shape at a time.
QList<Burn> inBands(const QList<Burn>& burns) {
    constexpr double bandHeight = 20;
    QList<std::tuple<double, double, qsizetype>> keys;
    for (const Burn& burn : burns) {
        const QPointF middle = boxOf(burn.area).center();
        const double band = std::floor(middle.y() / bandHeight);
        keys.emplaceBack(band, std::fmod(band, 2) == 0 ? middle.x() : -middle.x(), keys.size());
    }
    std::sort(keys.begin(), keys.end());
    QList<Burn> ordered;
    for (const auto& key : std::as_const(keys))
        ordered << burns[std::get<2>(key)];
    return ordered;
}

Drawing layersOf(const Cutting& cutting, const Cutter& cutter, const QRectF& region, double pixelsPerMm,
                 const Progress& progress) {
    const double width = pixelsPerMm > 0 ? std::max(hairline, 1 / pixelsPerMm) : hairline;
    const auto shows = [&](const QRectF& box) {
        return pixelsPerMm == 0 ||
               (grown(box, width).intersects(region) && (box.width() + box.height()) * pixelsPerMm > 1.5);
    };
    Items fills;
    for (const Burn& burn : cutting.burns) {
        const Colour colour = white.mixedWith(cutter.engraveColour, burn.tint == 0 ? 1 : 0.18 * burn.tint);
        if (!progress.isCancelled() && shows(boxOf(burn.area)))
            fills.emplace_back(Figure{pathOf(burn.area), colour});
    }
    const auto strokes = [&](const Toolpaths& paths, Colour colour) {
        Items items;
        for (const QPainterPath& shared : paths) {
            const QPainterPath path = ownCopyOf(shared);
            if (shows(controlBoxOf(path)))
                items.emplace_back(Figure{path, {}, {colour, width}});
        }
        return items;
    };
    Drawing drawing;
    const auto add = [&drawing](LayerId id, Items items) {
        drawing.push_back({id, id.key(), std::move(items)});
    };
    add(layers::engrave, std::move(fills));
    add(layers::score, strokes(cutting.scores, cutter.scoreColour));
    add(layers::cut, strokes(cutting.cuts, cutter.cutColour));
    return drawing;
}

struct Totals {
    struct Layer {
        double length = 0;
        qint64 paths = 0;
    };
    Layer engrave, score, cut;
    double travel = 0;

    void add(const Cutting& cutting, QPointF head) {
        for (const Burn& burn : cutting.burns) {
            engrave.length += perimeterOf(burn.area);
            engrave.paths += burn.area.size();
        }
        for (const auto& [layer, paths] :
             {std::pair(&score, &cutting.scores), std::pair(&cut, &cutting.cuts)}) {
            for (const QPainterPath& path : *paths) {
                layer->length += path.length();
                ++layer->paths;
                travel += lengthOf(path.elementAt(0) - head);
                head = path.currentPosition();
            }
        }
    }

    QList<Fact> facts(Unit unit) const {
        const auto shown = [unit](double mm) {
            return QLocale().toString(Length::mm(mm).in(unit), 'f', 1) + ' ' + symbolOf(unit);
        };
        const auto summary = [&](const Layer& layer, const QString& one, const QString& many) {
            return layer.paths == 0 ? tr("Nothing")
                                    : shown(layer.length) + ", " + counted(layer.paths, one, many);
        };
        return {{tr("Engrave"), summary(engrave, tr("%1 outline"), tr("%1 outlines"))},
                {tr("Score"), summary(score, tr("%1 path"), tr("%1 paths"))},
                {tr("Cut"), summary(cut, tr("%1 path"), tr("%1 paths"))},
                {tr("Travel"), shown(travel)}};
    }
};

} // namespace

void Cutting::add(const Cutting& other, const QTransform& transform) {
    for (const Burn& burn : other.burns)
        burns.append({transform.isIdentity() ? burn.area : mapped(burn.area, transform), burn.tint});
    for (const QPainterPath& path : other.scores)
        scores << transform.map(path);
    for (const QPainterPath& path : other.cuts)
        cuts << transform.map(path);
}

Toolpaths cutsAround(const Loops& shape, Length kerf) {
    // Outlines grow and holes shrink, so none comes to cross another and each can be moved alone.
    Toolpaths cuts;
    for (const QPolygonF& loop : shape)
        cuts << subpathsOf(pathOf(widened({loop}, std::copysign(kerf.mm() / 2, sizeOf(loop)))));
    return cuts;
}

Result<Job> cuttingJob(QList<CuttingSheet> sheets, const Cutter& cutter, Unit unit, Progress& progress) {
    Job job{.isEngraved = true};
    Totals totals;
    for (CuttingSheet& sheet : sheets) {
        if (!progress.report(job.sheets.size(), sheets.size()))
            return Progress::cancellation();
        const auto cutting = std::make_shared<Cutting>(std::move(sheet.cutting));
        QPointF head = sheet.box.topLeft();
        cutting->burns = inBands(cutting->burns);
        cutting->scores = orderedForTravel(cutting->scores, head);
        if (progress.isCancelled())
            return Progress::cancellation();
        cutting->cuts = innerCutsFirst(cutting->cuts, head);
        totals.add(*cutting, sheet.box.topLeft());
        const auto draw = [cutting, cutter](const QRectF& region, double pixelsPerMm, Progress& drawing) {
            return layersOf(*cutting, cutter, region, pixelsPerMm, drawing);
        };
        job.sheets.append({sheet.name, sheet.box, draw, sheet.material});
    }
    job.facts = totals.facts(unit);
    return job;
}

} // namespace hexfolio
