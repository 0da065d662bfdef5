#include "model/drawing/painting.h"
#include "model/exporting/preflight/preflight.h"
#include "model/exporting/press/separation.h"
#include "model/storage/templates.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/panels/print/job_preview.h"
#include "views/panels/print/preflight_list.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>

using namespace hexfolio;
using namespace hexfolio::samples;

namespace {

/// Makes a document and its options trip a rule, or fall just short of that.
using Case = std::function<void(Document&, ExportOptions&, bool trips)>;

ExportOptions optionsFor(const QString& kind) {
    ExportOptions options;
    options.kind = kind;
    options.format = kindOf(options).formats.first();
    if (installedProfiles().isEmpty())
        options.press.colours = PressSettings::Colours::Rgb;

    return options;
}

QList<Finding> findingsIn(const Document& document, const ExportOptions& options) {
    Progress progress;
    return preflight(document, options, layOut(document, options, progress), progress);
}

QString listed(const QList<Finding>& findings) {
    QStringList lines;
    for (const Finding& finding : findings)
        lines << finding.check + ": " + finding.message;
    return lines.join('\n');
}

void addPicture(Document& document, int pixels, QRgb colour, Picture picture) {
    QImage image(pixels, pixels, QImage::Format_RGB32);
    image.fill(colour);
    QByteArray png;
    QBuffer buffer(&png);
    image.save(&buffer, "PNG");
    picture.art = storeArt(document, {"logo.png", png});
    addEntry(document.pictures, picture);
}

Lettering title(const QString& text = "Title") {
    return {.text = text, .anchor = Lettering::Anchor::Above};
}

struct Row {
    const char* name;
    QString check;
    QString kind;
    Case arrange;
};

QList<Row> textRows() {
    return {
        {"small labels", "text-size", "artwork",
         [](Document& document, ExportOptions&, bool trips) {
             document.cellLabels = {true, trips ? 6.5 : 7.2};
         }},
        {"small letters on tokens", "text-size", "tokens",
         [](Document& document, ExportOptions& options, bool trips) {
             document.kinds.first().art.clear();
             document.kinds.first().letters = trips ? "CROWNED" : "C";
             options.own.of<TokenSettings>().size = Length::mm(14);
         }},
        {"faint title", "text-contrast", "artwork",
         [](Document& document, ExportOptions&, bool trips) {
             Lettering faint = title();
             faint.colour = Colour::rgb(trips ? 0xa0a0a0 : 0x707070);
             addEntry(document.letterings, faint);
         }},
        {"faint on one shade", "text-contrast", "tiles",
         [](Document& document, ExportOptions&, bool trips) {
             document.cellLabels.shown = true;
             document.theme.cellLabel = trips ? white : Colour();
         }},
        {"faint over a picture", "text-contrast", "artwork",
         [](Document& document, ExportOptions&, bool trips) {
             addPicture(document, 400, trips ? 0xff303030 : 0xfff0f0f0, {.widthPercent = 100});
             addEntry(document.letterings, {.text = "X", .colour = black});
         }},
        {"missing font", "font", "artwork",
         [](Document& document, ExportOptions&, bool trips) {
             Lettering odd = title();
             odd.family = trips ? "No Such Family" : "Lato";
             addEntry(document.letterings, odd);
         }},
        {"missing glyph", "glyph", "artwork",
         [](Document& document, ExportOptions&, bool trips) {
             document.board.notes[{1, 0}].text = trips ? QString("A") + QChar(0x0378) : "Aß";
         }},
    };
}

QList<Row> pressRows() {
    return {
        {"labels near the edge", "safe-zone", "press",
         [](Document& document, ExportOptions&, bool trips) {
             document.border.margin = Length::mm(trips ? 0 : 3.1);
         }},
        {"cells near a shaped edge", "safe-zone", "press",
         [](Document& document, ExportOptions&, bool trips) {
             document.edgeLabels.shown = false;
             document.border = {Border::Outline::Hexagon, Length::mm(trips ? 2.8 : 3.1)};
         }},
        {"title on a fold", "fold", "press",
         [](Document& document, ExportOptions& options, bool trips) {
             document.edgeLabels.shown = false;
             addEntry(document.letterings, title());
             (trips ? options.press.panelsAcross : options.press.panelsDown) = 2;
         }},
        {"piece on a fold", "fold", "press",
         [](Document& document, ExportOptions& options, bool trips) {
             document.edgeLabels.shown = false;
             options.contents.setup = document.setups.first().id;
             (trips ? options.press.panelsAcross : options.press.panelsDown) = 2;
         }},
        {"heavy ink", "ink", "press",
         [](Document& document, ExportOptions& options, bool trips) {
             options.press.inkLimitPercent = 280;
             document.theme = themePresets()[3].theme;
             document.theme.firstAxis = document.theme.secondAxis = black;
             document.board.painted.update(
                 {2, 0}, [=](Cell& cell) { cell.paint = Colour::rgb(trips ? 0x100018 : 0x605868); });
         }},
        {"larger than the shop makes", "product", "press",
         [](Document&, ExportOptions& options, bool trips) {
             options.press.largest = {true, Length::mm(trips ? 450 : 520), Length::mm(700)};
         }},
    };
}

QList<Row> otherRows() {
    return {
        {"thin grid", "line-width", "artwork",
         [](Document& document, ExportOptions&, bool trips) {
             document.theme.linePercent = trips ? 0.45 : 0.55;
         }},
        {"coarse picture", "resolution", "artwork",
         [](Document& document, ExportOptions&, bool trips) {
             addPicture(document, trips ? 340 : 355, 0xffc0c0c0, {.widthPercent = 100});
         }},
        {"art with a missing part", "art", "artwork",
         [](Document& document, ExportOptions&, bool trips) {
             const QByteArray svg =
                 "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><rect width='9' height='9'/>" +
                 QByteArray(trips ? "<image href='gone.png' width='9' height='9'/>" : "") + "</svg>";
             addEntry(document.pictures, {.art = storeArt(document, {"logo.svg", svg})});
         }},
        {"large piece", "piece-size", "artwork",
         [](Document& document, ExportOptions&, bool trips) {
             document.kinds.first().sizePercent = trips ? 105 : 100;
         }},
        {"large tokens", "piece-size", "tokens",
         [](Document&, ExportOptions& options, bool trips) {
             options.own.of<TokenSettings>().size = Length::mm(trips ? 31 : 30);
         }},
        {"players of one grey and shape", "greyscale", "artwork",
         [](Document& document, ExportOptions&, bool trips) {
             document.players[trips ? 2 : 0].cue = document.players[1].cue;
         }},
        {"pits that nearly touch", "laser", "laser",
         [](Document& document, ExportOptions&, bool trips) {
             document.cellStyle.form = CellStyle::Form::Pits;
             document.cellStyle.pitPercent = trips ? 97 : 94;
         }},
        {"a bed smaller than a cell", "layout", "laser",
         [](Document&, ExportOptions& options, bool trips) {
             options.cutter = {{}, true, Length::mm(trips ? 25 : 300), Length::mm(300)};
         }},
    };
}

} // namespace

