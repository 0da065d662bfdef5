#include "model/drawing/marks/marks.h"

#include "model/base/typed_text.h"
#include "model/document/pieces.h"
#include "model/drawing/bounds.h"
#include "model/drawing/marks/arrows.h"
#include "model/drawing/marks/ways.h"
#include "model/drawing/paths.h"
#include "model/drawing/piece_art.h"
#include "model/drawing/text/paragraph.h"

namespace hexfolio {
namespace {

QPainterPath gripAlong(const QPainterPath& path, double cell) {
    QPainterPathStroker stroker;
    stroker.setWidth(0.36 * cell);
    return stroker.createStroke(path);
}

Paragraph calloutText(const Mark& callout, const Document& document) {
    const Board& board = document.board;
    const double cell = board.cellSize.mm();
    const double size = std::max(std::clamp(board.bounds().width() / 35, 0.24 * cell, 0.6 * cell),
                                 document.theme.smallestText);
    return {callout.text.trimmed(), size, 11 * size};
}

class MarkArtist {
public:
    MarkArtist(const Scene& scene, const Document& document)
        : m_scene(scene), m_document(document), m_layout(document.board.layout()), m_cell(m_layout.cell()) {}

    /// The moves' own and the designer's together, since they keep clear of each other.
    QList<DrawnMark> arrows() const {
        const Topology& topology = m_document.board.topology();
        QList<Arrow> arrows;
        QList<std::tuple<Colour, const Mark*, int>> looks;
        const auto add = [&](const QList<Hex>& route, Mark::Bend bend, Colour colour, const Mark* mark,
                             int number) {
            if (route.size() < 2 ||
                (topology.wrappedCells(HexSet(route)) & m_document.board.cells()).isEmpty())
                return;
            arrows << Arrow{route, bend, radiusOn(route.first()),
                            radiusOn(topology.wrapped(route.last())) * 1.08};
            looks.append({printedStrong(colour), mark, number});
        };
        for (qsizetype index = 0; m_scene.showsArrows && index < m_scene.steps.size(); ++index) {
            const Step& step = m_scene.steps[index];
            const Player* mover = find(m_document.players, step.mover);
            add(step.route, {}, mover ? mover->colour : white, nullptr,
                m_scene.steps.size() > 1 ? m_scene.stepNumbers.value(index) : 0);
        }
        for (const Mark& mark : m_scene.marks) {
            if (mark.kind == Mark::Kind::Arrow)
                add(mark.path, mark.bend, colourOf(mark.brush), &mark, 0);
        }
        QList<DrawnMark> drawn;
        const QList<QPolygonF> lines = layOutArrows(arrows, m_layout);
        for (qsizetype index = 0; index < lines.size(); ++index) {
            const auto& [colour, mark, number] = looks[index];
            const QPointF shift = pieceShift(m_document);
            DrawnMark arrow{mark ? mark->id : Id<Mark>()};
            QPainterPath whole;
            // At a seam it points off the board, and comes in again from outside the opposite side.
            for (QPolygonF part :
                 cutAtSeams(lines[index], arrows[index].route, m_document.board, 0.42 * m_cell)) {
                part.translate(shift);
                whole.addPolygon(part);
                for (Item& item : arrowItems(part, colour, mark && mark->isDashed, m_cell))
                    arrow.items.push_back(std::move(item));
            }
            if (mark)
                arrow.grip = gripAlong(whole, m_cell);
            if (number > 0)
                arrow.items.emplace_back(
                    Group{plateItems(QString::number(number), lines[index].first() + shift, 0.4 * m_cell,
                                     colour, m_document)});
            drawn << arrow;
        }
        return drawn;
    }

    DrawnMark area(const Mark& mark) const {
        const Colour colour = printedStrong(colourOf(mark.brush));
        const HexSet cells = mark.area & m_document.board.cells();
        if (mark.kind == Mark::Kind::Outline) {
            const QPainterPath border = borderPath(cells, m_layout, -0.03 * m_cell);
            return {mark.id, casedLine(border, colour, 0.075 * m_cell, m_cell, mark.isDashed),
                    gripAlong(border, m_cell), true};
        }
        // A tint may be the very grey of its cell, so it has an edge too.
        const QPainterPath border = borderPath(cells, m_layout, -0.045 * m_cell);
        Stroke edge = casingOf(colour, m_cell);
        edge.paint = edge.paint.colour.withOpacity(0.8);
        return {mark.id, {Figure{border, colour.withOpacity(0.55), edge}}, border, true};
    }

