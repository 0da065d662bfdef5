#pragma once

#include "views/panels/print/export_plan.h"

class QPushButton;
class QWidget;

// What the Print workspace and the Export dialog are both made of.

namespace hexfolio {

class Form;

/// Edits some of the plan's options.
Form* planForm(ExportPlan& plan, const std::function<Fields(ExportOptions&, const Document&)>& fields);

/// The finished size, the number of sheets, the job's facts and its problems.
QWidget* planSummary(const ExportPlan& plan);

/// The main button, which is greyed while the plan has a problem.
QPushButton* exportButton(const ExportPlan& plan, const std::function<void()>& run);

/// It shows only for a format that a browser opens, and exports to a folder that lasts until the studio ends.
QPushButton* browserButton(const ExportPlan& plan);

/// Asks where the plan's files are to go, and whether they may replace any. Empty when cancelled.
QString askWhereToExport(QWidget* parent, const ExportPlan& plan, const QString& suggestedName);

/// With progress and Cancel.
Result<Exported> exportWithProgress(QWidget* parent, const Document& document, const ExportOptions& options,
                                    const QString& path);

} // namespace hexfolio
