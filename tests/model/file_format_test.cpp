#include "model/exporting/data/preset_keys.h"
#include "model/storage/document_file.h"
#include "tests/support/games.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace hexfolio;
using namespace hexfolio::samples;

namespace {

QByteArray fileWith(const QByteArray& board, const QByteArray& rest = {}) {
    return R"({"format": "hexfolio", "version": 1, "board": {)" + board + '}' + rest + '}';
}

QJsonObject jsonOf(const QByteArray& bytes) {
    return QJsonDocument::fromJson(bytes).object();
}

/// The key of the first value of `part` that `whole` does not have in the same place.
QString firstLost(const QJsonValue& part, const QJsonValue& whole, const QString& key = "file") {
    QString lost = part.isObject() || part.isArray() || part == whole ? "" : key;
    for (const QString& inner : part.toObject().keys())
        lost = lost.isEmpty() ? firstLost(part[inner], whole[inner], key + '.' + inner) : lost;
    for (qsizetype index = 0; index < part.toArray().size(); ++index)
        lost = lost.isEmpty() ? firstLost(part[index], whole[index], key) : lost;
    return lost;
}

/// These are the keys that reading asks for, but that have no value, or an empty one, in any of `places`.
QStringList unusedKeys(const AskedKeys& asked, const QList<QJsonValue>& places, const QString& path = {}) {
    QStringList unused;
    for (const auto& [key, below] : asked.below) {
        QList<QJsonValue> values;
        for (const QJsonValue& place : places) {
            const QJsonValue value = place[key];
            const QJsonArray entries = value.isArray() ? value.toArray() : QJsonArray{value};
            for (const auto& entry : entries) {
                if (!entry.isNull() && !entry.isUndefined() && !entry.toString("-").isEmpty())
                    values << entry;
            }
        }
        unused << (values.isEmpty() ? QStringList{path + key} : unusedKeys(below, values, path + key + '.'));
    }
    return unused;
}

} // namespace

class FileFormatTest : public QObject {
    Q_OBJECT

private slots:
    void opensVersionOnesSnugTitle() {
        const QString path = HEXFOLIO_SOURCE_DIR "/tests/fixtures/version-1-title.hexfolio";
        const auto loaded = loadDocument(path);
        VERIFY_OK(loaded);
        QCOMPARE(loaded->warnings, Notices());
        QVERIFY(loaded->document.letterings.first().anchor == Lettering::Anchor::Snug);
        QJsonObject original = jsonOf(programs::bytesOf(path));
        original["version"] = formatVersion;
        QCOMPARE(firstLost(original, jsonOf(documentBytes(loaded->document))), "");
    }

    void opensVersionOne() {
        const auto loaded = loadDocument(featuresFile);
        VERIFY_OK(loaded);
        QCOMPARE(loaded->warnings, Notices());
        const Document& document = loaded->document;
        const Board& board = document.board;
        QCOMPARE(document.title, "Île d’été");
        QCOMPARE(board.cells().size(), 62);
        QCOMPARE(board.cellSize.mm(), 25.4);
        QCOMPARE(board.terrainAt({-3, 3})->pattern, Terrain::Pattern::Waves);
        QCOMPARE(board.landmarkAt({0, -2})->name, "Keep");
        QCOMPARE(board.roleAt({-4, 0}), Role::None);
        QVERIFY(board.has(Edge::between({3, -1}, {2, 0}), EdgeFeature::Wall));
        QCOMPARE(document.theme.accent.name(), "#7a3b69");
        QCOMPARE(document.theme.shades[0].name(), "#f2e6c6");
        QCOMPARE(document.letterings[1].placement.degrees, -20.0);
        QVERIFY(document.storedArt["seal"].bytes.startsWith("<svg"));

        QJsonObject original = jsonOf(programs::bytesOf(featuresFile));
        original.remove("version");
        QCOMPARE(firstLost(original, jsonOf(documentBytes(document))), "");
    }

    void opensADressedVersionTwo() {
        const QString path = HEXFOLIO_SOURCE_DIR "/tests/fixtures/version-2-dressed.hexfolio";
        const auto loaded = loadDocument(path);
        VERIFY_OK(loaded);
        QCOMPARE(loaded->warnings, Notices());
        const Document& document = loaded->document;
        QVERIFY(!document.materials.isEmpty() && !document.border.bands.isEmpty());
        QCOMPARE(document.panels.size(), 7);
        QCOMPARE(document.diagrams[0].marks.last().line, 1);
        QCOMPARE(document.book.blocks.size(), 24);
        QCOMPARE(find(document.kinds, document.book.blocks[16].piece)->name, "Scout");
        QJsonObject original = jsonOf(programs::bytesOf(path));
        original["version"] = formatVersion;
        QCOMPARE(firstLost(original, jsonOf(documentBytes(document))), "");
    }

