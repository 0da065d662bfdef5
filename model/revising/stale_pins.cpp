#include "model/analysis/pins.h"
#include "model/document/passability.h"
#include "model/records/replay.h"
#include "model/revising/review.h"

namespace hexfolio {
namespace {

QList<Hex> cellsAlong(const QList<Hex>& path, const Document& document) {
    const QList<Hex> bends = document.board.topology().unrolled(path);
    QList<Hex> cells = bends.mid(0, 1);
    for (qsizetype index = 1; index < bends.size(); ++index)
        cells << bends[index - 1].lineTo(bends[index]).mid(1);
    return cells;
}

/// Finds the label that counts an arrow's steps.
Id<Mark> stepLabelOf(const Mark& arrow, const Diagram& diagram, const Document& document) {
    const QString steps = QString::number(cellsAlong(arrow.path, document).size() - 1);
    const auto found = std::find_if(diagram.marks.begin(), diagram.marks.end(), [&](const Mark& mark) {
        return mark.kind == Mark::Kind::Label && mark.moment() == arrow.moment() && mark.text == steps &&
               mark.path == arrow.path.mid(arrow.path.size() - 1);
    });
    return found == diagram.marks.end() ? Id<Mark>() : found->id;
}

/// A path in an older file has no pin, but is a dashed arrow whose label counts its steps.
Pin pinOf(const Mark& mark, const Diagram& diagram, const Document& document) {
    const bool looksPinned = mark.pin.kind == Pin::Kind::None && mark.kind == Mark::Kind::Arrow &&
                             mark.isDashed && mark.bend == Mark::Bend::None &&
                             stepLabelOf(mark, diagram, document);
    Pin pin = looksPinned ? Pin{Pin::Kind::Path} : mark.pin;
    const bool isAboutArea = pin.kind == Pin::Kind::Range || pin.kind == Pin::Kind::View;
    if (!mark.isArea())
        pin.from = mark.path.first();
    return (isAboutArea ? mark.isArea() : mark.kind == Mark::Kind::Arrow) ? pin : Pin();
}

struct Remeasured {
    /// These are the marks that pinning it now would give.
    QList<Mark> marks;
    bool holds = false;
};

/// These are the cells that are exactly so many steps away.
HexSet fenceAround(Hex cell, int steps, const Topology& topology) {
    return topology.wrappedCells(HexSet::around(cell, steps)) -
           topology.wrappedCells(HexSet::around(cell, steps - 1));
}

Remeasured remeasured(const Mark& mark, const Pin& pin, const Diagram& diagram, const Document& document) {
    const QList<Hex> route = cellsAlong(mark.path, document);
    const Topology& topology = document.board.topology();
    MeasureSettings settings = settingsOf(pin);
    if (pin.avoidsObstacles) {
        const Replay replay(document, diagram, mark.line);
        settings.obstacles =
            obstacleCellsOf(replay.positionAt(std::clamp(mark.frame, 0, replay.lastFrame())), document);
    }
    // On a huge board, the search for a way that is not there must not hold up the edit.
    if (pin.kind == Pin::Kind::Path && document.board.cells().size() > 100'000)
        settings.obstacles = settings.obstacles | fenceAround(pin.from, int(route.size()) + 150, topology);
    const Measurement found =
        document.board.cells().contains(pin.from)
            ? measure(document.board, pin.from, mark.path.value(mark.path.size() - 1), settings, Progress())
            : Measurement();
    const QList<Mark> marks = pinnedMarks(pin, found, topology);
    if (pin.kind != Pin::Kind::Path)
        return {marks, !marks.isEmpty() && marks[0].area == mark.area &&
                           cellsAlong(marks[0].path, document).size() == route.size()};

    // Of equally cheap paths, any is right.
    const Passability passability(document.board);
    const StepCost step = pin.countsCosts ? passability.stepCost() : passability.stepCount();
    const auto costOf = [&](const QList<Hex>& cells) -> std::optional<qint64> {
        qint64 sum = 0;
        for (qsizetype index = 1; index < cells.size(); ++index) {
            const int cost = step(cells[index - 1], cells[index]);
            if (cost == impassable || settings.obstacles.contains(topology.wrapped(cells[index])))
                return {};
            sum += cost;
        }
        return sum;
    };
    return {marks, !marks.isEmpty() && costOf(route) == costOf(found.route)};
}

/// Returns what the mark should become, if this revision is why it no longer holds.
std::optional<QList<Mark>> correctionOf(const Mark& mark, const Diagram& diagram, const Document& edited,
                                        const Document& before) {
    const Pin pin = pinOf(mark, diagram, before);
    const Diagram* oldDiagram = find(before.diagrams, diagram.id);
    const Mark* old = oldDiagram && pin.kind != Pin::Kind::None ? find(oldDiagram->marks, mark.id) : nullptr;
    const Pin oldPin = old ? pinOf(*old, *oldDiagram, before) : Pin();
    if (oldPin.kind == Pin::Kind::None)
        return {};
    const Remeasured now = remeasured(mark, pin, diagram, edited);
    // Joining or parting sides may send an arrow another way, which its label does not count.
    if (now.holds && cellsAlong(mark.path, edited).size() == cellsAlong(mark.path, before).size())
        return {};
    const Remeasured was = remeasured(*old, oldPin, *oldDiagram, before);
    const bool isNews = was.holds || (mark.pin.kind != Pin::Kind::None && was.marks != now.marks);
    return isNews ? std::optional(now.marks) : std::nullopt;
}

/// A measurement that finds nothing any more is taken off.
void correct(Diagram& diagram, Id<Mark> id, Id<Mark> labelId, const QList<Mark>& fresh) {
    Mark* mark = findToEdit(diagram.marks, id);
    if (!mark)
        return;
    if (fresh.isEmpty()) {
        diagram.marks.removeIf([&](const Mark& each) { return each.id == id || each.id == labelId; });
        return;
    }
    std::tie(mark->path, mark->area, mark->pin) = std::tie(fresh[0].path, fresh[0].area, fresh[0].pin);
    if (Mark* label = findToEdit(diagram.marks, labelId))
        label->text = fresh[1].text;
}

} // namespace

QList<Damage> stalePins(const Document& edited, const Document& before) {
    const auto ground = [](const Document& document) {
        const Board& board = document.board;
        return std::tie(board.plan, board.painted, board.terrains, board.landmarks, board.conventions,
                        document.setups, document.kinds);
    };
    if (edited.diagrams.isEmpty() || ground(edited) == ground(before))
        return {};
    QList<std::tuple<Id<Diagram>, Id<Mark>, Id<Mark>, QList<Mark>>> corrections;
    QStringList names;
    bool isBarred = false;
    for (const Diagram& diagram : edited.diagrams) {
        for (const Mark& mark : diagram.marks) {
            if (const auto fresh = correctionOf(mark, diagram, edited, before)) {
                corrections.emplaceBack(diagram.id, mark.id,
                                        mark.isArea() ? Id<Mark>() : stepLabelOf(mark, diagram, before),
                                        *fresh);
                names << diagram.name;
                isBarred = isBarred || fresh->isEmpty();
            }
        }
    }
    if (corrections.isEmpty())
        return {};
    QString notice = (corrections.size() == 1 ? tr("A measurement that is pinned in %1 no longer holds.")
                                              : tr("Measurements that are pinned in %1 no longer hold."))
                         .arg(someOf(names));
    if (isBarred)
        notice += ' ' + tr("Where there is no way through, measuring again takes the mark off.");
    return {{notice, Repair{tr("Measure Again"), [corrections](Document& document) {
                                for (const auto& [diagram, mark, label, fresh] : corrections)
                                    correct(*findToEdit(document.diagrams, diagram), mark, label, fresh);
                            }}}};
}

} // namespace hexfolio
