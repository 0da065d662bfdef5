#include "model/exporting/books/rulebook.h"

#include "model/base/translate.h"
#include "model/book/titles.h"
#include "model/book/typesetting.h"
#include "model/exporting/export_formats.h"
#include "model/exporting/web/web_page.h"

namespace hexfolio {
namespace {

/// A leaf is a page with its running foot, at some place on a sheet.
struct Leaf {
    book::BookPage page;
    QPointF at;
};

Sheet::Draw drawingOf(const QList<Leaf>& leaves) {
    return [leaves](const QRectF& region, double pixelsPerMm, Progress& progress) {
        Drawing drawing{{layers::figures, tr("Figures"), {}}, {LayerId("text"), tr("Text"), {}}};
        for (const auto& [page, at] : leaves) {
            drawing[1].items.emplace_back(Group{page.words, QTransform::fromTranslate(at.x(), at.y())});
            for (const book::PlacedPlate& placed : page.plates) {
                if (const QRectF box(at + placed.at, placed.plate.size); box.intersects(region))
                    drawing[0].items.emplace_back(Group{{placed.plate.draw(pixelsPerMm, progress)},
                                                        QTransform::fromTranslate(box.x(), box.y())});
            }
        }
        return drawing;
    };
}

void addFoot(book::BookPage& page, const QString& title, const QString& number, QSizeF area, Colour accent) {
    constexpr double size = 8 / pointsPerMm;
    const double middle = area.height() + 6;
    const TextLine name = shapeLine(title), figure = shapeLine(number, {{}, true});
    const double width = std::min(name.advance * size, area.width() - 12);
    page.words.emplace_back(centredText(name, {width / 2, middle}, size, Colour::rgb(0x555555), width));
    if (!number.isEmpty())
        page.words.emplace_back(
            centredText(figure, {area.width() - figure.advance * size / 2, middle}, size, accent));
}

Fields rulebookFields(ExportOptions& options, const Document&) {
    auto& settings = options.own.of<BookSettings>();
    if (formatOf(options).opensInBrowser)
        return {};
    return fieldsOf(options.paper) +
           Fields{{"booklet", tr("Fold it into a booklet"), SwitchField{&settings.isBooklet}, true,
                   tr("Print on both sides, turning on the short edge, and fold the stack in half")},
                  {"bleed", tr("Bleed"), LengthField{&settings.bleed, {}, Length::mm(20)}, true,
                   tr("Extra paper round each page, for a print shop to trim away")}};
}

Result<Job> layOutRulebook(const JobRequest& request) {
    Result<Job> job = layOutBook(request.document, request, request.options.own.of<BookSettings>());
    if (job && formatOf(request.options).opensInBrowser) {
        job->files << web::bookPageFile(request.document);
        job->count = tr("One web page");
    }
    return job;
}

} // namespace

Result<Job> layOutBook(const Document& document, const JobRequest& request, const BookSettings& settings,
                       bool numbersPages) {
    const Paper& stock = request.options.paper;
    const QSizeF upright = stock.sheetSize();
    const QRectF paper({}, settings.isBooklet ? upright.transposed() : upright);
    const QSizeF leaf(paper.width() / (settings.isBooklet ? 2 : 1), paper.height());
    const double margin = std::max(stock.margin.mm() + 1, std::min(17.0, leaf.width() / 12));
    const double foot = std::max(margin, stock.margin.mm() + 9);
    const QRectF area = QRectF({}, leaf).adjusted(margin, margin, -margin, -foot);
    if (area.width() < 70 || area.height() < 90)
        return Diagnostic{tr("This paper is too small for a book. Choose a larger one.")};

    if (const Status fits = book::checkLength(document); !fits)
        return fits.error();
    const book::SetBook set = book::setBook(document, area.size(), request.progress, request.earlier);
    QList<book::BookPage> pages = set.pages.pages;
    if (pages.isEmpty())
        return Diagnostic{tr("The book is empty, because all of its blocks are left out.")};
    if (const Status counted = checkSheetCount(pages.size()); !counted)
        return counted.error();
    const QString title = book::runningTitleOf(document);
    for (qsizetype index = 0; index < pages.size(); ++index)
        addFoot(pages[index], title, numbersPages ? QString::number(index + 1) : QString(), area.size(),
                set.accent);

    Job job{.finishedSize = leaf, .warnings = set.warnings, .title = book::titleOf(document)};
    job.count = counted(pages.size(), tr("%1 page"), tr("%1 pages"));
    const qsizetype padded = settings.isBooklet ? (pages.size() + 3) / 4 * 4 : pages.size();
    // In a booklet the first page faces the last, and the odd pages lie on the right.
    const auto placed = [&](Spot spot) {
        const bool isRight = settings.isBooklet && spot.sheet % 2 == 0;
        return Spot{settings.isBooklet ? std::min(spot.sheet, padded - 1 - spot.sheet) : spot.sheet,
                    spot.box.translated(area.topLeft() + QPointF(isRight ? leaf.width() : 0, 0))};
    };
    QList<QList<Leaf>> sides(settings.isBooklet ? padded / 2 : padded);
    for (qsizetype index = 0; index < pages.size(); ++index)
        sides[placed({index}).sheet] << Leaf{pages[index], placed({index}).box.topLeft()};
    const double bleed = settings.bleed.mm();
    for (const QList<Leaf>& side : std::as_const(sides))
        job.sheets << Sheet{.mediaBox = paper.adjusted(-bleed, -bleed, bleed, bleed),
                            .draw = drawingOf(side),
                            .backing = white,
                            .trimBox = paper};
    if (settings.isBooklet)
        job.facts = {{tr("Sheets, printed on both sides"), QString::number(padded / 4)}};
    for (const auto& [heading, page] : set.pages.headings)
        job.bookmarks.push_back({heading, placed({page}).sheet});
    for (const auto& [block, spot] : set.pages.spots.asKeyValueRange())
        job.blockSpots.insert(block, placed(spot));
    for (Finding finding : set.findings) {
        finding.spot = finding.spot ? std::optional(placed(*finding.spot)) : std::nullopt;
        job.findings << finding;
    }
    return job;
}

OutputKind rulebookOutput() {
    return {.key = rulebookKind,
            .name = tr("Rulebook"),
            .purpose = tr("The game’s rules as a book, with figures that are always current."),
            .formats = {"pdf", "png", "svg", "html"},
            .fields = rulebookFields,
            .layOut = layOutRulebook,
            .ignores = {"setup", "overlay", "legend", "diagram", "line", "frame", "cut_along_cells"}};
}

} // namespace hexfolio
