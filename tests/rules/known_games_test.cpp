#include "model/document/naming.h"
#include "model/rules/rule_editing.h"
#include "model/rules/trial/trial.h"
#include "model/rules/wording/words.h"
#include "model/storage/document_file.h"
#include "model/storage/templates.h"
#include "tests/support/games.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

// The templates are held to what other programs have counted and played. HEXFOLIO_DEEP=1 counts to the last
// figure.

using namespace hexfolio;
using namespace hexfolio::games;

namespace {

QList<QStringList> referenceRows(const QString& file) {
    QList<QStringList> rows;
    const QString text = programs::bytesOf(HEXFOLIO_SOURCE_DIR "/../shared/data/rules/" + file);
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts).mid(1))
        rows << line.split('\t');
    return rows;
}

QList<quint64> quickFigures(const QStringList& figures) {
    QList<quint64> kept;
    for (const QString& figure : figures) {
        if (figure.toULongLong() > 2'000'000 && qEnvironmentVariableIsEmpty("HEXFOLIO_DEEP"))
            break;
        kept << figure.toULongLong();
    }
    return kept;
}

Document placementGame(const QString& id, int side) {
    return samples::changed(templateOfSide(id, side), [](Document& document) {
        if (document.board.plan.shape.kind == Shape::Kind::Hexagon)
            document.board.notation.id = "axial";
    });
}

int winnerOf(const Judgement& judgement, const Document& document) {
    return judgement.result ? int(document.setups[0].seatOf(judgement.result->winners.value(0))) + 1 : -1;
}

} // namespace

#define REFERENCE_ROWS(rows, file)                                                                           \
    const QList<QStringList> rows = referenceRows(file);                                                     \
    if ((rows).isEmpty())                                                                                    \
    QSKIP("The reference figures are not here.")

class KnownGamesTest : public QObject {
    Q_OBJECT

private slots:
    void countsTheOpenings_data() {
        QTest::addColumn<QList<quint64>>("counts");
        QTest::newRow("glinski") << QList<quint64>{51, 2586, 137858};
        QTest::newRow("marbles-61") << QList<quint64>{44, 1936, 98912};
        QTest::newRow("infection") << QList<quint64>{24, 570, 16824};
        QTest::newRow("hex-draughts") << QList<quint64>{15, 211, 3337, 51589};
        QTest::newRow("chinese-checkers") << QList<quint64>{14, 196, 4760};
        // The swap is one more answer to each first move.
        QTest::newRow("yavalath") << QList<quint64>{61, quint64(61) * 61};
    }
    void countsTheOpenings() {
        QFETCH(QList<quint64>, counts);
        QCOMPARE(countsOf(*refereeOf(samples::fromTemplate(QTest::currentDataTag())), int(counts.size())),
                 counts);
    }

    void aCaptureTooSoonNamesItsSentence() {
        const Document document = samples::fromTemplate("axial-217");
        const Diagram early{.setup = document.setups[0].id, .moves = "Guard 1,7 -> 1,-8"};
        VERIFY_CONTAINS(judge(document, early)->illegal->message, "After each player’s first turn");
    }

    void countsEveryReferenceSetup() {
        REFERENCE_ROWS(rows, "counts.tsv");
        for (const QStringList& row : rows) {
            const Document document = samples::fromTemplate(row[0]);
            const QList<quint64> counts = quickFigures(row.mid(2, 5));
            QCOMPARE(
                countsOf(*refereeOf(document, namesOf(document.setups).indexOf(row[1])), int(counts.size())),
                counts);
        }
    }

    void countsEveryReferenceChessPosition() {
        REFERENCE_ROWS(rows, "glinski-positions.tsv");
        for (const QStringList& row : rows) {
            QStringList pieces;
            for (const int side : {1, 2}) {
                for (const QString& piece : row[side].split(' '))
                    pieces << (side == 1 ? "White: " : "Black: ") + piece.left(1) + " @ " + piece.mid(1);
            }
            Document document = withPieces(samples::fromTemplate("glinski"), pieces.join("; "));
            Setup& setup = document.setups[0];
            const Seat mover = setup.seats[row[3] == "w" ? 0 : 1];
            setup.play.toMove = mover.player;
            if (const auto passed = Naming(document.board).cellNamed(row[4]))
                setup.play.lastMove = {*passed + mover.forward.step(), *passed - mover.forward.step()};
            const QList<quint64> counts = quickFigures(row.mid(5));
            QCOMPARE(countsOf(*refereeOf(document), int(counts.size())), counts);
        }
    }

