#pragma once

class QWidget;

namespace hexfolio {

/// Moves the focus to the next or the previous control as they are laid out. Qt's own order is that of their
/// making, and panels make and remake theirs as they are needed.
bool focusAlongLayout(QWidget& window, bool isForward);

} // namespace hexfolio
