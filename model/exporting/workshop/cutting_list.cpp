#include "model/exporting/workshop/cutting_list.h"

#include "model/notation/spelling.h"

#include <QtMath>

namespace hexfolio {
namespace {

QList<WoodNeed> woodsFor(const QList<Part>& parts, double flats, const Document& document,
                         const WorkshopSettings& settings) {
    QMap<std::pair<double, Colour>, WoodNeed> byLightness;
    for (const Part& part : parts) {
        WoodNeed& wood = byLightness[{-part.veneer.luminance(), part.veneer}];
        wood.colour = part.veneer;
        ++(part.isCell ? wood.cells : wood.otherParts);
        const QSizeF blank = boxOf(part.shape).size() + QSizeF(1, 1) * settings.sawKerf.mm();
        wood.stock += part.isCell ? 0 : blank.width() * blank.height();
    }
    const double kerf = settings.sawKerf.mm(), waste = 1 + settings.wastePercent / 100;
    QList<WoodNeed> woods;
    for (WoodNeed wood : std::as_const(byLightness)) {
        wood.name = veneerName(wood.colour, document);
        wood.letter = lettersFor(int(woods.size()), u"ABCDEFGHJKLMNPQRSTUVWXYZ");
        // Each cell begins as a rhombus, whose slanting cuts take more of the strip than their kerf.
        const double length = wood.cells == 0 ? 0 : (double(wood.cells) * (flats + kerf) * 2 + flats) / sqrt3;
        wood.stripLength = Length::mm(length * waste);
        wood.stock = (wood.stock + length * (flats + kerf)) * waste;
        if (const Material* material = materialOf(wood.colour, document.materials)) {
            wood.grainDegrees = material->degrees;
            wood.degreesOffGrain = std::abs(std::remainder(
                material->degrees - (document.board.plan.orientation == Orientation::Flat ? 0 : 30), 60));
        }
        woods << wood;
    }
    return woods;
}

} // namespace

CuttingList::CuttingList(const Document& document, const Page& page, const WorkshopSettings& settings)
    : parts(inlayParts(document, {})) {
    const CellStyle& style = document.cellStyle;
    const double share = style.form == CellStyle::Form::Hexagons ? 100
                         : style.form == CellStyle::Form::Tiles  ? 100 - style.gapPercent
                         : style.form == CellStyle::Form::Pits   ? style.pitPercent
                                                                 : style.pointPercent;
    partWidth = document.board.cellSize * (share / 100);
    woods = woodsFor(parts, partWidth.mm(), document, settings);

    const Border& border = document.border;
    if (border.bandWidth > Length())
        bands << Band{.width = border.bandWidth, .colour = document.theme.border};
    for (const FrameBand& laid : page.frame.bands)
        bands << laid.band;
    if (bands.isEmpty() && border.margin > Length())
        bands << Band{.width = border.margin,
                      .colour = document.theme.background.isVisible() ? document.theme.background : white};
    if (border.outline == Border::Outline::Cells || bands.isEmpty())
        return;
    const Sides sides = mitresOf(border, page.trimOutline);
    mitreDegrees = 180.0 / double(sides.normals.size());
    const double slant = qDegreesToRadians(mitreDegrees);
    double depth = 0;
    for (const Band& band : std::as_const(bands)) {
        // A segment of a ring is sawn from a blank that holds its whole curve.
        const double inner = page.trimBox.width() / 2 - depth - band.width.mm();
        const Length width =
            band.width +
            Length::mm(border.outline == Border::Outline::Circle ? inner * (1 - std::cos(slant)) : 0);
        const QPolygonF corners = sides.corners(-depth);
        QMap<qint64, qsizetype> byTenths;
        for (qsizetype side = 0; side < corners.size(); ++side)
            ++byTenths[qRound64(10 * lengthOf(corners[side] - corners[(side + 1) % corners.size()]))];
        for (const auto& [tenths, count] : byTenths.asKeyValueRange()) {
            const Length length = Length::mm(double(tenths) / 10);
            members << MemberNeed{
                veneerName(band.colour, document), count, width, length,
                Length::mm(std::round(double(tenths) - 20 * width.mm() * std::tan(slant)) / 10)};
        }
        depth += band.width.mm();
    }
}

const WoodNeed& CuttingList::woodOf(const Part& part) const {
    return *std::lower_bound(
        woods.begin(), woods.end(), part.veneer, [](const WoodNeed& wood, Colour veneer) {
            return std::pair(-wood.colour.luminance(), wood.colour) < std::pair(-veneer.luminance(), veneer);
        });
}

} // namespace hexfolio
