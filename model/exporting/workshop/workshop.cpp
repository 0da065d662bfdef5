#include "model/base/limits.h"
#include "model/document/dress/copies.h"
#include "model/drawing/paths.h"
#include "model/drawing/text/typesetting.h"
#include "model/drawing/thumbnail.h"
#include "model/exporting/output_kinds.h"
#include "model/exporting/workshop/plan_drawings.h"

#include <QLocale>

// A woodworker gets a plan: the measures, what to buy and cut, a numbered map and templates.

namespace hexfolio {
namespace {

/// This is what to buy, so it is rounded up.
QString stockText(double squareMm, Unit unit) {
    return unit == Unit::Inch
               ? tr("%1 sq ft").arg(std::ceil(100 * squareMm / std::pow(12 * mmPerInch, 2)) / 100, 0, 'f', 2)
               : tr("%1 m²").arg(std::ceil(squareMm / 1000) / 1000, 0, 'f', 3);
}

void addMeasures(PlanPages& pages, const Composer& board, Unit unit) {
    const Board& cells = board.document().board;
    const auto sizeText = [unit](const QRectF& box) {
        return displaySize(Length::mm(box.width()), Length::mm(box.height()), unit);
    };
    pages.addHeading(tr("Measures"));
    pages.addTable({{tr("Part"), tr("Size")},
                    {tr("The whole board"), sizeText(board.page().trimBox)},
                    {tr("The field of %1").arg(counted(cells.cells().size(), tr("%1 cell"), tr("%1 cells"))),
                     sizeText(cells.bounds())},
                    {tr("A cell, flat to flat"), cells.cellSize.display(unit)},
                    {tr("A cell, point to point"), (cells.cellSize * (2 / sqrt3)).display(unit)},
                    {tr("A cell’s side"), (cells.cellSize / sqrt3).display(unit)}});
}

void addWoods(PlanPages& pages, const CuttingList& list, const Document& document,
              const WorkshopSettings& settings, Unit unit) {
    pages.addHeading(tr("Wood for the cells"));
    QList<QStringList> rows{
        {tr("Wood"), tr("Cells"), tr("Strip width"), tr("Strip length"), tr("Strip lies"), tr("Stock")}};
    QList<Colour> colours;
    for (const WoodNeed& wood : list.woods) {
        const bool hasCells = wood.cells > 0;
        rows << QStringList{
            wood.letter + "  " + wood.name,
            QString::number(wood.cells) +
                (wood.otherParts > 0
                     ? tr(" and %1").arg(counted(wood.otherParts, tr("%1 landmark"), tr("%1 landmarks")))
                     : QString()),
            hasCells ? list.partWidth.display(unit) : "–",
            hasCells ? Length::mm(std::ceil(wood.stripLength.mm() / 10) * 10).display(unit) : "–",
            !hasCells                    ? "–"
            : wood.degreesOffGrain < 0.5 ? tr("With the grain")
                                         : tr("%1° off the grain").arg(qRound(wood.degreesOffGrain)),
            stockText(wood.stock, unit)};
        colours << wood.colour;
    }
    pages.addTable(rows, colours);
    pages.addText(tr("The lengths and the stock allow for a saw kerf of %1, and for %2% of waste.")
                      .arg(settings.sawKerf.display(unit))
                      .arg(settings.wastePercent));
    if (document.cellStyle.form == CellStyle::Form::Pits ||
        document.cellStyle.form == CellStyle::Form::Points)
        return pages.addText(tr("The cells are round, %1 across, and their centres are %2 apart. Drill for "
                                "them, and cut a plug for each from its strip.")
                                 .arg(list.partWidth.display(unit), document.board.cellSize.display(unit)));
    pages.addText(
        tr("Rip the strips %1 wide. Set the saw 30° from square, and crosscut them into rhombuses whose cut "
           "faces are %1 apart. "
           "Then cut both sharp corners off each at the same setting, so that every side is %2 long.")
            .arg(list.partWidth.display(unit), (list.partWidth / sqrt3).display(unit)));
}

void addFrame(PlanPages& pages, const CuttingList& list, const Document& document, Unit unit) {
    if (list.bands.isEmpty())
        return;
    pages.addHeading(tr("The frame"));
    if (list.members.isEmpty())
        return pages.addText(tr("The border follows the cells, so it has no mitres. Cut it from a sheet, "
                                "with the laser file as its pattern."));
    QList<QStringList> rows{
        {tr("From the outside in"), tr("Pieces"), tr("Width"), tr("Long edge"), tr("Short edge")}};
    for (const MemberNeed& member : list.members)
        rows << QStringList{member.material, QString::number(member.count), member.width.display(unit),
                            member.longPoint.display(unit), member.shortPoint.display(unit)};
    pages.addTable(rows);
    pages.addText(
        tr("Cut both ends of every piece %1° from square, with the grain along it. Fill the room between the "
           "frame and the cells with %2.")
            .arg(QString::number(list.mitreDegrees),
                 veneerName(document.theme.background.isVisible() ? document.theme.background : white,
                            document)) +
        (document.border.outline == Border::Outline::Circle
             ? ' ' + tr("The pieces are wide enough to be sawn round once they are glued.")
             : QString()));
}

Fields workshopFields(ExportOptions& options, const Document&) {
    auto& settings = options.own.of<WorkshopSettings>();
    return fieldsOf(options.paper) +
           Fields{{"saw_kerf", tr("Saw kerf"), LengthField{&settings.sawKerf, {}, Length::mm(10)}, true,
                   tr("The width that the saw takes out at each cut")},
                  {"waste", tr("Waste"), NumberField{&settings.wastePercent, 0, 300, "%"}, true,
                   tr("How much more stock to allow, for flaws and mistakes")}};
}

Result<Job> layOutWorkshop(const JobRequest& request) {
    const Document document = withCopies(request.document);
    const ExportOptions& options = request.options;
    if (document.board.cells().size() > limits::laserCells)
        return Diagnostic{tr("A workshop plan is for a board of at most %1 cells.")
                              .arg(QLocale().toString(limits::laserCells))};
    const Result<QRectF> printable = options.paper.printableBox();
    if (!printable)
        return printable.error();
    const QRectF paper({}, options.paper.sheetSize());
    const QRectF area = (*printable & paper.adjusted(14, 14, -14, -10)).adjusted(0, 0, 0, -7);
    if (area.width() < 110 || area.height() < 110)
        return Diagnostic{tr("This paper is too small for a plan. Choose A5 or a larger one.")};

    const auto board = std::make_shared<const Composer>(document, ComposeOptions(), request.earlier);
    const auto& settings = options.own.of<WorkshopSettings>();
    const CuttingList list(document, board->page(), settings);
    const QString title = document.title.trimmed().isEmpty()
                              ? tr("Workshop plan")
                              : tr("%1: workshop plan").arg(document.title.simplified().left(100));
    PlanPages pages(area);
    pages.addHeading(title, 7);
    const QRectF whole = board->page().trimBox,
                 room = pages.reserve(
                     std::min(0.3 * area.height(), area.width() * whole.height() / whole.width()));
    const double scale = std::min(room.width() / whole.width(), room.height() / whole.height());
    const QTransform toRoom =
        translationBy(-whole.center()) * QTransform::fromScale(scale, scale) * translationBy(room.center());
    addMeasures(pages, *board, options.unit);
    addWoods(pages, list, document, settings, options.unit);
    addFrame(pages, list, document, options.unit);
    Job job{.finishedSize = whole.size(), .title = title};
    job.bookmarks = {{tr("Measures and cutting list")}, {tr("The map"), pages.pages().size()}};
    if (const Status drawn = addNumberedMap(pages, list, document, request.progress); !drawn)
        return drawn.error();
    job.bookmarks.push_back({tr("Templates"), pages.pages().size()});
    job.warnings = addTemplates(pages, list, document, options.unit);

    for (Items items : pages.pages()) {
        items.emplace_back(centredText(shapeLine(tr("%1 · page %2 of %3")
                                                     .arg(title, QString::number(job.sheets.size() + 1),
                                                          QString::number(pages.pages().size()))),
                                       {area.center().x(), area.bottom() + 5}, 2.6, textOnPaper,
                                       area.width()));
        const auto draw = [items, board, toRoom,
                           isFirst = job.sheets.isEmpty()](const QRectF&, double pixelsPerMm, Progress&) {
            Drawing drawing{{LayerId("plan"), tr("Plan"), items}};
            if (isFirst)
                drawing.push_back(
                    {layers::figures, tr("Figures"), {reducedBoard(*board, toRoom, pixelsPerMm)}});
            return drawing;
        };
        job.sheets << Sheet{{}, paper, draw, white};
    }
    job.count = counted(job.sheets.size(), tr("%1 page"), tr("%1 pages"));
    job.facts = {cellFact(request), {tr("Woods"), QString::number(list.woods.size())}};
    return job;
}

} // namespace

OutputKind workshopOutput() {
    return {.key = "workshop",
            .name = tr("Workshop"),
            .purpose = tr("A woodworker’s plan: measures, a cutting list, a numbered map and templates."),
            .formats = {"pdf"},
            .fields = workshopFields,
            .layOut = layOutWorkshop,
            .ignores = {"setup", "overlay", "legend", "diagram", "line", "frame", "ink", "cut_along_cells"}};
}

} // namespace hexfolio
