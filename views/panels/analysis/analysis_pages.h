#pragma once

#include "model/editing/balance_study.h"
#include "views/tools/analysis/diagram_analysis.h"

class QWidget;

namespace hexfolio {

/// This is the Setups workspace's report on balance.
QWidget* balancePage(Session& session, BalanceStudy& study);
/// This measures the picked setup with the usual plan.
void measureBalance(Session& session, BalanceStudy& study);

/// This is the Diagrams workspace's page of best moves, chances and proofs.
QWidget* analysisPage(DiagramAnalysis& analysis);

} // namespace hexfolio
