#include "model/analysis/balance/proving.h"
#include "model/base/limits.h"
#include "model/book/blocks.h"
#include "model/book/prose.h"
#include "model/book/puzzles.h"
#include "model/book/typesetting.h"
#include "model/exporting/books/rulebook.h"
#include "model/exporting/preflight/preflight.h"
#include "model/records/judging.h"
#include "model/records/settle_moves.h"
#include "model/storage/document_file.h"
#include "model/storage/templates.h"
#include "tests/support/printout.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

using namespace hexfolio;
using namespace hexfolio::samples;

namespace {

/// The book is set in one column, so that its words come out in order.
QString wordsOfBook(Document document, const QString& kind = rulebookKind) {
    document.book.columns = Book::Columns::One;
    return Printout(document, {.kind = kind}).text().simplified();
}

QString findingsOnBook(const Document& document, const ExportOptions& options = {.kind = rulebookKind}) {
    Progress progress;
    QStringList messages;
    for (const Finding& finding : preflight(document, options, jobOf(document, options), progress))
        messages << finding.check + ": " + finding.message;
    return messages.join('\n');
}

Document revised(const Document& before, const std::function<void(Document&)>& change) {
    Document edited = before;
    change(edited);
    return settleWithMoves(edited, before) ? edited : Document();
}

Document withBlocks(Document document, const QList<BookBlock>& blocks) {
    for (const BookBlock& block : blocks)
        addEntry(document.book.blocks, block);
    return document;
}

} // namespace

class RulebookTest : public QObject {
    Q_OBJECT

private slots:
    void everyTemplatesBookAndKitPassPreflight() {
        for (const QString& id : templateIds()) {
            for (const QString& kind : {rulebookKind, kitKind}) {
                for (const char* paper : {"a4", "letter"}) {
                    const QString found = findingsOnBook(fromTemplate(id), {.kind = kind, .paper = {paper}});
                    QVERIFY2(found.isEmpty(), qPrintable(id + ' ' + kind + ' ' + found));
                }
            }
        }
    }

    void theBookFollowsTheGame() {
        const Document before = fromTemplate("yavalath");
        const QString words = wordsOfBook(before);
        for (const char* said :
             {"You win when you make a row of at least 4", "61 cells", "place a Stone", "White wins"})
            VERIFY_CONTAINS(words, said);
        QVERIFY(words.indexOf("The aim") < words.indexOf("A turn"));
        const Document after = revised(before, [](Document& document) {
            document.rules.sentences[2].terms.count = 5;
            document.kinds[0].name = "*Amber* [[x]]";
            document.board.plan.shape.radius = 5;
        });
        for (const char* said : {"a row of at least 5", "91 cells", "place a *Amber* [[x]] on"})
            VERIFY_CONTAINS(wordsOfBook(after), said);
        QCOMPARE(findingsOnBook(after), "");

        Progress progress;
        const auto exampleWidth = [&progress](const Document& document) {
            return book::Figures(document, progress, nullptr)
                .exampleOf(document.rules.sentences[2])
                .value(0)
                .width;
        };
        QVERIFY(exampleWidth(before) > 0 && exampleWidth(after) != exampleWidth(before));
    }

    void likeEndingsAreMergedAndNoRulesStillMakeABook() {
        Document document = fromTemplate("glinski");
        VERIFY_CONTAINS(wordsOfBook(document),
                        "The game is drawn: • when the same position has arisen 3 times; or");
        document.rules = {};
        const QString words = wordsOfBook(document);
        for (const char* said : {"Pawn: 9 for each player", "Setting up", "It slides any distance"})
            VERIFY_CONTAINS(words, said);
        QVERIFY(!words.contains("The aim") && !words.contains("Player aid"));
    }

