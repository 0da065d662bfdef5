#include "views/dialogs/export_dialog.h"

#include "model/exporting/export_formats.h"
#include "model/exporting/output_kinds.h"
#include "model/rules/compiled_game.h"
#include "views/panels/panel_parts.h"
#include "views/panels/print/export_parts.h"
#include "views/panels/print/job_preview.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace hexfolio {
namespace {

/// This offers the kinds of output that can be shared as a web page, once the document has rules.
Field subjectField(ExportOptions& options, const Document& document) {
    const Field all = kindField(options);
    QList<Choice> kinds;
    for (const OutputKind& kind : outputKinds()) {
        const auto opensInBrowser = [](const QString& suffix) {
            return formatOfPath('.' + suffix)->opensInBrowser;
        };
        if (kind.key == options.kind || std::ranges::any_of(kind.formats, opensInBrowser))
            kinds.insert(kind.isPlain ? 0 : kinds.size(), {kind.key, kind.name});
    }
    ChoiceField choice = choiceOfKey(options.kind, kinds);
    choice.choose = [all, kinds](int index) { std::ignore = assign(all, kinds[index].key); };
    return {all.key, all.label, choice, hasRules(document) || !kindOf(options).isPlain};
}

} // namespace

ExportDialog::ExportDialog(const Document& document, ExportOptions& options, Unit unit, QString suggestedName,
                           QWidget* parent)
    : QDialog(parent), m_plan(options), m_suggestedName(std::move(suggestedName)),
      m_failure(noteLabel({}, problemRole)) {
    setWindowTitle(tr("Export"));
    m_failure->setObjectName("failure");
    QLabel* purpose = noteLabel();
    connect(&m_plan, &ExportPlan::changed, this, [this, purpose, &options] {
        options = m_plan.options;
        purpose->setText(formatOf(options).purpose);
        m_failure->clear();
    });
    Form* file = planForm(m_plan, [](ExportOptions& chosen, const Document& shown) {
        return Fields{subjectField(chosen, shown)} + formatFields(chosen);
    });
    Form* picture = planForm(m_plan, [](ExportOptions& chosen, const Document& shown) {
        return contentFields(chosen, shown) + kindOf(chosen).fields(chosen, shown);
    });
    QPushButton* more = commandButton(tr("Sheets, handout, kit, laser and more…"), [this] {
        reject();
        emit printWorkspaceRequested();
    });
    QPushButton* save = exportButton(m_plan, [this] { exportFile(); });
    save->setDefault(true);

    auto* side = new QWidget;
    side->setFixedWidth(290);
    QVBoxLayout* column = stackIn(side, {more, headingLabel(tr("File")), file, purpose,
                                         headingLabel(tr("Contents")), picture, m_failure});
    column->insertSpacing(4, 14);
    column->insertSpacing(1, 14);
    column->addStretch();
    column->addWidget(browserButton(m_plan));
    column->addWidget(rowOf({commandButton(tr("Cancel"), [this] { reject(); }), save}));
    save->setFocus();
    auto* shown = new QWidget;
    stackIn(shown, {new JobPreview(m_plan), planSummary(m_plan)})->setStretch(0, 1);
    m_contents = rowOf({shown, side});
    m_contents->layout()->setSpacing(18);
    stackIn(this, {m_contents})->setContentsMargins(16, 16, 16, 16);
    resize(920, 620);
    m_plan.setDocument(document, unit);
}

ExportDialog::~ExportDialog() {
    // The widgets refer to the plan, which as a member would otherwise go first.
    delete m_contents;
}

void ExportDialog::exportFile() {
    const QString path = askWhereToExport(this, m_plan, m_suggestedName);
    if (path.isEmpty())
        return;
    if (const Status allowed = checkPath ? checkPath(path) : Status(); !allowed)
        return m_failure->setText(allowed.error().text());
    const auto result = exportWithProgress(this, m_plan.document(), m_plan.options, path);
    if (!result)
        return m_failure->setText(result.error().text());
    emit exported(path, *result);
    accept();
}

} // namespace hexfolio
