#include "model/editing/list_model.h"

namespace hexfolio {

ListModel::ListModel(BoardModel& model, Rows rowsOf, QObject* parent)
    : QAbstractListModel(parent), m_model(model), m_rowsOf(std::move(rowsOf)),
      m_rows(m_rowsOf(model.document())) {
    connect(&model, &BoardModel::changed, this, [this](const Change& change) {
        if (!change.onlyCells)
            refresh();
    });
}

int ListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant ListModel::data(const QModelIndex& index, int role) const {
    const ListRow row = m_rows.value(index.row());
    if (role == Qt::DecorationRole && !row.icon.isNull())
        return row.icon;
    return role == Qt::DisplayRole ? row.text : QVariant();
}

QModelIndex ListModel::indexOfNumber(int number) const {
    const auto found = std::find_if(m_rows.begin(), m_rows.end(),
                                    [number](const ListRow& row) { return row.number == number; });
    return found == m_rows.end() ? QModelIndex() : index(int(found - m_rows.begin()));
}

void ListModel::refresh() {
    const QList<ListRow> rows = m_rowsOf(m_model.document());
    const bool sameEntries =
        std::equal(rows.begin(), rows.end(), m_rows.cbegin(), m_rows.cend(),
                   [](const ListRow& a, const ListRow& b) { return a.number == b.number; });
    if (!sameEntries)
        beginResetModel();
    m_rows = rows;
    if (!sameEntries)
        endResetModel();
    else if (!rows.isEmpty())
        emit dataChanged(index(0), index(rowCount() - 1));
}

} // namespace hexfolio
