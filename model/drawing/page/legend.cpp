#include "model/drawing/page/legend.h"

#include "model/drawing/paths.h"
#include "model/drawing/piece_art.h"
#include "model/drawing/text/typesetting.h"

#include <QSet>

namespace hexfolio {
namespace {

struct Entry {
    /// About the origin; empty for a heading.
    Items swatch;
    TextLine label;
};

class Flow {
public:
    explicit Flow(const Document& document)
        : m_ink(document.theme.firstAxis),
          m_room(std::max(document.board.bounds().width(), 4 * document.board.cellSize.mm())),
          m_size(std::max(0.24 * document.board.cellSize.mm(), m_room / 50)) {}

    double swatchWidth() const { return 1.9 * m_size; }

    /// Starts on a new line, and breaks so that the lines are about equally full.
    void addParagraph(const QList<Entry>& entries) {
        double total = 0;
        for (const Entry& entry : entries)
            total += widthOf(entry);
        const double target = total / std::ceil(total / m_room);
        for (qsizetype from = 0, to = 0; from < entries.size(); from = to) {
            double width = 0;
            while (to < entries.size() &&
                   (to == from || (width < target - 1e-6 && width + widthOf(entries[to]) <= m_room)))
                width += widthOf(entries[to++]);
            addLine(entries.mid(from, to - from), width);
        }
    }

    Items items;

private:
    double indentOf(const Entry& entry) const {
        return entry.swatch.empty() ? 0 : swatchWidth() + 0.4 * m_size;
    }
    double widthOf(const Entry& entry) const {
        return indentOf(entry) + (entry.label.advance + 1.2) * m_size;
    }

    void addLine(const QList<Entry>& entries, double width) {
        const double y = m_top + swatchWidth() / 2;
        double x = -width / 2 + 0.6 * m_size;
        for (const Entry& entry : entries) {
            if (!entry.swatch.empty())
                items.emplace_back(Group{entry.swatch, QTransform::fromTranslate(x + swatchWidth() / 2, y)});
            items.emplace_back(
                Text{entry.label, {x + indentOf(entry), y + capHeight * m_size / 2}, m_size, m_ink});
            x += widthOf(entry);
        }
        m_top += swatchWidth() + 0.5 * m_size;
    }

    Colour m_ink;
    double m_room;
    double m_size;
    double m_top = 0;
};

void addSetup(Flow& flow, const Document& document, const Setup& setup, ArtLibrary& art) {
    QList<Entry> players;
    for (const Seat& seat : setup.seats)
        players << Entry{tokenItems(playerLookOf(document, setup, seat.player), flow.swatchWidth()),
                         shapeLine(find(document.players, seat.player)->name)};
    QList<Entry> kinds;
    const PlayerLook plain{document.theme.printed(ArtColours().body)};
    QSet<quint16> present;
    for (const Piece& piece : setup.pieces)
        present << piece.kind.number;
    for (const PieceKind& kind : document.kinds) {
        if (present.contains(kind.id.number))
            kinds << Entry{pieceItems(kind, plain, flow.swatchWidth(), 12, document, art),
                           shapeLine(kind.name)};
    }
    flow.addParagraph(players);
    flow.addParagraph(kinds);
}

void addShading(Flow& flow, const Document& document, const Shading& shading) {
    const Layout swatch(document.board.plan.orientation, Length::mm(0.82 * flow.swatchWidth()));
    QList<Entry> areas{{{}, shapeLine(shading.title, {{}, true})}};
    for (const Shading::Area& area : shading.areas) {
        const Colour colour = document.theme.printedStrong(area.colour);
        const Colour onBoard = document.theme.shades[1].mixedWith(colour, shadingOpacity);
        Entry entry{{Figure{polygonPath(hexagonPoints(swatch)),
                            onBoard,
                            {document.theme.line, 0.03 * swatch.cell()}}},
                    shapeLine(area.label)};
        if (const Player* player = find(document.players, area.player))
            entry.swatch.emplace_back(
                Figure{cuePath(player->cue, 0.4 * swatch.cell()), colour.readableColour().withOpacity(0.55)});
        areas << entry;
    }
    flow.addParagraph(areas);
}

} // namespace

Items legendItems(const Document& document, const Setup* setup, const Shading* shading, ArtLibrary& art) {
    // Every edit comes this way, and measuring a huge board would be most of its cost.
    if (!setup && !shading)
        return {};
    Flow flow(document);
    if (setup)
        addSetup(flow, document, *setup, art);
    if (shading)
        addShading(flow, document, *shading);
    return flow.items;
}

} // namespace hexfolio
