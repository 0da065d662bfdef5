#pragma once

namespace hexfolio {

class MainWindow;

/// On macOS, a file that is opened from the Finder or the Dock comes as an event and not as an argument.
void openFilesFromDesktop(MainWindow& window);

} // namespace hexfolio
