#include "model/storage/document_file.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/window/rules/rules_driver.h"

#include <QListWidget>
#include <QTemporaryDir>
#include <QTextBrowser>

using namespace hexfolio;
using namespace hexfolio::programs;

namespace {

constexpr int journeyPatienceMs = 600'000;

/// Each step is counted as the clicks, keys and typed entries that a person would need for it.
class Journey : public RulesDriver {
public:
    int count() const { return actions() + m_count; }

    void press(const QString& button) {
        ++m_count;
        clickButton(button);
    }
    void pressWidget(const QString& path) {
        ++m_count;
        click(widget(path));
    }
    void pickTemplate(const QString& name) {
        ++m_count;
        auto* templates = static_cast<QListWidget*>(widget("templates"));
        templates->setCurrentItem(templates->findItems(name, Qt::MatchExactly).value(0));
    }
    void tap(Hex cell) {
        ++m_count;
        clickCell(cell);
    }
    void command(const QString& id) {
        m_count += 2;
        run(id);
    }
    void fill(const QString& path, const QString& text) {
        m_count += 2;
        enter(path, text);
    }
    void write(const QString& path, const QString& text) {
        m_count += 2;
        typeInto(path, text);
    }
    void pick(const QString& button, const QString& entry) {
        m_count += 2;
        chooseFromMenu(button, entry);
    }
    /// The whole report would take a minute, so this stops it after some dozens of games at easy.
    void measureBalance() {
        command("balance");
        QTRY_VERIFY_WITH_TIMEOUT(widget("charts")->accessibleDescription().contains(
                                     QRegularExpression("Easy · ([6-9]\\d|\\d{3}|\\d,\\d{3})")),
                                 journeyPatienceMs);
        press("Stop");
    }
    void exportTo(const QString& kind, const QString& button, const QString& path) {
        pressWidget("kind-" + kind);
        preview();
        m_count += 2;
        expectFileDialog(path);
        press(button);
    }

private:
    int m_count = 0;
};

} // namespace

/// resources/docs/tutorial.md takes these same steps.
class JourneyTest : public QObject {
    Q_OBJECT

private slots:
    void anIdeaBecomesAPublishedGame() {
        const QTemporaryDir folder;
        Document saved;
        {
            Journey studio;
            studio.window().showGallery();
            studio.pickTemplate("Blank board");
            studio.write("radius", "8");
            studio.press("Create");
            QTRY_COMPARE(studio.board().cells().size(), 217);

            studio.press("Setups");
            studio.press("Add a setup");
            studio.pick("Add piece", "King");
            QTRY_COMPARE(studio.document().kinds.size(), 1);
            studio.tap({0, 8});
            studio.pick("Add piece", "Knight");
            QTRY_COMPARE(studio.document().kinds.size(), 2);
            studio.tap({1, 7});
            studio.tap({-1, 8});
            QCOMPARE(studio.document().setups[0].pieces.size(), 6);

            studio.press("Rules");
            studio.add("reach");
            studio.chooseWord("pieces", "King");
            studio.add("vital");
            studio.chooseWord("pieces", "King");
            QCOMPARE(studio.sentences().mid(2), QStringList({"When your King reaches the centre, you win.",
                                                             "When your King is captured, you lose."}));
            studio.command("play-computer");
            studio.tap({0, 8});
            studio.tap({0, 7});
            QTRY_VERIFY_WITH_TIMEOUT(studio.button("Take back")->isEnabled() &&
                                         studio.textOf("standing").startsWith("White to play"),
                                     journeyPatienceMs);
            studio.photograph("tutorial");
            studio.press("Keep as a diagram");

            studio.measureBalance();
            VERIFY_CONTAINS(studio.textOf("balance/summary"), "The game favours White");
            studio.press("Rules");
            studio.pressWidget(studio.card("reaches"));
            studio.chooseWord("timing", "is still on");
            studio.measureBalance();
            const QString charts = studio.widget("charts")->accessibleDescription();
            const auto edges = QRegularExpression(R"(edge went from \+(\d+) to .(\d+) points)").match(charts);
            QVERIFY2(edges.captured(1).toInt() >= 30 && edges.captured(2).toInt() <= 15, qPrintable(charts));
            studio.photograph("mended");

            studio.press("Diagrams");
            studio.command("last-frame");
            studio.fill("caption", "Both kings set out.");

            studio.press("Board");
            studio.press("Style");
            studio.pressWidget("cells-woods");
            studio.press("Frame");
            studio.pressWidget("frame-walnut");
            studio.press("Book");
            studio.fill("title", "Throne");
            studio.write("description", "A race of kings.");
            studio.fill("edition", "First test");

            studio.press("Print");
            studio.exportTo("kit", "Export PDF…", folder.filePath("kit.pdf"));
            const QString kit = runProgram("pdftotext", {folder.filePath("kit.pdf"), "-"}).out.simplified();
            for (const char* words : {"Throne · First test", "A race of kings.", "when your King is still on",
                                      "Both kings set out."})
                VERIFY_CONTAINS(kit, words);
            if (QFile::exists(":/web/engine.wasm")) {
                studio.exportTo("game", "Export Web page…", folder.filePath("throne.html"));
                QVERIFY(bytesOf(folder.filePath("throne.html")).contains("<title>Throne</title>"));
            }
            studio.expectFileDialog(folder.filePath("throne.hexfolio"));
            studio.command("save");
            QVERIFY2(studio.count() <= 120, qPrintable(QString::number(studio.count())));
            saved = studio.document();
        }
        WindowDriver later;
        QVERIFY(later.window().files().open(folder.filePath("throne.hexfolio")));
        QCOMPARE(documentBytes(later.document()), documentBytes(saved));
    }

    void theGalleryOffersPlayWhereThereAreRulesAndTheTutorial() {
        WindowDriver studio;
        studio.run("new");
        auto* templates = static_cast<QListWidget*>(studio.widget("templates"));
        const QAbstractButton* play = studio.button("Play");
        templates->setCurrentRow(1);
        QVERIFY(!play->isVisible());
        templates->setCurrentRow(4);
        studio.clickButton("Play");
        QTRY_COMPARE(studio.workspaceId(), "rules");
        QCOMPARE(studio.document().title, "Hex");
        QVERIFY(studio.textOf("toolOptions/seat-2") != studio.textOf("toolOptions/seat-1"));

        studio.run("new");
        studio.clickButton("New here? Read the tutorial");
        QTRY_VERIFY(studio.window().findChild<QTextBrowser*>());
        VERIFY_CONTAINS(studio.window().findChild<QTextBrowser*>()->toPlainText(), "Throne");
    }
};

HEXFOLIO_TEST(journey, JourneyTest)
#include "journey_test.moc"
