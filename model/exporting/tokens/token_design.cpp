#include "model/exporting/tokens/token_design.h"

#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"
#include "model/drawing/piece_art.h"
#include "model/exporting/laser/stencil.h"

namespace hexfolio {
namespace {

using TokenShape = TokenSettings::Shape;

// A standee is a strip: foot, back, front, foot. These are in widths.
constexpr double panelHeight = 1.25;
constexpr double footDepth = 0.5;

/// Scaled so that nothing lies further than `radius` from the middle, or from either axis if `isSquare`.
Items heldWithin(Items items, double radius, bool isSquare, const Progress& progress) {
    // Every pixel and every colour counts, however light.
    StencilMaker stencils(progress);
    stencils.setThreshold(1.1);
    double reach = 0;
    for (const QPolygonF& loop : stencils.stencilOf(items).covered) {
        for (const QPointF point : loop)
            reach = std::max(reach,
                             isSquare ? std::max(std::abs(point.x()), std::abs(point.y())) : lengthOf(point));
    }
    const double scale = reach > 0 ? radius / reach : 1;
    return {Group{std::move(items), QTransform::fromScale(scale, scale)}};
}

/// Across a round token, between a hexagon's flats, or across a standee.
Length tokenWidth(const PieceKind& kind, const Document& document, const TokenSettings& settings) {
    return settings.size > Length() ? settings.size : document.board.cellSize * (kind.sizePercent / 100);
}

} // namespace

TokenDesign::TokenDesign(const TokenOrder& order, const Setup& setup, const Document& document,
                         const TokenSettings& settings, ArtLibrary& art, const Progress& progress)
    : m_settings(settings), m_orientation(document.board.plan.orientation) {
    const PieceKind& kind = *find(document.kinds, order.kind);
    PlayerLook playerLook = playerLookOf(document, setup, order.owner);
    m_width = tokenWidth(kind, document, settings).mm();
    // A figure is in the player's colour itself, so it needs a ground that differs.
    const bool isFigure = isFigureArt(kind.art);
    m_ground = !isFigure                             ? playerLook.colour
               : playerLook.colour.luminance() > 0.7 ? playerLook.colour.mixedWith(black, 0.16)
                                                     : playerLook.colour.mixedWith(white, 0.6);
    m_ground = document.theme.isSparing ? white : m_ground;
    if (settings.machine == TokenSettings::Machine::Laser && isFigure) {
        // Engraving tells only dark from light. Any more players need their badges.
        int dark = 0;
        for (const Seat& seat : setup.seats)
            dark += int(engravesDark(find(document.players, seat.player)->colour));
        playerLook.wearsBadge = !playerLook.isNeutral && (dark > 1 || setup.seats.size() - dark > 1);
    }
    const double radius = m_width / 2 - safeMargin();
    const bool isSquare = settings.shape == TokenShape::Standee || settings.shape == TokenShape::Square;
    // A hexagon faces through one of its sides.
    const int facing = settings.shape == TokenShape::Hexagon && m_orientation == Orientation::Pointy ? 1 : 12;
    // On a printed token the paper itself is the piece, so its emblem can fill it.
    const bool isBare = settings.machine == TokenSettings::Machine::Printer && !isFigure && !kind.hasFacing &&
                        (kind.art.isEmpty() || isBuiltInArt(kind.art) || kind.isCounter);
    if (isBare) {
        const Colour ink = !document.theme.isSparing             ? detailColourOn(m_ground)
                           : playerLook.colour.luminance() < 0.4 ? playerLook.colour
                                                                 : playerLook.colour.mixedWith(black, 0.5);
        const Items emblem = emblemItems(kind, playerLook, m_width, ink, document, art);
        m_front =
            heldWithin(emblem, (kind.isCounter ? 1 : 0.76) * radius, isSquare && kind.isCounter, progress);
        if (!kind.isCounter)
            append(m_front, heldWithin({Figure{cuePath(playerLook.cue, m_width), {}, {ink, 0.03 * m_width}}},
                                       radius, isSquare, progress));
    } else {
        m_front = heldWithin(pieceItems(kind, playerLook, m_width, facing, document, art), radius, isSquare,
                             progress);
    }
    m_back = settings.backs == TokenSettings::Backs::Player
                 ? heldWithin(tokenItems(playerLook, m_width), radius, isSquare, progress)
                 : m_front;
}

QPainterPath TokenDesign::outline(double outset) const {
    if (m_settings.shape == TokenShape::Round)
        return circlePath({}, m_width / 2 + outset);
    if (m_settings.shape == TokenShape::Hexagon)
        return polygonPath(hexagonPoints(Layout(m_orientation, Length::mm(m_width + 2 * outset))));
    const double height = m_settings.shape == TokenShape::Square ? 1 : 2 * (panelHeight + footDepth);
    return boxPath(grown(boxAround({}, QSizeF(1, height) * m_width), outset));
}

Toolpaths TokenDesign::folds() const {
    if (m_settings.shape != TokenShape::Standee)
        return {};
    Toolpaths lines;
    for (const double y : {-panelHeight, 0.0, panelHeight})
        lines << linePath(QPointF(-0.5, y) * m_width, QPointF(0.5, y) * m_width);
    return lines;
}

Items TokenDesign::placed(const Items& face) const {
    if (m_settings.shape != TokenShape::Standee)
        return face;
    // The heads meet at the fold, so both stand upright once it is made.
    const double middle = panelHeight * m_width / 2;
    return {Group{m_back, QTransform::fromTranslate(0, -middle).rotate(180)},
            Group{face, QTransform::fromTranslate(0, middle)}};
}

Items TokenDesign::printed(bool isBack) const {
    Items items = placed(isBack ? m_back : m_front);
    items.insert(items.begin(), Figure{outline(m_settings.bleed.mm()), m_ground});
    return items;
}

QList<Burn> TokenDesign::engraved(bool isBack, const Progress& progress) const {
    const Loops dark = StencilMaker(progress).stencilOf(placed(isBack ? m_back : m_front)).dark;
    return dark.isEmpty() ? QList<Burn>() : QList<Burn>{{dark}};
}

} // namespace hexfolio
