#pragma once

#include "views/panels/print/export_plan.h"

#include <QDialog>

class QLabel;

namespace hexfolio {

/// A quick export of one kind of output, from any workspace: the Print workspace's own parts, less the
/// choice of kinds and the presets.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `options` are changed in place, so that the next export starts from them.
    ExportDialog(const Document& document, ExportOptions& options, Unit unit, QString suggestedName,
                 QWidget* parent);
    ~ExportDialog() override;

    /// Is asked about the chosen file, and may refuse it.
    std::function<Status(const QString& path)> checkPath;

signals:
    /// `path` is the name that was chosen; several sheets go in files numbered after it.
    void exported(const QString& path, const hexfolio::Exported& result);
    /// The user wants sheets, a press file or the like instead.
    void printWorkspaceRequested();

private:
    void exportFile();

    ExportPlan m_plan;
    QString m_suggestedName;
    QWidget* m_contents;
    QLabel* m_failure;
};

} // namespace hexfolio
