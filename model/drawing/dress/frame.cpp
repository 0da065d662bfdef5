#include "model/drawing/dress/frame.h"

#include "model/base/limits.h"
#include "model/document/dress/copies.h"
#include "model/drawing/dress/band_patterns.h"
#include "model/drawing/materials/stock.h"
#include "model/drawing/paths.h"

#include <QtMath>

namespace hexfolio {
namespace {

/// Each band runs this far under the next, so that no seam shows between them.
constexpr double underlap = 0.15;

Loops areaWithin(const BorderOutline& outline, double depth) {
    return filledLoops(outline(-depth), 0.004);
}

/// A frame has members along the sides of this polygon, which fits round the page.
class Joinery {
public:
    Joinery(const Document& document, const QPainterPath& edge)
        : m_sides(mitresOf(document.border, edge)), m_box(edge.boundingRect()) {}

    /// They are mitred down to `depth`, and the joints run on from there to the middle.
    QList<FrameMember> membersOf(const Loops& area, double depth) const {
        const QPolygonF outer = m_sides.corners(2000),
                        inner =
                            m_sides.corners(-std::min(depth, 0.3 * std::min(m_box.width(), m_box.height())));
        QList<FrameMember> members;
        for (qsizetype side = 0; side < outer.size(); ++side) {
            const qsizetype before = (side + outer.size() - 1) % outer.size();
            const Loops part = common(
                area, {QPolygonF({outer[before], outer[side], inner[side], m_box.center(), inner[before]})});
            const QPointF along = across(m_sides.normals[side]);
            if (!part.isEmpty())
                members << FrameMember{pathOf(part), boxOf(part).center(),
                                       qRadiansToDegrees(std::atan2(along.y(), along.x()))};
        }
        return members;
    }

    Figure jointsIn(const Loops& area, double from, double to, Colour colour) const {
        const QPolygonF outer = m_sides.corners(-from), inner = m_sides.corners(-to);
        Loops lines;
        for (qsizetype corner = 0; corner < outer.size(); ++corner) {
            const QPointF half = across(unit(inner[corner] - outer[corner])) * 0.08;
            lines << QPolygonF(
                {outer[corner] + half, inner[corner] + half, inner[corner] - half, outer[corner] - half});
        }
        return {pathOf(common(lines, area)), colour.mixedWith(black, 0.6).withOpacity(0.45)};
    }

    /// Each has its top toward the middle of the board.
    QList<QTransform> cornerPlacesOn(const QPolygonF& middle, double depth, int count) const {
        const QPolygonF corners = m_sides.corners(-depth);
        QList<QTransform> places;
        for (qsizetype index = 0; index < corners.size() && !middle.isEmpty();
             index += corners.size() / count) {
            const bool isRound = corners.size() > count;
            const QPointF outward = isRound
                                        ? m_sides.normals[index]
                                        : unit(m_sides.normals[index] + m_sides.normals[(index + 1) % count]);
            const QPointF aim = isRound ? m_box.center() + outward * m_box.width() : corners[index];
            const QPointF at = *std::min_element(middle.begin(), middle.end(), [aim](QPointF a, QPointF b) {
                return lengthOf(a - aim) < lengthOf(b - aim);
            });
            places << QTransform(outward.y(), -outward.x(), outward.x(), outward.y(), at.x(), at.y());
        }
        return places;
    }

