#pragma once

#include "model/document/edits/settle.h"
#include "model/importing/table/name_index.h"

#include <QHash>

namespace hexfolio::table {

/// What one row says of a piece.
struct PieceRow {
    qint64 line = 0;
    Hex cell;
    QString kind, player, facing, setup;
};

/// Gathers a table's pieces into new setups, adding the kinds and players that the document lacks.
class TablePieces {
public:
    TablePieces(Document& document, QString defaultName);

    Status add(const PieceRow& row);
    /// After the last row, since terrain may block a cell and the highest number decides the seats.
    /// Returns the first new setup.
    Result<Id<Setup>> finish();
    qint64 count() const { return m_count; }
    Notices warnings() const;

private:
    struct Placed {
        qint64 line = 0;
        Piece piece;
        /// Where the row gives a place in the turn order for an owner; from 1.
        int seat = 0;
        std::optional<Heading> facing;
    };

    Result<Id<PieceKind>> kindCalled(const QString& name);
    Status readOwner(const QString& name, Placed& placed);
    /// Also gives the pieces that name a seat its player.
    Result<QList<Seat>> seatsFor(QList<Placed>& pieces);
    Result<QList<Seat>> newSeats(const QList<Id<Player>>& players, const QList<Placed>& pieces) const;
    Result<Setup> setupOf(const QString& name, QList<Placed> pieces);

    Document& m_document;
    QString m_defaultName;
    NameIndex m_kinds;
    NameIndex m_players;
    NameIndex m_setupNames{{}};
    QList<std::pair<QString, QList<Placed>>> m_setups;
    qint64 m_count = 0;
    QStringList m_unturned;
    QStringList m_reseated;
};

} // namespace hexfolio::table
