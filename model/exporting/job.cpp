#include "model/exporting/job.h"

namespace hexfolio {
namespace {

std::vector<Bookmark> movedOn(std::vector<Bookmark> bookmarks, qsizetype sheets) {
    for (Bookmark& bookmark : bookmarks) {
        bookmark.sheet += sheets;
        bookmark.children = movedOn(std::move(bookmark.children), sheets);
    }
    return bookmarks;
}

} // namespace

void Job::include(const Job& part, const QString& heading) {
    if (!part.sheets.isEmpty())
        bookmarks.push_back({heading, sheets.size(), movedOn(part.bookmarks, sheets.size())});
    for (Sheet sheet : part.sheets) {
        // The slots of two jobs would clash.
        sheet.slot.reset();
        sheets << sheet;
    }
    files << part.files;
    warnings << part.warnings;
    for (Finding finding : part.findings) {
        finding.spot.reset();
        findings << finding;
    }
}

Sheet::Draw drawingOf(std::shared_ptr<const Composer> composer) {
    return [composer = std::move(composer)](const QRectF& region, double pixelsPerMm, Progress& progress) {
        return pixelsPerMm > 0 ? composer->composeForScreen(region, pixelsPerMm)
                               : composer->composeInBatches(region, progress);
    };
}

Sheet::Draw drawingOf(Drawing drawing) {
    return [whole = std::make_shared<const Drawing>(std::move(drawing))](const QRectF&, double, Progress&) {
        return *whole;
    };
}

Layer cutContourLayer(const QPainterPath& path) {
    constexpr Colour magenta = Colour::rgb(0xec008c);
    return {layers::cutContour, layers::cutContour.key(), {Figure{path, {}, {magenta, 0.25 / pointsPerMm}}}};
}

} // namespace hexfolio
