#pragma once

#include "app/cli/command.h"
#include "model/exporting/export.h"

namespace hexfolio {

/// The options that say what to export, made from the fields of every output kind.
QList<Option> exportOptions();

/// Opens SOURCE, applies the board and the export options, and returns what `use` returns. The format
/// is that of -o, where the command has it.
int withExport(const Invocation& invocation, const std::function<int(Document&, ExportOptions&)>& use);

} // namespace hexfolio
