#include "model/base/field.h"
#include "model/base/files.h"
#include "model/base/limits.h"
#include "model/base/typed_text.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace hexfolio;

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void readsLengthsAsPeopleTypeThem() {
        const QList<std::pair<QString, double>> lengths{
            {"30", 30},           {"30mm", 30},          {" 3 CM ", 30},
            {"2,5 cm", 25},       {".5in", 12.7},        {"1.25in", 31.75},
            {"1 1/4\"", 31.75},   {"1-1/4 in.", 31.75},  {"1¼”", 31.75},
            {"1¼″", 31.75},       {"3/4 inch", 19.05},   {"90pt", 31.75},
            {"1,125 in", 28.575}, {"30\u00a0mm", 30},    {"３０ｍｍ", 30},
            {"−2 mm", -2},        {"30 millimetres", 30}};
        for (const auto& [typed, mm] : lengths) {
            const auto length = Length::parse(typed);
            VERIFY_OK(length);
            QVERIFY2(std::abs(length->mm() - mm) < 1e-9, qPrintable(typed));
        }
        QCOMPARE(Length::parse("2", Unit::Inch)->mm(), 50.8);
        QCOMPARE(Length::parse("2mm", Unit::Inch)->mm(), 2.0);
    }

    void saysWhyALengthIsRefused() {
        for (const char* typed : {"", "mm", "1/0", "1.2.3", "1e999", "nan", "3 cm 2 mm"}) {
            const auto length = Length::parse(typed);
            QVERIFY2(!length, typed);
            VERIFY_CONTAINS(length.error().message, "is not a length");
        }
        VERIFY_CONTAINS(Length::parse("30px").error().message, "“px” is not a unit");
        VERIFY_CONTAINS(Length::parse("1,200").error().message, "could mean 1200 or 1.200");
    }

    void readsBackTheLengthsThatItShows() {
        const QLocale usual;
        for (const QLocale& locale : {QLocale(QLocale::German), QLocale(QLocale::French), usual}) {
            QLocale::setDefault(locale);
            for (const Unit unit : {Unit::Millimetre, Unit::Centimetre, Unit::Inch, Unit::Point}) {
                for (const double mm : {0.0, 0.675, 34.641, 1234.567}) {
                    const auto length = Length::parse(Length::mm(mm).display(unit));
                    VERIFY_OK(length);
                    COMPARE_NEAR(length->mm(), mm, 0.013);
                }
            }
        }
    }

    void readsColoursAndMeasuresContrast() {
        QCOMPARE(Colour::parse(" #CAA57F")->name(), "#caa57f");
        QCOMPARE(Colour::parse("f80")->name(), "#ff8800");
        QVERIFY(!Colour::parse("none")->isVisible());
        QVERIFY(!Colour::parse("#12345") && !Colour::parse("#gggggg") && !Colour::parse(""));
        COMPARE_NEAR(black.contrastWith(white), 21, 1e-9);
        COMPARE_NEAR(Colour::rgb(0x767676).contrastWith(white), 4.54, 0.01);
    }

    void aRefusedValueLeavesItsFieldAlone() {
        int radius = 5;
        const Field field{"radius", {}, WholeField{&radius, 0, 20}};
        VERIFY_CONTAINS(assign(field, "21").error().message, "Use 0 to 20");
        for (const char* typed : {"2.5", "", "nan", "inf", "-1", "99999999999"})
            QVERIFY2(!assign(field, typed), typed);
        QCOMPARE(radius, 5);
        VERIFY_OK(assign(field, " 12 "));
        QCOMPARE(radius, 12);
    }

    void aShareTakesALengthOrAPercentage() {
        double percent = 0;
        const Field field{"gap", {}, ShareField{&percent, 0, 50, Length::mm(30)}};
        VERIFY_OK(assign(field, "3mm"));
        QCOMPARE(percent, 10.0);
        VERIFY_OK(assign(field, "12,5 %"));
        QCOMPARE(percent, 12.5);
        QVERIFY(!assign(field, "16mm"));
    }

    void aNumberMayCarryItsUnit() {
        int dots = 0;
        const Field resolution{"dpi", "Dots per inch", WholeField{&dots, 1, 5000, {"ppi"}}};
        for (const char* typed : {"1200dpi", "1200 DPI", "1200 ppi", "1,200 dpi", "1 200"}) {
            dots = 0;
            VERIFY_OK(assign(resolution, typed));
            QCOMPARE(dots, 1200);
        }
        for (const char* typed : {"300mm", "300%", "dpi", "1,20", "3 00"})
            QVERIFY2(!assign(resolution, typed), typed);
        double number = 0;
        for (const auto& [typed, suffix] : {std::pair("45%", "%"),
                                            {"45 percent", "%"},
                                            {"45deg", "°"},
                                            {"45 degrees", "°"},
                                            {"45°", "°"},
                                            {"45º", "°"}}) {
            number = 0;
            VERIFY_OK(assign({{}, {}, NumberField{&number, 0, 100, suffix}}, typed));
            QCOMPARE(number, 45.0);
        }
        QVERIFY(!assign({{}, {}, NumberField{&number, 0, 100, "%"}}, "45deg"));
    }

    void aChoiceMayBeSpelledTheAmericanWay() {
        const QStringList keys{"greyscale", "colour-blind", "centred", "top-centre", "1", "-1"};
        QCOMPARE(indexOfKey("Gray scale", keys), 0);
        QCOMPARE(indexOfKey("colorblind", keys), 1);
        QCOMPARE(indexOfKey("centered", keys), 2);
        QCOMPARE(indexOfKey("top_center", keys), 3);
        QCOMPARE(indexOfKey("−1", keys), 5);
        QCOMPARE(indexOfKey("gray", keys), -1);
        QCOMPARE(indexOfKey("", keys), -1);
    }

    void hintsAtInchesOnlyWhereTheyMakeMoreSense() {
        Length length;
        const Field side{{}, {}, LengthField{&length, Length::mm(50), Length::mm(5000)}};
        VERIFY_CONTAINS(assign(side, "8.5").error().message, "write 8.5in");
        QVERIFY(!assign(side, "8.5mm").error().message.contains("inches"));
        QVERIFY(!assign(side, "9000").error().message.contains("inches"));
        const Field bleed{{}, {}, LengthField{&length, {}, Length::mm(100)}};
        VERIFY_CONTAINS(doubtAboutUnit(bleed, "1/8"), "write 1/8in");
        for (const char* typed : {"0", "3", "0.125mm", "0.125in"})
            QCOMPARE(doubtAboutUnit(bleed, typed), "");
        QCOMPARE(doubtAboutUnit({{}, {}, LengthField{&length, {}, Length::mm(3)}}, "0.1"), "");
    }

    void tidiesText() {
        QCOMPARE(withTrueMinus("-3,-2 a-1"), "−3,−2 a-1");
        QCOMPARE(nearestSpelling("exprot", {"new", "export"}), "export");
        QCOMPARE(nearestSpelling("calculate", {"new", "export"}), "");
        QCOMPARE(unusedName("Keep", {"keep", "Keep 2"}), "Keep 3");
        QCOMPARE(decimalText(-0.00001, 3), "0");
        QCOMPARE(decimalText(-12.0504, 3), "-12.05");
        QCOMPARE(decimalText(-0.0704, 3) + decimalText(1200, 2) + decimalText(30, 0), "-0.07120030");
        QCOMPARE(decimalText(-1e300, 9), "-9000000000");
    }

    void aFailedWriteSparesTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("board.txt");
        VERIFY_OK(writeFile(path, QByteArray("old")));
        const Status failed = writeFile(path, [](QIODevice& file) {
            file.write("half");
            return Status(Diagnostic{"It went wrong."});
        });
        QVERIFY(!failed);
        VERIFY_CONTAINS(failed.error().text(), "board.txt: It went wrong.");
        QCOMPARE(programs::bytesOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"board.txt"});
    }

    void saysWhyAFileCannotBeUsed() {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(writeFile(folder.filePath("no/file"), QByteArray()).error().text(),
                        "folder does not");
        VERIFY_CONTAINS(writeFile(folder.path(), QByteArray()).error().text(), "not an ordinary file");
        VERIFY_CONTAINS(readFile(folder.path()).error().text(), "is a folder");
        VERIFY_CONTAINS(readFile(folder.filePath("gone")).error().text(), "gone: There is no such file");
        QFile huge(folder.filePath("huge"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(limits::fileBytes + 1));
        VERIFY_CONTAINS(readFile(huge.fileName()).error().text(), "limit of 256 MB");
    }
};

HEXFOLIO_TEST(base, BaseTest)
#include "base_test.moc"
