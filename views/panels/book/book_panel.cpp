#include "views/panels/book/book_panel.h"

#include "model/exporting/books/rulebook.h"
#include "views/panels/book/book_outline.h"
#include "views/panels/panel_parts.h"
#include "views/panels/print/export_parts.h"
#include "views/panels/print/preflight_list.h"
#include "views/widgets/controls.h"
#include "views/widgets/fold.h"
#include "views/widgets/form/form.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>
#include <QPushButton>

namespace hexfolio {

BookPanel::BookPanel(Session& session, ExportPlan& plan)
    : m_session(session), m_plan(plan), m_preview(new JobPreview(plan)) {
    setObjectName("bookWorkspace");
    auto* preflight = new PreflightList(m_plan);
    preflight->setMinimumHeight(150);
    connect(preflight, &PreflightList::spotChosen, m_preview, &JobPreview::revealOnSheet);
    QPushButton* puzzles = commandButton(tr("Find puzzles…"), [this] { findPuzzles(m_session, this); });
    QWidget* outline =
        inspectorPage({new Fold("book_outline", tr("Outline"), {bookOutline(session), puzzles, preflight})});
    outline->setFixedWidth(330);
    QWidget* whole =
        rowOf({outline, separator(Qt::Vertical), m_preview, separator(Qt::Vertical), settingsColumn()});
    whole->layout()->setSpacing(0);
    stackIn(this, {whole});
    connect(&session.model, &BoardModel::changed, this, &BookPanel::followDocument);
    connect(&session, &Session::picksChanged, this, &BookPanel::revealPickedBlock);
    connect(&plan, &ExportPlan::laidOut, this, &BookPanel::revealPickedBlock, Qt::QueuedConnection);
}

QWidget* BookPanel::settingsColumn() {
    const auto printing = [](ExportOptions& options, const Document& document) {
        return kindOf(options).fields(options, document) + contentFields(options, document);
    };
    QWidget* buttons = rowOf({commandButton(tr("Play-test kit"), [this] { m_session.show(Output{kitKind}); }),
                              exportButton(m_plan, [this] { emit exportRequested(); })});
    buttons->layout()->setContentsMargins(14, 10, 14, 10);
    auto* column = new QWidget;
    column->setFixedWidth(300);
    stackIn(column, {inspectorPage({new Fold("book", tr("Book"),
                                             {documentForm(m_session, sections::about),
                                              documentForm(m_session, sections::book)}),
                                    new Fold("book_paper", tr("Paper"), {planForm(m_plan, printing)})}),
                     separator(Qt::Horizontal), buttons})
        ->setSpacing(0);
    return column;
}

void BookPanel::followDocument() {
    if (isVisible())
        m_plan.setDocument(m_session.document(), m_session.picks().unit);
}

void BookPanel::revealPickedBlock() {
    const Id<BookBlock> picked = m_session.picks().of<BookPicks>().block;
    if (picked == m_revealed || m_plan.isBusy() || !m_plan.job() ||
        !m_plan.job()->blockSpots.contains(picked))
        return;
    m_revealed = picked;
    m_preview->showSheet(m_plan.job()->blockSpots[picked].sheet);
}

void BookPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    followDocument();
}

void BookPanel::hideEvent(QHideEvent* event) {
    QWidget::hideEvent(event);
    m_plan.rest();
}

} // namespace hexfolio
