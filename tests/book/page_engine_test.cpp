#include "model/engine/packing.h"
#include "model/rules/referee.h"
#include "model/search/page_match.h"
#include "model/storage/templates.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace hexfolio;
using namespace hexfolio::samples;

class PageEngineTest : public QObject {
    Q_OBJECT

private slots:
    /// tests/browser/playing_test.py holds the WebAssembly build to the same file.
    void seededGamesAreThoseOfThePage() {
        const QString path = HEXFOLIO_SOURCE_DIR "/tests/browser/seeded_games.json";
        QJsonObject games;
        for (const QString& id : templateIds()) {
            const Document document = fromTemplate(id);
            if (!hasRules(document))
                continue;
            const Setup& setup = document.setups.first();
            const CompiledGame compiled = *compileGame(document, setup);
            const engine::Position start = compiled.positionOf(setup, document);
            const std::string bytes = engine::packed(compiled.game, start);
            const auto [game, position] = engine::unpacked(bytes);
            QVERIFY(position == start);
            QCOMPARE(engine::packed(game, position), bytes);
            engine::PageMatch match(bytes);
            QJsonArray actions;
            for (int turn = 0; turn < 12; ++turn) {
                const int action = match.think(engine::Strength(turn % 3), quint64(turn) + 1);
                QCOMPARE(match.make(std::size_t(action)), action >= 0);
                actions << action;
            }
            games[id] = actions;
        }
        QVERIFY2(games == QJsonDocument::fromJson(programs::bytesOf(path)).object(),
                 QJsonDocument(games).toJson(QJsonDocument::Compact).constData());
    }
};

HEXFOLIO_TEST(page_engine, PageEngineTest)
#include "page_engine_test.moc"
