#include "model/exporting/paged_printing.h"
#include "model/exporting/paper.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QPageSize>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace hexfolio;
using namespace hexfolio::programs;

class PaperTest : public QObject {
    Q_OBJECT

    Outcome run(const QString& line) const {
        return runStudio("export template:hex " + line, m_folder.path());
    }

    QTemporaryDir m_folder;

private slots:
    void everyNameHasTheSizeThatQtKnows() {
        using enum QPageSize::PageSizeId;
        const QList<std::pair<QString, QPageSize::PageSizeId>> known{{"A0", A0},
                                                                     {"a1", A1},
                                                                     {"DIN A2", A2},
                                                                     {"A3", A3},
                                                                     {"A4", A4},
                                                                     {"iso-a5", A5},
                                                                     {"A6", A6},
                                                                     {"A10", A10},
                                                                     {"B0", B0},
                                                                     {"B4", B4},
                                                                     {"B5", B5},
                                                                     {"C4", EnvelopeC4},
                                                                     {"C5", C5E},
                                                                     {"US Letter", Letter},
                                                                     {"legal", Legal},
                                                                     {"Ledger", Tabloid},
                                                                     {"ANSI A", Letter},
                                                                     {"ansi_c", AnsiC},
                                                                     {"ANSI-E", AnsiE},
                                                                     {"Arch D", ArchD},
                                                                     {"Half Letter", Statement},
                                                                     {"Executive", ExecutiveStandard}};
        for (const auto& [name, id] : known) {
            const QSizeF gap = paperNamed(name).value_or(Paper{"custom", {}, {}}).sheetSize() -
                               QPageSize::size(id, QPageSize::Millimeter);
            QVERIFY2(std::abs(gap.width()) + std::abs(gap.height()) < 1, qPrintable(name));
        }
        QCOMPARE(paperNamed("sra3").value().sheetSize(), QSizeF(320, 450));
        QVERIFY(!paperNamed("A11") && !paperNamed("custom") && !paperNamed(""));
        QCOMPARE(paperOfSize({297, 209.9}).size, "a4");
    }

    void aNameServesForPapersAndBeds() {
        QCOMPARE(run("--as tiles --paper A2 --turn upright -o a2.pdf").errors, "");
        VERIFY_CONTAINS(runProgram("pdfinfo", {m_folder.filePath("a2.pdf")}).out, "1190.55 x 1683.78");
        QCOMPARE(run("--as laser --bed \"arch d\" -o bed.svg").errors, "");
        VERIFY_CONTAINS(bytesOf(m_folder.filePath("bed.svg")).left(400),
                        R"(width="609.6mm" height="914.4mm")");
    }

    void aSizeThatMeansInchesGetsAHint() {
        VERIFY_CONTAINS(run("--as tiles --paper 8.5x11 -o no.pdf").errors, "write 8.5x11in");
        VERIFY_CONTAINS(run("--as laser --bed 24x12 -o no.svg").errors, "write 24x12in");
        VERIFY_CONTAINS(run("--as laser --bed 24x20 -o no.svg").errors, "write 24x20in");
        VERIFY_CONTAINS(run("--as press --colours rgb --product 18x18 -o small.pdf").errors, "write 18x18in");
        QCOMPARE(run("--as tiles --paper 210x297 -o plain.pdf").errors, "");
    }

    void vassalGetsItsSidewaysFigures() {
        const QString said = run("--preset vassal -o pointy.png").out;
        const auto centre =
            QRegularExpression(
                R"(centre: x ([\d.,]+), y ([\d.,]+) px\s+Cell spacing: x ([\d.,]+), y ([\d.,]+) px)")
                .match(said);
        VERIFY_CONTAINS(
            said, QString("Sideways: X offset %1, Y offset %2, Hex Height %3, Hex Width %4")
                      .arg(centre.captured(2), centre.captured(1), centre.captured(3), centre.captured(4)));
        QVERIFY(!runStudio("export template:axial-217 --preset vassal -o flat.png", m_folder.path())
                     .out.contains("X offset"));
    }

    void pagesAreSentAsTheDialogAsks() {
        const auto sent = [](const PageChoice& choice) {
            QString names;
            for (const Sheet& sheet : chosenSheets({{"1"}, {"2"}, {"3"}, {"4"}}, choice))
                names += sheet.name;
            return names;
        };
        QCOMPARE(sent({}), "1234");
        QCOMPARE(sent({.ranges = QPageRanges::fromString("1,3-4"), .isReversed = true, .copies = 2}),
                 "431431");
        QCOMPARE(
            sent({.parity = PageChoice::Parity::Odd, .isReversed = true, .copies = 2, .isCollated = false}),
            "3311");
        QCOMPARE(sent({.ranges = QPageRanges::fromString("7")}), "");
    }
};

HEXFOLIO_TEST(paper, PaperTest)
#include "paper_test.moc"
