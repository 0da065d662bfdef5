#pragma once

#include "views/session/session.h"

#include <QWidget>

class QLabel;

namespace hexfolio {

class ZoomView;

/// In its parent's corner, it names the cell under the pointer and says what is there.
class CellCard : public QWidget {
    Q_OBJECT

public:
    CellCard(Session& session, ZoomView* parent);

    /// `reading` is the tool's result, if it has one.
    void showCell(std::optional<Hex> cell, const QString& reading);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void layOut(bool isSlim);
    /// The first that covers the least of the board.
    Qt::Alignment freestCorner() const;
    QString detailsOf(Hex cell) const;
    void showNotations(std::optional<Hex> cell);

    Session& m_session;
    Qt::Alignment m_corner;
    /// The page and the view that the corner was chosen for.
    std::tuple<QRectF, QTransform, QSize> m_chosenFor;
    QLabel* m_name;
    QLabel* m_details;
    QLabel* m_reading;
    QLabel* m_heading = nullptr;
    bool m_isSlim = false;
    std::optional<bool> m_isLaidOutSlim;
    QWidget* m_table;
    QLabel* m_notationNames;
    QLabel* m_notationValues;
    /// Made when first shown, and again when the board changes.
    std::vector<std::unique_ptr<Notation>> m_notations;
};

} // namespace hexfolio
