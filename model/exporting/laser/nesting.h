#pragma once

#include "model/exporting/export_options.h"
#include "model/exporting/laser/panels.h"
#include "model/exporting/laser/parts.h"

// Which sheet each part is cut from, and where on it.

namespace hexfolio {

/// The board or its border first, then the veneers from light to dark. Also tells where each part went.
QList<CuttingSheet> sheetsOf(const QList<Part>& parts, const Document& document, const ExportOptions& options,
                             QList<SheetPlace>& placesByPart);

std::function<Spot(const QRectF&)> locatorOf(const QList<Part>& parts, const QList<SheetPlace>& sheetPlaces);

} // namespace hexfolio
