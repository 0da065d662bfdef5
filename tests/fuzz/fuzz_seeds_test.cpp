#include "tests/fuzz/targets.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace hexfolio::fuzz;

class FuzzSeedsTest : public QObject {
    Q_OBJECT

private slots:
    void seedsAreAcceptedAndTheirMutantsSurvived_data() {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const Target& target : targets())
            QTest::newRow(qPrintable(target.name)) << index++;
    }

    void seedsAreAcceptedAndTheirMutantsSurvived() {
        QFETCH(int, index);
        const Target target = targets().at(index);
        QVERIFY(!target.seeds.isEmpty());
        QRandomGenerator random(7);
        for (const QByteArray& seed : target.seeds) {
            QVERIFY2(target.run(seed), seed.left(200).constData());
            for (int round = 0; round < 8; ++round) {
                QByteArray mutant = seed;
                const int at = random.bounded(int(seed.size()));
                mutant.replace(at, round % 4 == 0 ? seed.size() : 1,
                               seed.mid(random.bounded(int(seed.size())), round % 3));
                target.run(mutant);
            }
        }
    }
};

HEXFOLIO_TEST(fuzz_seeds, FuzzSeedsTest)
#include "fuzz_seeds_test.moc"