    QList<FrameSide> textSides(int count, double depth, double width, Colour ink) const {
        const QPolygonF corners = m_sides.corners(-depth);
        const qsizetype total = corners.size();
        qsizetype lowest = 0;
        for (qsizetype side = 1; side < total; ++side)
            lowest = m_sides.normals[side].y() > m_sides.normals[lowest].y() + 1e-6 ? side : lowest;
        QList<FrameSide> sides;
        for (int index = 0; index < count; ++index) {
            const qsizetype side = (lowest + index * total / count) % total;
            const QLineF line(corners[(side + total - 1) % total], corners[side]);
            sides << FrameSide{line.center(),
                               m_sides.normals[side],
                               line.length() * double(total) / count - 2.5 * width,
                               width,
                               total > count ? m_box.width() / 2 - depth : 0,
                               ink};
        }
        return sides;
    }

private:
    Sides m_sides;
    QRectF m_box;
};

QPolygonF middleLineOf(const FrameBand& laid, const BorderOutline& outline) {
    const Loops loops = areaWithin(outline, laid.depth + laid.band.width.mm() / 2);
    const auto largest =
        std::max_element(loops.begin(), loops.end(),
                         [](const QPolygonF& a, const QPolygonF& b) { return sizeOf(a) < sizeOf(b); });
    return largest == loops.end() ? QPolygonF() : *largest;
}

} // namespace

Frame::Frame(const Document& document, const BorderOutline& outline, double bleed) {
    const Border& border = document.border;
    const Joinery joinery(document, outline(0));
    // Bands that are wider than the margin shrink to lie within it.
    const double squeeze =
        border.bands.isEmpty()
            ? 1
            : std::min(1.0, (border.margin - border.bandWidth).mm() / border.frameWidth().mm());
    double depth = border.bands.isEmpty() ? 0 : border.bandWidth.mm();
    for (Band band : squeeze > 0.01 ? border.bands : QList<Band>()) {
        band.width = band.width * squeeze;
        const double end = depth + band.width.mm(), from = depth > 0 ? depth : -bleed;
        const Loops area =
            without(areaWithin(outline, from),
                    areaWithin(outline, end + (band.id == border.bands.last().id ? 0 : underlap)));
        FrameBand laid{band, depth, pathOf(area)};
        if (const Material* material = materialOf(band.colour, document.materials)) {
            laid.members = joinery.membersOf(area, end + 1);
            Material edged = *material;
            edged.bevel = std::min(edged.bevel, band.width / 3);
            laid.detail = bevelOf(without(areaWithin(outline, depth), areaWithin(outline, end)), edged);
            if (!material->isSeamless())
                laid.detail.emplace_back(joinery.jointsIn(area, from, end, band.colour));
        }
        if (!band.corner.isEmpty())
            laid.cornerPlaces =
                joinery.cornerPlacesOn(middleLineOf(laid, outline), (depth + end) / 2, sideCountOf(border));
        bands << laid;
        depth = end;
    }

    if (const Material* material = materialOf(document.theme.background, document.materials);
        material && document.board.cells().size() <= limits::materialCells) {
        const CellStyle& style = document.cellStyle;
        const bool isHidden = style.form == CellStyle::Form::Hexagons && style.opacityPercent >= 100;
        const Layout layout = document.board.layout();
        const Loops area = without(areaWithin(outline, bands.isEmpty() ? -bleed : depth - underlap),
                                   isHidden ? united(borderLoops(document.board.cells(), layout,
                                                                 -std::min(0.3, 0.1 * layout.cell())))
                                            : Loops());
        // Only a band is mitred. Where much of the ground shows, it is one sheet.
        isGroundMitred = isHidden && !material->isSeamless() && !bands.isEmpty() &&
                         widened(area, -1.5 * layout.cell()).isEmpty();
        const double reach = depth + 3 * layout.cell();
        ground = isGroundMitred ? joinery.membersOf(area, reach)
                                : QList{FrameMember{pathOf(area), boxOf(area).center()}};
        if (isGroundMitred)
            groundDetail = {joinery.jointsIn(area, depth, reach, document.theme.background)};
    }

    const auto widest =
        std::max_element(bands.cbegin(), bands.cend(),
                         [](const FrameBand& a, const FrameBand& b) { return a.band.width < b.band.width; });
    const bool isBare = widest == bands.cend();
    const double width = !isBare                       ? widest->band.width.mm()
                         : border.bandWidth > Length() ? border.bandWidth.mm()
                                                       : border.margin.mm();
    const Colour ink =
        !isBare ? (document.theme.isSparing ? document.theme.firstAxis : widest->band.detailColour())
        : border.bandWidth > Length() ? document.theme.border.readableColour()
                                      : document.theme.firstAxis;
    sides = joinery.textSides(sideCountOf(border), (isBare ? 0 : widest->depth) + width / 2, width, ink);
}

void Frame::addPatterns(const BorderOutline& outline, const QList<QPolygonF>& texts) {
    for (FrameBand& laid : bands) {
        const double width = laid.band.width.mm();
        if (laid.band.pattern == Band::Pattern::None)
            continue;
        const bool isPair = laid.band.pattern == Band::Pattern::DoubleLine;
        Loops gaps = isPair ? Loops() : united(texts);
        for (const QTransform& place : isPair ? QList<QTransform>() : laid.cornerPlaces)
            gaps = united(gaps, filledLoops(place.map(circlePath({}, 0.55 * width))));
        const Loops pattern = patternAlong(middleLineOf(laid, outline), laid.band.pattern, width,
                                           (laid.cornerPlaces.isEmpty() ? 0.5 : 0.7) * width);
        laid.detail.emplace_back(Figure{pathOf(without(pattern, gaps)), laid.band.detailColour()});
    }
}

} // namespace hexfolio
