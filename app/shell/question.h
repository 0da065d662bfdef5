#pragma once

#include <QStringList>

class QWidget;

namespace hexfolio {

/// Asks in plain text, and returns the place of the answer. The first is the default, and the last is
/// what Esc gives, so it must lose nothing.
qsizetype ask(QWidget& window, const QString& title, const QString& text, const QStringList& answers);

} // namespace hexfolio