    void ownWordsStayAndAreFlagged() {
        Document document = fromTemplate("yavalath");
        BookBlock& aim = book::outlineOf(document)[1];
        QVERIFY(assign(pick(book::editableFieldsOf(aim, document), {"wording"}).first(), "own"));
        VERIFY_CONTAINS(aim.text, "at least 4");
        aim.text = "Get **four**, 2 * 3.";
        QCOMPARE(findingsOnBook(document), "");
        document.rules.sentences[2].terms.count = 5;
        VERIFY_CONTAINS(wordsOfBook(document), "Get four, 2 * 3.");
        VERIFY_CONTAINS(findingsOnBook(document),
                        "book-stale: The game has changed since the book’s “The aim”");
    }

    void theBookNamesWhoeverMovesFirstAndOnlyPiecesThatMove() {
        VERIFY_CONTAINS(wordsOfBook(revised(fromTemplate("yavalath"),
                                            [](Document& document) {
                                                document.setups[0].play.toMove =
                                                    document.setups[0].seats[1].player;
                                            })),
                        "Black plays first");
        const Document before =
            withBlocks(fromTemplate("axial-217"), {{.kind = "pieces"}, {.kind = "piece_table"}});
        const QString slides = book::movesInWords(before.kinds[1], before).remove('*').left(30);
        VERIFY_CONTAINS(wordsOfBook(before), slides);
        const Document after =
            revised(before, [](Document& document) { document.kinds[1].role = PieceKind::Role::Obstacle; });
        QCOMPARE(book::movesInWords(after.kinds[1], after), "It does not move by itself.");
        QVERIFY(wordsOfBook(after).count("Guard") < wordsOfBook(before).count("Guard"));
    }

    void aPuzzleThatIsLeftOutDoesNotBecomeAnExample() {
        const Document game = fromTemplate("axial-217");
        const QString move = "sets off down the straight line";
        VERIFY_CONTAINS(wordsOfBook(withBlocks(game, {{.kind = "aim"}, {.kind = "examples"}})), move);
        const BookBlock puzzle{.kind = book::puzzleBlock, .isHidden = true, .diagram = game.diagrams[0].id};
        QVERIFY(
            !wordsOfBook(withBlocks(game, {{.kind = "aim"}, {.kind = "examples"}, puzzle})).contains(move));
    }

    void balanceFiguresAreFlaggedWhenPlayChangesThoughNoWordDoes() {
        Document game = fromTemplate("axial-217");
        BookBlock figures{.kind = "balance", .text = "Level.", .setup = game.setups[0].id};
        figures.basis = book::basisOf(figures, game);
        QVERIFY(!book::isStale(figures, game));
        QVERIFY(book::isStale(figures, revised(game, [](Document& document) {
                                  document.setups[0].play.toMove = document.setups[0].seats[1].player;
                              })));
        QVERIFY(book::isStale(figures,
                              withPaint(game, EdgeFeature::Wall, {{}, {Edge::between({0, 0}, {0, 1})}})));
        // The first digest alone is all that some files hold.
        figures.basis.truncate(16);
        QVERIFY(!book::isStale(figures, game));
    }

    void aPlayablePageReportsTheFaultsOfItsBookAndBothRefuseEndlessText() {
        const Document game = fromTemplate("yavalath");
        QStringList kinds{rulebookKind};
        if (QFile::exists(":/web/engine.wasm"))
            kinds << "game";
        for (const QString& kind : std::as_const(kinds)) {
            const ExportOptions options{
                .format = "html", .contents = {.setup = game.setups[0].id}, .kind = kind};
            VERIFY_CONTAINS(
                findingsOnBook(withBlocks(game, {{.kind = "text", .text = "[[Nonesuch]]"}}), options),
                "Nonesuch");
            Progress progress;
            const BookBlock endless{.kind = "text", .text = QString(limits::bookCharacters + 1, 'x')};
            VERIFY_CONTAINS(layOut(withBlocks(game, {endless}), options, progress).error().message,
                            "the limit is 16");
        }
    }

