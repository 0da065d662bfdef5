#include "views/dialogs/manual.h"

#include "views/panels/panel_parts.h"
#include "views/widgets/fold.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTextBrowser>

namespace hexfolio {

Manual::Manual(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Hexfolio Manual"));
    auto* pages = new QTextBrowser;
    pages->document()->setDocumentMargin(18);
    pages->setSource(QUrl("qrc:/docs/README.md"));
    QPushButton* back = commandButton(tr("Back"), [pages] { pages->backward(); });
    back->setEnabled(false);
    connect(pages, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QWidget* buttons = rowOf({back, commandButton(tr("Contents"), [pages] { pages->home(); })});
    static_cast<QBoxLayout*>(buttons->layout())->addStretch();
    stackIn(this, {buttons, pages})->setContentsMargins(12, 12, 12, 12);
    resize(860, 660);
}

} // namespace hexfolio
