#include "model/book/blocks.h"

#include "model/analysis/balance/balance_play.h"
#include "model/analysis/balance/balance_verdict.h"
#include "model/base/translate.h"
#include "model/book/diagram_blocks.h"
#include "model/book/sections.h"
#include "model/book/tables.h"
#include "model/book/titles.h"
#include "model/engine/packing.h"
#include "model/rules/wording/nouns.h"

#include <QCryptographicHash>

namespace hexfolio::book {
namespace {

void setOpening(const BookBlock&, Writer& writer) {
    const Document& document = writer.document;
    const QString players = playerCountsOf(document), designer = document.book.designer.simplified();
    QStringList byline{players.isEmpty() ? players : tr("A game for %1").arg(players),
                       designer.isEmpty() ? designer : tr("by %1").arg(designer)};
    byline.removeAll(QString());
    writer.flow.addTitle(titleOf(document), capitalised(byline.join(", ")), false);
}

void setAidTitle(const BookBlock& block, Writer& writer) {
    if (!aidDraft(writer.document).text().isEmpty() || !block.basis.isEmpty())
        writer.flow.addTitle(tr("Player aid"), titleOf(writer.document), true);
}

void setHeading(const BookBlock& block, Writer& writer) {
    if (!block.text.trimmed().isEmpty())
        writer.write("# " + block.text.simplified());
}

void setText(const BookBlock& block, Writer& writer) {
    writer.write(block.text);
}

void setPicture(const BookBlock& block, Writer& writer) {
    if (block.art.isEmpty())
        return writer.report("book-reference", tr("A picture in the book has not been chosen."));
    writer.show({fitted(writer.figures.picture(block.art), block, writer)});
}

void setSetup(const BookBlock& block, Writer& writer) {
    const Setup* setup = find(writer.document.setups, block.setup);
    if (!setup)
        return writer.report("book-reference",
                             tr("A block of the book shows a setup that is not there. Choose one."));
    writer.show({fitted(setupExhibit(*setup, writer), block, writer)});
}

void checkPiece(const BookBlock& block, Writer& writer) {
    if (!find(writer.document.kinds, block.piece))
        writer.report("book-reference",
                      tr("A block of the book shows a piece that is not there. Choose one."));
}

Draft pieceDraft(const BookBlock& block, const Document& document) {
    Draft draft;
    if (const PieceKind* kind = find(document.kinds, block.piece))
        addPiece(draft, *kind, document);
    return draft;
}

Result<QString> measureBalance(const BookBlock& block, const Document& document, Progress& progress) {
    const Setup* setup = find(document.setups, block.setup);
    if (!setup)
        return Diagnostic{tr("Choose the setup to measure.")};
    const auto referee = Referee::create(document, *setup);
    if (!referee)
        return referee.error();
    Result<BalanceReport> report = startBalance(*referee, setup->name);
    if (!report)
        return report.error();
    constexpr qint64 games = 400;
    playBalance(*report, BalancePlan::of(everySeatAt(engine::Strength::Easy), games), progress);
    if (progress.isCancelled())
        return Progress::cancellation();
    const BalanceRun& run = report->runs.last();
    QString text = "# " + tr("Balance") + "\n\n" + asLiteral(verdictOn(*report).summary) + '\n';
    for (const engine::Seat team : report->teams())
        text += "\n- " + asLiteral(tr("%1 won %2 of the games.")
                                       .arg(report->teamName(team),
                                            percentOf(double(run.wins[team].count) / double(run.games))));
    return text + "\n\n*" + asLiteral(methodOf(*report)) + '*';
}

void setBalance(const BookBlock& block, Writer& writer) {
    if (block.basis.isEmpty())
        writer.report("book-stale", tr("The book’s balance figures have not been measured yet."));
    writer.write(block.text);
}

BlockKind section(const QString& key, const QString& name, Draft (*draft)(const Document&),
                  void (*set)(const BookBlock&, Writer&) = nullptr) {
    return {.key = key,
            .name = name,
            .textLabel = tr("Text"),
            .draft = [draft](const BookBlock&, const Document& document) { return draft(document); },
            .set = set,
            .isUsual = true};
}

} // namespace

const QList<BlockKind>& blockKinds() {
    static const QList<BlockKind> kinds{
        section(openingBlock, tr("Title and board"), openingDraft, setOpening),
        section("aim", tr("The aim"), aimDraft),
        section("components", tr("What you need"), componentsDraft),
        section("board", tr("The board"), boardDraft),
        section("setups", tr("Setting up"), setupsDraft),
        section("turn", tr("A turn"), turnDraft),
        section("pieces", tr("The pieces"), piecesDraft),
        section("capture", tr("Capturing"), captureDraft),
        section("end", tr("How the game ends"), endDraft),
        {.key = "examples",
         .name = tr("Examples"),
         .set = setExamples,
         .isUsual = true,
         .showsOtherDiagrams = true},
        section("credits", tr("Credits"), creditsDraft),
        section(aidBlock, tr("Player aid"), aidDraft, setAidTitle),
        {headingBlock, tr("Heading"), {"text"}, tr("Heading"), {}, setHeading},
        {textBlock, tr("Text"), {"text"}, tr("Text"), {}, setText},
        {"picture", tr("Picture"), {"art", "width_percent", "text"}, tr("Caption"), {}, setPicture},
        {"setup", tr("Setup"), {"setup", "width_percent", "text"}, tr("Caption"), {}, setSetup},
        {"piece", tr("Piece"), {"piece"}, tr("Text"), pieceDraft, checkPiece},
        {"figure",
         tr("Figure"),
         {"diagram", "frame", "width_percent", "text"},
         tr("Caption"),
         {},
         setFigure,
         tr("Figure %1")},
        {"game", tr("Annotated game"), {"diagram"}, {}, {}, setGame},
        {puzzleBlock, tr("Puzzle"), {"diagram", "turns", "text"}, tr("Task"), {}, setPuzzle, tr("Puzzle %1")},
        {.key = "piece_table",
         .name = tr("Table of pieces"),
         .set = [](const BookBlock&, Writer& writer) { setPieceTable(writer); }},
        {.key = "terrain_table",
         .name = tr("Table of terrain"),
         .set = [](const BookBlock&, Writer& writer) { setTerrainTable(writer); }},
        {.key = "balance",
         .name = tr("Balance figures"),
         .uses = {"setup", "text"},
         .textLabel = tr("Text"),
         .set = setBalance,
         .measure = measureBalance},
        {.key = pageBreakBlock, .name = tr("Page break"), .set = [](const BookBlock&, Writer& writer) {
             writer.flow.breakPage();
         }}};
    return kinds;
}

const BlockKind* kindOf(const BookBlock& block) {
    const auto kind = std::ranges::find(blockKinds(), block.kind, &BlockKind::key);
    return kind == blockKinds().end() ? nullptr : &*kind;
}

QList<BookBlock>& outlineOf(Document& document) {
    QList<BookBlock>& blocks = document.book.blocks;
    for (const BlockKind& kind : blocks.isEmpty() ? blockKinds() : QList<BlockKind>()) {
        if (kind.isUsual)
            addEntry(blocks, {.kind = kind.key});
    }
    return blocks;
}

BookBlock newBlock(const BlockKind& kind, const Document& document) {
    return {.kind = kind.key,
            .setup = kind.uses.contains("setup") ? document.setups.value(0).id : Id<Setup>(),
            .piece = kind.uses.contains("piece") ? document.kinds.value(0).id : Id<PieceKind>(),
            .diagram = kind.uses.contains("diagram") ? document.diagrams.value(0).id : Id<Diagram>()};
}

QString basisOf(const BookBlock& block, const Document& document) {
    const BlockKind* kind = kindOf(block);
    QString said;
    if (kind && kind->draft) {
        said = kind->draft(block, document).text();
    } else {
        for (const auto draft : {componentsDraft, turnDraft, piecesDraft, captureDraft, endDraft})
            said += draft(document).text();
        for (const Piece& piece : document.setups.value(indexOf(document.setups, block.setup)).pieces)
            said += QString(" %1,%2,%3,%4")
                        .arg(piece.cell.q)
                        .arg(piece.cell.r)
                        .arg(piece.kind.number)
                        .arg(piece.owner.number);
    }
    const auto digestOf = [](const QByteArray& bytes) {
        return QString(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16));
    };
    // What was measured also rests on what no words say, such as walls and the cells of a zone.
    const Setup* setup = kind && kind->measure ? find(document.setups, block.setup) : nullptr;
    const auto played = setup ? compileGame(document, *setup) : Diagnostic();
    return digestOf(said.toUtf8()) + (played ? digestOf(QByteArray::fromStdString(engine::packed(
                                                   played->game, played->positionOf(*setup, document))))
                                             : QString());
}

bool isStale(const BookBlock& block, const Document& document) {
    // A file may hold only the first of the two digests.
    return !block.basis.isEmpty() && !basisOf(block, document).startsWith(block.basis);
}

} // namespace hexfolio::book
