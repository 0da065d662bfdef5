#pragma once

#include "model/analysis/analysis.h"
#include "views/panels/panel_parts.h"

class QPushButton;
class QWidget;

// The parts of the Setups workspace.

namespace hexfolio {

QWidget* armyPage(Session& session);
QWidget* seatPage(Session& session);
QWidget* kindPage(Session& session);
QWidget* movePage(Session& session);
QWidget* fairnessPage(Session& session);
/// The setups as thumbnails, beside the canvas.
QWidget* setupStrip(Session& session);

/// The kinds of piece, to click or to drag onto the board.
QWidget* piecePalette(Session& session);
/// Offers a new kind, and those of every template.
QPushButton* addKindButton(Session& session);
QWidget* moveDiagram(Session& session);
/// A column of figures for each seat of the current setup.
QWidget* seatTable(Session& session, const std::function<QList<FigureRow>()>& rows);
/// This says whether the current setup is symmetric, and whether its first move can capture.
QWidget* verdictLabel(Session& session);

QIcon kindIcon(const PieceKind& kind, const Session& session, Id<Player> player);
QIcon playerIcon(const Document& document, Id<Player> player);

} // namespace hexfolio
