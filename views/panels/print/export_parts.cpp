#include "views/panels/print/export_parts.h"

#include "model/base/local_numbers.h"
#include "model/exporting/export_formats.h"
#include "views/panels/panel_parts.h"
#include "views/widgets/background_task.h"
#include "views/widgets/controls.h"
#include "views/widgets/file_dialogs.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileInfo>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTimer>
#include <QUrl>

namespace hexfolio {
namespace {

/// With spaces that do not break, so that a line ends only between facts.
QString unbroken(QString text) {
    return text.replace(' ', QChar::Nbsp);
}

QString detailsOf(const Job& job, const ExportOptions& options) {
    QStringList details;
    if (const auto pixels = pixelSizeOf(job.sheets.value(0), options);
        pixels && formatOf(options).hasDpi && !job.sheets.isEmpty()) {
        details << tr("%1 pixels at %2 dpi")
                       .arg(widthByHeight(QLocale().toString(pixels->width()),
                                          QLocale().toString(pixels->height())))
                       .arg(dpiOf(job.sheets.first(), options));
    }
    for (const Fact& fact : job.facts)
        details << unbroken(tr("%1: %2").arg(fact.label, fact.value));
    return details.join("  ·  ");
}

} // namespace

Form* planForm(ExportPlan& plan, const std::function<Fields(ExportOptions&, const Document&)>& fields) {
    auto* form = new Form(bindValues([&plan, fields] { return fields(plan.options, plan.document()); },
                                     [&plan] { return plan.options.unit; }, [&plan] { plan.update(); }));
    QObject::connect(&plan, &ExportPlan::changed, form, &Form::refresh);
    return form;
}

QWidget* planSummary(const ExportPlan& plan) {
    QLabel* size = plainLabel();
    QLabel* count = plainLabel();
    QLabel* details = noteLabel();
    QLabel* problem = noteLabel({}, problemRole);
    size->setObjectName("size");
    count->setObjectName("count");
    details->setObjectName("details");
    problem->setObjectName("problem");
    size->setToolTip(tr("The finished size"));
    QFont large = size->font();
    large.setPixelSize(19);
    count->setFont(large);
    large.setBold(true);
    size->setFont(large);
    QWidget* headline = rowOf({size, count});
    headline->layout()->setSpacing(16);
    static_cast<QBoxLayout*>(headline->layout())->addStretch();
    auto* summary = new QWidget;
    stackIn(summary, {headline, details, problem})->setSpacing(3);

    const auto show = [=, &plan] {
        const Job* job = plan.job().get();
        const QSizeF finished = job ? job->finishedSize : QSizeF();
        size->setText(
            job ? displaySize(Length::mm(finished.width()), Length::mm(finished.height()), plan.options.unit)
                : "–");
        // A page or an animation takes the size of its screen.
        size->setHidden(formatOf(plan.options).opensInBrowser);
        count->setText(!job                   ? QString()
                       : job->count.isEmpty() ? counted(job->sheets.size(), tr("%1 sheet"), tr("%1 sheets"))
                                              : job->count);
        details->setText(job ? detailsOf(*job, plan.options) : QString());
        // Data and plain files have no size on paper.
        const bool isData = formatOf(plan.options).dataFiles != nullptr;
        headline->setHidden(isData || (job && job->sheets.isEmpty()));
        details->setHidden(isData);
        constexpr int mostWarnings = 3;
        QStringList problems = job ? job->warnings.mid(0, mostWarnings) : QStringList{plan.problem()};
        if (job && job->warnings.size() > mostWarnings)
            problems.last() +=
                ' ' + tr("(And %1 more.)").arg(QLocale().toString(job->warnings.size() - mostWarnings));
        problem->setForegroundRole(job && job->misfit.isEmpty() ? warningRole : problemRole);
        problem->setText(problems.join('\n'));
        problem->setToolTip(job ? plainToolTip(job->warnings.mid(0, 30).join('\n')) : QString());
        problem->setHidden(problem->text().isEmpty());
    };
    QObject::connect(&plan, &ExportPlan::laidOut, summary, show);
    // The figures of other settings are greyed, once it is clear that the new ones will take a while.
    QObject::connect(&plan, &ExportPlan::changed, summary, [summary, &plan] {
        QTimer::singleShot(400, summary, [summary, &plan] { summary->setDisabled(plan.isBusy()); });
    });
    QObject::connect(&plan, &ExportPlan::laidOut, summary, [summary] { summary->setEnabled(true); });
    show();
    return summary;
}

QPushButton* browserButton(const ExportPlan& plan) {
    auto* button = new QPushButton(tr("Open in browser"));
    button->setAutoDefault(false);
    button->hide();
    QObject::connect(button, &QPushButton::clicked, button, [button, &plan] {
        static const QTemporaryDir folder;
        const QString path = folder.filePath("preview." + plan.options.format);
        const Result<Exported> exported =
            folder.isValid() ? exportWithProgress(button, plan.document(), plan.options, path)
                             : Diagnostic{folder.errorString()};
        if (exported && QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
            return;
        QMessageBox box(QMessageBox::Warning, tr("Open in Browser"),
                        exported ? tr("No browser could be started. Export the file, and open it yourself.")
                                 : exported.error().text(),
                        QMessageBox::Ok, button);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    });
    QObject::connect(&plan, &ExportPlan::laidOut, button, [button, &plan] {
        button->setVisible(formatOf(plan.options).opensInBrowser);
        button->setEnabled(plan.problem().isEmpty());
    });
    return button;
}

QPushButton* exportButton(const ExportPlan& plan, const std::function<void()>& run) {
    QPushButton* button = commandButton(tr("Export…"), run);
    setLook(button, ButtonLook::Primary);
    QObject::connect(&plan, &ExportPlan::laidOut, button,
                     [button, &plan] { button->setEnabled(plan.problem().isEmpty()); });
    return button;
}

QString askWhereToExport(QWidget* parent, const ExportPlan& plan, const QString& suggestedName) {
    const ExportFormat format = formatOf(plan.options);
    const QString name =
        kindOf(plan.options).isPlain ? suggestedName : suggestedName + ' ' + plan.options.kind;
    QString path =
        askToSave(parent, "export", tr("Export"), name + '.' + format.suffix, format.name, format.suffix);
    if (path.isEmpty() || format.dataFiles)
        return path;
    // The file dialog has asked only about the name that was typed, and the plan's job may be out of date.
    const auto layOutNow = [document = plan.document(), options = plan.options](Progress& progress) {
        return layOut(document, options, progress);
    };
    const Result<Job> job =
        plan.isBusy() ? awaitWithProgress(parent, tr("Laying out the sheets"), layOutNow, OnCancel::Leave)
        : plan.job()  ? Result<Job>(*plan.job())
                      : Diagnostic{plan.problem()};
    if (!job && isCancellation(job.error()))
        return {};
    QStringList taken = job ? pathsOf(*job, path) : QStringList();
    taken.removeIf([&](const QString& each) { return each == path || !QFileInfo::exists(each); });
    if (taken.isEmpty())
        return path;
    const QString question =
        (job->files.isEmpty() ? tr("Each sheet goes in a numbered file, and “%1” already exists. Replace %2?")
                              : tr("This makes several files, and “%1” already exists. Replace %2?"))
            .arg(QFileInfo(taken.first()).fileName(), counted(taken.size(), tr("%1 file"), tr("%1 files")));
    return mayReplace(parent, tr("Export"), question) ? path : QString();
}

Result<Exported> exportWithProgress(QWidget* parent, const Document& document, const ExportOptions& options,
                                    const QString& path) {
    // It has copies, since the window goes on working meanwhile.
    const auto write = [document, options, path](Progress& progress) {
        return exportDocument(document, options, path, progress);
    };
    return awaitWithProgress(parent, tr("Exporting %1").arg(QFileInfo(path).fileName()), write,
                             OnCancel::Wait);
}

} // namespace hexfolio
