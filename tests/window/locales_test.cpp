#include "model/base/local_numbers.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QTextLayout>

using namespace hexfolio;

class LocalesTest : public QObject {
    Q_OBJECT

    QLocale m_usual;

private slots:
    void cleanup() { QLocale::setDefault(m_usual); }

    void everyLocaleReadsWhatItWrites() {
        for (const QLocale& locale :
             QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
            QLocale::setDefault(locale);
            for (const auto& [value, unit] :
                 {std::pair(-1234.56, Unit::Millimetre), std::pair(1.125, Unit::Inch)}) {
                Length length;
                const QString shown = Length::of(value, unit).display(unit);
                const Status read =
                    assignLocal({{}, {}, LengthField{&length, Length::mm(-2000), Length::mm(2000)}}, shown);
                QVERIFY2(read && length == Length::of(value, unit), qPrintable(locale.name() + ": " + shown));
            }
            double number = 0;
            int whole = 0;
            VERIFY_OK(assignLocal({{}, {}, NumberField{&number, -99, 99, "%"}},
                                  localNumber(-12.125, 3) + locale.percent()));
            VERIFY_OK(assignLocal({{}, {}, WholeField{&whole, 0, 99'999}}, locale.toString(12'000)));
            QVERIFY2(number == -12.125 && whole == 12'000, qPrintable(locale.name()));
        }
    }

    void typedLengths_data() {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<double>("mm");
        QTest::addColumn<QString>("problem");
        QTest::newRow("a point before three digits") << "de_DE" << "1.200" << 0.0 << "could mean 1200 or 1,2";
        QTest::newRow("a comma before three digits") << "en_GB" << "1,200" << 0.0 << "could mean 1200 or 1.2";
        QTest::newRow("the German decimal mark") << "de_DE" << "1,200" << 1.2 << "";
        QTest::newRow("both marks") << "de_DE" << "1.200,5 mm" << 1200.5 << "";
        QTest::newRow("a point that parts no thousands") << "de_DE" << "2.5" << 2.5 << "";
        QTest::newRow("a leading zero") << "de_DE" << "0.125" << 0.125 << "";
        QTest::newRow("inches") << "de_DE" << "1.125in" << 28.575 << "";
        QTest::newRow("a fraction") << "fr_FR" << "1 1/4\"" << 31.75 << "";
        QTest::newRow("no whole part") << "en_GB" << ".5" << 0.5 << "";
        QTest::newRow("Arabic digits") << "ar_EG" << "٢٥٫٥" << 25.5 << "";
        QTest::newRow("Arabic digits and a point") << "ar_EG" << "٢٥.٥" << 25.5 << "";
        QTest::newRow("an Arabic fraction") << "ar_EG" << "١ ١/٤ in" << 31.75 << "";
        QTest::newRow("ASCII under Arabic") << "ar_EG" << "25.5" << 25.5 << "";
    }

    void typedLengths() {
        QFETCH(QString, locale);
        QFETCH(QString, typed);
        QFETCH(double, mm);
        QFETCH(QString, problem);
        QLocale::setDefault(QLocale(locale));
        Length length;
        const Status read = assignLocal({{}, {}, LengthField{&length, {}, Length::mm(2000)}}, typed);
        QCOMPARE(bool(read), problem.isEmpty());
        VERIFY_CONTAINS(read ? QString() : read.error().message, problem);
        COMPARE_NEAR(length.mm(), mm, 1e-9);
    }

    void aScriptMeansTheSameEverywhereButIsWarned() {
        Length length;
        const Field field{{}, {}, LengthField{&length, Length::mm(1), Length::mm(2000)}};
        QCOMPARE(doubtAboutUnit(field, "1.200"), QString());
        QLocale::setDefault(QLocale("de_DE"));
        VERIFY_OK(assign(field, "1.200"));
        QCOMPARE(length.mm(), 1.2);
        VERIFY_CONTAINS(doubtAboutUnit(field, "1.200"), "read as a decimal point");
    }

    void theArrowsChangeTheBoardUnderArabic() {
        QLocale::setDefault(QLocale("ar_EG"));
        WindowDriver studio("axial-217");
        studio.click(studio.widget("cell"));
        studio.key(Qt::Key_Up);
        QCOMPARE(studio.board().cellSize, Length::mm(31));
        QCOMPARE(studio.textOf("cell"), "٣١ mm");
        studio.click(studio.widget("radius"));
        studio.key(Qt::Key_Down);
        QCOMPARE(studio.board().cells().size(), 169);
        QCOMPARE(studio.textOf("radius"), "٧");
    }

    void theWidthStandsOnTheLeftUnderArabic() {
        QLocale::setDefault(QLocale("ar_EG"));
        const QString size = displaySize(Length::mm(111), Length::mm(222), Unit::Millimetre);
        QTextLayout layout(size);
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        QVERIFY(line.cursorToX(int(size.indexOf(u'١')) + 1) < line.cursorToX(int(size.indexOf(u'٢')) + 1));
    }

    void aDoubtfulLengthIsRefusedBesideItsField() {
        QLocale::setDefault(QLocale("de_DE"));
        WindowDriver studio("axial-217");
        studio.enter("cell", "1.200");
        VERIFY_CONTAINS(studio.textOf("cell-problem"), "could mean 1200 or 1,2");
        QCOMPARE(studio.board().cellSize, Length::mm(30));
    }
};

HEXFOLIO_TEST(locales, LocalesTest)
#include "locales_test.moc"
