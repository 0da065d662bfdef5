#include "model/base/files.h"
#include "tests/support/cut_file.h"
#include "tests/support/printout.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>
#include <QProcess>
#include <QXmlStreamReader>

// Each line of answers.jsonl is a command line and what version 1.0.0 answered to it. To add one, write a
// line that has only "run", and run this suite with HEXFOLIO_RECORD_FROM set to that version's program.

using namespace hexfolio;
using namespace hexfolio::programs;

namespace {

const QString releasedFolder = HEXFOLIO_SOURCE_DIR "/tests/fixtures/released";
const QString releasedAnswers = releasedFolder + "/answers.jsonl";

QList<QJsonObject> recordedAnswers() {
    QList<QJsonObject> answers;
    for (const QByteArray& line : bytesOf(releasedAnswers).trimmed().split('\n'))
        answers << QJsonDocument::fromJson(line).object();
    return answers;
}

QString oneLineOf(const QJsonValue& value) {
    return QString(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
}

QString shortDigestOf(const QString& text) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(12);
}

void addKeysIn(const QJsonValue& value, QStringList& keys) {
    const QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (!keys.contains(entry.key()))
            keys << entry.key();
        addKeysIn(entry.value(), keys);
    }
    for (const QJsonValue entry : value.toArray())
        addKeysIn(entry, keys);
}

/// Only the given keys are spelt out, so that a later version may add others.
QString spelt(const QJsonValue& value, const QStringList& keys) {
    if (value.isDouble())
        return QString::number(qRound64(value.toDouble() * 1000));
    if (!value.isObject() && !value.isArray())
        return oneLineOf(value);
    QStringList parts;
    for (const QJsonValue entry : value.toArray())
        parts << spelt(entry, keys);
    for (const QString& key : value.isObject() ? keys : QStringList()) {
        if (!value[key].isUndefined())
            parts << key + ':' + spelt(value[key], keys);
    }
    return '(' + parts.join(',') + ')';
}

QJsonObject summaryOfList(const QJsonValue& list, const QStringList& keys) {
    return {{"count", list.toArray().size()},
            {"keys", keys.join(' ')},
            {"digest", shortDigestOf(spelt(list, keys))}};
}

/// A long list is kept as a digest. A template may gain setups, so each of those is kept by itself.
QJsonValue shortened(const QJsonValue& value, const QString& key = {}) {
    if (value.isObject()) {
        QJsonObject object = value.toObject();
        for (auto entry = object.begin(); entry != object.end(); ++entry)
            entry.value() = shortened(entry.value(), entry.key());
        return object;
    }
    if (!value.isArray() || key == "looks" || oneLineOf(value).size() < 160)
        return value;
    if (key == "setups" || key == "files") {
        QJsonArray entries;
        for (const QJsonValue entry : value.toArray())
            entries << shortened(entry);
        return entries;
    }
    QStringList keys;
    addKeysIn(value, keys);
    return summaryOfList(value, keys);
}

/// A picture is measured by the mean colours of a few squares, which antialiasing hardly moves.
QString meanColoursOf(const QImage& picture) {
    QImage onWhite(picture.size(), QImage::Format_RGB32);
    onWhite.fill(Qt::white);
    QPainter(&onWhite).drawImage(0, 0, picture);
    const QImage means = onWhite.scaled(4, 4, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QString colours;
    for (int index = 0; index < 16; ++index)
        colours += means.pixelColor(index % 4, index / 4).name().mid(1);
    return colours;
}

bool looksAlike(const QString& one, const QString& other) {
    const QByteArray mine = QByteArray::fromHex(one.toLatin1());
    const QByteArray theirs = QByteArray::fromHex(other.toLatin1());
    return std::equal(mine.begin(), mine.end(), theirs.begin(), theirs.end(),
                      [](char left, char right) { return std::abs(quint8(left) - quint8(right)) <= 3; });
}

QJsonObject measuredPdf(const QString& path) {
    QJsonObject measures;
    for (const QString& line : runProgram("pdfinfo", {"-box", path}).out.split('\n')) {
        if (const QString name = line.section(':', 0, 0); name == "Pages" || name.endsWith("Box"))
            measures[name] = line.section(':', 1).simplified();
    }
    QString letters = runProgram("pdftotext", {"-enc", "UTF-8", "-raw", path, "-"}).out.simplified();
    // Readers differ in the order and the spacing that they find.
    letters.remove(' ');
    std::sort(letters.begin(), letters.end());
    measures["letters"] = shortDigestOf(letters);
    QJsonArray looks;
    for (const QImage& page : pagesOf(path, 30, {"-l", "2"}))
        looks << meanColoursOf(page);
    measures["looks"] = looks;
    return measures;
}

QJsonObject measuredCut(const QString& path) {
    const CutFile file = CutFile::read({path}).first();
    QJsonObject measures;
    for (const char* layer : {"CUT", "SCORE", "ENGRAVE"})
        measures[QString(layer) + "_length"] = qRound(file.lengthOf(layer) * 10) / 10.0;
    measures["cuts"] = file.in("CUT").size();
    return measures;
}

QJsonObject measuredXml(const QString& path) {
    QXmlStreamReader xml(bytesOf(path));
    xml.readNextStartElement();
    QJsonObject measures;
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        measures[attribute.name().toString()] = attribute.value().toString();
    QStringList layers;
    for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
        if (xml.name() == u"g" || xml.name() == u"layer")
            layers << xml.attributes().value(xml.name() == u"g" ? "id" : "name").toString();
    }
    measures["layers"] = layers.join(' ');
    return measures;
}

