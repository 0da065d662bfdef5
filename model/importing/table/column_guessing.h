#pragma once

#include "model/document/document.h"
#include "model/importing/table/spreadsheet.h"

namespace hexfolio::table {

/// By its header, or else by what its columns hold. Nothing for text that is no table.
std::optional<Spreadsheet> spreadsheetOf(const Document& document, QStringView text);

} // namespace hexfolio::table
