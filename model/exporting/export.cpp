#include "model/exporting/export.h"

#include "model/base/headroom.h"
#include "model/base/limits.h"
#include "model/base/out_of_memory.h"
#include "model/drawing/text/unprintable_text.h"

#include <QDir>

namespace hexfolio {
namespace {

QStringList pathsOfSheets(const QString& path, qsizetype count, int firstNumber) {
    const auto format = formatOfPath(path);
    // In a format that has no writer of sheets, they serve only the preview.
    if (count == 0 || !format || !(format->writeSheet || format->writePages))
        return {};
    if (count == 1 || format->writePages)
        return {path};
    const qsizetype dot = path.lastIndexOf('.');
    const qsizetype digits = QString::number(firstNumber + count - 1).size();
    QStringList paths;
    for (qsizetype number = firstNumber; number < firstNumber + count; ++number)
        paths << path.left(dot) + '-' + QString::number(number).rightJustified(digits, '0') + path.mid(dot);
    return paths;
}

} // namespace

QStringList pathsOf(const Job& job, const QString& path) {
    QStringList paths = pathsOfSheets(path, job.sheets.size(), job.firstSheetNumber);
    for (const PlainFile& file : job.files)
        paths << (file.ending.isEmpty() ? path : path.left(path.lastIndexOf('.')) + file.ending);
    return paths;
}

QList<OutputFile> filesOf(const Job& job, const ExportOptions& options, const QString& path,
                          Progress& progress) {
    const QStringList paths = pathsOf(job, path);
    const qsizetype firstPlain = paths.size() - job.files.size();
    QList<OutputFile> files;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        files.append({paths[index], [&, index, firstPlain, path](QIODevice& out) {
                          if (index >= firstPlain)
                              return job.files[index - firstPlain].write(out, progress);
                          const ExportFormat format = *formatOfPath(path);
                          return format.writePages
                                     ? format.writePages(job, out, progress)
                                     : format.writeSheet(job, job.sheets[index], options, out, progress);
                      }});
    }
    return files;
}

namespace {

void watchSheets(Job& job, UnprintableText& unprintable) {
    for (Sheet& sheet : job.sheets) {
        sheet.draw = [&unprintable, draw = sheet.draw](const QRectF& region, double pixelsPerMm,
                                                       Progress& progress) {
            Drawing drawing = draw(region, pixelsPerMm, progress);
            for (Layer& layer : drawing)
                unprintable.watch(layer.items);
            return drawing;
        };
    }
}

Result<Exported> writeExport(const Document& document, const ExportOptions& options, const QString& path,
                             Progress& progress) {
    const auto format = formatOfPath(path);
    if (!format)
        return format.error();
    if (const OutputKind& kind = kindOf(options); !formatsOf(kind).contains(format->suffix))
        return Diagnostic{tr("“%1” output cannot be written as %2. End the name with .%3.")
                              .arg(kind.key, format->name, kind.formats.join(tr(" or ."))),
                          QDir::toNativeSeparators(path)};
    ExportOptions chosen = options;
    chosen.format = format->suffix;
    Result<Job> job = format->dataFiles ? Job() : layOut(document, chosen, progress);
    if (!job)
        return job.error();
    UnprintableText unprintable;
    watchSheets(*job, unprintable);
    const Result<FileSet> set = format->dataFiles
                                    ? format->dataFiles(document, chosen, path, progress)
                                    : FileSet{filesOf(*job, chosen, path, progress), job->warnings};
    if (!set)
        return set.error();
    if (const Status written = writeFiles(set->files, progress); !written)
        return written.error();
    Exported exported{{}, set->warnings + unprintable.warnings(), job->facts};
    exported.warnings.removeDuplicates();
    for (const OutputFile& file : set->files)
        exported.paths << file.path;
    return exported;
}

} // namespace

Result<Exported> exportDocument(const Document& document, const ExportOptions& options, const QString& path,
                                Progress& progress) {
    const HeadroomWatch watch;
    return unlessOutOfMemory([&] { return writeExport(document, options, path, progress); });
}

} // namespace hexfolio
