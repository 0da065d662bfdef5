#include "model/drawing/dress/panel_art.h"

#include "model/base/typed_text.h"
#include "model/drawing/bounds.h"
#include "model/drawing/layers/layers.h"
#include "model/drawing/layers/route_art.h"
#include "model/drawing/paths.h"
#include "model/drawing/text/paragraph.h"

#include <QSet>

namespace hexfolio {
namespace {

/// These are `count` boxes in rows, as large as they can be at about that shape.
struct Slots {
    Slots(const QRectF& box, qsizetype count, double widthPerHeight) : room(box) {
        double best = 0;
        for (qsizetype across = 1; across <= count; ++across) {
            const qsizetype down = (count + across - 1) / across;
            if (const double height =
                    std::min(box.width() / double(across) / widthPerHeight, box.height() / double(down));
                height > best)
                std::tie(best, columns, rows) = std::tuple(height, across, down);
        }
    }

    QRectF at(qsizetype column, qsizetype row) const {
        const QSizeF size(room.width() / double(columns), room.height() / double(rows));
        return {room.topLeft() + QPointF(double(column) * size.width(), double(row) * size.height()), size};
    }

    QRectF room;
    qsizetype columns = 1, rows = 1;
};

double shortSideOf(const QRectF& box) {
    return std::min(box.width(), box.height());
}

class PanelDrawing {
public:
    PanelDrawing(const Panel& panel, const Document& document, ArtLibrary& art)
        : m_panel(panel), m_document(document), m_art(art), m_cell(document.board.cellSize.mm()),
          m_box(panelBox(panel, document.board)),
          m_room(grown(m_box, -std::min(0.12 * m_cell, 0.08 * shortSideOf(m_box)))),
          m_ink(panel.line.isVisible()   ? panel.line
                : panel.fill.isVisible() ? document.theme.printed(panel.fill).readableColour()
                                         : document.theme.firstAxis),
          m_line{m_ink, std::max(0.1, 0.008 * m_cell)} {
        if (panel.linePercent > 0)
            items.emplace_back(Figure{panelShape(panel, document.board),
                                      {},
                                      {m_ink, m_cell * panel.linePercent / 100, Qt::FlatCap, Qt::MiterJoin}});
    }

    void addWords() {
        const QSizeF room = m_room.size() * (m_panel.form == Panel::Form::Rectangle ? 1 : 0.72);
        if (!m_panel.text.trimmed().isEmpty())
            items.emplace_back(Group{fittedText(m_panel.text.trimmed(), {},
                                                {{},
                                                 std::min(0.45 * m_cell, 0.6 * room.height()),
                                                 room.width(),
                                                 room.height(),
                                                 lengthOf({room.width(), room.height()})},
                                                m_ink)});
    }

    /// It winds to and fro, so that each space touches the next.
    void addTrack() {
        addHeading(m_panel.text);
        const Slots grid(m_room, m_panel.spaces, 1);
        for (int index = 0; index < m_panel.spaces; ++index) {
            const qsizetype row = index / grid.columns, along = index % grid.columns;
            const QRectF slot = grid.at(row % 2 == 0 ? along : grid.columns - 1 - along, row);
            const double side = shortSideOf(slot);
            const int number = m_panel.first + index;
            QPainterPath space;
            space.addRoundedRect(grown(slot, -0.04 * side), 0.14 * side, 0.14 * side);
            items.emplace_back(Figure{space, number % 5 == 0 ? m_ink.withOpacity(0.14) : Colour(), m_line});
            items.emplace_back(
                centredText(shapeLine(withTrueMinus(QString::number(number)), {{}, number % 5 == 0}),
                            slot.center(), 0.44 * side, m_ink, 0.8 * slot.width()));
        }
    }

    void addTray() {
        addHeading(m_panel.text);
        const Slots grid(m_room, m_panel.spaces, 1);
        for (int index = 0; index < m_panel.spaces; ++index) {
            const QRectF slot = grid.at(index % grid.columns, index / grid.columns);
            items.emplace_back(Figure{circlePath(slot.center(), 0.44 * std::min(shortSideOf(slot), m_cell)),
                                      m_ink.withOpacity(0.1), m_line});
        }
    }

    void addLegend() {
        addHeading(m_panel.text);
        const QList<std::pair<Items, QString>> entries = legendEntries();
        QList<TextLine> names;
        double longest = 0;
        for (const auto& entry : entries) {
            names << shapeLine(entry.second.left(60));
            longest = std::max(longest, names.last().advance);
        }
        // These are in heights of a row.
        constexpr double type = 0.42, indent = 1.3;
        const Slots grid(m_room, entries.size(), indent + type * longest + 0.25);
        for (qsizetype index = 0; index < entries.size(); ++index) {
            const QRectF slot = grid.at(index / grid.rows, index % grid.rows);
            const double height = std::min(
                             {slot.height(), slot.width() / (indent + type * longest + 0.25), 0.8 * m_cell}),
                         scale = 0.86 * height / m_cell;
            items.emplace_back(
                Group{entries[index].first,
                      QTransform(scale, 0, 0, scale, slot.left() + 0.58 * height, slot.center().y())});
            items.emplace_back(
                Text{names[index],
                     {slot.left() + indent * height, slot.center().y() + capHeight * type * height / 2},
                     type * height,
                     m_ink});
        }
    }

