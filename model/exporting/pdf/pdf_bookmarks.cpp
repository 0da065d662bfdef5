#include "model/exporting/pdf/pdf_bookmarks.h"

namespace hexfolio {
namespace {

/// This returns how many bookmarks lie below `parent`, at any depth.
int linkBookmarks(QPDF& pdf, PdfObject parent, const std::vector<Bookmark>& bookmarks) {
    int count = 0;
    for (const Bookmark& bookmark : bookmarks) {
        PdfObject entry = pdf.makeIndirectObject(pdfParse("<< /Dest [/Fit] >>"));
        entry.getKey("/Dest").insertItem(0, pdf.getAllPages().at(size_t(bookmark.sheet)));
        entry.replaceKey("/Title", pdfText(bookmark.title));
        entry.replaceKey("/Parent", parent);
        if (count > 0) {
            entry.replaceKey("/Prev", parent.getKey("/Last"));
            parent.getKey("/Last").replaceKey("/Next", entry);
        } else {
            parent.replaceKey("/First", entry);
        }
        parent.replaceKey("/Last", entry);
        count += 1 + linkBookmarks(pdf, entry, bookmark.children);
    }
    if (count > 0)
        parent.replaceKey("/Count", PdfObject::newInteger(count));
    return count;
}

} // namespace

void addBookmarks(QPDF& pdf, const std::vector<Bookmark>& bookmarks) {
    if (bookmarks.empty())
        return;
    const PdfObject outline = pdf.makeIndirectObject(pdfParse("<< /Type /Outlines >>"));
    linkBookmarks(pdf, outline, bookmarks);
    pdf.getRoot().replaceKey("/Outlines", outline);
    pdf.getRoot().replaceKey("/PageMode", PdfObject::newName("/UseOutlines"));
}

} // namespace hexfolio
