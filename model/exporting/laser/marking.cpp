#include "model/exporting/laser/marking.h"

#include "model/drawing/paths.h"
#include "model/exporting/laser/engraving.h"
#include "model/exporting/laser/parts.h"
#include "model/geometry/loop_index.h"

namespace hexfolio {
namespace {

class Marker {
public:
    Marker(QList<Part>& parts, const Document& document, Progress& progress)
        : m_parts(parts), m_document(document), m_layout(document.board.layout()), m_progress(progress),
          m_index(std::max(2 * m_layout.cell(), lengthOfDiagonal(parts) / 500)) {
        for (int part = 0; part < parts.size() && !progress.isCancelled(); ++part)
            m_index.add(parts[part].shape, part);
    }

    /// An edge is scored where one part lies on both sides of it. Elsewhere it is cut.
    void scoreEdges(const HexSet& cells) {
        QHash<Hex, quint16> landmarks;
        for (const Landmark& landmark : m_document.board.landmarks) {
            for (const Hex hex : landmark.cells)
                landmarks.insert(hex, landmark.id.number);
        }
        QMap<int, QList<Edge>> byPart;
        for (const Hex hex : cells) {
            for (int side = 0; side < 6 && !m_progress.isCancelled(); ++side) {
                const Hex other = hex.neighbour(side);
                if ((side >= 3 && cells.contains(other)) ||
                    (landmarks.contains(hex) && landmarks.value(hex) == landmarks.value(other)))
                    continue;
                if (const int part = partBeside(hex, side); part >= 0 && part == partBeside(other, side + 3))
                    byPart[part] << Edge(hex, side);
            }
        }
        for (auto part = byPart.cbegin(); part != byPart.cend(); ++part)
            m_parts[part.key()].cutting.scores << joinedEdges(*part, m_layout);
    }

    /// Each line is one path from end to end, unless it crosses a seam.
    void scoreLattice(const HexSet& cells) {
        for (int direction = 0; direction < 3; ++direction) {
            for (Hex hex : cells - cells.shifted(Hex::direction(direction))) {
                QPointF start = m_layout.centreOf(hex);
                int part = partBeside(hex, direction);
                const auto endAt = [&](QPointF end) {
                    if (part >= 0 && end != start)
                        m_parts[part].cutting.scores << linePath(start, end);
                    start = end;
                };
                for (; cells.contains(hex.neighbour(direction)); hex = hex.neighbour(direction)) {
                    if (const int next = partBeside(hex.neighbour(direction), direction + 3); next != part) {
                        endAt(m_layout.centreOf(hex) + m_layout.centreOf(Hex::direction(direction)) / 2);
                        part = next;
                    }
                }
                endAt(m_layout.centreOf(hex));
            }
        }
    }

    void addAtCells(const HexSet& cells, const Cutting& each) {
        for (const Hex hex : cells) {
            if (const int part = m_index.ownerAt(m_layout.centreOf(hex)); part >= 0)
                m_parts[part].cutting.add(each, translationBy(m_layout.centreOf(hex)));
        }
    }

    /// `cellsAreWhole` when no cut crosses a cell.
    void addBurn(const Burn& burn, bool cellsAreWhole) {
        const Hex hex = m_layout.cellAt(burn.area.first().first());
        const auto staysInCell = [&](const QPolygonF& loop) {
            return std::all_of(loop.begin(), loop.end(),
                               [&](QPointF point) { return m_layout.cellAt(point) == hex; });
        };
        const int owner = m_index.ownerAt(m_layout.centreOf(hex));
        if (cellsAreWhole && owner >= 0 && m_document.board.cells().contains(hex) &&
            std::all_of(burn.area.begin(), burn.area.end(), staysInCell)) {
            m_parts[owner].cutting.burns << burn;
            return;
        }
        const QMap<int, Loops> nearby = m_index.around(burn.area);
        for (auto part = nearby.cbegin(); part != nearby.cend(); ++part) {
            Loops share = common(cropped(burn.area, boxOf(*part).adjusted(-1, -1, 1, 1)), *part, m_progress);
            const double size = sizeOf(share);
            if (size > 1e-3)
                m_parts[part.key()].cutting.burns
                    << (size > sizeOf(burn.area) - 0.01 ? burn : Burn{share, burn.tint});
        }
    }

private:
    static double lengthOfDiagonal(const QList<Part>& parts) {
        QRectF all;
        for (const Part& part : parts)
            all |= boxOf(part.shape);
        return lengthOf(all.bottomRight() - all.topLeft());
    }

    /// Just inside one side of a cell.
    int partBeside(Hex hex, int side) const {
        return m_index.ownerAt(m_layout.centreOf(hex) +
                               m_layout.heading(side) * (m_layout.cell() / 2 - 0.01));
    }

    QList<Part>& m_parts;
    const Document& m_document;
    Layout m_layout;
    Progress& m_progress;
    LoopIndex m_index;
};

} // namespace

void markParts(QList<Part>& parts, const Document& document, const QList<Burn>& burns,
               const LaserSettings& settings, const Cutter& cutter, Progress& progress) {
    const CellStyle& style = document.cellStyle;
    Marker marker(parts, document, progress);
    QList<Hex> covered;
    for (const Landmark& landmark : document.board.landmarks)
        covered << landmark.cells.toList();
    const HexSet landmarks(covered);
    const HexSet open = document.board.cells() - landmarks;
    if (style.form == CellStyle::Form::Points)
        marker.scoreLattice(open);
    if (!settings.isInlay)
        marker.scoreEdges(cellsAbut(style) ? document.board.cells() : landmarks);
    const QPainterPath shape = cellShape(style, document.board.layout());
    if (!settings.isInlay && !cellsAbut(style) && !shape.boundingRect().isEmpty()) {
        const double radius = (shape.boundingRect().width() - cutter.kerf.mm()) / 2;
        const bool isCut = hasRoundCells(document) && settings.holes == LaserSettings::Holes::Cut;
        marker.addAtCells(open, isCut ? Cutting{{}, {}, {circlePath({}, radius)}} : Cutting{{}, {shape}});
    }
    for (qsizetype i = 0; i < burns.size() && progress.report(i, burns.size()); ++i)
        marker.addBurn(burns[i], !settings.isInlay || cellsAbut(style));
}

} // namespace hexfolio
