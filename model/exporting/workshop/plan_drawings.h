#pragma once

#include "model/exporting/workshop/cutting_list.h"
#include "model/exporting/workshop/plan_pages.h"

namespace hexfolio {

/// This is every part with its letter, its number and its grain, on as many pages as it needs to be read.
Status addNumberedMap(PlanPages& pages, const CuttingList& list, const Document& document,
                      Progress& progress);
/// These are a cell and a mitre at full size, and a ruler. It returns warnings.
QStringList addTemplates(PlanPages& pages, const CuttingList& list, const Document& document, Unit unit);

} // namespace hexfolio