    void countsEveryReferencePlacement() {
        REFERENCE_ROWS(rows, "placement-counts.tsv");
        QMap<QString, QStringList> figures;
        for (const QStringList& row : rows)
            figures[row[0]] << row[2];
        for (const auto& [name, all] : figures.asKeyValueRange()) {
            const QList<quint64> counts = quickFigures(all);
            QCOMPARE(
                countsOf(*refereeOf(placementGame(name.section(' ', 0, 0), name.section(' ', 1).toInt())),
                         int(counts.size())),
                counts);
        }
    }

    void endsEveryRandomGameAsListed() {
        REFERENCE_ROWS(rows, "random-games.tsv");
        for (const QStringList& row : rows) {
            const Document document = placementGame(row[0], row[1].toInt());
            const Judgement judgement = judged(document, row[3]);
            QVERIFY2(!judgement.illegal && winnerOf(judgement, document) == row[2].toInt(),
                     qPrintable(row.join(' ')));
        }
    }

    void endsEveryHavannahGameAsListed() {
        REFERENCE_ROWS(rows, "havannah-games.tsv");
        const QMap<QString, QString> wordsByEnd{
            {"bridge", "2 different corners"}, {"fork", "3 different sides"}, {"ring", "a ring"}};
        for (const QStringList& row : rows) {
            const Document document = placementGame("havannah", row[1].toInt());
            const Judgement judgement = judged(document, row[5]);
            QVERIFY2(!judgement.illegal, qPrintable(row[0]));
            QVERIFY2(winnerOf(judgement, document) == (row[4] == "unfinished" ? -1 : row[3].toInt()),
                     qPrintable(row[0]));
            if (!judgement.result)
                continue;
            // A move may complete two figures at once, so the listed one is tried by itself.
            Document alone = document;
            alone.rules.sentences.removeIf([&](const Sentence& sentence) {
                return engine::isEnding(sentence.terms.part) &&
                       !textOf(sentence, document).contains(wordsByEnd[row[4]]);
            });
            QVERIFY2(winnerOf(judged(alone, row[5]), document) == row[3].toInt(), qPrintable(row[0]));
        }
    }

    void endsEveryChessGameAsListed() {
        REFERENCE_ROWS(rows, "glinski-games.tsv");
        const Document document = samples::fromTemplate("glinski");
        for (const QStringList& row : rows) {
            const Judgement judgement = judged(document, row[4]);
            QVERIFY2(!judgement.illegal,
                     judgement.illegal ? qPrintable(row[0] + ": " + judgement.illegal->message) : "");
            QCOMPARE(judgement.moves, row[3].toInt());
            QVERIFY2(winnerOf(judgement, document) == (row[2] != "mate"  ? -1
                                                       : row[1] == "1-0" ? 1
                                                                         : 2),
                     qPrintable(row[0]));
        }
    }

    void everyTemplatesRulesAreSoundAndSurviveSaving() {
        QStringList withoutRules;
        for (const QString& id : templateIds()) {
            const Document document = samples::fromTemplate(id);
            const Loaded reopened = *parseDocument(documentBytes(document));
            QVERIFY2(reopened.document == document, qPrintable(id));
            QCOMPARE(reopened.warnings, Notices());
            if (!hasRules(document)) {
                withoutRules << id;
                continue;
            }
            Progress progress;
            const TrialReport report = runTrial(document, document.setups[0], progress);
            QVERIFY2(report.endedGames > 0, qPrintable(id));
            for (const Finding& finding : report.findings)
                QVERIFY2(finding.check == "unused" || finding.check == "first-move",
                         qPrintable(id + ": " + finding.message));
            for (const Diagram& diagram : document.diagrams)
                QVERIFY2(!judge(document, diagram)->illegal, qPrintable(diagram.name));
        }
        QCOMPARE(withoutRules, QStringList({"blank", "arcomage", "wargame", "old-map"}));
    }
};

HEXFOLIO_TEST(known_games, KnownGamesTest)
#include "known_games_test.moc"
