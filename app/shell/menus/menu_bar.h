#pragma once

namespace hexfolio {

class MainWindow;

/// Builds it from menuTable(), and keeps each action's state in step with the session.
void installMenuBar(MainWindow& window);

} // namespace hexfolio
