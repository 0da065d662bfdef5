#pragma once

#include "model/drawing/composer.h"

class QIODevice;

namespace hexfolio {

struct ExportOptions {
    enum class TextAs { Outlines, Live };

    /// The suffix of one of exportFormats().
    QString format = "pdf";
    int dpi = 300;
    TextAs textAs = TextAs::Outlines;
    /// Its shading is worked out from `overlay`.
    ComposeOptions contents;
    OverlayKind overlay = OverlayKind::None;
};

Fields fieldsOf(ExportOptions& options);
/// Which of the document's setups and overlays to show.
Fields contentFields(ExportOptions& options, const Document& document);
/// The options' contents, with the overlay worked out.
Result<ComposeOptions> contentsOf(const ExportOptions& options, const Document& document, Progress& progress);

struct ExportFormat {
    QString suffix;
    QString name;
    /// What it is good for, in a sentence.
    QString purpose;
    /// The same input always gives the same bytes.
    Status (*write)(const Composer&, const ExportOptions&, QIODevice&, Progress&);
};

const QList<ExportFormat>& exportFormats();
/// The format that a file name asks for.
Result<ExportFormat> formatOfPath(const QString& path);

/// Writes the whole file or leaves `path` as it was. Returns what the user should be warned of.
Result<QStringList> exportDocument(const Document& document, const ExportOptions& options,
                                   const QString& path, Progress& progress);

Status writeSvg(const Composer& composer, const ExportOptions& options, QIODevice& out, Progress& progress);
Status writePdf(const Composer& composer, const ExportOptions& options, QIODevice& out, Progress& progress);
Status writePng(const Composer& composer, const ExportOptions& options, QIODevice& out, Progress& progress);

/// The size of the PNG of a page, or why there cannot be one.
Result<QSize> pixelSizeOf(const Page& page, int dpi);

} // namespace hexfolio