    void opensVersionTwo() {
        const QString path = HEXFOLIO_SOURCE_DIR "/tests/fixtures/version-2.hexfolio";
        const auto loaded = loadDocument(path);
        VERIFY_OK(loaded);
        QCOMPARE(loaded->warnings, Notices());
        const Document& document = loaded->document;
        QVERIFY(document.board.plan.wrap == Wrap::Both && document.border.marksJoins);
        QVERIFY(document.kinds[0].isImplied && document.diagrams[0].followsRules);
        QCOMPARE(document.rules.zones[0].cellsBySeat.value(qr(0, -3)), HexSet({qr(0, -2), qr(1, -2)}));
        QCOMPARE(document.rules.zones[1].cells, HexSet({qr(0, 0)}));
        QJsonObject original = jsonOf(programs::bytesOf(path));
        original["version"] = formatVersion;
        QCOMPARE(firstLost(original, jsonOf(documentBytes(document))), "");

        // Black is to move, with one Stone in hand for either cell of its camp, and White has none.
        const Diagram& later = document.diagrams[0];
        QCOMPARE(games::turnsOf(**refereeAt(document, later, 0)).filter("@"),
                 QStringList({"Stone @ 0,-2", "Stone @ 1,-2"}));
        QCOMPARE(games::turnsOf(**refereeAt(document, later, 1)).filter("@"), QStringList());
        // White's move crosses a joined side, and makes the second capture that wins.
        const Judgement judgement = *judge(document, later);
        QVERIFY(!judgement.illegal && judgement.result);
        VERIFY_CONTAINS(judgement.result->ending, "When you have captured 2 rival pieces, you win.");
    }

    void aFrozenFileOfVersionTwoUsesEveryKey() {
        const QByteArray bytes =
            programs::bytesOf(HEXFOLIO_SOURCE_DIR "/tests/fixtures/version-2-complete.hexfolio");
        AskedKeys asked;
        const auto loaded = parseDocument(bytes, &asked);
        VERIFY_OK(loaded);
        QCOMPARE(loaded->warnings, Notices());
        QJsonObject original = jsonOf(bytes);
        QCOMPARE(unusedKeys(asked, {original}).join(' '), "");
        original["version"] = formatVersion;
        QCOMPARE(firstLost(original, jsonOf(documentBytes(loaded->document))), "");

        // Which keys a sentence has depends on its part.
        QSet<engine::Part> parts;
        for (const Sentence& sentence : loaded->document.rules.sentences)
            parts << sentence.terms.part;
        QCOMPARE(parts.size(), engine::partCount);
    }

    void savesStableBytesThatDiffWell() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("plateau d’été.hexfolio");
        Document document = everyFeature();
        VERIFY_OK(saveDocument(document, path));
        const QByteArray bytes = programs::bytesOf(path);
        QVERIFY(bytes.startsWith("{\n  \"format\": \"hexfolio\",\n  \"version\": ") && bytes.endsWith("}\n"));
        QVERIFY(loadDocument(path)->document == document);
        QCOMPARE(documentBytes(loadDocument(path)->document), bytes);

