#include "model/editing/selection.h"

#include "model/document/edits/clipping.h"

namespace hexfolio {

Selection::Selection(BoardModel& model, QObject* parent) : QObject(parent), m_model(model) {
    connect(&model, &BoardModel::changed, this, [this](const Change& change) {
        if (!change.onlyCells)
            set(change.isReset ? HexSet() : m_cells);
    });
}

void Selection::set(const HexSet& cells) {
    const HexSet onBoard = cells & m_model.board().cells();
    if (onBoard == m_cells)
        return;
    m_cells = onBoard;
    m_pivot.reset();
    emit changed();
}

Status Selection::transform(const QString& label, const Isometry& linear, const Symmetry& symmetry) {
    if (m_cells.isEmpty())
        return {};
    const HexSet cells = m_cells;
    const Centroid centre = Centroid::of(cells);
    const Hex pivot = m_pivot.value_or(centre.nearestCells().first());
    const Isometry map =
        linear.about(centre).value_or(Isometry{linear.turns, linear.mirrored, pivot - linear(pivot)});
    Status done = m_model.editOver(cells.size(), label, [=](Document& document, Progress& progress) {
        return transformCells(document, cells, map, symmetry, &progress);
    });
    if (done) {
        set(map(cells));
        m_pivot = map(pivot);
    }
    return done;
}

} // namespace hexfolio
