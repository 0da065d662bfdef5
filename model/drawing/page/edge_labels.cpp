#include "model/drawing/page/edge_labels.h"

#include "model/base/typed_text.h"
#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"
#include "model/drawing/text/typesetting.h"

#include <QMultiHash>

namespace hexfolio {
namespace {

/// The room around a board, and what has been put in it so far.
class Margin {
public:
    Margin(const Board& board, double clearance)
        : m_cells(board.cells()), m_layout(board.layout()), m_clearance(clearance) {}

    bool touchesCells(const QRectF& area) const {
        const QRectF box = grown(area, m_clearance);
        const int reach = int(lengthOf({box.width(), box.height()}) / 2 / (1.5 * m_layout.side())) + 2;
        const HexSet nearby = HexSet::around(m_layout.cellAt(box.center()), reach) & m_cells;
        return std::any_of(nearby.begin(), nearby.end(), [&](Hex cell) { return overlaps(box, cell); });
    }

    bool touchesLabels(const QRectF& box) const {
        const QList<Hex> squares = squaresUnder(box);
        return std::any_of(squares.begin(), squares.end(), [&](Hex square) {
            const auto [from, to] = m_taken.equal_range(square);
            return std::any_of(from, to, [&](const QRectF& other) { return other.intersects(box); });
        });
    }

    void take(const QRectF& box) {
        for (const Hex square : squaresUnder(box))
            m_taken.insert(square, box);
    }

private:
    /// Two convex shapes are apart when a side of either one separates them.
    bool overlaps(const QRectF& box, Hex cell) const {
        const QPointF gap = box.center() - m_layout.centreOf(cell);
        for (int direction = 0; direction < 3; ++direction) {
            const QPointF normal = m_layout.heading(direction);
            const double halfWidths =
                (m_layout.cell() + std::abs(normal.x()) * box.width() + std::abs(normal.y()) * box.height()) /
                2;
            if (std::abs(QPointF::dotProduct(gap, normal)) >= halfWidths)
                return false;
        }
        return box.intersects(m_layout.boundsOf(cell));
    }

    QList<Hex> squaresUnder(const QRectF& box) const {
        const auto index = [this](double mm) { return int(std::floor(mm / m_layout.cell())); };
        QList<Hex> squares;
        for (int x = index(box.left()); x <= index(box.right()); ++x) {
            for (int y = index(box.top()); y <= index(box.bottom()); ++y)
                squares << Hex{x, y};
        }
        return squares;
    }

    HexSet m_cells;
    Layout m_layout;
    double m_clearance;
    QMultiHash<Hex, QRectF> m_taken;
};

struct LineEnd {
    QString name;
    QPointF lastCell;
};

class Placer {
public:
    Placer(const Document& document, double clearance, qsizetype axisCount)
        : m_document(document), m_axisCount(axisCount), m_layout(document.board.layout()),
          m_margin(document.board, clearance),
          m_size(m_layout.cell() * document.edgeLabels.sizePercent / 100), m_tick(0.4 * m_size) {
        // A line that leaves between two cells ends one cell in from the rim.
        const HexSet& cells = document.board.cells();
        m_outerCells = cells.rim() | (cells - cells.rim()).rim();
    }

    /// Call for every row of labels before placing any.
    void expect(const Axis& axis, Hex exit) {
        const QPointF heading = unit(m_layout.centreOf(exit));
        for (const LineEnd& end : lineEnds(axis, heading)) {
            if (exit.length() == 1)
                ++m_linesByNotch[m_layout.cellAt(end.lastCell) + exit];
        }
    }

    /// Returns the labels' centres, in order along the board.
    QList<QPointF> labelLines(const Axis& axis, Hex exit, int axisIndex) {
        const QPointF heading = unit(m_layout.centreOf(exit));
        QList<QPointF> centres;
        for (const LineEnd& end : lineEnds(axis, heading)) {
            const FontChoice font{{}, axisIndex == 2 || end.name == "0", axisIndex == 1};
            QPointF start = end.lastCell + heading * (m_layout.cell() / 2);
            while (m_margin.touchesCells(boxAround(start, {m_tick / 4, m_tick / 4})))
                start += heading * (m_tick / 8);
            const TextLine line = shapeLine(withTrueMinus(end.name), font);
            // Two lines that leave through one notch cross there. With labels at both ends, the first hugs
            // its edge and the second stands beyond the crossing. Otherwise both are smaller, and each hugs
            // its own.
            const bool sharesNotch = m_linesByNotch.value(m_layout.cellAt(end.lastCell) + exit) > 1;
            const bool hasTwoRows = sharesNotch && m_document.edgeLabels.bothEnds && m_axisCount == 2;
            EdgeLabel label =
                hasTwoRows
                    ? place(line, m_size,
                            start + heading * (axisIndex == 0 ? -0.1 * m_size : 0.62 * m_layout.cell()),
                            heading, axisIndex)
                : sharesNotch
                    ? place(line,
                            std::min(m_size, std::max(0.2 * m_layout.cell(), m_document.theme.smallestText)),
                            start, heading, axisIndex, false)
                    : place(line, m_size, start + heading * m_tick, heading, axisIndex);
            label.tick = tickToward(label.box, start, heading);
            // A short level tick reads as a minus sign, and a label level with its row needs none.
            if ((sharesNotch || std::abs(heading.y()) < 0.01) && label.tick.length() < 2.5 * m_tick)
                label.tick = {};
            centres << label.box.center();
            keep(label);
        }
        return centres;
    }

