#include "model/drawing/piece_art.h"

#include "model/drawing/paths.h"
#include "model/drawing/text/typesetting.h"

namespace hexfolio {
namespace {

constexpr Colour outlineColour = Colour::rgb(0x26211c);
constexpr Colour neutralColour = Colour::rgb(0xb5ada2);

QPointF towardHour(double hour) {
    const double angle = hour * std::numbers::pi / 6;
    return {std::sin(angle), -std::cos(angle)};
}

QPolygonF regularPolygon(int corners, double firstHour, double radius) {
    QPolygonF points;
    for (int corner = 0; corner < corners; ++corner)
        points << towardHour(firstHour + 12.0 * corner / corners) * radius;
    return points;
}

QPainterPath rosettePath(double radius) {
    constexpr int petals = 10;
    constexpr double hours = 12.0 / petals;
    QPainterPath path(towardHour(hours / 2) * 0.88 * radius);
    for (int petal = 1; petal <= petals; ++petal) {
        const double hour = petal * hours;
        path.cubicTo(towardHour(hour - 0.33 * hours) * 1.12 * radius,
                     towardHour(hour + 0.33 * hours) * 1.12 * radius,
                     towardHour((petal % petals + 0.5) * hours) * 0.88 * radius);
    }
    return path;
}

bool isRound(const QString& art) {
    return art == "figures/stone" || art == "figures/marble" || art == "figures/peg";
}

/// Dark figures get a pale rim, or they would sink into dark cells.
void addRims(const Items& figure, Items& rims) {
    for (const Item& item : figure) {
        if (const auto* part = std::get_if<Figure>(&item); part && part->stroke.paint.colour == outlineColour)
            rims.emplace_back(Figure{part->path, {}, {white, part->stroke.width + 3.5}});
    }
}

Items figureItems(const PieceKind& kind, const PlayerLook& playerLook, double width, const Document& document,
                  ArtLibrary& art) {
    Group figure = art.fitted(kind.art, document, boxAround({}, {width, width}), {playerLook.colour});
    Items items;
    if (playerLook.colour.luminance() < 0.06) {
        Group rims{{}, figure.transform};
        addRims(figure.items, rims.items);
        for (Item& rim : rims.items)
            std::get<Figure>(rim).stroke.paint = Colour::rgb(0xcfc6ba);
        items.emplace_back(std::move(rims));
    }
    items.emplace_back(std::move(figure));
    if (playerLook.wearsBadge && isRound(kind.art)) {
        items.emplace_back(Figure{cuePath(playerLook.cue, 0.27 * width),
                                  playerLook.colour.mixedWith(detailColourOn(playerLook.colour), 0.75)});
    } else if (playerLook.wearsBadge) {
        const QPainterPath badge =
            cuePath(playerLook.cue, 0.28 * width).translated(0.31 * width, 0.29 * width);
        items.emplace_back(Figure{badge, white, {outlineColour, 0.03 * width}});
    }
    return items;
}

Items counterItems(const PieceKind& kind, const PlayerLook& playerLook, double width,
                   const Document& document, ArtLibrary& art) {
    // Its corners must keep within the cell.
    const double side = 0.86 * width;
    QPainterPath square;
    square.addRoundedRect(boxAround({}, {side, side}), 0.07 * side, 0.07 * side);
    Items items{
        Figure{square,
               playerLook.colour,
               {playerLook.colour.mixedWith(playerLook.colour.luminance() < 0.06 ? white : black, 0.62),
                0.035 * side}}};
    append(items,
           emblemItems(kind, playerLook, 0.84 * side, detailColourOn(playerLook.colour), document, art));
    return items;
}

} // namespace

Colour detailColourOn(Colour body) {
    return body.contrastWith(white) >= 3 ? white : outlineColour;
}

Items emblemItems(const PieceKind& kind, const PlayerLook& playerLook, double room, Colour ink,
                  const Document& document, ArtLibrary& art) {
    const bool hasValues = kind.isCounter && !kind.values.trimmed().isEmpty();
    const QRectF box =
        hasValues ? boxAround({0, -0.17 * room}, QSizeF(0.72, 0.72) * room) : boxAround({}, {room, room});
    Items items;
    if (kind.art.isEmpty())
        items.emplace_back(centredText(
            shapeLine(kind.letterList().value(0, kind.name.trimmed().left(1).toUpper()), {{}, true}),
            box.center(), 0.8 * box.height(), ink, 0.9 * box.width()));
    else
        items.emplace_back(
            art.fitted(kind.art, document, box, {isFigureArt(kind.art) ? ink : playerLook.colour, ink}));
    if (hasValues)
        items.emplace_back(centredText(shapeLine(kind.values.trimmed().left(40), {{}, true}),
                                       {0, 0.34 * room}, 0.36 * room, ink, room));
    if (kind.isCounter && playerLook.wearsBadge)
        items.emplace_back(
            Figure{cuePath(playerLook.cue, 0.13 * room).translated(-0.45 * room, -0.44 * room), ink});
    return items;
}

PlayerLook playerLookOf(const Document& document, const Setup& setup, Id<Player> player) {
    const Player* own = find(document.players, player);
    if (!own)
        return {document.theme.printedStrong(neutralColour), Player::Cue::Circle, true};
    PlayerLook playerLook{document.theme.printedStrong(own->colour), own->cue};
    for (const Seat& one : setup.seats) {
        for (const Seat& other : setup.seats) {
            const double contrast = find(document.players, one.player)
                                        ->colour.contrastWith(find(document.players, other.player)->colour);
            playerLook.wearsBadge = playerLook.wearsBadge || (one.player != other.player && contrast < 2.5);
        }
    }
    return playerLook;
}

QPainterPath cuePath(Player::Cue cue, double width) {
    const double radius = width / 2;
    switch (cue) {
    case Player::Cue::Square:
        return roundedPolygon(regularPolygon(4, 1.5, 1.24 * radius), 0.3 * radius);
    case Player::Cue::Hexagon:
        return roundedPolygon(regularPolygon(6, 1, 1.08 * radius), 0.14 * radius);
    case Player::Cue::Diamond:
        return roundedPolygon(regularPolygon(4, 0, 1.21 * radius), 0.26 * radius);
    case Player::Cue::Rosette:
        return rosettePath(radius);
    case Player::Cue::Pentagon:
        return roundedPolygon(regularPolygon(5, 0, 1.12 * radius), 0.16 * radius);
    case Player::Cue::Circle:
        break;
    }
    return circlePath({}, radius);
}

Items tokenItems(const PlayerLook& playerLook, double width) {
    const bool isDark = playerLook.colour.luminance() < 0.06;
    const Colour edge =
        isDark ? playerLook.colour.mixedWith(white, 0.6) : playerLook.colour.mixedWith(black, 0.68);
    return {Figure{cuePath(playerLook.cue, 0.96 * width), playerLook.colour, {edge, 0.04 * width}},
            Figure{cuePath(playerLook.cue, 0.79 * width),
                   {},
                   {playerLook.colour.mixedWith(detailColourOn(playerLook.colour), 0.28), 0.02 * width}}};
}

Items pieceItems(const PieceKind& kind, const PlayerLook& playerLook, double width, int facing,
                 const Document& document, ArtLibrary& art) {
    const QPointF out = towardHour(facing) * width;
    if (kind.hasFacing)
        width *= 0.86;
    const bool isOwnFile = !kind.art.isEmpty() && !isBuiltInArt(kind.art);
    Items items = kind.isCounter          ? counterItems(kind, playerLook, width, document, art)
                  : isFigureArt(kind.art) ? figureItems(kind, playerLook, width, document, art)
                  : isOwnFile && playerLook.isNeutral
                      ? Items{art.fitted(kind.art, document, boxAround({}, {width, width}))}
                      : tokenItems(playerLook, width);

    if (kind.art.isEmpty() && !kind.isCounter) {
        const QString letters = kind.letterList().value(0, kind.name.trimmed().left(1).toUpper());
        items.emplace_back(centredText(shapeLine(letters, {{}, true}), {}, 0.52 * width,
                                       detailColourOn(playerLook.colour), 0.6 * width));
    } else if (!kind.isCounter && !isFigureArt(kind.art) && !(isOwnFile && playerLook.isNeutral)) {
        const double room = (isOwnFile ? 0.62 : 0.56) * width;
        items.emplace_back(art.fitted(kind.art, document, boxAround({}, {room, room}),
                                      {playerLook.colour, detailColourOn(playerLook.colour)}));
    }
    if (kind.hasFacing) {
        // Notched, because a plain triangle points three ways.
        const QPolygonF pointer(
            {0.64 * out, 0.26 * out + 0.17 * across(out), 0.36 * out, 0.26 * out - 0.17 * across(out)});
        items.emplace_back(Figure{polygonPath(pointer), white, {outlineColour, 0.04 * width}});
    }
    return items;
}

Items pieceItems(const Piece& piece, const Setup& setup, double width, const Document& document,
                 ArtLibrary& art) {
    return pieceItems(*find(document.kinds, piece.kind), playerLookOf(document, setup, piece.owner), width,
                      piece.facing.clock(document.board.plan.orientation) + document.board.hoursTurned(),
                      document, art);
}

QPointF pieceShift(const Document& document) {
    if (!document.cellLabels.shown || document.cellStyle.form == CellStyle::Form::Points)
        return {};
    return {0, (document.cellLabels.place == CellLabels::Place::Bottom ? -0.09 : 0.09) *
                   document.board.cellSize.mm()};
}

double pieceWidth(const Document& document, const PieceKind& kind) {
    return document.board.cellSize.mm() * kind.sizePercent / 100 * (pieceShift(document).isNull() ? 1 : 0.85);
}

} // namespace hexfolio
