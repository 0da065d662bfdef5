#pragma once

#include "views/workspaces/action_spec.h"

namespace hexfolio {

class MainWindow;

/// The window's own menus, with those of the workspaces before Help.
QList<MenuSpec> menuTable(MainWindow& window);
MenuSpec editMenu(MainWindow& window);

} // namespace hexfolio