    /// The letter continues the row of labels, at whichever end has more room.
    void addLetter(const Axis& axis, int axisIndex, const QList<QPointF>& own, const QList<QPointF>& others) {
        const auto roomAt = [&](QPointF point) {
            double room = std::numeric_limits<double>::max();
            for (const QPointF other : others)
                room = std::min(room, lengthOf(other - point));
            return room;
        };
        const bool atStart = roomAt(own.first()) >= roomAt(own.last());
        const QPointF end = atStart ? own.first() : own.last();
        const QPointF outward = unit(m_layout.centreOf(axis.exit));
        const QPointF heading = across(outward) * (atStart ? -1 : 1);
        const TextLine line = shapeLine(axis.letter, {{}, true, axisIndex == 1});
        // Onward along the row it could run over cells, where the board is concave; outward it cannot.
        const QPointF beside = end + heading * (1.1 + line.advance / 2) * m_size;
        keep(place(line, m_size, beside, outward, axisIndex, false));
    }

    QList<EdgeLabel> labels() const { return m_labels; }

private:
    QList<LineEnd> lineEnds(const Axis& axis, QPointF heading) const {
        QMap<QString, QPointF> furthest;
        for (const Hex cell : m_outerCells) {
            const QPointF centre = m_layout.centreOf(cell);
            const QString name = axis.lineOf(cell);
            const auto known = furthest.constFind(name);
            if (known == furthest.constEnd() || QPointF::dotProduct(centre - *known, heading) > 1e-6)
                furthest.insert(name, centre);
        }
        QList<LineEnd> ends;
        for (auto line = furthest.cbegin(); line != furthest.cend(); ++line)
            ends << LineEnd{line.key(), *line};
        std::stable_sort(
            ends.begin(), ends.end(), [side = across(heading)](const LineEnd& a, const LineEnd& b) {
                return QPointF::dotProduct(a.lastCell, side) < QPointF::dotProduct(b.lastCell, side);
            });
        return ends;
    }

    /// From a box's centre to its edge along `heading`.
    static double reachOf(QSizeF box, QPointF heading) {
        return std::min(box.width() / std::max(std::abs(heading.x()), 1e-9),
                        box.height() / std::max(std::abs(heading.y()), 1e-9)) /
               2;
    }

    /// The first free place along `heading`, with the label just beyond `from`, or else centred on it.
    EdgeLabel place(const TextLine& line, double size, QPointF from, QPointF heading, int axisIndex,
                    bool beyond = true) const {
        const Colour textColour = axisIndex == 1 ? m_document.theme.secondAxis : m_document.theme.firstAxis;
        Text text = centredText(line, {}, size, textColour);
        const QRectF nominal = boxAround({}, QSizeF(line.advance, capHeight) * size);
        const QRectF box = grown(nominal | drawnBounds(text), 0.1 * size);
        QPointF centre = from + heading * (beyond ? reachOf(nominal.size(), heading) + 0.25 * size : 0);
        while (m_margin.touchesLabels(box.translated(centre)) ||
               m_margin.touchesCells(box.translated(centre)))
            centre += heading * (0.1 * size);
        text.at += centre;
        return {text, box.translated(centre), {}};
    }

    /// A label that had to move out is reached by a longer tick, as far as nothing is in the way.
    QLineF tickToward(const QRectF& box, QPointF start, QPointF heading) const {
        const QRectF stop = grown(box, 0.15 * m_size);
        const QSizeF tip(m_tick / 4, m_tick / 4);
        QPointF end = start;
        for (int step = 0; step < 200; ++step) {
            const QPointF next = end + heading * (m_tick / 4);
            if (m_margin.touchesLabels(boxAround(next, tip)) || (step >= 4 && stop.contains(next)))
                break;
            end = next;
        }
        return {start, end};
    }

    void keep(const EdgeLabel& label) {
        m_margin.take(label.box);
        m_labels << label;
    }

    const Document& m_document;
    qsizetype m_axisCount;
    Layout m_layout;
    Margin m_margin;
    double m_size;
    double m_tick;
    HexSet m_outerCells;
    /// How many lines leave the board into each place just outside it.
    QHash<Hex, int> m_linesByNotch;
    QList<EdgeLabel> m_labels;
};

} // namespace

QList<EdgeLabel> placeEdgeLabels(const Document& document, const Notation& notation, double clearance) {
    const QList<Axis> axes = notation.axes();
    Placer placer(document, clearance, axes.size());
    for (const Axis& axis : axes) {
        placer.expect(axis, axis.exit);
        if (document.edgeLabels.bothEnds)
            placer.expect(axis, axis.otherExit);
    }
    QList<QList<QPointF>> centres;
    for (int index = 0; index < axes.size(); ++index)
        centres << placer.labelLines(axes[index], axes[index].exit, index);
    for (int index = 0; document.edgeLabels.bothEnds && index < axes.size(); ++index)
        placer.labelLines(axes[index], axes[index].otherExit, index);
    for (int index = 0; index < axes.size(); ++index) {
        if (!axes[index].letter.isEmpty())
            placer.addLetter(axes[index], index, centres[index], centres[(index + 1) % axes.size()]);
    }
    return placer.labels();
}

} // namespace hexfolio