    DrawnMark onCell(const Mark& mark) const {
        const Colour colour = printedStrong(colourOf(mark.brush));
        const QPointF centre = m_layout.centreOf(mark.path[0]);
        if (mark.kind == Mark::Kind::Ring) {
            const QPainterPath ring = circlePath(centre, 0.44 * m_cell);
            return {mark.id, casedLine(ring, colour, 0.075 * m_cell, m_cell, mark.isDashed),
                    circlePath(centre, 0.5 * m_cell)};
        }
        if (mark.kind == Mark::Kind::Cross) {
            const QPointF middle = centre + pieceShift(m_document);
            const QPointF arm(0.21 * m_cell, 0.21 * m_cell);
            QPainterPath cross = linePath(middle - arm, middle + arm);
            cross.addPath(linePath(middle - across(arm), middle + across(arm)));
            return {mark.id, casedLine(cross, colour, 0.11 * m_cell, m_cell),
                    circlePath(middle, 0.34 * m_cell)};
        }
        // Beside a piece, not over it.
        const bool isBeside = radiusOn(mark.path[0]) > 0;
        const QPointF at = centre + (isBeside ? QPointF(-0.28, 0.27) * m_cell : pieceShift(m_document));
        DrawnMark label{mark.id, plateItems(mark.text.simplified(), at, (isBeside ? 0.4 : 0.56) * m_cell,
                                            colour, m_document)};
        label.grip.addRect(boundsOf(label.items));
        return label;
    }

    DrawnMark callout(const Mark& mark) const {
        const Colour colour = printedStrong(colourOf(mark.brush));
        const Paragraph text = calloutText(mark, m_document);
        const QRectF box = calloutBox(mark, m_document);
        DrawnMark drawn{mark.id};
        drawn.grip.addRoundedRect(box, 0.3 * text.lineHeight(), 0.3 * text.lineHeight());

        const QPointF target = m_layout.centreOf(mark.path[0]) + pieceShift(m_document);
        const QPointF end = target + unit(box.center() - target) * radiusOn(mark.path[0]);
        QPainterPath leader = linePath(box.center(), end);
        leader.addPath(circlePath(end, 0.03 * m_cell));
        drawn.items = casedLine(leader, colour, 0.055 * m_cell, m_cell);
        for (Item& edge : casedLine(drawn.grip, colour, 0.09 * m_cell, m_cell))
            drawn.items.push_back(std::move(edge));
        drawn.items.emplace_back(Figure{drawn.grip, white});
        text.addTo(drawn.items, box.center() - QPointF(0, text.height() / 2), white.readableColour(),
                   Paragraph::Align::Centre);
        return drawn;
    }

private:
    Colour printedStrong(Colour colour) const { return m_document.theme.printedStrong(colour); }

    /// Of what stands on a cell; 0 where nothing does.
    double radiusOn(Hex cell) const {
        std::optional<Piece> piece = pieceAt(m_document, m_scene.position, cell, PieceKind::Level::Solid);
        for (const Step& step : m_scene.steps) {
            if (!piece && step.kind == Step::Kind::Effect && step.piece.cell == cell)
                piece = step.piece;
        }
        return piece ? pieceWidth(m_document, *find(m_document.kinds, piece->kind)) / 2 : 0;
    }

    const Scene& m_scene;
    const Document& m_document;
    Layout m_layout;
    double m_cell;
};

} // namespace

QRectF calloutBox(const Mark& callout, const Document& document) {
    const Board& board = document.board;
    const Paragraph text = calloutText(callout, document);
    const double line = text.lineHeight();
    // It comes along when a crop would leave it far behind.
    const QRectF near = grown(board.bounds(), 2.5 * board.cellSize.mm());
    const QPointF wanted = board.layout().centreOf(callout.path[1]);
    return boxAround(
        {std::clamp(wanted.x(), near.left(), near.right()),
         std::clamp(wanted.y(), near.top(), near.bottom())},
        {std::max(text.width(), line) + 0.85 * line, std::max(text.height(), line) + 0.45 * line});
}

Items plateItems(const QString& text, QPointF centre, double height, Colour colour,
                 const Document& document) {
    const double cell = document.board.cellSize.mm();
    height = std::max(height, document.theme.smallestText / 0.68);
    const Text words = centredText(shapeLine(withTrueMinus(text), {{}, true}), centre, 0.68 * height,
                                   colour.luminance() > 0.35 ? white.readableColour() : white, 2.4 * cell);
    QPainterPath plate;
    plate.addRoundedRect(
        boxAround(centre, {std::max(height, words.line.advance * words.size + 0.4 * height), height}),
        height / 2, height / 2);
    return {Figure{plate, colour, casingOf(colour, cell)}, words};
}

QList<DrawnMark> drawMarks(const Scene& scene, const Document& document, ArtLibrary& art,
                           const QRectF& page) {
    const MarkArtist artist(scene, document);
    QList<DrawnMark> areas, rings, callouts, labels;
    for (const Mark& mark : scene.marks) {
        if (mark.kind == Mark::Kind::Arrow || (mark.cells() & document.board.cells()).isEmpty())
            continue;
        if (mark.isArea())
            areas.insert(mark.kind == Mark::Kind::Tint ? 0 : areas.size(), artist.area(mark));
        else if (mark.kind == Mark::Kind::Callout)
            callouts << artist.callout(mark);
        else
            (mark.kind == Mark::Kind::Label ? labels : rings) << artist.onCell(mark);
    }
    QList<DrawnMark> all =
        areas + rings + drawMoveSigns(scene, document, art) + artist.arrows() + callouts + labels;
    for (DrawnMark& mark : all) {
        // An arrow may come from beyond a crop.
        if (!page.contains(boundsOf(mark.items))) {
            QPainterPath clip;
            clip.addRect(page);
            mark.items = {Group{mark.items, {}, clip}};
        }
        mark.box = boundsOf(mark.items);
    }
    return all;
}

} // namespace hexfolio
