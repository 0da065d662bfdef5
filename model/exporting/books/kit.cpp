#include "model/base/translate.h"
#include "model/book/blocks.h"
#include "model/book/titles.h"
#include "model/exporting/books/rulebook.h"
#include "model/exporting/preflight/preflight.h"
#include "model/exporting/tiles/tile_settings.h"
#include "model/exporting/tokens/token_settings.h"
#include "model/rules/compiled_game.h"

namespace hexfolio {
namespace {

struct KitPart {
    QString name;
    /// This says what to do with its pages.
    QString instruction;
    Job job;
};

/// A setup shows only the pieces that a game starts with, and play may call for more.
TokenSettings tokensFor(const Document& document, const Setup& setup) {
    using engine::Part;
    constexpr int fewSpares = 4, mostInSupply = 60;
    TokenSettings tokens{.reserves = hasRules(document) ? 0 : fewSpares};
    for (const Sentence& sentence : document.rules.sentences) {
        const engine::Terms& terms = sentence.terms;
        if (!sentence.isOn)
            continue;
        const bool grows =
            (terms.part == Part::Place && !terms.fromReserve) || terms.fate == engine::Fate::ChangesSides;
        if (grows && !setup.pieces.isEmpty())
            tokens.spares = int(std::min<qint64>(mostInSupply, document.board.cells().size()));
        if (terms.part == Part::Reserve)
            tokens.spares = std::max(tokens.spares, terms.count);
        if (terms.part == Part::Promotion || terms.part == Part::Reserve || grows)
            tokens.reserves = fewSpares;
    }
    return tokens;
}

/// This adds to `supply` whatever any other setup needs beyond it. Only the number of pieces means anything.
Setup enoughForEverySetup(Setup supply, const Document& document) {
    using Sort = std::pair<Id<Player>, Id<PieceKind>>;
    QMap<Sort, qint64> inSupply;
    for (const Piece& piece : std::as_const(supply.pieces))
        ++inSupply[{piece.owner, piece.kind}];
    for (const Setup& setup : supply.pieces.isEmpty() ? QList<Setup>() : document.setups) {
        QMap<Sort, qint64> needed;
        for (const Piece& piece : setup.play.origin ? QList<Piece>() : setup.pieces) {
            if (const Sort sort(piece.owner, piece.kind); ++needed[sort] > inSupply[sort]) {
                ++inSupply[sort];
                supply.pieces << piece;
            }
        }
    }
    std::sort(supply.pieces.begin(), supply.pieces.end());
    return supply;
}

Result<QList<KitPart>> partsOf(const JobRequest& request) {
    const Document& document = request.document;
    QList<KitPart> parts;
    Status status;
    const auto add = [&](const QString& name, const QString& instruction, const Result<Job>& job) {
        if (job)
            parts << KitPart{name, instruction, *job};
        else if (status)
            status = job.error();
    };
    Document rules = document, aid = document;
    const auto isAid = [](const BookBlock& block) { return block.kind == book::aidBlock && !block.isHidden; };
    book::outlineOf(aid).removeIf([&](const BookBlock& block) { return !isAid(block); });
    for (BookBlock& block : book::outlineOf(rules))
        block.isHidden = block.isHidden || isAid(block);
    add(tr("The rulebook"), tr("You may print on both sides."), layOutBook(rules, request, {}));

    // The sheets of the board and the tokens name the game by its title.
    Document named = document;
    named.title = book::runningTitleOf(document);
    ExportOptions options{.kind = tilesKind, .unit = request.options.unit, .paper = request.options.paper};
    Result<Job> board = layOut(named, options, request.progress, request.earlier);
    if (board) {
        // The board is checked whole, since its sheets also show it small on the map and pale on the flaps.
        board->findings = preflight(named, options, board, request.progress);
        for (Sheet& sheet : board->sheets)
            sheet.isChecked = true;
    }
    add(tr("The board"),
        tr("Print these on one side. The first of them shows how to cut the others and glue them together."),
        board);

    const auto largest = std::ranges::max_element(document.setups, {}, [](const Setup& setup) {
        return std::pair(setup.seats.size(), setup.pieces.size());
    });
    if (largest != document.setups.end() && !document.kinds.isEmpty() &&
        !(largest->pieces.isEmpty() && largest->seats.isEmpty())) {
        options.kind = tokensKind;
        options.contents.setup = largest->id;
        options.own.of<TokenSettings>() = tokensFor(document, *largest);
        named.setups[largest - document.setups.begin()] = enoughForEverySetup(*largest, document);
        add(tr("The pieces"), tr("Print on one side, glue the paper to card, and cut along the fine lines."),
            layOut(named, options, request.progress, request.earlier));
    }
    if (hasRules(document) && !aid.book.blocks.isEmpty())
        add(tr("The player aid"), tr("Print one for each player."), layOutBook(aid, request, {}, false));
    return status ? Result<QList<KitPart>>(parts) : status.error();
}

Result<Job> coverOf(const QList<KitPart>& parts, qsizetype coverPages, const JobRequest& request) {
    QString text = "# " + tr("How to make this game") + '\n' +
                   tr("Print at **100%** or **Actual size**, on %1 paper. You need scissors, glue and some "
                      "card. The page numbers below count from this cover, as a print dialog does.")
                       .arg(asLiteral(request.options.paper.name(request.options.unit)));
    qsizetype first = coverPages + 1;
    for (const KitPart& part : parts) {
        const qsizetype last = first + part.job.sheets.size() - 1;
        const QString pages =
            first == last ? tr("page %1").arg(first) : tr("pages %1 to %2").arg(first).arg(last);
        text += "\n- **" + part.name + ", " + pages + ".** " + part.instruction;
        first = last + 1;
    }
    Document cover = request.document;
    cover.book.columns = Book::Columns::One;
    cover.book.blocks.clear();
    addEntry(cover.book.blocks, {.kind = book::openingBlock});
    addEntry(cover.book.blocks, {.kind = book::textBlock, .text = text});
    return layOutBook(cover, request, {}, false);
}

Result<Job> layOutKit(const JobRequest& request) {
    const auto parts = partsOf(request);
    if (!parts)
        return parts.error();
    Result<Job> cover = coverOf(*parts, 1, request);
    if (cover && cover->sheets.size() > 1)
        cover = coverOf(*parts, cover->sheets.size(), request);
    if (!cover)
        return cover;
    Job job{.finishedSize = cover->finishedSize, .title = cover->title};
    cover->bookmarks.clear();
    job.include(*cover, tr("How to make this game"));
    for (const KitPart& part : *parts) {
        job.include(part.job, part.name);
        job.facts << Fact{part.name, counted(part.job.sheets.size(), tr("%1 page"), tr("%1 pages"))};
    }
    job.count = counted(job.sheets.size(), tr("%1 page"), tr("%1 pages"));
    return job;
}

} // namespace

OutputKind kitOutput() {
    return {.key = kitKind,
            .name = tr("Play-test kit"),
            .purpose = tr("The whole game in one PDF: rulebook, board, pieces and player aid."),
            .formats = {"pdf"},
            .fields = [](ExportOptions& options, const Document&) { return fieldsOf(options.paper); },
            .layOut = layOutKit,
            .ignores = {"setup", "overlay", "legend", "diagram", "line", "frame", "cut_along_cells"}};
}

} // namespace hexfolio
