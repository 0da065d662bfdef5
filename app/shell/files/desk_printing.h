#pragma once

#include "model/exporting/export_options.h"

class QWidget;

namespace hexfolio {

/// Asks for a printer, and sends it the sheets. Returns what to tell the user, which is empty if they
/// changed their mind.
Result<QString> printOnDesk(QWidget& window, const Document& document, ExportOptions options,
                            const QString& name);

} // namespace hexfolio
