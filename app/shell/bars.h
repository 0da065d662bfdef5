#pragma once

class QWidget;

// The strips around the canvas.

namespace hexfolio {

class MainWindow;

/// Workspaces, label switches, Go to Cell, zoom and Export.
QWidget* topBar(MainWindow& window);
QWidget* toolBar(MainWindow& window);
/// The options of the tool in hand.
QWidget* optionBar(MainWindow& window, Qt::Orientation orientation);
/// The tool's hint, and the board's cell count and real size.
QWidget* statusStrip(MainWindow& window);

} // namespace hexfolio