        const QByteArrayList lines =
            documentBytes(withPaint(document, Id<Terrain>{1}, {{{2, -2}}})).split('\n');
        QCOMPARE(std::count_if(lines.begin(), lines.end(),
                               [&](const QByteArray& line) { return !bytes.contains(line); }),
                 1);
        QVERIFY(documentBytes(hexagon(500)).size() < documentBytes(hexagon(5)).size() + 10);
    }

    void readsWhatEditorsSave() {
        const QByteArray utf8 = programs::bytesOf(featuresFile);
        QByteArrayList files{"\xef\xbb\xbf" + utf8, QByteArray(utf8).replace("\n", "\r\n"),
                             QString(utf8).replace("’", "\u0092").toLatin1()};
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            files << QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(QString(utf8));
            files << QStringEncoder(encoding)(QString(utf8));
        }
        for (const QByteArray& file : std::as_const(files)) {
            const auto loaded = parseDocument(file);
            VERIFY_OK(loaded);
            QVERIFY(loaded->document == everyFeature());
        }
    }

    void readsWhatPeopleWrite() {
        const auto loaded = parseDocument(
            fileWith(R"("shape": "Star", "radius": "2", "cell": "1 in", "regions": null,)"
                     R"("terrain": [{"name": "A", "cells": ["−1, 0"]}, {"id": 1, "name": "B"}])"));
        VERIFY_OK(loaded);
        QCOMPARE(loaded->document.board.cells().size(), 37);
        QCOMPARE(loaded->document.board.cellSize.mm(), 25.4);
        QCOMPARE(loaded->document.board.terrainAt({-1, 0})->name, "A");
        VERIFY_CONTAINS(parseDocument(fileWith(R"("starts": ["40,0"])"))->warnings.join(' '),
                        "1 painted cell");
    }

    void errorsNameThePlaceAndTheCause_data() {
        QTest::addColumn<QByteArray>("file");
        const auto row = [](const char* expected, const QByteArray& file) {
            QTest::newRow(expected) << file;
        };
        row("The file is empty", " \n");
        row("not a Hexfolio document, which is JSON", "<svg/>");
        row("lacks \"format\"", R"({"version": 1, "board": {}})");
        row("in format 999", R"({"format": "hexfolio", "version": 999, "board": 7})");
        row("version: This key is missing", R"({"format": "hexfolio", "board": {}})");
        row("board: This key is missing", R"({"format": "hexfolio", "version": 1})");
        row("line 3, column", fileWith("\n\"radius\": 3\n\"rows\": 2"));
        row("stops short", programs::bytesOf(featuresFile).left(900));
        row("limit of 64 levels", fileWith("\"a\": " + QByteArray(5000, '[')));
        row("board.radius: -1 is out of range", fileWith(R"("radius": -1)"));
        row("board.rows: This should be a single value", fileWith(R"("rows": [1])"));
        row("board.shape: “blob” is not one of: hexagon", fileWith(R"("shape": "blob")"));
        row("board.cell: 0mm is out of range", fileWith(R"("cell": "0mm")"));
        row("board.paint[0].colour: “rouge”", fileWith(R"("paint": [{"colour": "rouge"}])"));
        row("board.added[1]: “9999,0”", fileWith(R"("added": ["9,0", "9999,0"])"));
        row("board.walls[0]: “0,0|2,0” is not an edge", fileWith(R"("walls": ["0,0|2,0"])"));
        row("board.regions[1].id: Another entry", fileWith(R"("regions": [{"id": 3}, {"id": 3}])"));
        row("share a cell", fileWith(R"("landmarks": [{"cells": ["0..1,0"]}, {"cells": ["1,0"]}])"));
        row("the limit is 1,048,576", fileWith(R"("radius": 600)"));
        row("at least one cell", fileWith(R"("radius": 0, "removed": ["0,0"])"));
        row("the limit is 10,000", fileWith("\"regions\": [" + QByteArray("{},").repeated(10'000) + "{}]"));
        row("“logo” is used", fileWith({}, R"(, "pictures": [{"art": "logo"}])"));
        row("pictures[0].art: This key is missing", fileWith({}, R"(, "pictures": [{"depth": "over"}])"));
        row("board.paint[0].colour: This key is missing",
            fileWith(R"("paint": [{"color": "f00", "cells": ["0,0"]}])"));
        row("stored_art[0].base64", fileWith({}, R"(, "stored_art": [{"key": "a", "base64": "?!"}])"));
    }
    void errorsNameThePlaceAndTheCause() {
        QFETCH(QByteArray, file);
        const auto loaded = parseDocument(file);
        QVERIFY(!loaded);
        VERIFY_CONTAINS(loaded.error().text(), QTest::currentDataTag());
    }

    void keepsKeysThatItDoesNotKnow() {
        auto loaded = parseDocument(fileWith(
            R"("tilt": true, "wrap": true, "terrain": [{"id": 1, "smell": "pine"}, {"id": 2, "depth": 4}])",
            R"(, "publisher": {"tags": [1, "two"]})"));
        VERIFY_OK(loaded);
        for (const char* key : {"board.tilt", "board.wrap", "board.terrain.smell", "publisher"})
            VERIFY_CONTAINS(loaded->warnings.join(' '), key);
        loaded->document.board.terrains.removeFirst();
        const QByteArray saved = documentBytes(loaded->document);
        // Format 2 gives "wrap" a meaning, so what an older file meant by it is kept under another name.
        const QJsonObject expected = jsonOf(R"({"board": {"tilt": true, "wrap_in_format_1": true,)"
                                            R"("terrain": [{"id": 2, "depth": 4}]},)"
                                            R"("publisher": {"tags": [1, "two"]}})");
        QCOMPARE(firstLost(expected, jsonOf(saved)), "");
        QVERIFY(!saved.contains("pine"));
    }

    void namesEveryMisspeltKeyWithTheNearest() {
        int tried = 0;
        for (const char* name : {"", "-diagrams", "-setups", "-presets"}) {
            const QByteArray file = programs::bytesOf(
                QString(HEXFOLIO_SOURCE_DIR "/tests/fixtures/version-1%1.hexfolio").arg(name));
            const QString whole = documentBytes(parseDocument(file)->document);
            QSet<QString> seen{"format", "version"};
            static const QRegularExpression key("\"(\\w{4,})\": ");
            for (const QRegularExpressionMatch& match : key.globalMatch(whole)) {
                const QString right = match.captured(1);
                const qsizetype settings = whole.lastIndexOf("\"settings\"", match.capturedStart() - 1);
                if (seen.contains(right) ||
                    (settings > 0 && whole.indexOf('}', settings) > match.capturedStart()))
                    continue;
                seen << right;
                const auto loaded =
                    parseDocument(QString(whole).insert(match.capturedStart(1) + 1, 'z').toUtf8());
                const QString said = loaded ? loaded->warnings.join(' ') : loaded.error().text();
                VERIFY_CONTAINS(said, QString(right).insert(1, 'z') + " (did you mean “" + right + "”?)");
                ++tried;
            }
        }
        QVERIFY(tried > 300);
    }

    void aPresetsKeysAreCheckedToo() {
        Document document =
            loadDocument(HEXFOLIO_SOURCE_DIR "/tests/fixtures/version-1-presets.hexfolio")->document;
        QCOMPARE(strayPresetKeys(document), QStringList());
        document.exportPresets[0].settings["cut_color"] = "#ff0000";
        VERIFY_CONTAINS(strayPresetKeys(document).join(' '), "cut_color (did you mean “cut_colour”?)");
    }

    void namesWhatIsRepeated() {
        const auto loaded = parseDocument(fileWith(
            "\"notes\": [{\"cell\": \"1,0\", \"txt\": \"Ford\"}, {\"cell\": \"0,0\", \"text\": \"a\"}, "
            "{\"cell\": \"0, 0\", \"text\": \"b\"}], \"paint\": [{\"colour\": \"#F00\", \"cells\": "
            "[\"0,1\"]}, {\"colour\": \"#00F\", \"cells\": [\"0,1\"]}], \"radius\": 4, \"r\\u0061dius\": 5",
            ", \"texts\": [{\"text\": \"first\"}], \"texts\": [{\"text\": \"\\\"text\\\": {\"}]"));
        VERIFY_OK(loaded);
        for (const char* part :
             {"left out: board.notes.txt (did you mean “text”?)", "first one’s “a” is left out",
              "board.paint[1].cells: The cell 0,1", "“board.radius” is repeated", "“texts” is repeated"})
            VERIFY_CONTAINS(loaded->warnings.join(' '), part);
        QCOMPARE(loaded->warnings.size(), 5);
    }

    void aKnownKeyIsNeverCalledUnknown() {
        const auto loaded = parseDocument(
            fileWith(R"("notes": [{"cell": "1,0", "name": "Ford"}, {"cell": "1,0", "text": "Deep"}])",
                     ", \"export_presets\": [], \"diagrams\": [{\"name\": \"A\", \"setup\": null, \"marks\": "
                     "[{\"kind\": \"ring\", \"cells\": [\"0,0\"], \"bend\": \"none\", \"text\": \"\"}]}]"));
        VERIFY_OK(loaded);
        QCOMPARE(loaded->warnings, Notices());
    }

    void noticesAMisspeltKeyInAnEntryWithNoId() {
        const auto loaded =
            parseDocument(fileWith(R"("terrain": [{"name": "Bog", "colour": "575", "cost": 3}])"));
        VERIFY_OK(loaded);
        VERIFY_CONTAINS(loaded->warnings.join(' '), "board.terrain.cost");
        VERIFY_CONTAINS(documentBytes(loaded->document), "\"cost\": 3");
    }
};

HEXFOLIO_TEST(file_format, FileFormatTest)
#include "file_format_test.moc"
