#pragma once

#include "model/document/document.h"
#include "model/importing/table/sheet.h"

namespace hexfolio::table {

/// By its header, or else by what its columns hold. Nothing for text that is no table.
std::optional<Sheet> sheetOf(const Document& document, QStringView text);

} // namespace hexfolio::table