    void referencesFollowRenamesAndBreakAloud() {
        const Document start = fromTemplate("axial-217");
        const Document document = withBlocks(
            start, {{.kind = "text", .text = "Take [[crown]] to [[1,0]], as in [[Race to the centre]]."},
                    {.kind = "figure", .diagram = start.diagrams[0].id, .frame = 2}});
        VERIFY_CONTAINS(wordsOfBook(document), "Crown to 1,0, as in Figure 1.");
        const Document usual = withBlocks(start, {document.book.blocks[0], {.kind = "examples"}});
        VERIFY_CONTAINS(wordsOfBook(usual), "as in “Race to the centre”.");
        VERIFY_CONTAINS(wordsOfBook(withBlocks(document, {{.kind = "examples"}})), "So does Red.");
        const Document renamed = revised(document, [](Document& edited) {
            edited.kinds[0].name = "Regent";
            edited.diagrams[0].name = "A [sprint]";
            QVERIFY(assign(sections::notation(edited).first(), "cube"));
        });
        QCOMPARE(renamed.book.blocks[0].text, R"(Take [[Regent]] to [[1,0,-1]], as in [[A \[sprint\]]].)");
        QCOMPARE(findingsOnBook(renamed), "");
        const Document broken = revised(renamed, [](Document& edited) { edited.diagrams.clear(); });
        QCOMPARE(findingsOnBook(broken).count("book-reference"), 2);
    }

    void anyNameStaysTextAndCanBeReferredTo() {
        const QString letters = R"(ab *\[]{}#-1.é)";
        QRandomGenerator random(1);
        Progress progress;
        for (int round = 0; round < 300; ++round) {
            QString name = "x";
            for (int count = random.bounded(9); count > 0; --count)
                name.insert(random.bounded(name.size() + 1), letters[random.bounded(letters.size())]);
            Document document = hexagon(1);
            name = name.simplified();
            addEntry(document.kinds, {.name = name});
            book::Galley galley(book::Typography(document, {100, 100}));
            book::Writer writer(document, galley, progress, nullptr);
            QString read;
            for (const TextRun& run : writer.runsOf("**" + asLiteral(name) + "**" + referenceTo(name)))
                read += run.text;
            QCOMPARE(read, name + ' ' + name);
        }
    }

    void everyKindOfBlockIsSetAndSaved() {
        Document document = fromTemplate("axial-217");
        document.book = {"Designer",          "Third draft",      "Thanks\nto all",
                         Book::Style::Modern, Book::Columns::Two, false};
        for (const book::BlockKind& kind : book::blockKinds()) {
            BookBlock block = book::newBlock(kind, document);
            block.text = kind.uses.contains("text") ? "Said in " + kind.key : QString();
            block.art = kind.uses.contains("art") ? "ornaments/knot" : "";
            addEntry(document.book.blocks, block);
        }
        const QString words = wordsOfBook(document);
        for (const char* said :
             {"Said in heading", "Said in picture", "Figure 1. Said in figure", "Solutions", "to all"})
            VERIFY_CONTAINS(words, said);
        QCOMPARE(findingsOnBook(document),
                 "book-stale: The book’s balance figures have not been measured yet.");
        QVERIFY(parseDocument(documentBytes(document))->document.book == document.book);
    }

    void nothingOverrunsItsPageAndNoHeadingIsStranded() {
        Document crowded = fromTemplate("axial-217");
        crowded.title = QString("A very long name ").repeated(20);
        while (crowded.kinds.size() < 30) {
            PieceKind kind = crowded.kinds[2];
            kind.name =
                QString("Lord High Keeper of the Seal ").repeated(2) + QString::number(crowded.kinds.size());
            kind.letters.clear();
            addEntry(crowded.kinds, kind);
        }
        for (const QSizeF area : {QSizeF(176, 263), QSizeF(80, 110)}) {
            Progress progress;
            const book::SetBook set = book::setBook(crowded, area, progress);
            QVERIFY(set.pages.pages.size() > 6);
            for (const book::BookPage& page : set.pages.pages) {
                for (const book::PlacedPlate& placed : page.plates)
                    QVERIFY(QRectF({}, area)
                                .adjusted(-0.1, -0.1, 0.1, 0.1)
                                .contains(QRectF(placed.at, placed.plate.size)));
            }
        }
        const book::Typography type(crowded, {100, 100});
        for (int lines = 14; lines < 22; ++lines) {
            book::Galley galley(type);
            galley.addParagraph({{QString("Filler ").repeated(11 * lines)}}, 0);
            galley.addHeading("Heading");
            galley.beginBlock({7});
            galley.addParagraph({{QString("Body ").repeated(60)}}, 0);
            const book::Pages set = book::paginate(galley.slabs(), type);
            QCOMPARE(set.headings[0].second, set.spots[{7}].sheet);
            QVERIFY(set.spots[{7}].box.bottom() + set.spots[{7}].box.height() <= 100);
        }
    }

