#include "app/shell/files/print_dialog.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QPrinter>
#include <QPrinterInfo>
#include <QRadioButton>

namespace hexfolio {

PrintDialog::PrintDialog(QPrinter* printer, QWidget* parent)
    : QPrintDialog(printer, parent), m_paper(printer->pageLayout().pageSize()) {}

int PrintDialog::exec() {
    qApp->installEventFilter(this);
    const int result = QPrintDialog::exec();
    qApp->removeEventFilter(this);
    if (result == Accepted)
        keepPaper();
    return result;
}

void PrintDialog::accept() {
    auto* isTyped = findChild<QRadioButton*>("pagesRadioButton");
    auto* all = findChild<QRadioButton*>("printAll");
    const auto* typed = findChild<QLineEdit*>("pagesLineEdit");
    auto* parity = findChild<QComboBox*>("pageSetCombo");
    if (!isTyped || !all || !typed || !parity)
        return QPrintDialog::accept();

    // The pages are picked here, so Qt is shown controls that ask for all of them.
    m_choice.ranges = isTyped->isChecked() ? QPageRanges::fromString(typed->text()) : QPageRanges();
    m_choice.parity = PageChoice::Parity(parity->isEnabled() ? std::clamp(parity->currentIndex(), 0, 2) : 0);
    if (!m_choice.ranges.isEmpty())
        all->setChecked(true);
    parity->setCurrentIndex(0);
    QPrintDialog::accept();
    // The dialog may have stayed open.
    if (!m_choice.ranges.isEmpty())
        isTyped->setChecked(true);
    parity->setCurrentIndex(int(m_choice.parity));
}

PageChoice PrintDialog::pageChoice() {
    PageChoice choice = m_choice;
    if (printer()->printRange() == QPrinter::PageRange)
        choice.ranges = printer()->pageRanges();
    choice.isReversed = printer()->pageOrder() == QPrinter::LastPageFirst;
    choice.copies = printer()->supportsMultipleCopies() ? 1 : printer()->copyCount();
    choice.isCollated = printer()->collateCopies();
    return choice;
}

bool PrintDialog::eventFilter(QObject* watched, QEvent* event) {
    auto* properties =
        event->type() == QEvent::Show && watched != this ? qobject_cast<QDialog*>(watched) : nullptr;
    auto* papers = properties ? properties->findChild<QComboBox*>("pageSizeCombo") : nullptr;
    if (papers && properties != m_acceptedProperties) {
        for (int index = 0; index < papers->count(); ++index) {
            if (papers->itemData(index).value<QPageSize>().isEquivalentTo(m_paper)) {
                papers->setCurrentIndex(index);
                break;
            }
        }
        connect(properties, &QDialog::accepted, this,
                [this, properties] { m_acceptedProperties = properties; });
    }
    return QPrintDialog::eventFilter(watched, event);
}

void PrintDialog::keepPaper() {
    if (m_acceptedProperties || !findChild<QRadioButton*>("printAll"))
        return;
    const QPrinterInfo info(*printer());
    const QList<QPageSize> sizes = info.supportedPageSizes();
    if (printer()->outputFormat() == QPrinter::PdfFormat ||
        std::any_of(sizes.begin(), sizes.end(),
                    [this](const QPageSize& size) { return size.isEquivalentTo(m_paper); }))
        printer()->setPageSize(m_paper);
}

} // namespace hexfolio
