#include "tests/support/window_driver.h"

#include "model/storage/templates.h"
#include "views/panels/print/job_preview.h"
#include "views/widgets/fold.h"
#include "views/widgets/notice_bar.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTest>
#include <QWheelEvent>

namespace hexfolio {
namespace {

constexpr int patienceMs = 60'000;

void failTest(const QString& problem) {
    QTest::qFail(qPrintable(problem), __FILE__, __LINE__);
}

/// Each pass settles one more level of the nested layouts.
void settleEvents() {
    for (int pass = 0; pass < 3; ++pass)
        QCoreApplication::processEvents();
}

QAbstractButton* buttonIn(const QWidget* parent, const QString& text) {
    for (QAbstractButton* each : parent->findChildren<QAbstractButton*>()) {
        if (each->isVisible() && each->text().remove('&') == text)
            return each;
    }
    qFatal("There is no button \"%s\"", qPrintable(text));
}

} // namespace

WindowDriver::WindowDriver(const QString& templateId) {
    QSettings().clear();
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    m_window = std::make_unique<MainWindow>();
    if (!m_window->files().open(templatePrefix + templateId))
        qFatal("There is no template \"%s\"", qPrintable(templateId));
    m_window->resize(1280, 720);
    m_window->show();
    activeHandle();
    QObject::connect(&m_watch, &QTimer::timeout, &m_watch, [this] { answerDialog(); });
    m_watch.start(10);
}

WindowDriver::~WindowDriver() {
    if (!m_expected.isEmpty() && !QTest::currentTestFailed())
        failTest(QString("No %1 appeared").arg(m_expected.first().className));
}

QWidget* WindowDriver::front() {
    QWidget* modal = QApplication::activeModalWidget();
    return modal ? modal : m_window.get();
}

QWindow* WindowDriver::activeHandle() {
    settleEvents();
    if (!QApplication::activePopupWidget() && QGuiApplication::focusWindow() != front()->windowHandle()) {
        front()->activateWindow();
        if (!QTest::qWaitForWindowActive(front()->windowHandle(), patienceMs))
            failTest("The window did not become active");
    }
    return front()->windowHandle();
}

QWidget* WindowDriver::search(const QString& path) {
    settleEvents();
    QWidget* found = front();
    for (const QString& name : path.split('/')) {
        QList<QWidget*> named = found->findChildren<QWidget*>(name);
        named.removeIf([](const QWidget* each) { return !each->isVisible(); });
        if (named.isEmpty())
            return nullptr;
        // A fold may share its name with a field inside it, which is then the one meant.
        found = named.size() > 1 && named[0]->isAncestorOf(named[1]) ? named[1] : named[0];
    }
    return found;
}

bool WindowDriver::shows(const QString& path) {
    return search(path) != nullptr;
}

QWidget* WindowDriver::widget(const QString& path) {
    QWidget* found = search(path);
    if (!found)
        qFatal("There is no widget \"%s\"", qPrintable(path));
    return found;
}

QAbstractButton* WindowDriver::button(const QString& text) {
    settleEvents();
    return buttonIn(front(), text);
}

QString WindowDriver::textOf(const QString& path) {
    const QWidget* found = widget(path);
    if (const auto* box = qobject_cast<const QComboBox*>(found))
        return box->currentText();
    if (const auto* paragraph = qobject_cast<const QPlainTextEdit*>(found))
        return paragraph->toPlainText();
    return found->property("text").toString();
}

void WindowDriver::photograph(const QString& name) {
    const QString folder = qEnvironmentVariable("HEXFOLIO_PICTURES");
    if (folder.isEmpty())
        return;
    m_window->resize(1280, 760);
    for (NoticeBar* bar : m_window->findChildren<NoticeBar*>())
        bar->hide();
    QEvent leaving(QEvent::Leave);
    QApplication::sendEvent(canvas().viewport(), &leaving);
    QTest::qWait(1500);
    QVERIFY(m_window->grab().save(folder + '/' + name + ".png"));
}

QString WindowDriver::notice() {
    return m_window->findChild<NoticeBar*>()->text();
}

void WindowDriver::click(QWidget* target) {
    QWindow* handle = activeHandle();
    scrollIntoView(target);
    // Only the box and the words of a check box take clicks, however wide it is.
    const QRect shown = target->visibleRegion().boundingRect();
    const QPoint spot = target->inherits("QCheckBox") ? QPoint(8, shown.center().y()) : shown.center();
    QTest::mouseClick(handle, Qt::LeftButton, {}, target->mapTo(target->window(), spot));
    settleEvents();
}

void WindowDriver::typeInto(const QString& path, const QString& text) {
    click(widget(path));
    key(Qt::Key_A, Qt::ControlModifier);
    type(text);
}

void WindowDriver::enter(const QString& path, const QString& text) {
    typeInto(path, text);
    key(Qt::Key_Return);
}

void WindowDriver::choose(const QString& path, const QString& choice) {
    auto* box = qobject_cast<QComboBox*>(widget(path));
    if (!box)
        return failTest(path + " is not a chooser");
    click(box);
    const int index = box->findData(choice) >= 0 ? box->findData(choice) : box->findText(choice);
    if (index < 0)
        failTest(path + " does not offer " + choice);
    QTest::keyClick(box->view(), Qt::Key_Home);
    for (int row = 0; row < index; ++row)
        QTest::keyClick(box->view(), Qt::Key_Down);
    QTest::keyClick(box->view(), Qt::Key_Return);
    activeHandle();
}

void WindowDriver::chooseFromMenu(const QString& buttonText, const QString& entry) {
    expect("QMenu", [entry](QWidget* opened) {
        auto* menu = static_cast<QMenu*>(opened);
        for (QAction* action : menu->actions()) {
            if (action->text() == entry)
                menu->setActiveAction(action);
        }
        QTest::keyClick(menu, menu->activeAction() ? Qt::Key_Return : Qt::Key_Escape);
    });
    clickButton(buttonText);
    awaitAnswers();
}

void WindowDriver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(activeHandle(), key, modifiers);
    settleEvents();
}

