#include "model/book/tables.h"

#include "model/base/translate.h"
#include "model/book/prose.h"
#include "model/drawing/page/figure_look.h"
#include "model/rules/compiled_game.h"

namespace hexfolio::book {
namespace {

QList<TextRun> cellOf(const QString& text) {
    return {{text}};
}

} // namespace

QString neededOf(const PieceKind& kind, const Document& document) {
    using engine::Part;
    qint64 own = 0, neutral = 0;
    for (const Setup& setup : document.setups) {
        QMap<Id<Player>, qint64> counts;
        for (const Piece& piece : setup.pieces) {
            if (qint64& most = piece.owner ? own : neutral; piece.kind == kind.id)
                most = std::max(most, ++counts[piece.owner]);
        }
    }
    QString more =
        own + neutral == 0 && !hasRules(document) ? tr("a few, to bring on during play") : QString();
    for (const Sentence& sentence : document.rules.sentences) {
        const engine::Terms& terms = sentence.terms;
        const PieceChoice& named = terms.part == Part::Promotion ? sentence.others : sentence.pieces;
        if (!sentence.isOn || !(named.kinds.isEmpty() || named.kinds.contains(kind.id)))
            continue;
        own += terms.part == Part::Reserve ? terms.count : 0;
        if (terms.part == Part::Place && !terms.fromReserve)
            more = tr("a supply that will not run out");
        else if (terms.part == Part::Promotion && more.isEmpty())
            more = tr("a few spares for promotion");
    }
    QStringList parts{own > 0 ? tr("%1 for each player").arg(own) : QString(),
                      neutral > 0 ? tr("%1 neutral").arg(neutral) : QString(), more};
    parts.removeAll(QString());
    return capitalised(parts.join(tr(", and ")));
}

void setPieceTable(Writer& writer) {
    QList<QList<QList<TextRun>>> rows{{cellOf(tr("Piece")), cellOf(tr("Needed")), cellOf(tr("Moves"))}};
    for (const PieceKind& kind : writer.document.kinds.mid(0, mostKindsShown))
        rows.append({writer.runsOf(referenceTo(kind.name)), cellOf(neededOf(kind, writer.document)),
                     cellOf(movesInWords(kind, writer.document))});
    writer.flow.addTable(rows, {0.24, 0.2, 0.56});
}

void setTerrainTable(Writer& writer) {
    QList<QList<QList<TextRun>>> rows{
        {cellOf(tr("Terrain")), cellOf(tr("Cost to enter")), cellOf(tr("Sight"))}};
    for (const Terrain& terrain : writer.document.board.terrains) {
        QPainterPath swatch;
        swatch.addRoundedRect(QRectF(-0.55, -0.55, 1.1, 1.1), 0.15, 0.15);
        Items picture{Figure{swatch, terrain.colour, {black, 0.04}}};
        if (!terrain.symbol.isEmpty())
            picture.emplace_back(writer.figures.art().fitted(terrain.symbol, writer.document,
                                                             {-0.45, -0.45, 0.9, 0.9},
                                                             {.detail = terrain.colour.readableColour()}));
        thicken(picture, 0.04);
        rows.append({{{.picture = picture}, {' ' + terrain.name.simplified()}},
                     cellOf(terrain.blocksMovement ? tr("Closed") : QString::number(terrain.stepCost)),
                     cellOf(terrain.blocksSight ? tr("Blocked") : tr("Clear"))});
    }
    writer.flow.addTable(rows, {0.44, 0.33, 0.23});
}

} // namespace hexfolio::book
