#include "model/exporting/export.h"

#include "model/base/limits.h"

#include <QDir>

namespace hexfolio {

QStringList pathsOfSheets(const QString& path, qsizetype count, int firstNumber) {
    const auto format = formatOfPath(path);
    if (count == 1 || !format || !format->writeSheet)
        return {path};
    const qsizetype dot = path.lastIndexOf('.');
    const qsizetype digits = QString::number(firstNumber + count - 1).size();
    QStringList paths;
    for (qsizetype number = firstNumber; number < firstNumber + count; ++number)
        paths << path.left(dot) + '-' + QString::number(number).rightJustified(digits, '0') + path.mid(dot);
    return paths;
}

namespace {

Result<FileSet> pictureFiles(const Result<Job>& job, const ExportOptions& options, const ExportFormat& format,
                             const QString& path, Progress& progress) {
    if (!job)
        return job.error();
    FileSet set{{}, job->warnings};
    for (const QString& each : pathsOfSheets(path, job->sheets.size(), job->firstSheetNumber)) {
        set.files.append({each, [&, index = set.files.size()](QIODevice& out) {
                              return format.writePages ? format.writePages(*job, out, progress)
                                                       : format.writeSheet(*job, job->sheets[index], options,
                                                                           out, progress);
                          }});
    }
    return set;
}

} // namespace

Result<Exported> exportDocument(const Document& document, const ExportOptions& options, const QString& path,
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
    const Result<Job> job = format->dataFiles ? Job() : layOut(document, chosen, progress);
    const auto set = format->dataFiles ? format->dataFiles(document, chosen, path, progress)
                                       : pictureFiles(job, chosen, *format, path, progress);
    if (!set)
        return set.error();
    if (const Status written = writeFiles(set->files, progress); !written)
        return written.error();
    Exported exported{{}, set->warnings, job->facts};
    for (const OutputFile& file : set->files)
        exported.paths << file.path;
    return exported;
}

} // namespace hexfolio
