#include "tests/support/printout.h"

#include "model/exporting/output_kinds.h"
#include "tests/support/programs.h"

#include <QDir>
#include <QPainter>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QXmlStreamReader>

namespace hexfolio {

using programs::runProgram;

QString Printout::missingReader() {
    for (const char* reader : {"pdfinfo", "pdftoppm", "pdftotext", "pdffonts", "qpdf", "rsvg-convert"}) {
        if (QStandardPaths::findExecutable(reader).isEmpty())
            return reader;
    }
    return {};
}

Printout::Printout(const Document& document, const ExportOptions& options)
    : m_format(options.format), m_path(m_folder.filePath("board." + options.format)),
      m_page(Composer(document, options.contents).page().bleedBox),
      m_pixels((m_page.size() * options.dpi / mmPerInch).toSize()) {
    Progress progress;
    const auto exported = exportDocument(document, options, m_path, progress);
    m_messages = exported ? exported->warnings : QStringList{exported.error().text()};
}

QSizeF Printout::size() const {
    if (m_format == "pdf")
        return box("MediaBox").size();
    QXmlStreamReader xml(programs::bytesOf(m_path));
    xml.readNextStartElement();
    const auto length = [&xml](const char* name) {
        const QString value = xml.attributes().value(name).toString();
        return value.endsWith("mm") ? value.chopped(2).toDouble() : 0;
    };
    return {length("width"), length("height")};
}

QRectF Printout::box(const QString& name) const {
    const auto match = QRegularExpression(name + R"(: +(\S+) +(\S+) +(\S+) +(\S+))")
                           .match(runProgram("pdfinfo", {"-box", m_path}).out);
    const auto mm = [&match](int index) { return match.captured(index).toDouble() * 25.4 / 72; };
    return {QPointF(mm(1), mm(2)), QPointF(mm(3), mm(4))};
}

QImage Printout::rendered() const {
    const QString width = QString::number(m_pixels.width());
    const QString height = QString::number(m_pixels.height());
    const QString stem = m_folder.filePath("rendered");
    if (m_format == "pdf")
        runProgram("pdftoppm", {"-singlefile", "-scale-to-x", width, "-scale-to-y", height, m_path, stem});
    if (m_format == "svg")
        runProgram("rsvg-convert", {"-w", width, "-h", height, "-o", stem + ".png", m_path});
    const QImage read(m_format == "png" ? m_path : stem + (m_format == "pdf" ? ".ppm" : ".png"));
    if (read.isNull())
        qFatal("%s cannot be rendered. %s", qPrintable(m_path), qPrintable(m_messages.join(' ')));
    QImage image(read.size(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter(&image).drawImage(0, 0, read);
    return image;
}

QRgb Printout::colourAt(const QImage& image, QPointF point) const {
    return image.pixel(int((point.x() - m_page.left()) / m_page.width() * image.width()),
                       int((point.y() - m_page.top()) / m_page.height() * image.height()));
}

QString Printout::text() const {
    return runProgram("pdftotext", {"-enc", "UTF-8", "-raw", m_path, "-"}).out;
}

Result<Job> jobOf(const Document& document, const ExportOptions& options) {
    Progress progress;
    return layOut(document, options, progress);
}

QList<QImage> pagesOf(const QString& pdf, int dpi, const QStringList& more) {
    const QTemporaryDir folder;
    programs::runProgram("pdftoppm",
                         more + QStringList{"-r", QString::number(dpi), pdf, folder.filePath("page")});
    QList<QImage> pages;
    for (const QString& name : QDir(folder.path()).entryList(QDir::Files, QDir::Name))
        pages << QImage(folder.filePath(name)).convertToFormat(QImage::Format_RGB32);
    return pages;
}

int colourGap(QRgb one, QRgb other) {
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other))});
}

double shareDiffering(const QImage& one, const QImage& other, int tolerance) {
    if (one.isNull() || one.size() != other.size())
        return 1;
    qint64 count = 0;
    for (int y = 0; y < one.height(); ++y) {
        const auto* mine = reinterpret_cast<const QRgb*>(one.constScanLine(y));
        const auto* theirs = reinterpret_cast<const QRgb*>(other.constScanLine(y));
        for (int x = 0, width = one.width(); x < width; ++x)
            count += mine[x] != theirs[x] && colourGap(mine[x], theirs[x]) > tolerance ? 1 : 0;
    }
    return double(count) / one.width() / one.height();
}

double shareUnlike(const QImage& one, const QImage& other) {
    const auto coarse = [size = one.size() / 6](const QImage& image) {
        return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    return shareDiffering(coarse(one), coarse(other), 48);
}

} // namespace hexfolio
