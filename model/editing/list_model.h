#pragma once

#include "model/editing/board_model.h"

#include <QAbstractListModel>
#include <QIcon>

namespace hexfolio {

struct ListRow {
    /// The entry's id.
    int number = 0;
    QString text;
    QIcon icon;
};

/// Shows one of the document's lists to an item view.
class ListModel : public QAbstractListModel {
    Q_OBJECT

public:
    using Rows = std::function<QList<ListRow>(const Document&)>;
    ListModel(BoardModel& model, Rows rowsOf, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    /// 0 for an index that is not a row.
    int numberAt(const QModelIndex& index) const { return m_rows.value(index.row()).number; }
    QModelIndex indexOfNumber(int number) const;

    /// For rows that depend on more than the document.
    void refresh();

private:
    const BoardModel& m_model;

    Rows m_rowsOf;
    QList<ListRow> m_rows;
};

} // namespace hexfolio
