#pragma once

class QContextMenuEvent;

namespace hexfolio {

class MainWindow;

/// Offers the commands that suit what was right-clicked, or has the focus, if any do.
void showContextMenu(MainWindow& window, const QContextMenuEvent& event);

} // namespace hexfolio
