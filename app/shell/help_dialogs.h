#pragma once

class QDialog;

namespace hexfolio {

class MainWindow;

/// Every key of the menu table, the tools' by workspace, and what the mouse does.
QDialog* shortcutList(MainWindow& window);
/// The steps that Undo takes back. A click goes to one.
QDialog* historyDialog(MainWindow& window);
QDialog* aboutBox(MainWindow& window);

} // namespace hexfolio