    void aLongTableHasItsHeadingsOnEveryPage() {
        Document document = withBlocks(fromTemplate("axial-217"), {{.kind = "piece_table"}});
        document.book.columns = Book::Columns::One;
        while (document.kinds.size() < 30) {
            PieceKind kind = document.kinds[2];
            kind.name = "Warden" + QString::number(document.kinds.size());
            kind.letters.clear();
            addEntry(document.kinds, kind);
        }
        const QStringList pages =
            Printout(document, {.kind = rulebookKind, .paper = {"a5"}}).text().split('\f').filter("Warden");
        QVERIFY(pages.size() > 1);
        for (const QString& page : pages)
            QCOMPARE(page.count("Needed"), 1);
    }

    void aBookletIsInThePrintersOrder() {
        ExportOptions options{.kind = rulebookKind};
        options.own.of<BookSettings>() = {true, Length::mm(3)};
        const Printout pdf(fromTemplate("hex-draughts"), options);
        COMPARE_NEAR(pdf.box("TrimBox").width(), 297, 0.01);
        COMPARE_NEAR(pdf.box("MediaBox").width(), 303, 0.01);
        const QStringList sides = pdf.text().split('\f', Qt::SkipEmptyParts);
        QCOMPARE(sides.size() % 2, 0);
        const auto numbersOn = [&](int left) {
            return QString(programs::runProgram("pdftotext", {"-r", "25.4", "-x", QString::number(left), "-y",
                                                              "198", "-W", "30", "-H", "14", pdf.path(), "-"})
                               .out)
                .remove('\n')
                .split('\f')
                .mid(0, sides.size());
        };
        const QStringList lefts = numbersOn(120), rights = numbersOn(268);
        QCOMPARE(QStringList({rights[0], lefts[1], rights[2], lefts[3]}), QStringList({"1", "2", "3", "4"}));
        QCOMPARE(rights[3], "5");
    }

    void aKitNamesTheGameOnEveryPageAndIsBookmarked() {
        Document document = fromTemplate("hex-draughts");
        document.book.edition = "Second test";
        const Printout pdf(document, {.kind = kitKind, .ink = ExportOptions::Ink::Low});
        const QStringList pages = pdf.text().split('\f', Qt::SkipEmptyParts);
        for (const QString& page : pages)
            VERIFY_CONTAINS(page, "Hex draughts · Second test");
        VERIFY_CONTAINS(pages.first(), QString("The player aid, page %1.").arg(pages.size()));
        const QString outline = programs::runProgram("mutool", {"show", pdf.path(), "outline"}).out;
        for (const char* part : {"The rulebook", "Capturing", "The board", "The pieces", "The player aid"})
            VERIFY_CONTAINS(outline, part);
    }

