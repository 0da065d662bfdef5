#pragma once

#include "model/exporting/export.h"

#include <QImage>
#include <QTemporaryDir>

namespace hexfolio {

/// One export in a folder of its own, as poppler, librsvg and qpdf read it.
class Printout {
public:
    /// The first reader that is not installed, if any.
    static QString missingReader();

    Printout(const Document& document, const ExportOptions& options);

    const QString& path() const { return m_path; }
    /// The export's warnings, or its error.
    const QStringList& messages() const { return m_messages; }
    /// In millimetres, as the file states it.
    QSizeF size() const;
    /// A PDF's "TrimBox" or the like, in millimetres.
    QRectF box(const QString& name) const;
    /// At the dpi of the options, on white.
    QImage rendered() const;
    /// The colour that `image`, from rendered(), has at a point of the board.
    QRgb colourAt(const QImage& image, QPointF point) const;
    /// What can be searched for in a PDF.
    QString text() const;

private:
    QTemporaryDir m_folder;
    QString m_format;
    QString m_path;
    QStringList m_messages;
    QRectF m_page;
    QSize m_pixels;
};

Result<Job> jobOf(const Document& document, const ExportOptions& options);
/// As poppler draws them. `more` is further options for it.
QList<QImage> pagesOf(const QString& pdf, int dpi, const QStringList& more = {});

/// The largest difference in any channel.
int colourGap(QRgb one, QRgb other);
/// The share of pixels that differ by more than `tolerance`; 1 when the sizes differ.
double shareDiffering(const QImage& one, const QImage& other, int tolerance);
/// The share of small squares whose mean colours differ plainly. Antialiasing does not count.
double shareUnlike(const QImage& one, const QImage& other);

} // namespace hexfolio
