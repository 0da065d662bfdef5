#include "model/drawing/page/figure_look.h"

#include "model/document/cell_colours.h"
#include "model/document/dress/low_ink.h"
#include "model/document/dress/styles.h"
#include "model/document/naming.h"
#include "model/drawing/paths.h"

namespace hexfolio {
namespace {

/// In printed millimetres. Both are a little over what preflight asks for.
constexpr double leastFigureText = 6.2 / pointsPerMm;
constexpr double leastFigureLine = 0.3 / pointsPerMm;
/// In cells.
constexpr double fadingDepth = 0.6;

Theme figureTheme(FigureStyle::Look look) {
    constexpr Colour (*rgb)(quint32) = &Colour::rgb;
    Theme theme{.shades = {rgb(0xfcf9f1), rgb(0xefe5cf), rgb(0xdfcfae)},
                .accent = rgb(0xd9b173),
                .line = rgb(0x857a68),
                .linePercent = 3,
                .background = white,
                .firstAxis = rgb(0x1b1917),
                .secondAxis = rgb(0x1b1917),
                .wall = rgb(0x1b1917),
                .river = rgb(0x5aa0cf),
                .road = rgb(0xc48a4a),
                .wash = 0.5};
    if (look == FigureStyle::Look::BlackAndWhite) {
        theme.shades = {white, rgb(0xececec), rgb(0xd6d6d6)};
        for (Colour* colour : {&theme.accent, &theme.line, &theme.firstAxis, &theme.secondAxis, &theme.wall,
                               &theme.river, &theme.road})
            *colour = colour->grey();
        theme.inks = Theme::Inks::Grey;
    }
    return theme;
}

/// A name that has moved aside for a piece is the smallest text in a cell.
bool namesFit(const Document& figure) {
    const Naming naming(figure.board);
    qsizetype longest = 1;
    for (const Hex cell : figure.board.cells().rim())
        longest = std::max(longest, naming.nameOf(cell).size());
    return std::min(0.16, 0.8 / double(longest)) * figure.board.cellSize.mm() >= figure.theme.smallestText ||
           naming.notation().axes().isEmpty();
}

} // namespace

void thicken(Items& items, double least) {
    for (Item& item : items) {
        if (auto* figure = std::get_if<Figure>(&item); figure && figure->stroke.isVisible()) {
            figure->stroke.width = std::max(figure->stroke.width, least);
        } else if (auto* group = std::get_if<Group>(&item); group && group->transform.isInvertible()) {
            thicken(group->items, least / std::sqrt(std::abs(group->transform.determinant())));
        } else if (auto* stamps = std::get_if<Stamps>(&item)) {
            Items symbol = *stamps->symbol;
            thicken(symbol, least);
            stamps->symbol = std::make_shared<const Items>(std::move(symbol));
        }
    }
}

void applyFigureStyle(Document& figure, Length width) {
    const FigureStyle& style = figure.figureStyle;
    if (!style.showsCoordinates)
        figure.edgeLabels.shown = figure.cellLabels.shown = false;
    if (style.look == FigureStyle::Look::Board)
        return;
    const double cell = figure.board.cellSize.mm();
    const Theme own = std::exchange(figure.theme, figureTheme(style.look));
    figure.theme.hasBridges = own.hasBridges;
    if (own.isSparing)
        figure = inLowInk(figure);
    figure.pictures.clear();
    const bool isLattice = figure.cellStyle.form == CellStyle::Form::Points;
    figure.cellStyle.form = isLattice ? CellStyle::Form::Points : CellStyle::Form::Hexagons;
    figure.cellStyle.opacityPercent = 100;
    figure.border.margin = Length::mm((figure.board.isCropped() ? fadingDepth : 0.15) * cell);
    figure.edgeLabels.bothEnds = false;
    if (width == Length())
        return;
    // The edge labels take about five times their size out of the width.
    const double across = figure.board.bounds().width() + 0.5 * cell + 2 * figure.border.margin.mm();
    const double smallest =
        leastFigureText * across / std::max(width.mm() - 5 * leastFigureText, width.mm() / 2);
    figure.theme.smallestText = smallest;
    if (figure.cellLabels.shown && !namesFit(figure))
        std::tie(figure.cellLabels.shown, figure.edgeLabels.shown) = std::pair(false, true);
    figure.cellLabels.sizePercent = std::max(figure.cellLabels.sizePercent, 100 * smallest / cell);
    figure.edgeLabels.sizePercent =
        std::max(std::min(figure.edgeLabels.sizePercent, 150 * smallest / cell), 100 * smallest / cell);
    figure.edgeLabels.shown = figure.edgeLabels.shown && smallest < 0.9 * cell;
}

Items figureEdges(const Document& figure) {
    if (!figure.theme.isForBook())
        return {};
    const Board& board = figure.board;
    const Layout layout = board.layout();
    const HexSet whole =
        (board.plan.shape.cells(board.plan.orientation) | board.plan.added) - board.plan.removed;
    const bool isLattice = figure.cellStyle.form == CellStyle::Form::Points;
    QPainterPath rim;
    QMap<Hex, QPointF> outward;
    for (const Edge edge : edgesAround(board.cells())) {
        const bool ownsIt = board.cells().contains(edge.owner());
        const Hex inside = ownsIt ? edge.owner() : edge.other(),
                  outside = ownsIt ? edge.other() : edge.owner();
        const QPointF step = layout.centreOf(outside) - layout.centreOf(inside);
        const QPointF middle = layout.centreOf(inside) + step / 2,
                      half = across(unit(step)) * layout.side() / 2;
        if (whole.contains(outside))
            outward[outside] += step;
        else if (!isLattice)
            rim.addPath(linePath(middle - half, middle + half));
    }
    const CellColours colours(figure);
    Items items;
    for (const auto& [cell, sum] : outward.asKeyValueRange()) {
        const QPointF centre = layout.centreOf(cell);
        const QPointF reach =
            lengthOf(sum) > 0.1 * layout.cell() ? unit(sum) * layout.cell() : QPointF(0, layout.cell());
        const auto fading = [&](Colour colour) {
            return std::make_shared<const Gradient>(Gradient{.from = centre - 0.55 * reach,
                                                             .to = centre + (fadingDepth - 0.5) * reach,
                                                             .stops = {{0, colour}, {1, white}}});
        };
        items.emplace_back(Figure{borderPath(HexSet({cell}), layout),
                                  fading(isLattice ? figure.theme.shades[1] : colours.fillOf(cell)),
                                  {fading(figure.theme.line), isLattice ? 0 : gridLineWidth(figure)}});
    }
    if (!rim.isEmpty())
        items.emplace_back(Figure{rim, {}, {figure.theme.wall, 5 * gridLineWidth(figure)}});
    return items;
}

void makeLegible(Drawing& drawing, const Document& figure) {
    const auto layerOf = [&drawing](LayerId id) {
        return std::find_if(drawing.begin(), drawing.end(),
                            [id](const Layer& layer) { return layer.id == id; });
    };
    if (const auto names = layerOf(layers::cellLabels), marks = layerOf(layers::marks);
        names < marks && marks != drawing.end())
        std::rotate(names, names + 1, marks + 1);
    for (Layer& layer : drawing) {
        if (figure.theme.smallestText > 0)
            thicken(layer.items, figure.theme.smallestText * leastFigureLine / leastFigureText);
    }
}

} // namespace hexfolio
