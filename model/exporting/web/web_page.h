#pragma once

#include "model/exporting/export_options.h"
#include "model/exporting/job.h"
#include "model/exporting/web/page_pictures.h"

#include <QJsonObject>

namespace hexfolio::web {

/// A page is one file that asks for nothing else.
struct WebPage {
    QString title;
    /// This is markup, in which all of the user's text has been escaped.
    QString body;
    /// This names the module in resources/web that starts the page.
    QString module;
    /// The script finds this in the element "data".
    QJsonObject data;
};

/// This is the module with all that it imports, as one script.
QString scriptOf(const QString& module);
Status writePage(const WebPage& page, const PagePictures& pictures, const Document& document, QIODevice& out);

/// This is safe as text, and in an attribute with either kind of quotes.
QString escaped(const QString& text);

/// This is a diagram as a figure for each frame, which the script turns into one board to step through. With
/// a task it is a puzzle.
Result<QString> stepperOf(const Document& document, const Diagram& diagram, PagePictures& pictures,
                          Progress& progress, const QString& task = {});
/// This is the document's book as markup that reflows.
QString bookMarkupOf(const Document& document, PagePictures& pictures, Progress& progress);

// These are the files that the kinds of output offer. Each fails at once where it cannot be made.
Result<PlainFile> diagramPageFile(const Document& document, const ExportOptions& options);
Result<PlainFile> animationFile(const Document& document, const ExportOptions& options);
PlainFile bookPageFile(const Document& document);

} // namespace hexfolio::web
