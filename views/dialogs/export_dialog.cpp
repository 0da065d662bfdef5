#include "views/dialogs/export_dialog.h"

#include "views/panels/panel_parts.h"
#include "views/widgets/appearance.h"
#include "views/widgets/background_task.h"
#include "views/widgets/file_dialogs.h"
#include "views/widgets/fold.h"
#include "views/widgets/page_preview.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace hexfolio {

ExportDialog::ExportDialog(Document document, ExportOptions& options, Unit unit, QString suggestedName,
                           QWidget* parent)
    : QDialog(parent), m_document(std::move(document)), m_options(options), m_unit(unit),
      m_suggestedName(std::move(suggestedName)), m_preview(new PagePreview),
      m_form(new Form(bindValues([this] { return fieldsOf(m_options, m_document).mid(1); },
                                 [unit] { return unit; }, [this] { showOutput(); }))),
      m_purpose(noteLabel()), m_size(plainLabel()), m_details(noteLabel()),
      m_problem(noteLabel({}, problemRole)),
      m_export(commandButton(tr("Export…"), [this] { exportFile(); })) {
    setWindowTitle(tr("Export"));
    m_size->setObjectName("size");
    m_details->setObjectName("details");
    m_problem->setObjectName("problem");
    QFont large = font();
    large.setPixelSize(20);
    large.setBold(true);
    m_size->setFont(large);
    setLook(m_export, ButtonLook::Primary);
    m_export->setDefault(true);

    auto* side = new QWidget;
    side->setFixedWidth(290);
    QVBoxLayout* column = stackIn(side, {headingLabel(tr("File")), m_form, m_purpose,
                                         headingLabel(tr("Finished size")), m_size, m_details, m_problem});
    column->insertSpacing(3, 14);
    column->addStretch();
    column->addWidget(rowOf({commandButton(tr("Cancel"), [this] { reject(); }), m_export}));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(18);
    layout->addWidget(m_preview, 1);
    layout->addWidget(side);
    resize(900, 600);
    showOutput();
}

void ExportDialog::showOutput() {
    Result<ComposeOptions> contents = m_options.contents;
    if (m_options.overlay != OverlayKind::None &&
        !runWithProgress(this, tr("Working out the overlay"),
                         [&](Progress& progress) { contents = contentsOf(m_options, m_document, progress); }))
        contents = Progress::cancellation();
    m_composer = std::make_shared<const Composer>(
        documentToExport(m_document, m_options), contents ? *contents : m_options.contents, m_composer.get());
    const Page& page = m_composer->page();
    const auto sizeOf = [this](const QRectF& box) {
        return displaySize(Length::mm(box.width()), Length::mm(box.height()), m_unit);
    };
    QStringList details{tr("Cells %1, flat to flat").arg(m_document.board.cellSize.display(m_unit))};
    if (page.bleedBox != page.trimBox)
        details << tr("%1 with the bleed; the dashed line marks the trim and is not printed")
                       .arg(sizeOf(page.bleedBox));
    QStringList problems = m_composer->warnings();
    std::optional<QSize> pixels;
    bool isPossible = bool(contents);
    if (!contents)
        problems.prepend(contents.error().text());
    if (m_options.format == "png") {
        const auto size = pixelSizeOf({.mediaBox = page.bleedBox}, m_options);
        isPossible = isPossible && size;
        if (size) {
            pixels = *size;
            details << tr("%1 × %2 pixels")
                           .arg(locale().toString(size->width()), locale().toString(size->height()));
        } else {
            problems.prepend(size.error().text());
        }
    }
    m_form->refresh();
    m_purpose->setText(formatOfPath('.' + m_options.format)->purpose);
    m_size->setText(sizeOf(page.trimBox));
    m_details->setText(details.join('\n'));
    m_problem->setText(problems.join('\n'));
    m_export->setEnabled(isPossible);
    m_preview->showPage(m_composer, pixels);
}

void ExportDialog::exportFile() {
    const ExportFormat format = *formatOfPath('.' + m_options.format);
    const QString path = askToSave(this, "export", tr("Export"), m_suggestedName + '.' + format.suffix,
                                   format.name, format.suffix);
    if (path.isEmpty())
        return;
    Result<Exported> result = Progress::cancellation();
    runWithProgress(this, tr("Exporting %1").arg(QFileInfo(path).fileName()), [&](Progress& progress) {
        result = exportDocument(m_document, m_options, path, progress);
    });
    if (!result)
        return m_problem->setText(result.error().text());
    emit exported(path);
    accept();
}

} // namespace hexfolio
