#include "model/base/encoding.h"
#include "model/records/settle_moves.h"
#include "model/records/setup_text.h"
#include "model/records/writing/move_writing.h"
#include "model/storage/document_file.h"
#include "model/storage/games/move_file.h"
#include "tests/support/added_games.h"
#include "tests/support/rounds.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

using namespace hexfolio;
using namespace hexfolio::samples;

namespace {

const QStringList awkwardNames{
    "#1 Fan",      "; aside",   "// two",     "% off",    "{Imp}",     "{open", "shut}",    "[Red team]",
    "[Tag \"x\"]", "(1. e4)",   "A: B",       "West:",    "a -> b",    "->",    "@",        "Imp @ 1",
    "1",           "12",        "1.",         "1-0",      "3 Kings",   "2,1",   "-2,-1",    "e4",
    "pass",        "Pass",      "swap",       "resign",   "x",         "to",    "e.p.",     "Neutral",
    "Setup",       "starts at", "a facing 3", "- dash",   "a; b",      "Jr.",   "\"",       "5”]",
    "＂]",         "\\",        "a\x01 b",    "\x02lead", "tab\tname", "a\nb",  "a\u2028b", "O’Neil",
    "2×2",         "+",         "!",          "$1",       "```",       "=Q",    "★",        "🐉",
    "龍",          "Ⅱ",         "a\u200db",   "Queen 2"};

QString awkwardName(QRandomGenerator& random) {
    const auto any = [&] { return awkwardNames[random.bounded(int(awkwardNames.size()))]; };
    return random.bounded(2) == 0 ? any() : any() + (random.bounded(2) == 0 ? " " : "") + any();
}

QList<QList<Piece>> positionsOf(const Document& document) {
    const Replay replay(document, document.diagrams.first());
    QList<QList<Piece>> positions;
    for (int frame = 0; frame <= replay.lastFrame(); ++frame)
        positions << replay.positionAt(frame).pieces;
    return positions;
}

/// The game has every kind, every player and every form of move, as the studio writes them.
QString gameOfEveryForm(const Document& document) {
    using enum Action::Verb;
    const Naming naming(document.board);
    const Setup& setup = document.setups.first();
    QList<Hex> free = document.board.cells().toList();
    free.removeIf([&](Hex cell) { return !setup.piecesOn(cell).empty() || document.board.landmarkAt(cell); });
    QStringList lines;
    for (const PieceKind& kind : document.kinds) {
        const Hex from = free.takeLast(), to = free.takeLast();
        const Id<Player> mover = setup.seats[lines.size() % 2].player;
        QList<Action> actions{{.verb = Place, .mover = mover, .kind = kind.id, .cells = {from}},
                              {.verb = Pass}};
        if (kind.role == PieceKind::Role::Unit)
            actions << Action{.kind = kind.id, .cells = {from, to}} << Action{.cells = {to, from}}
                    << Action{.kind = kind.id, .cells = {from, to}, .promotion = document.kinds[0].id}
                    << Action{.verb = Remove, .cells = {to}};
        for (const Action& action : std::as_const(actions))
            lines << moveText(action, document, naming) + (lines.size() % 3 == 0 ? " {A caption}" : "");
    }
    return lines.join('\n');
}

Document withGame(const QString& templateId, const QString& notation) {
    Document document =
        changed(fromTemplate(templateId), [&](Document& each) { each.board.notation.id = notation; });
    document.diagrams = {{.id = {1}, .name = "Game", .setup = document.setups.first().id}};
    document.diagrams[0].moves = gameOfEveryForm(document);
    return document;
}

/// Returns what did not survive, or nothing.
QString lossIn(Document document, const QList<QList<Piece>>& positions) {
    if (positionsOf(document) != positions)
        return "respelled:\n" + document.diagrams[0].moves;
    const auto reopened = parseDocument(documentBytes(document));
    if (!reopened || positionsOf(reopened->document) != positions)
        return "saved";
    document.diagrams[0].moves = gameOfEveryForm(document);
    if (positionsOf(document) != positions)
        return "written:\n" + document.diagrams[0].moves;

    Document other = document;
    other.diagrams.clear();
    Progress progress;
    const QString file = decodeText(moveFileText(document.diagrams[0], document).toUtf8());
    if (!addGames(other, file, {}, progress) || other.diagrams.size() != 1 || positionsOf(other) != positions)
        return "exported:\n" + file;

    const Setup setup = document.setups.first();
    const auto pasted = readSetupText(other, setupText(document, setup), {}, {}, Armies::ThisOneOnly);
    if (!pasted || find(other.setups, *pasted)->pieces != setup.pieces ||
        find(other.setups, *pasted)->seats != setup.seats)
        return "setup:\n" + setupText(document, setup);
    return {};
}

} // namespace

