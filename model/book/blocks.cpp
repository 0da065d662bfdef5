#include "model/book/blocks.h"

#include "model/analysis/balance/balance_play.h"
#include "model/analysis/balance/balance_verdict.h"
#include "model/base/translate.h"
#include "model/book/diagram_blocks.h"
#include "model/book/sections.h"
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

template <class Entry>
Field entryField(const QString& key, const QString& label, Id<Entry>& id, const QList<Entry>& list) {
    ChoiceField choice{{{"none", tr("Choose one")}}, int(indexOf(list, id)) + 1, [&id, list](int index) {
                           id = list.value(index - 1).id;
                       }};
    for (const Entry& entry : list)
        choice.choices << Choice{QString::number(entry.id.number), entry.name};
    return {key, label, choice};
}

Field widthField(const Field& stored, double& percent) {
    const QList<double> shares{0, 33, 50, 75, 100};
    const auto nearest =
        std::ranges::min_element(shares, {}, [percent](double share) { return std::abs(share - percent); });
    return {stored.key, stored.label,
            ChoiceField{{{"auto", tr("Automatic")},
                         {"33", tr("A third of the column")},
                         {"50", tr("Half the column")},
                         {"75", tr("Three quarters")},
                         {"100", tr("The whole column")}},
                        int(nearest - shares.begin()),
                        [&percent, shares](int index) { percent = shares[index]; }}};
}

Field wordingField(BookBlock& block, const Document& document) {
    const auto choose = [&block, &document](int index) {
        if (index == int(!block.basis.isEmpty()))
            return;
        block.text = index == 0 ? QString() : kindOf(block)->draft(block, document).text();
        block.basis = index == 0 ? QString() : basisOf(block, document);
    };
    return {"wording", tr("Words"),
            ChoiceField{{{"generated", tr("Follow the game")}, {"own", tr("My own")}},
                        int(!block.basis.isEmpty()),
                        choose},
            true, tr("Your own words stay as you wrote them, and are flagged when the game changes")};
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
        {"heading", tr("Heading"), {"text"}, tr("Heading"), {}, setHeading},
        {"text", tr("Text"), {"text"}, tr("Text"), {}, setText},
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
        {.key = "page_break", .name = tr("Page break"), .set = [](const BookBlock&, Writer& writer) {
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

Fields editableFieldsOf(BookBlock& block, const Document& document) {
    const BlockKind* kind = kindOf(block);
    const Fields all =
        fieldsOf(block) + Fields{entryField("setup", tr("Setup"), block.setup, document.setups),
                                 entryField("piece", tr("Piece"), block.piece, document.kinds),
                                 entryField("diagram", tr("Diagram"), block.diagram, document.diagrams)};
    Fields fields = pick(all, kind ? kind->uses : QStringList());
    if (kind && kind->draft) {
        fields << wordingField(block, document) << pick(all, {"text"});
        fields.last().applies = !block.basis.isEmpty();
    }
    for (Field& field : fields) {
        if (field.key == "width_percent")
            field = widthField(field, block.widthPercent);
        if (field.key == "text") {
            field.label = kind->textLabel;
            field.hint =
                tr("Write **bold**, *italics*, “- ” before the items of a list, and [[a name]] for a "
                   "piece, a cell or a diagram");
        }
    }
    return fields + pick(all, {"hidden"});
}

QString summaryOf(const BookBlock& block, const Document& document) {
    const BlockKind* kind = kindOf(block);
    const auto nameIn = [](const auto& list, auto id) {
        return find(list, id) ? find(list, id)->name : QString();
    };
    QString detail = nameIn(document.setups, block.setup) + nameIn(document.kinds, block.piece) +
                     nameIn(document.diagrams, block.diagram);
    if (detail.isEmpty() && block.basis.isEmpty())
        detail = block.text.left(80).simplified().remove('*').remove("[[").remove("]]");
    const QString name = kind ? kind->name : block.kind;
    const QString line = detail.isEmpty() ? name : detail.startsWith(name) ? detail : name + ": " + detail;
    return block.isHidden             ? tr("(left out) %1").arg(line)
           : isStale(block, document) ? tr("(check) %1").arg(line)
                                      : line;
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
    return QCryptographicHash::hash(said.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

bool isStale(const BookBlock& block, const Document& document) {
    return !block.basis.isEmpty() && block.basis != basisOf(block, document);
}

} // namespace hexfolio::book