void WindowDriver::holdKey(Qt::Key key, bool isDown) {
    QTest::keyEvent(isDown ? QTest::Press : QTest::Release, activeHandle(), key);
}

void WindowDriver::type(const QString& text) {
    for (const QChar letter : text)
        QTest::keyClick(activeHandle(), letter.toLatin1());
    settleEvents();
}

void WindowDriver::run(const QString& actionId) {
    QAction* action = m_window->action(actionId);
    if (!action)
        return failTest("There is no action " + actionId);
    if (!action->isEnabled())
        return failTest("The action " + actionId + " is disabled");
    if (const QKeySequence shortcut = action->shortcut(); shortcut.isEmpty())
        action->trigger();
    else
        key(shortcut[0].key(), shortcut[0].keyboardModifiers());
}

QPoint WindowDriver::pointOf(Hex cell) {
    settleEvents();
    return canvas().viewPointOf(session().layout().centreOf(cell)).toPoint();
}

QPoint WindowDriver::inWindow(QPoint canvasPoint) {
    return canvas().viewport()->mapTo(m_window.get(), canvasPoint);
}

void WindowDriver::moveTo(QPoint point, Qt::KeyboardModifiers modifiers) {
    QTest::mouseEvent(QTest::MouseMove, activeHandle(), Qt::NoButton, modifiers, inWindow(point));
}

void WindowDriver::pressAt(QPoint point, Qt::KeyboardModifiers modifiers, Qt::MouseButton which) {
    moveTo(point, modifiers);
    QTest::mousePress(activeHandle(), which, modifiers, inWindow(point));
}

void WindowDriver::releaseAt(QPoint point, Qt::KeyboardModifiers modifiers, Qt::MouseButton which) {
    moveTo(point, modifiers);
    QTest::mouseRelease(activeHandle(), which, modifiers, inWindow(point));
}

void WindowDriver::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers, Qt::MouseButton which) {
    pressAt(from, modifiers, which);
    moveTo((from + to) / 2, modifiers);
    releaseAt(to, modifiers, which);
}

void WindowDriver::dragCells(Hex from, Hex to, Qt::KeyboardModifiers modifiers) {
    drag(pointOf(from), pointOf(to), modifiers);
}

void WindowDriver::clickCell(Hex cell, Qt::KeyboardModifiers modifiers) {
    dragCells(cell, cell, modifiers);
}

void WindowDriver::turnWheel(QPoint point, int notches) {
    moveTo(point);
    QWheelEvent event(point, canvas().viewport()->mapToGlobal(point), {}, {0, 120 * notches}, Qt::NoButton,
                      Qt::NoModifier, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(canvas().viewport(), &event);
}

JobPreview& WindowDriver::preview() {
    auto* shown = static_cast<JobPreview*>(widget("preview"));
    // A new job changes the figures below the preview, and so its size, but only once the layouts have
    // settled.
    const auto isSteady = [shown] {
        if (!shown->isDrawn())
            return false;
        const QSize size = shown->size();
        settleEvents();
        return shown->isDrawn() && shown->size() == size;
    };
    if (!QTest::qWaitFor(isSteady, patienceMs))
        qFatal("The preview was never drawn");
    return *shown;
}

void WindowDriver::paintCell(Hex cell) {
    run("tool-brush");
    clickCell(cell);
}

QImage WindowDriver::picture() {
    moveTo({-3, -3});
    QImage image;
    const auto isDrawn = [&] {
        image = canvas().viewport()->grab().toImage();
        return canvas().isUpToDate();
    };
    if (!QTest::qWaitFor(isDrawn, patienceMs))
        failTest("The canvas was never fully drawn");
    return image;
}

QRgb WindowDriver::colourOf(Hex cell) {
    const QImage image = picture();
    const Layout layout = board().layout();
    const QPointF spot = canvas().viewPointOf(layout.centreOf(cell) + QPointF(0, 0.3 * layout.cell()));
    return image.pixel((spot * image.devicePixelRatio()).toPoint());
}

void WindowDriver::expect(const char* className, std::function<void(QWidget*)> answer) {
    m_expected << Expectation{className, std::move(answer)};
}

void WindowDriver::expectQuestion(const QString& buttonText) {
    expect("QMessageBox",
           [buttonText](QWidget* box) { QTest::mouseClick(buttonIn(box, buttonText), Qt::LeftButton); });
}

void WindowDriver::expectFileDialog(const QString& path) {
    expect("QFileDialog", [path](QWidget* dialog) {
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void WindowDriver::awaitAnswers() {
    if (!QTest::qWaitFor([this] { return m_expected.isEmpty(); }, patienceMs))
        failTest(QString("No %1 appeared").arg(m_expected.first().className));
    activeHandle();
}

void WindowDriver::answerDialog() {
    QWidget* opened = QApplication::activePopupWidget() ? QApplication::activePopupWidget() : front();
    if (!m_expected.isEmpty() && opened->inherits(m_expected.first().className)) {
        // Whatever loses the focus to it does so before a person could answer.
        if (opened->windowType() != Qt::Popup && QApplication::activeWindow() != opened)
            return opened->activateWindow();
        m_expected.takeFirst().answer(opened);
    } else if (opened->inherits("QMessageBox") || opened->inherits("QFileDialog")) {
        failTest("Nothing expected the dialog " + opened->windowTitle());
        static_cast<QDialog*>(opened)->reject();
    }
}

} // namespace hexfolio
