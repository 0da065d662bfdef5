#pragma once

#include "model/exporting/paged_printing.h"

#include <QPointer>
#include <QPrintDialog>

namespace hexfolio {

/// This is the system's print dialog. On Linux, Qt supplies its own, which puts the queue's default paper in
/// place of the chosen one, refuses every typed range in 6.4, and has the queue pick pages by their place in
/// the job. This mends those three. It finds Qt's controls by name, and does nothing where they are not
/// there.
class PrintDialog : public QPrintDialog {
public:
    PrintDialog(QPrinter* printer, QWidget* parent);

    /// Ask for this once the dialog has been accepted.
    PageChoice pageChoice();

    int exec() override;
    void accept() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void keepPaper();

    QPageSize m_paper;
    PageChoice m_choice;
    /// This is Qt's Properties dialog, once it has been accepted. Qt deletes it when another printer is
    /// chosen.
    QPointer<QDialog> m_acceptedProperties;
};

} // namespace hexfolio
