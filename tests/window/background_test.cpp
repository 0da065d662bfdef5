#include "app/cli/command.h"
#include "model/document/edits/clipping.h"
#include "model/editing/latest_task.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/widgets/background_task.h"
#include "views/widgets/busy_sign.h"

#include <QMessageBox>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QSemaphore>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

using namespace hexfolio;

namespace {

/// Holds work up, as a library that cannot be stopped would, until the test is over.
class Gate {
public:
    Gate() = default;
    ~Gate() { m_state->open.release(8); }
    Q_DISABLE_COPY_MOVE(Gate)

    auto waiter() const {
        return [state = m_state] {
            ++state->waiting;
            state->open.acquire();
        };
    }
    int waiting() const { return m_state->waiting; }

private:
    struct State {
        QSemaphore open;
        std::atomic<int> waiting = 0;
    };
    std::shared_ptr<State> m_state = std::make_shared<State>();
};

void expectToCancel(WindowDriver& studio) {
    studio.expect("QProgressDialog", [](QWidget* dialog) { dialog->findChild<QPushButton*>()->click(); });
}

} // namespace

class BackgroundTest : public QObject {
    Q_OBJECT

private slots:
    void cancelDoesNotWaitForAnEditThatCannotStop() {
        WindowDriver studio;
        const Gate gate;
        expectToCancel(studio);
        const Status done = studio.session().model.editOver(
            BoardModel::anySize, "Rename", [wait = gate.waiter()](Document& document, Progress&) {
                document.title = "Late";
                wait();
                return Status();
            });
        QVERIFY(!done && isCancellation(done.error()));
        QCOMPARE(studio.history().count(), 0);
    }

    void cancelledEditsLeaveTheCellsAlone() {
        const Document bare = samples::hexagon(5);
        const HexSet all = bare.board.cells();
        const Document painted = samples::withPaint(bare, black, {all});
        Progress cancelled;
        cancelled.cancel();
        Document work = bare;
        paint(work.board, black, {all}, Painting::Apply, {}, &cancelled);
        paste(work, clip(painted, all), {}, {}, Overhang::Drop, &cancelled);
        QCOMPARE(work.board.painted.used().size(), 0);
        work = painted;
        clearCells(work.board, all, &cancelled);
        QCOMPARE(work.board.painted.used().size(), 91);
    }

    void aSaveThatIsCancelledTooLateStillCounts() {
        WindowDriver studio;
        expectToCancel(studio);
        const auto write = [](Progress& progress) {
            while (!progress.isCancelled())
                QThread::msleep(5);
            return Result<int>(7);
        };
        const Result<int> written = awaitWithProgress(&studio.window(), "Writing", write, OnCancel::Wait);
        VERIFY_OK(written);
        QCOMPARE(*written, 7);
    }

    void anEditIsRefusedIfTheDocumentChangedMeanwhile() {
        BoardModel model(samples::hexagon(2));
        model.runLong = [&, inner = model.runLong](const QString& label, const auto& work,
                                                   OnCancel onCancel) {
            return model.edit("Rename", [](Document& document) { document.title = "Meanwhile"; }) &&
                   inner(label, work, onCancel);
        };
        const Status done = model.editOver(BoardModel::anySize, "Paint", [](Document& document, Progress&) {
            paint(document.board, black, {{Hex()}}, Painting::Apply, {});
            return Status();
        });
        QVERIFY(!done);
        VERIFY_CONTAINS(done.error().message, "changed while “Paint”");
        QCOMPARE(model.document().title, "Meanwhile");
        QCOMPARE(model.history().count(), 1);
    }

    void runningOutOfMemoryIsSaidPlainlyAndLosesNothing() {
        WindowDriver studio;
        studio.paintCell();
        const Document before = studio.document();
        const Status done = studio.session().model.editOver(
            BoardModel::anySize, "Rename", [](Document& document, Progress&) -> Status {
                document.title = "Half done";
                // Work may share itself out, and what those threads throw comes back wrapped.
                QtConcurrent::run([] { throw std::bad_alloc(); }).waitForFinished();
                return {};
            });
        QVERIFY(!done);
        VERIFY_CONTAINS(done.error().message, "not enough memory");
        QVERIFY(studio.document() == before);

        QString said;
        studio.expect("QMessageBox", [&said](QWidget* box) {
            said = static_cast<QMessageBox*>(box)->text();
            box->close();
        });
        QVERIFY(
            !runWithProgress(&studio.window(), "Working", [](Progress&) { throw std::range_error("Odd"); }));
        VERIFY_CONTAINS(said, "could not be finished (Odd)");

        LatestTask<QString> task([&said](const QString& outcome) { said = outcome; },
                                 [](const Diagnostic& problem) { return problem.message; });
        task.start([](Progress&) -> QString { throw std::bad_alloc(); });
        QTRY_VERIFY(said.contains("not enough memory"));
    }

    void supersededWorkHoldsNothingUp() {
        const Gate gate;
        QStringList taken;
        LatestTask<QString> task([&taken](const QString& outcome) { taken << outcome; });
        const auto stuck = [wait = gate.waiter()](Progress&) { return wait(), QString("Stale"); };
        task.start(stuck);
        QTRY_COMPARE(gate.waiting(), 1);
        task.start([](Progress&) { return QString("Fresh"); });
        QTRY_COMPARE(taken, QStringList{"Fresh"});
        // The task then goes before the gate opens, which it could not if it waited.
        task.start(stuck);
        QTRY_COMPARE(gate.waiting(), 2);
    }

    void aBusySignShowsForAsLongAsTheWorkLasts() {
        QWidget parent;
        QString activity = "Drawing…";
        auto* sign = new BusySign(&parent, [&activity] { return activity; });
        parent.show();
        sign->watch();
        QVERIFY(!sign->isVisible());
        QTRY_VERIFY(sign->isVisible());
        QCOMPARE(sign->accessibleName(), activity);
        activity.clear();
        QTRY_VERIFY(!sign->isVisible());
    }

    void whatAWorkerThrowsOnATerminalIsNoSuccess() {
#ifdef Q_OS_UNIX
        const int master = posix_openpt(O_RDWR | O_NOCTTY);
        QVERIFY(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
        const int terminal = open(ptsname(master), O_RDWR | O_NOCTTY);
        const int errors = dup(STDERR_FILENO);
        const auto restore = qScopeGuard([=] {
            dup2(errors, STDERR_FILENO);
            for (const int descriptor : {errors, terminal, master})
                close(descriptor);
        });
        QVERIFY(dup2(terminal, STDERR_FILENO) >= 0);
        bool isOnWorker = false;
        const auto work = [&isOnWorker, caller = QThread::currentThreadId()](Progress&) {
            isOnWorker = QThread::currentThreadId() != caller;
            throw std::range_error("Odd");
        };
        QVERIFY_THROWS_EXCEPTION(std::range_error, runWatched(work));
        QVERIFY(isOnWorker);
#else
        QSKIP("This needs a pseudo-terminal");
#endif
    }
};

HEXFOLIO_TEST(background, BackgroundTest)
#include "background_test.moc"