class PreflightTest : public QObject {
    Q_OBJECT

    QList<Row> m_rows = textRows() + pressRows() + otherRows();

private slots:
    void eachCheckTripsOnlyPastItsLimit_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < m_rows.size(); ++index)
            QTest::newRow(m_rows[index].name) << index;
    }
    void eachCheckTripsOnlyPastItsLimit() {
        QFETCH(int, index);
        const Row& row = m_rows[index];
        if (row.check == "ink" && installedProfiles().isEmpty())
            SKIP_FOR_WANT_OF("a CMYK profile");
        for (const bool trips : {false, true}) {
            ExportOptions options = optionsFor(row.kind);
            const Document document = changed(fromTemplate("axial-217"),
                                              [&](Document& edited) { row.arrange(edited, options, trips); });
            const QList<Finding> findings = findingsIn(document, options);
            QVERIFY2(findings.isEmpty() != trips, qPrintable(listed(findings)));
            for (const Finding& finding : findings) {
                QVERIFY2(finding.check == row.check, qPrintable(listed(findings)));
                QVERIFY(finding.spot || row.check == "layout");
            }
        }
    }

    void everyTemplatePassesWithItsDefaults() {
        for (const QString& id : templateIds()) {
            const Document document = fromTemplate(id);
            for (const char* kind : {"artwork", "tiles", "press", "laser", "tokens"}) {
                if (kind == QString("tokens") && document.setups.isEmpty())
                    continue;
                const QList<Finding> findings = findingsIn(document, optionsFor(kind));
                QVERIFY2(findings.isEmpty(), qPrintable(id + " as " + kind + ": " + listed(findings)));
            }
        }
    }

    void aScaledPictureIsCheckedAtItsOwnSize() {
        ExportOptions options = optionsFor("artwork");
        options.figures.width = Length::mm(30);
        VERIFY_CONTAINS(listed(findingsIn(fromTemplate("axial-217"), options)), "text-size");
    }

    void whatCoversALabelDoesNotMakeItFaint() {
        // A white callout lies over a white coordinate in this handout.
        const QList<Finding> findings = findingsIn(fromTemplate("arcomage"), optionsFor("handout"));
        QVERIFY2(!listed(findings).contains("text-contrast"), qPrintable(listed(findings)));
    }

    void aFindingIsFoundOnItsSheet() {
        const Document document = changed(fromTemplate("axial-217"), [](Document& edited) {
            edited.board.notes[{5, 2}].text = "FarTooManyLettersForAnyOneCellToHold";
        });
        ExportOptions panels = optionsFor("laser");
        panels.cutter = {{}, true, Length::mm(300), Length::mm(200)};
        panels.own.of<LaserSettings>().shades = LaserSettings::Shades::None;
        for (const ExportOptions& options : {optionsFor("tiles"), panels}) {
            Progress progress;
            const auto job = layOut(document, options, progress);
            const Finding finding = preflight(document, options, job, progress).value(0);
            QCOMPARE(finding.cell, qr(5, 2));
            QVERIFY(finding.spot->sheet > 1);
            const Sheet& sheet = job->sheets[finding.spot->sheet];
            QVERIFY(sheet.mediaBox.contains(finding.spot->box));
            QImage shown(100, 100, QImage::Format_RGB32);
            shown.fill(Qt::white);
            QPainter painter(&shown);
            painter.scale(100 / finding.spot->box.width(), 100 / finding.spot->box.height());
            painter.translate(-finding.spot->box.topLeft());
            paintDrawing(painter, sheet.draw(finding.spot->box, 0, progress));
            painter.end();
            // Letters, and not one flat colour.
            int changes = 0;
            for (int i = 1; i < 100; ++i)
                changes += int(shown.pixel(i, 60) != shown.pixel(i - 1, 60)) +
                           int(shown.pixel(60, i) != shown.pixel(60, i - 1));
            QVERIFY(changes > 20);
        }
    }

    void theWorkspaceListIsLiveAndShowsWhere() {
        WindowDriver studio("wargame");
        studio.run("workspace-print");
        studio.click(studio.widget("kind-artwork"));
        const auto summary = [&studio] {
            const auto* list = static_cast<PreflightList*>(studio.widget("preflight"));
            return QTest::qWaitFor([list] { return list->isSettled(); }, 60'000)
                       ? studio.textOf("preflightSummary")
                       : QString();
        };
        QCOMPARE(summary(), "No problems found");
        QVERIFY(studio.session().model.edit("Write", [](Document& document) {
            document.board.notes[{20, 15}].text = "FarTooManyLettersForAnyOneCellToHold";
        }));
        QCOMPARE(summary(), "1 error");
        VERIFY_CONTAINS(studio.widget("flaw")->accessibleName(), "FarTooMany");

        auto* preview = static_cast<JobPreview*>(studio.widget("preview"));
        // The board has no red of its own, so any is the ring.
        const auto isRinged = [&] {
            const QPointF cell = preview->viewPointOn(0, studio.board().layout().centreOf({20, 15}));
            const QImage around =
                preview->viewport()->grab(QRect(cell.toPoint() - QPoint(30, 30), QSize(60, 60))).toImage();
            for (int i = 0; i < around.width() * around.height(); ++i) {
                const QRgb pixel = around.pixel(i % around.width(), i / around.width());
                if (qRed(pixel) > 2 * qGreen(pixel) + 60)
                    return true;
            }
            return false;
        };
        QTRY_VERIFY_WITH_TIMEOUT(preview->isDrawn(), 60'000);
        QVERIFY(!isRinged());
        studio.click(studio.widget("flaw"));
        QTRY_VERIFY(isRinged());

        studio.history().undo();
        QCOMPARE(summary(), "No problems found");
        QVERIFY(!studio.shows("flaw"));
    }

    void theCommandFailsOnlyOnAnError() {
        const auto check = [](const QStringList& more) {
            return programs::runProgram(HEXFOLIO_PROGRAM, QStringList{"check", "template:wargame"} + more);
        };
        const auto findings = [](const programs::Outcome& outcome) {
            return QJsonDocument::fromJson(outcome.out.toUtf8()).object().value("findings");
        };
        const programs::Outcome clean = check({"--json"});
        QCOMPARE(clean.exitCode, 0);
        QCOMPARE(findings(clean), QJsonValue(QJsonArray()));
        const programs::Outcome small = check({"--cell", "12mm", "--json"});
        QCOMPARE(small.exitCode, 0);
        const QJsonObject finding = findings(small).toArray().at(0).toObject();
        QCOMPARE(finding["level"].toString(), "warning");
        QCOMPARE(finding["cell"].toString().size(), 4);
        VERIFY_CONTAINS(finding["message"].toString(), "5.1 pt");
        const programs::Outcome large = check({"--preset", "gamecrafter-quad-fold"});
        QCOMPARE(large.exitCode, 1);
        VERIFY_CONTAINS(large.out, "Error: The board does not fit");
        QCOMPARE(check({"--as", "poster"}).exitCode, 2);
    }
};

HEXFOLIO_TEST(preflight, PreflightTest)
#include "model/exporting/tokens/token_settings.h"
#include "preflight_test.moc"
