#pragma once

#include "model/exporting/export.h"

#include <QDialog>

class QLabel;

namespace hexfolio {

class Form;
class PagePreview;

/// Chooses a format, shows the page that it gives and its real size, and writes the file.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `options` are changed in place, so that the next export starts from them.
    ExportDialog(Document document, ExportOptions& options, Unit unit, QString suggestedName,
                 QWidget* parent);

signals:
    void exported(const QString& path);

private:
    void showOutput();
    void exportFile();

    Document m_document;
    ExportOptions& m_options;
    Unit m_unit;
    QString m_suggestedName;
    std::shared_ptr<const Composer> m_composer;

    PagePreview* m_preview;
    Form* m_form;
    QLabel* m_purpose;
    QLabel* m_size;
    QLabel* m_details;
    QLabel* m_problem;
    QPushButton* m_export;
};

} // namespace hexfolio
