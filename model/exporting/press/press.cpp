#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"
#include "model/exporting/export_formats.h"
#include "model/exporting/output_kinds.h"
#include "model/exporting/press/separation.h"
#include "model/geometry/area.h"

#include <QtMath>

// A print shop gets one page with exact boxes, bleed, marks, a cut line and the press's own inks.

namespace hexfolio {
namespace {

// From the edge of the bleed, in millimetres.
constexpr double markStart = 1.5;
constexpr double markEnd = 6.5;
constexpr double markRoom = 8;

Fields sizeFields(const QString& key, const QString& label, const QString& hint, OptionalSize& size) {
    const auto side = [](Length& length) { return LengthField{&length, Length::mm(10), Length::mm(50'000)}; };
    return {{key, label, SwitchField{&size.isSet}, true, hint},
            {key + "_width", tr("Width"), side(size.width), size.isSet},
            {key + "_height", tr("Height"), side(size.height), size.isSet}};
}

QString displayed(QSizeF size, Unit unit) {
    return displaySize(Length::mm(size.width()), Length::mm(size.height()), unit);
}

/// How many times larger the cells could be, if the shop sets any size. All but the margin scales with them.
std::optional<double> roomToGrow(const PressSettings& press, const Border& border, QSizeF trim) {
    const auto both = [](Length each) { return QSizeF(2 * each.mm(), 2 * each.mm()); };
    const QSizeF content = trim - both(border.margin);
    const auto within = [&](QSizeF room) {
        return std::min(room.width() / content.width(), room.height() / content.height());
    };
    // On a product, plain margin may be given up, but not a band.
    if (press.product.isSet)
        return within(
            press.product.size() -
            both(std::max(press.safeZone,
                          border.bandWidth + border.frameWidth() > Length() ? border.margin : Length())));
    if (!press.largest.isSet)
        return {};
    const QSizeF room = press.largest.size() - both(border.margin);
    return std::max(within(room), within(room.transposed()));
}

void offerLargestCell(Job& job, const JobRequest& request, const Composer& board) {
    const PressSettings& press = request.options.press;
    const Unit unit = request.options.unit;
    const Length cell = board.document().board.cellSize;
    const auto growth = roomToGrow(press, board.document().border, board.page().trimBox.size());
    if (!growth)
        return;
    const Length largest = Length::mm(std::floor(cell.mm() * *growth * 10 + 1e-6) / 10);
    if (largest >= Length::mm(1)) {
        job.largestCell = largest;
        job.facts.append({tr("Largest that fit"), largest.display(unit)});
    }
    if (*growth >= 1 - 1e-9)
        return;
    const QString problem = press.product.isSet
                                ? tr("The board does not fit inside the safe zone of the %1 product, so its "
                                     "edges may be cut off.")
                                      .arg(displayed(press.product.size(), unit))
                                : tr("The board is larger than the %1 that the shop can make.")
                                      .arg(displayed(press.largest.size(), unit));
    job.misfit = problem + ' ' +
                 (job.largestCell ? tr("It was not scaled: cells of %1 would fit.").arg(largest.display(unit))
                                  : tr("It was not scaled. Choose a larger size."));
    job.warnings << job.misfit;
}

/// Where the cut is the cells' own edge, each point beyond it takes the colour of the nearest cell.
Items rimColours(const Composer& board) {
    const Document& document = board.document();
    const HexSet& cells = document.board.cells();
    const Layout layout = document.board.layout();
    const CellColours colours(document);
    QMap<Colour, QPainterPath> byColour;
    for (const Hex outside : cells.grown() - cells) {
        const QPointF centre = layout.centreOf(outside);
        for (int twelfth = 0; twelfth < 12; ++twelfth) {
            const int side = twelfth / 2;
            const QPointF corner = layout.cornerOf(outside, side - 1 + twelfth % 2);
            const QPointF middle = centre + layout.heading(side) * layout.cell() / 2;
            const auto distanceTo = [&](int direction) {
                const Hex cell = outside.neighbour(direction);
                return cells.contains(cell) ? lengthOf(layout.centreOf(cell) - (corner + middle) / 2) : 1e9;
            };
            int nearest = 0;
            for (int direction = 1; direction < 6; ++direction)
                nearest = distanceTo(direction) < distanceTo(nearest) ? direction : nearest;
            byColour[colours.fillOf(outside.neighbour(nearest))].addPath(
                polygonPath(QPolygonF({centre, corner, middle})));
        }
    }
    // Joined, and a hair larger, so that no background shows between them.
    Group group{{}, {}, board.page().bleedOutline};
    for (auto each = byColour.cbegin(); each != byColour.cend(); ++each)
        group.items.emplace_back(Figure{Area(*each).grown(0.05).path(), each.key()});
    return {group};
}

QList<QLineF> foldsOf(const PressSettings& press, const QRectF& trim) {
    QList<QLineF> folds;
    for (int fold = 1; fold < press.panelsAcross; ++fold) {
        const double x = trim.left() + trim.width() * fold / press.panelsAcross;
        folds << QLineF(x, trim.top(), x, trim.bottom());
    }
    for (int fold = 1; fold < press.panelsDown; ++fold) {
        const double y = trim.top() + trim.height() * fold / press.panelsDown;
        folds << QLineF(trim.left(), y, trim.right(), y);
    }
    return folds;
}

QList<Guide> guidesOf(const PressSettings& press, const QPainterPath& outline) {
    QList<Guide> guides{{Guide::Kind::Trim, outline}};
    if (press.safeZone > Length())
        guides.append({Guide::Kind::Safe, Area(outline).grown(-press.safeZone.mm()).path()});
    for (const QLineF& fold : foldsOf(press, outline.boundingRect()))
        guides.append({Guide::Kind::Fold, linePath(fold.p1(), fold.p2())});
    return guides;
}

Layer cropMarks(const QRectF& trim, double bleed) {
    QPainterPath marks;
    for (const QPointF corner : {trim.topLeft(), trim.topRight(), trim.bottomLeft(), trim.bottomRight()}) {
        const QPointF away = corner - trim.center();
        for (const QPointF outward : {unit({away.x(), 0}), unit({0, away.y()})})
            marks.addPath(
                linePath(corner + outward * (bleed + markStart), corner + outward * (bleed + markEnd)));
    }
    return {
        layers::cropMarks, tr("Crop marks"), {Figure{marks, {}, {black, 0.25 / pointsPerMm, Qt::FlatCap}}}};
}

Sheet::Draw pressDrawing(const std::shared_ptr<const Composer>& board, const QRectF& bleedBox, Items rim,
                         Drawing above) {
    return [=, rim = std::move(rim), above = std::move(above)](const QRectF& region, double pixelsPerMm,
                                                               Progress& progress) {
        Drawing drawing;
        if (region.intersects(bleedBox))
            drawing = drawingOf(board)(region & bleedBox, pixelsPerMm, progress);
        if (!rim.empty()) {
            const bool hasBackground = !drawing.empty() && drawing.front().id == layers::background;
            drawing.insert(drawing.begin() + (hasBackground ? 1 : 0), {LayerId("bleed"), tr("Bleed"), rim});
        }
        if (!grown(bleedBox, 1e-6).contains(board->page().bleedBox)) {
            for (Layer& layer : drawing)
                layer.items = {Group{std::move(layer.items), {}, boxPath(bleedBox)}};
        }
        for (Layer lines : above) {
            // On a screen a hairline would fade away.
            Stroke& stroke = std::get<Figure>(lines.items.front()).stroke;
            stroke.width = pixelsPerMm > 0 ? std::max(stroke.width, 1 / pixelsPerMm) : stroke.width;
            drawing.push_back(std::move(lines));
        }
        return drawing;
    };
}

Status separate(Job& job, const PressSettings& press) {
    const auto separation = Separation::load(press.profile, press.inkLimitPercent);
    if (!separation)
        return separation.error();
    job.separation = *separation;
    job.facts.append({tr("Colours"), tr("CMYK, PDF/X-4")});
    if (press.profile.isEmpty())
        job.warnings << tr("No profile is chosen, so the installed “%1” is used. Ask the shop for its own.")
                            .arg(job.separation->name());
    return {};
}

Fields pressFields(ExportOptions& options, const Document& document) {
    PressSettings& press = options.press;
    const bool isVector = !formatOf(options).hasDpi;
    const bool isCmyk = options.format == "pdf" && press.colours == PressSettings::Colours::Cmyk;
    const bool isShaped = document.border.outline != Border::Outline::Rectangle ||
                          document.border.cornerRadius > Length() || options.cutsAlongCells;
    Fields largest = sizeFields("largest", tr("The shop has a largest size"),
                                tr("The most that the shop can make"), press.largest);
    for (Field& field : largest)
        field.applies = field.applies && !press.product.isSet;
    return Fields{{"bleed", tr("Bleed"), LengthField{&press.bleed, {}, Length::mm(1000)}, true,
                   tr("Background that runs on past the trimmed edge")},
                  {"safe_zone", tr("Safe zone"), LengthField{&press.safeZone, {}, Length::mm(100)}, true,
                   tr("The band inside the trimmed edge that should hold nothing vital")},
                  {"colours", tr("Colours"),
                   choiceOf(press.colours, {{"cmyk", tr("CMYK (PDF/X-4)")}, {"rgb", tr("RGB")}}),
                   options.format == "pdf", tr("A PDF’s colours: the press’s inks, or those of a screen")},
                  {"profile", tr("Profile"), TextField{&press.profile}, isCmyk,
                   tr("The printer’s CMYK .icc file; by default an installed one")},
                  {"ink_limit", tr("Most ink"), NumberField{&press.inkLimitPercent, 150, 400, "%"}, isCmyk,
                   tr("The most that the four inks may add up to, in percent")},
                  {"crop_marks", tr("Crop marks"), SwitchField{&press.hasCropMarks}, isVector,
                   tr("Marks outside the bleed that show where to trim")},
                  {"cut_line", tr("CutContour line"), SwitchField{&press.hasCutLine},
                   isVector && isShaped && !press.product.isSet,
                   tr("A shaped board’s outline as a spot colour, for the shop’s cutter")}} +
           sizeFields("product", tr("A product of fixed size"),
                      tr("A fixed finished size, on which the board is centred"), press.product) +
           largest +
           Fields{{"panels_across", tr("Panels across"), WholeField{&press.panelsAcross, 1, 12}, true,
                   tr("Panels between folds, from left to right")},
                  {"panels_down", tr("Panels down"), WholeField{&press.panelsDown, 1, 12}, true,
                   tr("Panels between folds, from top to bottom")}};
}

Result<Job> layOutPress(const JobRequest& request) {
    const ExportOptions& options = request.options;
    const PressSettings& press = options.press;
    Document document = request.document;
    // A product is a rectangle, and is printed all over.
    Border& border = document.border;
    if (press.product.isSet)
        border = {.margin = border.margin,
                  .bandWidth = border.bandWidth,
                  .bands = border.bands,
                  .rimWidth = border.rimWidth};
    const JobRequest bordered{document, options, request.contents, request.progress, request.earlier};
    const auto trimmed = bordered.board();
    // The band and the frame then follow the product's edge, and are as wide on every side.
    if (press.product.isSet)
        border.leastSize = press.product.size();
    const auto board = bordered.board(press.bleed);
    // Of the page that is drawn, where a legend's plate has made way for the bleed.
    const Page& page = board->page();
    const QRectF trim =
        press.product.isSet ? boxAround(page.trimBox.center(), press.product.size()) : page.trimBox;

    const bool isVector = !formatOf(options).hasDpi;
    const bool hasMarks = isVector && press.hasCropMarks;
    const QPainterPath outline = page.fillsItsBox ? boxPath(trim) : page.trimOutline;
    Drawing above;
    if (hasMarks)
        above.push_back(cropMarks(trim, press.bleed.mm()));
    if (isVector && press.hasCutLine && !page.fillsItsBox)
        above.push_back(cutContourLayer(outline));
    const bool endsAtCells = options.cutsAlongCells && !press.product.isSet && press.bleed > Length() &&
                             document.cellStyle.form == CellStyle::Form::Hexagons;
    const QRectF bleedBox = grown(trim, press.bleed.mm());
    const Sheet sheet{.mediaBox = grown(bleedBox, hasMarks ? markRoom : 0),
                      .draw =
                          pressDrawing(board, bleedBox, endsAtCells ? rimColours(*board) : Items(), above),
                      .backing = white,
                      .bleedBox = bleedBox,
                      .trimBox = trim,
                      .guides = guidesOf(press, outline)};

    Job job{{sheet},
            trim.size(),
            {{tr("With the bleed"), displayed(bleedBox.size(), options.unit)}, cellFact(request)},
            board};
    job.showsWholeBoard = true;
    offerLargestCell(job, request, *trimmed);
    if (options.format == "pdf" && press.colours == PressSettings::Colours::Cmyk) {
        if (const Status separated = separate(job, press); !separated)
            return separated.error();
    }
    return job;
}

} // namespace

OutputKind pressOutput() {
    return {.key = "press",
            .name = tr("Print shop"),
            .purpose = tr("One file with bleed and marks, in the printer’s colours."),
            .formats = {"pdf", "png", "svg"},
            .fields = pressFields,
            .layOut = layOutPress,
            .menuText = tr("&File for a Print Shop")};
}

} // namespace hexfolio
