#include "app/shell/main_window.h"
#include "model/exporting/export.h"
#include "model/storage/document_file.h"
#include "model/storage/templates.h"
#include "tests/bench/plain_scene.h"
#include "views/canvas/canvas.h"
#include "views/widgets/appearance.h"
#include "views/workspaces/board_workspace.h"

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QPainter>
#include <QPlainTextEdit>
#include <QTimer>

#include <cstdio>
#include <future>

// The measurements that need a window. Each prints lines of a name and its times in milliseconds.

using namespace hexfolio;

namespace {

constexpr QSize viewSize(1600, 1000);
constexpr int frameCount = 60;

using Timed = std::function<void(int)>;

/// A `yardstick` runs after each step, so that both meet the same machine. Its times are a line of their own.
void printTimes(const char* name, int count, const Timed& step, const Timed& yardstick = {}) {
    const auto timeOf = [](const Timed& work, int index) {
        QElapsedTimer clock;
        clock.start();
        work(index);
        return ' ' + QByteArray::number(double(clock.nsecsElapsed()) / 1e6, 'f', 4);
    };
    QByteArray steps = name;
    QByteArray yardsticks = steps + "-yardstick";
    for (int index = 0; index < count; ++index) {
        steps += timeOf(step, index);
        if (yardstick)
            yardsticks += timeOf(yardstick, index);
    }
    std::puts((yardstick ? steps + '\n' + yardsticks : steps).constData());
}

/// What it costs to copy the view's pixels once.
struct Copies {
    Timed plain, scaled;
};

Copies copiesOfTheView() {
    QImage source(viewSize + QSize(frameCount, frameCount), QImage::Format_RGB32);
    const auto view = std::make_shared<QImage>(viewSize, QImage::Format_RGB32);
    source.fill(Qt::gray);
    view->fill(Qt::black);
    return {[=](int index) { QPainter(view.get()).drawImage(-index, -index, source); },
            [=](int index) {
                QPainter(view.get())
                    .drawImage(QRectF(view->rect()), source,
                               QRectF(QPoint(index, index), QSizeF(viewSize) / 1.2));
            }};
}

/// The owner's board with 10 mm cells, and a piece on every twentieth cell near its middle.
Document boardOfRadius(int radius, bool isLabelled = true, const QString& templateId = "axial-217") {
    const Document original = loadTemplate(templateId)->document;
    Document document = original;
    document.diagrams.clear();
    document.board.plan.shape.radius = radius;
    document.board.cellSize = Length::mm(10);
    document.cellLabels.shown = isLabelled;
    Setup& setup = document.setups.first();
    setup.pieces.clear();
    int count = 0;
    for (const Hex cell : HexSet::around({}, std::min(radius, 100))) {
        if (floorMod(cell.q + 7 * cell.r, 20) == 0 && ++count > 0)
            setup.pieces << Piece{cell, document.kinds[count % 3].id, setup.seats[count % 2].player};
    }
    return settle(document, original) ? document : Document();
}

/// The second pass paints what the first one queued, which would otherwise fall to the next frame.
void finishFrame() {
    QApplication::processEvents();
    QApplication::sendPostedEvents();
}

/// A frame is an event and the painting that it causes.
void printGestures(QGraphicsView& view, const std::function<void()>& awaitRest,
                   const std::function<void()>& takeBrush, const Copies& copies = {}) {
    QWidget* port = view.viewport();
    const auto send = [port](QEvent::Type type, QPointF at, Qt::MouseButton button, Qt::MouseButtons held) {
        QMouseEvent event(type, at, port->mapToGlobal(at), button, held, {});
        QApplication::sendEvent(port, &event);
        finishFrame();
    };
    const auto drag = [&](const char* name, Qt::MouseButton button, QPointF pace) {
        const QPointF from = QRectF(port->rect()).center() - pace * frameCount / 2;
        const auto turned = [&](int index) { return from + pace * std::min(index, frameCount - index) * 2; };
        awaitRest();
        send(QEvent::MouseMove, from, Qt::NoButton, {});
        if (button != Qt::NoButton)
            send(QEvent::MouseButtonPress, from, button, button);
        // A pan goes there and back, to leave the board where it was.
        printTimes(
            name, frameCount,
            [&](int index) {
                send(QEvent::MouseMove,
                     button == Qt::MiddleButton ? turned(index + 1) : from + pace * (index + 1), Qt::NoButton,
                     button);
            },
            copies.plain);
        if (button == Qt::LeftButton)
            printTimes("painted", 1, [&](int) { awaitRest(); });
        if (button != Qt::NoButton)
            send(QEvent::MouseButtonRelease, from, button, {});
    };
    drag("hover", Qt::NoButton, {12, 7});
    drag("pan", Qt::MiddleButton, {4, 5});
    awaitRest();
    printTimes(
        "zoom", 24,
        [&](int index) {
            const QPointF middle = QRectF(port->rect()).center();
            QWheelEvent event(middle, port->mapToGlobal(middle), {}, {0, index / 3 % 2 == 0 ? 120 : -120}, {},
                              {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(port, &event);
            finishFrame();
        },
        copies.scaled);
    printTimes("sharp", 1, [&](int) { awaitRest(); });
    takeBrush();
    drag("brush", Qt::LeftButton, {12, 7});
}

void awaitDrawing(Canvas& canvas) {
    canvas.viewport()->repaint();
    do {
        QApplication::processEvents(canvas.isUpToDate() ? QEventLoop::AllEvents
                                                        : QEventLoop::WaitForMoreEvents);
    } while (!canvas.isUpToDate());
}

/// It has the Board workspace's tools, with the pieces showing as they do in Setups.
class PaintingAmongPieces : public BoardWorkspace {
public:
    using BoardWorkspace::BoardWorkspace;

    ComposeOptions composeOptions() const override { return {.setup = session().picks().setup}; }
};

/// `cellPixels` of 0 fits the board.
void timeCanvas(const Document& document, double cellPixels, const Copies& copies = {}) {
    applyAppearance(Appearance::Dark);
    Session session(document);
    Canvas canvas(session);
    PaintingAmongPieces workspace(canvas);
    workspace.enter();
    canvas.resize(viewSize);
    canvas.show();
    awaitDrawing(canvas);
    if (cellPixels > 0)
        canvas.zoomBy(cellPixels / 10 / canvas.transform().m11());
    printGestures(
        canvas, [&] { awaitDrawing(canvas); },
        [&] { session.pick([](Picks& picks) { picks.tool = "brush"; }); }, copies);
}

void timePlainScene(const Document& document, double cellPixels, bool movesAbout) {
    PlainScene view(document);
    view.resize(viewSize);
    const double scale =
        cellPixels > 0 ? cellPixels / 10 : viewSize.height() / document.board.bounds().height();
    view.scale(scale, scale);
    view.centerOn(0, 0);
    view.show();
    QApplication::processEvents();
    if (movesAbout)
        printGestures(view, [] { QApplication::processEvents(); }, [] {});
}

/// With nothing between them, the copies find all their pixels in the processor's cache.
void timeCopying() {
    const Copies copies = copiesOfTheView();
    printTimes("copy", frameCount, copies.plain);
    printTimes("scaled-copy", frameCount, copies.scaled);
}

/// How long the window goes without handling events, during work on every cell of the board.
void timeStalls(int radius) {
    MainWindow window;
    Session& session = window.session();
    session.model.reset(boardOfRadius(radius, false));
    window.show();
    awaitDrawing(window.canvas());
    const auto click = [&] { window.canvas().tool().release({}); };
    const auto run = [&](const char* id) { window.action(id)->trigger(); };
    const QList<std::pair<const char*, std::function<void()>>> steps{
        {"fill", [&] { run("tool-fill"), click(); }}, {"copy", [&] { run("select-all"), run("copy"); }},
        {"turn", [&] { run("turn-left"); }},          {"clear", [&] { run("clear"); }},
        {"paste", [&] { run("paste"), click(); }},    {"undo", [&] { run("undo"); }}};
    for (const auto& [name, step] : steps) {
        QElapsedTimer whole, silence;
        qint64 longest = 0;
        QTimer pulse;
        QObject::connect(&pulse, &QTimer::timeout, &pulse,
                         [&] { longest = std::max(longest, silence.restart()); });
        pulse.start(5);
        whole.start();
        silence.start();
        step();
        awaitDrawing(window.canvas());
        std::printf("%s %lld %lld\n", name, std::max(longest, silence.elapsed()), whole.elapsed());
    }
}

/// As far as the picture that the canvas would ask for next.
void timeEdits(int radius) {
    Document document = boardOfRadius(radius);
    document.setups.first().pieces.resize(10);
    paint(document.board, black, {document.board.cells()}, Painting::Apply, {});
    Session session(document);
    const auto time = [&](const char* name, const std::function<void(Document&, int)>& change) {
        printTimes(name, 101, [&](int index) {
            session.check(session.model.edit(name, [&](Document& edited) { change(edited, index); }));
            session.composer();
            session.model.history().undo();
            session.composer();
        });
    };
    time("paint", [](Document& edited, int index) {
        paint(edited.board, white, {HexSet::around({index % 5, 0}, 1)}, Painting::Apply, {});
    });
    time("piece",
         [](Document& edited, int index) { edited.setups.first().pieces.first().cell = {index % 5, 1}; });
}

void timeTyping(int moves) {
    Document document = loadTemplate("axial-217")->document;
    document.diagrams = {{.id = {1}, .name = "Game", .setup = document.setups.first().id}};
    document.diagrams[0].moves =
        QString("Scout 0,6 -> 0,3\nScout 0,-6 -> 0,-3 {out}\nScout 0,3 -> 0,6\nScout 0,-3 -> 0,-6 and back\n")
            .repeated(moves / 4)
            .trimmed();
    MainWindow window;
    window.session().model.reset(document);
    window.session().show(document.diagrams.first().id);
    window.show();
    auto* editor = window.findChild<QPlainTextEdit*>("moves");
    awaitDrawing(window.canvas());
    editor->moveCursor(QTextCursor::End);
    const QString typed = "\nScout 0,6 -> 0,3 steps out\nScout 0,-6 -> 0,-3\nGuard 1,7 -> 1,0";
    printTimes("key", int(typed.size()), [&](int index) {
        editor->insertPlainText(typed[index]);
        QApplication::processEvents();
    });
}

/// This runs an export once whole, and then cancels it at several moments.
void timeCancelling(const QString& source, const QString& kind, const QString& path) {
    const Document document = loadDocument(source)->document;
    const auto start = [&](Progress& progress) {
        return std::async(std::launch::async,
                          [&] { return bool(exportDocument(document, {.kind = kind}, path, progress)); });
    };
    QElapsedTimer clock;
    clock.start();
    Progress unwatched;
    if (!start(unwatched).get())
        qFatal("The export failed.");
    const qint64 whole = clock.elapsed();
    constexpr int moments = 6;
    std::printf("cancel");
    for (int moment = 0; moment < moments; ++moment) {
        Progress progress;
        const std::future<bool> running = start(progress);
        running.wait_for(std::chrono::milliseconds(whole * (2 * moment + 1) / 2 / moments));
        progress.cancel();
        clock.start();
        running.wait();
        std::printf(" %lld", clock.elapsed());
    }
    std::printf("\n");
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QString what = QApplication::arguments().value(1);
    const int size = QApplication::arguments().value(2).toInt();
    const double cellPixels = QApplication::arguments().value(3).toDouble();
    if (what == "empty") {
        QMainWindow window;
        window.resize(1440, 920);
        window.show();
        return QApplication::exec();
    }
    if (what == "open") {
        MainWindow window;
        window.session().model.reset(boardOfRadius(size));
        window.show();
        awaitDrawing(window.canvas());
    } else if (what == "plain" || what == "open-plain") {
        timePlainScene(boardOfRadius(size, what == "plain"), cellPixels, what == "plain");
    } else if (what == "canvas") {
        timeCanvas(boardOfRadius(size), cellPixels);
    } else if (what == "wood" || what == "wood-alone") {
        timeCanvas(boardOfRadius(size, true, "marquetry-217"), cellPixels,
                   what == "wood" ? copiesOfTheView() : Copies());
    } else if (what == "edits") {
        timeEdits(size);
    } else if (what == "copying") {
        timeCopying();
    } else if (what == "stalls") {
        timeStalls(size);
    } else if (what == "cancel") {
        timeCancelling(QApplication::arguments().value(2), QApplication::arguments().value(3),
                       QApplication::arguments().value(4));
    } else if (what == "typing") {
        timeTyping(size);
    } else {
        std::fputs("This program is started by tests/bench/run.\n", stderr);
        return 2;
    }
    return 0;
}