class NamesTest : public QObject {
    Q_OBJECT

private slots:
    void anyNameSurvivesOrIsRefused_data() {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("notation");
        QTest::newRow("commas") << "arcomage" << "centred";
        QTest::newRow("numbers") << "arcomage" << "spiral";
        QTest::newRow("letters") << "glinski" << "glinski";
    }

    void anyNameSurvivesOrIsRefused() {
        QFETCH(QString, board);
        QFETCH(QString, notation);
        const Document start = withGame(board, notation);
        const QList<QList<Piece>> positions = positionsOf(start);
        QCOMPARE(positions.size(), start.diagrams[0].moves.count('\n') + 2);
        QRandomGenerator random(15);
        const int rounds = roundsFor(400);
        int refused = 0;
        Document document = start;
        for (int round = 0; round < rounds; ++round) {
            document = round % 8 == 0 ? start : document;
            Document edited = document;
            const QString name = awkwardName(random);
            const QList<Piece>& pieces = start.setups[0].pieces;
            if (const int what = random.bounded(5); what < 2)
                edited.kinds[random.bounded(int(edited.kinds.size()))].name = name;
            else if (what == 2)
                edited.players[random.bounded(2)].name = name;
            else if (what == 3)
                edited.board.notes[pieces[random.bounded(int(pieces.size()))].cell].name = name;
            else
                edited.setups[0].name = edited.diagrams[0].title = name;
            if (!settleWithMoves(edited, document)) {
                ++refused;
                continue;
            }
            const QString loss = lossIn(edited, positions);
            QVERIFY2(loss.isEmpty(), qPrintable(name + " was lost when " + loss));
            document = edited;
        }
        QVERIFY2(refused < rounds / 15, qPrintable(QString::number(refused)));
    }

    void aSavedDocumentWithABareAwkwardNameKeepsItsFrames() {
        const Document start = withGame("arcomage", "centred");
        for (const QString& name : awkwardNames) {
            for (const bool isPlayer : {false, true}) {
                Document document = start;
                QString& renamed = isPlayer ? document.players[0].name : document.kinds[1].name;
                document.diagrams[0].moves.replace(renamed, name.simplified());
                renamed = name;
                const auto opened = parseDocument(documentBytes(document));
                VERIFY_OK(opened);
                QVERIFY2(positionsOf(opened->document) == positionsOf(start),
                         qPrintable(document.diagrams[0].moves));
            }
        }
    }

    void aCellAnswersToItsOwnName() {
        const Document start = withGame("arcomage", "centred");
        const Hex cell = *Naming(start.board).cellNamed("2,1");
        for (const QString& name :
             awkwardNames + QStringList{"St. Mary’s (north)", "The very old mill by the ford"}) {
            Document document = start;
            document.board.notes[cell].name = name;
            if (!settleWithMoves(document, start) ||
                !Naming(document.board).objectionTo(name, cell).isEmpty())
                continue;
            document.diagrams[0].moves = "Imp -> " + name.simplified() + "\npass";
            const Replay replay(document, document.diagrams[0]);
            QVERIFY2(replay.lastFrame() == 2 && replay.steps()[0].piece.cell == cell &&
                         replay.steps()[1].kind == Step::Kind::Pass,
                     qPrintable(name));
        }
    }

    void aRefusalGivesItsReason() {
        const Document start = withGame("arcomage", "centred");
        const auto refusal = [&](const std::function<void(Document&)>& change) {
            Document edited = start;
            change(edited);
            const auto settled = settleWithMoves(edited, start);
            return settled ? QString() : settled.error().message;
        };
        VERIFY_CONTAINS(refusal([](Document& each) { each.kinds[0].name = "Ｉmp\x01"; }),
                        "would be the same name");
        VERIFY_CONTAINS(refusal([](Document& each) { each.players[0].name = "\u200b"; }), "can be seen");
        VERIFY_CONTAINS(refusal([](Document& each) { each.board.notes[qr(1, 0)].name = "pass"; }),
                        "meaning of its own");
        QCOMPARE(refusal([](Document& each) { each.board.notes[qr(1, 0)].name = "Pass"; }), "");
        QCOMPARE(refusal([](Document& each) { each.kinds[1].name = "#1 Fan"; }), "");
    }
};

HEXFOLIO_TEST(names, NamesTest)
#include "names_test.moc"
