#include "model/records/writing/move_forms.h"
#include "tests/support/games.h"
#include "tests/support/rounds.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/trees.h"

#include <QRegularExpression>

using namespace hexfolio;
using namespace hexfolio::samples;
using namespace hexfolio::trees;

namespace {

/// This is one way in which programs and people write a game down.
struct Habit {
    const char* templateId;
    const char* fileName;
    MoveForm form;
    /// In these, %1 is the number. One that is empty leaves the number out.
    QString number, lateNumber;
    QString afterMove;
    bool hasFigurines = false;
};

const QList<Habit> habits{{"glinski", "a.pgn", MoveForm::Short, "%1. ", "%1... ", " "},
                          {"glinski", "a.pgn", MoveForm::Short, "%1.", "%1...", " {[%clk 0:04:58]} "},
                          {"glinski", "a.txt", MoveForm::Long, "%1. ", "%1. ... ", "\n"},
                          {"glinski", "a.txt", MoveForm::Short, "%1. ", "%1… ", " ", true},
                          {"hex", "a.txt", MoveForm::Short, "%1 ", "%1... ", " "},
                          {"hex", "a.txt", MoveForm::Short, "%1. ", "%1... ", " [0:05] "},
                          {"havannah", "a.txt", MoveForm::Short, "%1. ", "%1... ", " (12s)\n"},
                          {"marbles-61", "a.txt", MoveForm::Short, "%1. ", "%1... ", " "},
                          {"marbles-61", "a.txt", MoveForm::Long, "%1. ", "%1... ", "\n"},
                          {"hex-draughts", "a.txt", MoveForm::Long, "%1. ", "%1... ", "\n"}};

/// This writes a line of legal moves in the long form, with variations, signs and comments.
QString randomLine(const Document& board, QString played, QRandomGenerator& random, int length, int depth) {
    static const QStringList comments{"Sharp", "plan 1) push", "3... f6 (or g6) is better", "a; b",
                                      "x 2 = 4"};
    static const QStringList signs{"!", "?", "!?", "??", " $16", " $14"};
    QString text;
    for (int move = 0; move < length; ++move) {
        const Diagram diagram{.setup = board.setups[0].id, .moves = played};
        QStringList turns = games::turnsOf(**refereeAt(board, diagram, int(played.count('\n'))));
        turns.removeIf([](const QString& turn) { return turn.startsWith("swap") || turn.contains(';'); });
        if (turns.isEmpty())
            break;
        const QString turn = turns[random.bounded(int(turns.size()))];
        text += turn + (random.bounded(5) == 0 ? signs[random.bounded(6)] : QString()) +
                (random.bounded(5) == 0 ? " {" + comments[random.bounded(5)] + '}' : QString()) + '\n';
        while (depth > 0 && (move > 0 || played.isEmpty()) && random.bounded(6) == 0)
            text += '(' + QString(random.bounded(3) == 0 ? "{Or else} " : "") +
                    randomLine(board, played, random, random.bounded(1, 5), depth - 1) + ")\n";
        played += turn + '\n';
    }
    return text;
}

QString writtenAs(const Habit& habit, const Document& document) {
    const PlayedTree tree(document, document.diagrams[0]);
    const QMap<Moment, PrintedMove> moves = printedMoves(tree, habit.form, document);
    const auto braced = [](const Caption& caption) {
        return caption.text.isEmpty() ? QString() : '{' + caption.text + "} ";
    };
    QString text;
    bool needsNumber = true;
    for (const auto [kind, moment] : tree.passages()) {
        if (kind != Passage::Kind::Move) {
            text +=
                kind == Passage::Kind::Opening ? '(' + braced(tree.game().line(moment.line).opening) : ") ";
            needsNumber = true;
            continue;
        }
        QString move = moves[moment].text;
        if (const qsizetype letter = QString("KQRBN").indexOf(move[0]); habit.hasFigurines && letter >= 0)
            move[0] = QChar(u'♔' + int(letter) + (moment.frame % 2 == 0 ? 6 : 0));
        const bool isLate = moment.frame % 2 == 0;
        if (!isLate || needsNumber)
            text += (isLate ? habit.lateNumber : habit.number).arg((moment.frame + 1) / 2);
        text += move + habit.afterMove + braced(tree.game().captionAt(moment));
        needsNumber = false;
    }
    return text;
}

Document randomGameFor(const Habit& habit, QRandomGenerator& random) {
    return withMoves(habit.templateId, randomLine(fromTemplate(habit.templateId), {}, random, 12, 2));
}

} // namespace

class DialectsTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatWasMeant_data() {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("outline");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const char* board, const QString& text, const QString& outline,
                            const char* warning = "") {
            QTest::newRow(name) << board << text << outline << warning;
        };
        row("signs", "glinski", "1. e5 +/- e6 = 2. f6 ∞ g6 $14", "W e4-e5± B e7-e6= W f5-f6∞ B g7-g6+=");
        row("bare numbers", "hex", "1 c3 d4 2 e5 f6", "B c3 W d4 B e5 W f6");
        row("file alone", "glinski", "1. e5 g6 2. e6 fxe", "W e4-e5 B g7-g6 W e5-e6 B f7-e6");
        row("figurines", "glinski", "1. e5 e6 2. ♕c3 ♛c6", "W e4-e5 B e7-e6 W e1-c3 B e10-c6");
        row("clocks", "hex", "1. c3 [0:05] d4 (1:02:03) 2. e5 0:12 f6", "B c3 W d4 B e5 W f6");
        row("comment opens", "glinski", "1. e5 e6 ( {Or} 1... g6 2. f6 ) 2. g5",
            "W e4-e5 B e7-e6 ({Or} B g7-g6 W f5-f6) W g4-g5");
        row("bracket in comment", "hex", "1. c3 d4 (1... a1 {plan 1) run} 2. a2) 2. e5",
            "B c3 W d4 (W a1 {plan 1) run} B a2) B e5");
        row("nested", "hex", "c3 d4 (a1 a2 (b1 b2) a3) (k1) e5",
            "B c3 W d4 (W a1 B a2 (B b1 W b2) W a3) (W k1) B e5");
        row("remark", "glinski", "[Event \"A\"]\n1. e5 e6 ; g5 is usual\n2. f6", "W e4-e5 B e7-e6 W f5-f6",
            "begins a remark");
        row("separator", "hex", "c3; d4", "B c3 W d4");
        row("second player", "hex", "1... c3 2. d4", "W c3 B d4");
        row("null move", "hex", "1. c3 -- 2. d4", "B c3 W B d4", "pass");
        row("codes", "glinski", "1. e5 {[%clk 0:01:00]} e6 {[%eval 0.2] Solid.}", "W e4-e5 B e7-e6 {Solid.}");
        row("broadside", "marbles-61", "1. c3c5d4", "B C3+C4+C5-D4+D5+D6");
        row("doubtful words", "hex", "c3 (forced)\nd4 3 steps left", "B c3 {(forced)} W d4 {3 steps left}");
        row("move among words", "hex", "c3 and then d4\ne5", "B c3 {and then d4} W e5", "line 1, column 13");
        row("wrong number", "hex", "1. c3 d4 2. e5 f6 3. a1 4. a2 a3 5. a4",
            "B c3 W d4 B e5 W f6 B a1 W a2 B a3 W a4", "line 1, column 25");
        row("bad variation", "hex", "c3 d4 (a1 z99) e5", "B c3 W d4 (W a1 ERROR) B e5", "line 1, column 11");
    }

    void readsWhatWasMeant() {
        QFETCH(QString, board);
        QFETCH(QString, text);
        QFETCH(QString, outline);
        QFETCH(QString, warning);
        Notices warnings;
        const auto document = withGamesOf(fromTemplate(board), text.toUtf8(), "game.txt", &warnings);
        VERIFY_OK(document);
        QCOMPARE(outlineOf(*document, document->diagrams[0]), outline);
        if (warning.isEmpty())
            QCOMPARE(warnings, Notices());
        VERIFY_CONTAINS(warnings.join('\n'), warning);
    }

    void namesThePlaceOfWhatItCannotRead() {
        for (const auto& [text, place] :
             QList<std::pair<QByteArray, QString>>{{"1. c3 d4 (1... a1 2. a2", "line 1, column 10"},
                                                   {"1. c3 d4\n2. e55", "line 2, column 4"},
                                                   {"1. c3 {open", "line 1, column 7"}}) {
            const auto document = withGamesOf(fromTemplate("hex"), text, "game.txt");
            QVERIFY2(!document, text.constData());
            VERIFY_CONTAINS(document.error().text(), place);
        }
    }

    void tellsGamesApart() {
        const auto restarted =
            withGamesOf(fromTemplate("hex"), "First\n1. c3 d4\n2. e5\n\nSecond\n1. a1 b2\n", "a.txt");
        VERIFY_OK(restarted);
        QCOMPARE(namesOf(restarted->diagrams), QStringList({"First", "Second"}));
        QCOMPARE(outlineOf(*restarted, restarted->diagrams[0]), "B c3 W d4 B e5");

        const auto forfeit = withGamesOf(
            fromTemplate("glinski"),
            "[White \"A\"]\n[Black \"B\"]\n\n1-0\n\n[White \"C\"]\n[Black \"D\"]\n\n1. e5 *\n", "a.pgn");
        VERIFY_OK(forfeit);
        QCOMPARE(forfeit->diagrams.last().name, "C – D");
        QCOMPARE(outlineOf(*forfeit, forfeit->diagrams.last()), "W e4-e5");
    }

    void everyHabitGivesTheSameTree() {
        QRandomGenerator random(18);
        for (int round = 0; round < roundsFor(40); ++round) {
            const Habit& habit = habits[round % habits.size()];
            const Document game = randomGameFor(habit, random);
            const QString text = writtenAs(habit, game);
            Notices warnings;
            const auto read = withGamesOf(game, text.toUtf8(), habit.fileName, &warnings);
            QVERIFY2(read, read ? "" : qPrintable(text + '\n' + read.error().text()));
            QVERIFY2(warnings.isEmpty(), qPrintable(text + '\n' + warnings.value(0)));
            QCOMPARE(outlineOf(*read, read->diagrams[0]), outlineOf(game, game.diagrams[0]));
        }
    }

    void aDamagedTokenNeverDropsAMoveUnsaid() {
        static const QRegularExpression comment(R"(\{[^}]*\}|\[[^\]]*\]|\(12s\))"), token(R"(\S+)");
        const auto shapeOf = [](const Document& document) {
            const Game game = parseGames(document.diagrams[0].moves, document).first();
            QList<std::pair<int, int>> lines;
            for (int line = 0; line < game.lineCount(); ++line)
                lines.append({game.line(line).branch, game.line(line).lastFrame()});
            return lines;
        };
        QRandomGenerator random(19);
        for (int round = 0; round < roundsFor(20); ++round) {
            const Habit& habit = habits[round % habits.size()];
            const Document game = randomGameFor(habit, random);
            const QString text = writtenAs(habit, game).remove(comment);
            QList<QRegularExpressionMatch> tokens;
            for (const QRegularExpressionMatch& match : token.globalMatch(text))
                tokens << match;
            for (int damage = 0; damage < 25; ++damage) {
                const QRegularExpressionMatch& match = tokens[random.bounded(int(tokens.size()))];
                const qsizetype place = match.capturedStart() + random.bounded(int(match.capturedLength()));
                const QString stray = QString("aqz019x.-/()}=")[random.bounded(14)];
                const int way = random.bounded(match.capturedLength() > 1 ? 3 : 2);
                const QString damaged =
                    QString(text).replace(place, way > 0 ? 1 : 0, way < 2 ? stray : QString());
                Notices warnings;
                const auto read = withGamesOf(game, damaged.toUtf8(), habit.fileName, &warnings);
                // With no message, every move is legal, and every line is as long as it was.
                QVERIFY2(!read || !warnings.isEmpty() ||
                             (read->diagrams.size() == 1 && shapeOf(*read) == shapeOf(game)),
                         qPrintable(match.captured() + " in …" +
                                    damaged.mid(std::max<qsizetype>(0, place - 30), 60)));
            }
        }
    }
};

HEXFOLIO_TEST(dialects, DialectsTest)
#include "dialects_test.moc"