    void aKitHasThePiecesOfEverySetupAndItsBookHasNoFaintGhosts() {
        const Document game = revised(fromTemplate("axial-217"), [](Document& document) {
            const Id<PieceKind> heron = addEntry(
                document.kinds,
                {.name = "Heron",
                 .letters = "Hn",
                 .moves = {{.id = {1}, .gait = MoveRule::Gait::Leap, .offsets = HexSet(Hex().ring(2))}}});
            Setup& duel = document.setups[0];
            for (const Hex cell : {Hex{2, 5}, Hex{3, 5}, Hex{4, 4}})
                duel.pieces << Piece{cell, heron, duel.seats[0].player};
            document.diagrams = {{.id = {1}, .name = "Leap", .setup = duel.id, .moves = "Heron 2,5 -> 2,3"}};
        });
        const QString words = wordsOfBook(game, kitKind);
        VERIFY_CONTAINS(words, "exactly two steps away");
        // A position from the middle of a game needs no pieces of its own.
        const Document without =
            revised(game, [](Document& document) { document.setups[0].play.origin = document.setups[1].id; });
        const auto onTokenSheets = [](const Document& document) {
            const Job job = *jobOf(document, {.kind = kitKind});
            const qsizetype first = std::ranges::find(job.bookmarks, "The pieces", &Bookmark::title)->sheet;
            const Printout kit(document, {.kind = kitKind});
            return kit.text()
                .split('\f')
                .mid(first, job.bookmarks.back().sheet - first)
                .join(' ')
                .count("Hn");
        };
        QCOMPARE(onTokenSheets(game), 4);
        QCOMPARE(onTokenSheets(without), 0);
        QVERIFY(!findingsOnBook(game).contains("text-contrast"));
    }

    void anExampleShowsTheFramesThatWereDrawnOn() {
        const Document game = withBlocks(fromTemplate("axial-217"), {{.kind = "examples"}});
        VERIFY_CONTAINS(wordsOfBook(game), QRegularExpression("After 1.{1,12}Scout"));
        QVERIFY(!wordsOfBook(revised(game, [](Document& document) {
                     document.diagrams[0].marks.clear();
                 })).contains("After 1"));
    }

    void everyOutputSurvivesBeingCancelledAtOnce() {
        const Document game = revised(fromTemplate("axial-217"),
                                      [](Document& document) { document.diagrams[0].moves += " [figure]"; });
        for (const OutputKind& kind : outputKinds()) {
            const ExportOptions options{.format = kind.formats.first(),
                                        .contents = {.setup = game.setups[0].id},
                                        .kind = kind.key,
                                        .figures = {.diagram = game.diagrams[0].id}};
            Progress progress;
            progress.cancel();
            // This skips the early way out that layOut() takes, as a Cancel a moment later would.
            std::ignore = kind.layOut({game, options, options.contents, progress});
            QVERIFY2(!layOut(game, options, progress), qPrintable(kind.key));
        }
    }

    void foundPuzzlesHaveOneProvenSolution() {
        Document document =
            revised(fromTemplate("yavalath"), [](Document& edited) { edited.board.plan.shape.radius = 2; });
        Progress progress;
        const QList<book::Puzzle> puzzles = *book::findPuzzles(document, document.setups[0], 1, 1, progress);
        QVERIFY(puzzles.size() >= 2 && puzzles[0].turns < puzzles[1].turns);
        document = revised(document, [&](Document& edited) { book::addPuzzles(edited, puzzles); });
        for (qsizetype index = 0; index < puzzles.size(); ++index) {
            const Diagram& diagram = document.diagrams[index];
            const auto referee = *refereeAt(document, diagram, 0);
            const Solved solved = solvePosition(*referee, puzzles[index].turns, 600, progress);
            QCOMPARE(solved.winningMoves, diagram.moves.split('\n').mid(0, 1));
            QCOMPARE(judge(document, diagram)->result->winners, QList{referee->toMove()});
        }
        const QString words = wordsOfBook(document);
        VERIFY_CONTAINS(words, "to play. Win in 1 move.");
        VERIFY_CONTAINS(words, "Solutions Puzzle 1 1.");
        const auto spots = jobOf(document, {.kind = rulebookKind})->blockSpots;
        QVERIFY(spots.contains(document.book.blocks.last().id) &&
                spots.contains((document.book.blocks.end() - 2)->id));
        QVERIFY(words.indexOf("Solutions") > 0 &&
                words.lastIndexOf("Puzzle 2") > words.lastIndexOf("Solutions"));
    }
};

HEXFOLIO_TEST(rulebook, RulebookTest)
#include "rulebook_test.moc"