QJsonValue jsonOrText(const QString& text) {
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    return json.isObject() ? QJsonValue(json.object()) : text;
}

QJsonObject measured(const QString& path, const QString& program, bool isForLaser) {
    const QString format = QFileInfo(path).suffix();
    if (format == "pdf")
        return measuredPdf(path);
    if (format == "dxf" || isForLaser)
        return measuredCut(path);
    if (format == "png") {
        const QImage picture(path);
        return {{"width", picture.width()},
                {"height", picture.height()},
                {"looks", QJsonArray{meanColoursOf(picture)}}};
    }
    QJsonObject measures = format == "svg" || format == "tmx" ? measuredXml(path) : QJsonObject();
    if (format == "svg") {
        runProgram("rsvg-convert", {"-w", "320", "-o", path + ".png", path});
        measures["looks"] = QJsonArray{meanColoursOf(QImage(path + ".png"))};
    } else if (format == "hexfolio" || format == "tmx") {
        measures["info"] = jsonOrText(runProgram(program, {"info", path, "--json"}).out);
    } else {
        measures["content"] = jsonOrText(bytesOf(path));
    }
    return measures;
}

/// In the command line, "./" leads to the folder of the answers.
QJsonObject answerOf(const QString& program, const QString& line) {
    static const QRegularExpression fixture(R"(^\./)");
    const QTemporaryDir folder;
    const Outcome outcome = runProgram(
        program, QProcess::splitCommand(line).replaceInStrings(fixture, releasedFolder + '/'), folder.path());
    QJsonObject answer{{"run", line}, {"exit", outcome.exitCode}};
    QJsonArray files;
    for (const QString& name : QDir(folder.path()).entryList(QDir::Files, QDir::Name)) {
        QJsonObject file = measured(folder.filePath(name), program, line.contains("--as laser"));
        file["name"] = name;
        files << file;
    }
    if (files.isEmpty())
        answer["out"] = jsonOrText(outcome.out);
    else
        answer["files"] = files;
    return answer;
}

QStringList differences(const QJsonValue& then, const QJsonValue& now, const QString& place) {
    QStringList found;
    if (then["digest"].isString() && now.isArray())
        return differences(then, summaryOfList(now, then["keys"].toString().split(' ')), place);
    if (then.isObject() && now.isObject()) {
        for (const QString& key : then.toObject().keys())
            found << differences(then[key], now[key], place + '.' + key);
        return found;
    }
    const qsizetype gained = now.toArray().size() - then.toArray().size();
    if (then.isArray() && now.isArray() && (gained == 0 || (gained > 0 && place.endsWith(".setups")))) {
        for (qsizetype index = 0; index < then.toArray().size(); ++index)
            found << differences(then[index], now[index], QString("%1[%2]").arg(place).arg(index));
        return found;
    }
    // An arc is a little longer or shorter than the straight lines that once stood for it.
    const double slack = place.endsWith("_length") ? then.toDouble() / 1000 : 0.001;
    const bool isSame = place.contains(".looks[") ? looksAlike(then.toString(), now.toString())
                        : then.isDouble() && now.isDouble()
                            ? std::abs(then.toDouble() - now.toDouble()) <= slack
                            : then == now;
    if (!isSame)
        found << QString("%1 was %2 and is %3").arg(place, oneLineOf(then), oneLineOf(now).left(600));
    return found;
}

} // namespace

class ReleasedTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (const QString reader = Printout::missingReader(); !reader.isEmpty())
            SKIP_FOR_WANT_OF(reader);
        if (!CutFile::canReadDxf())
            SKIP_FOR_WANT_OF("ezdxf");
        const QString program = qEnvironmentVariable("HEXFOLIO_RECORD_FROM");
        if (program.isEmpty())
            return;
        QString lines;
        for (const QJsonObject& answer : recordedAnswers()) {
            const bool isNew = !answer.contains("exit");
            lines +=
                oneLineOf(isNew ? shortened(answerOf(program, answer["run"].toString())) : answer) + '\n';
        }
        VERIFY_OK(writeFile(releasedAnswers, lines.toUtf8()));
    }

    void answersAsReleased_data() {
        QTest::addColumn<QJsonObject>("then");
        for (const QJsonObject& answer : recordedAnswers())
            QTest::newRow(qPrintable(answer["run"].toString())) << answer;
    }
    void answersAsReleased() {
        QFETCH(QJsonObject, then);
        QVERIFY2(then.contains("exit"), "This answer has not been recorded.");
        const QStringList found = differences(then, answerOf(HEXFOLIO_PROGRAM, then["run"].toString()), {});
        QVERIFY2(found.isEmpty(), qPrintable(found.join('\n')));
    }

    void onlyAdditionsPassForTheSameAnswer() {
        const auto listOf = [](const QString& last) {
            return jsonOrText(R"({"cells": [)" + QString(R"({"q": 1, "r": 2},)").repeated(20) + last + "]}");
        };
        const QJsonValue then = shortened(listOf(R"({"q": 3, "r": 4})"));
        QVERIFY(then["cells"]["digest"].isString());
        QCOMPARE(differences(then, listOf(R"({"q": 3, "r": 4, "s": -7})"), {}), QStringList());
        for (const char* changed : {R"({"q": 3, "r": 5})", R"({"q": 3})", R"({"q": 3, "r": 4}, {})"})
            QVERIFY2(!differences(then, listOf(changed), {}).isEmpty(), changed);
        QVERIFY(looksAlike("102030", "122030") && !looksAlike("102030", "102038"));
    }
};

HEXFOLIO_TEST(released, ReleasedTest)
#include "released_test.moc"
