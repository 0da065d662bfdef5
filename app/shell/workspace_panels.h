#pragma once

class QWidget;

// Each of these shows the current workspace's panel, which is made when it is first needed.

namespace hexfolio {

class MainWindow;

QWidget* workspaceInspector(MainWindow& window);
QWidget* workspaceStrip(MainWindow& window);
QWidget* workspaceFooter(MainWindow& window);

} // namespace hexfolio
