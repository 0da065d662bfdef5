#pragma once

#include "views/tools/session.h"

#include <QWidget>

class QLabel;

namespace hexfolio {

/// In its parent's corner, it names the cell under the pointer and says what is there.
class CellCard : public QWidget {
    Q_OBJECT

public:
    CellCard(Session& session, QWidget* parent);

    /// `reading` is the tool's result, if it has one.
    void showCell(std::optional<Hex> cell, const QString& reading);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString detailsOf(Hex cell) const;
    void showNotations(std::optional<Hex> cell);

    Session& m_session;
    QLabel* m_name;
    QLabel* m_details;
    QLabel* m_reading;
    QWidget* m_table;
    QLabel* m_notationNames;
    QLabel* m_notationValues;
    /// Made when first shown, and again when the board changes.
    std::vector<std::unique_ptr<Notation>> m_notations;
};

} // namespace hexfolio