    /// It is as many whole cells long as fit, with room for its numbers.
    void addScale() {
        const int count = std::clamp(int(m_box.width() / m_cell - 0.4), 1, 200);
        const double size = std::min(0.26 * m_box.height(), 0.3 * m_cell), left = -count * m_cell / 2;
        for (int index = 0; index <= count; ++index) {
            const double x = left + index * m_cell;
            if (index < count)
                items.emplace_back(Figure{boxPath({x, -0.25 * size, m_cell, 0.5 * size}),
                                          index % 2 == 0 ? m_ink : Colour(), m_line});
            items.emplace_back(centredText(shapeLine(QString::number(index * m_panel.distance, 'g', 9)),
                                           {x, -0.95 * size}, size, m_ink, 0.9 * m_cell));
        }
        items.emplace_back(centredText(shapeLine(m_panel.text, {{}, false, true}), {0, 1.0 * size}, size,
                                       m_ink, m_room.width()));
    }

    Items items;

private:
    void addHeading(const QString& words) {
        if (words.trimmed().isEmpty())
            return;
        const double size = std::min(0.32 * m_cell, 0.2 * m_room.height());
        items.emplace_back(centredText(shapeLine(words.trimmed(), {{}, true}), {0, m_room.top() + 0.5 * size},
                                       size, m_ink, m_room.width()));
        m_room.setTop(m_room.top() + 1.35 * size);
    }

    /// These are the terrains and the routes that are on the map, each drawn as large as a cell.
    QList<std::pair<Items, QString>> legendEntries() const {
        const Board& board = m_document.board;
        const Theme& theme = m_document.theme;
        const HexSet used = board.painted.used();
        QSet<quint16> terrains;
        for (const Hex hex : used& board.cells())
            terrains << board.painted.at(hex).terrain.number;
        QList<std::pair<Items, QString>> entries;
        for (const Terrain& terrain : board.terrains) {
            const Colour fill = terrain.colour.isVisible() ? theme.printed(terrain.colour) : theme.shades[0];
            if (terrains.contains(terrain.id.number))
                entries.append(
                    {{Figure{
                          cellShape(m_document.cellStyle, board.layout()), fill, {theme.line, 0.03 * m_cell}},
                      Group{terrainMarks(terrain, fill, m_document, m_art)}},
                     terrain.name});
        }
        QPainterPath sample({-0.55 * m_cell, 0.12 * m_cell});
        sample.cubicTo(QPointF(-0.1, -0.45) * m_cell, QPointF(0.1, 0.45) * m_cell,
                       QPointF(0.55, -0.12) * m_cell);
        if (!board.edgesWith(EdgeFeature::River, used).isEmpty())
            entries.append({{riverFigure(sample, theme, m_cell)}, tr("River")});
        QSet<int> kinds;
        for (const Edge road : board.edgesWith(EdgeFeature::Road, used))
            kinds << int(board.roadKindOf(road));
        for (int kind = 0; kind < roadKinds().size(); ++kind) {
            if (kinds.contains(kind))
                entries.append({roadFigures(sample, RoadKind(kind), theme, m_cell), roadKinds()[kind].label});
        }
        if (!board.edgesWith(EdgeFeature::Wall, used).isEmpty())
            entries.append(
                {{wallFigure(linePath({-0.45 * m_cell, 0}, {0.45 * m_cell, 0}), theme, m_cell)}, tr("Wall")});
        return entries;
    }

    const Panel& m_panel;
    const Document& m_document;
    ArtLibrary& m_art;
    double m_cell;
    QRectF m_box, m_room;
    Colour m_ink;
    Stroke m_line;
};

} // namespace

QRectF panelBox(const Panel& panel, const Board& board) {
    return boxAround({}, QSizeF(panel.widthPercent, panel.heightPercent) * board.cellSize.mm() / 100);
}

QPainterPath panelShape(const Panel& panel, const Board& board) {
    const QRectF box = panelBox(panel, board);
    const double radius = board.cellSize.mm() * panel.roundingPercent / 100;
    QPainterPath path;
    if (panel.form == Panel::Form::Ellipse) {
        path.addEllipse(box);
        return path;
    }
    if (panel.form != Panel::Form::Hexagon)
        return roundedPolygon(QPolygonF({box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()}),
                              radius);
    const double half = box.width() / 2, flat = std::max(0.1 * half, half - box.height() / (2 * sqrt3));
    return roundedPolygon(QPolygonF({{-half, 0},
                                     {-flat, box.top()},
                                     {flat, box.top()},
                                     {half, 0},
                                     {flat, box.bottom()},
                                     {-flat, box.bottom()}}),
                          radius);
}

Items panelContents(const Panel& panel, const Document& document, ArtLibrary& art) {
    // These are in the order of the forms.
    constexpr std::array fillers{&PanelDrawing::addWords, &PanelDrawing::addWords, &PanelDrawing::addWords,
                                 &PanelDrawing::addTrack, &PanelDrawing::addTray,  &PanelDrawing::addLegend,
                                 &PanelDrawing::addScale};
    PanelDrawing drawing(panel, document, art);
    (drawing.*fillers[size_t(panel.form)])();
    return drawing.items;
}

} // namespace hexfolio
