#pragma once

#include "app/shell/main_window.h"
#include "views/canvas/canvas.h"

#include <QAbstractButton>
#include <QImage>
#include <QTimer>

#include <functional>

namespace hexfolio {

class JobPreview;

/// A studio window with fresh settings, worked through the window system as a person would work it.
///
/// A `path` is object names joined by slashes, each somewhere inside the last: "radius", "toolOptions/paint",
/// "landmarks/name". Only visible widgets count, in the open dialog if there is one. Asking for one that
/// is not there ends the test program.
class WindowDriver {
public:
    explicit WindowDriver(const QString& templateId = "blank");
    /// Fails the test if something that was expected never appeared.
    ~WindowDriver();

    MainWindow& window() { return *m_window; }
    Session& session() { return m_window->session(); }
    Canvas& canvas() { return m_window->canvas(); }
    const Document& document() { return session().document(); }
    const Board& board() { return session().board(); }
    const HexSet& selection() { return session().selection.cells(); }
    QString workspaceId() { return m_window->workspaces().current().about().id; }
    QUndoStack& history() { return session().model.history(); }

    // Controls.
    /// The open dialog, or else the window.
    QWidget* front();
    bool shows(const QString& path);
    QWidget* widget(const QString& path);
    QAbstractButton* button(const QString& text);
    /// Of a label, a chooser, or a field that is typed in.
    QString textOf(const QString& path);
    /// What the notice over the canvas says; empty while there is none.
    QString notice();
    void click(QWidget* target);
    void clickButton(const QString& text) { click(button(text)); }
    /// Replaces a field's text, and stays in the field.
    void typeInto(const QString& path, const QString& text);
    /// The same, and then Enter.
    void enter(const QString& path, const QString& text);
    /// By the choice's key or its label.
    void choose(const QString& path, const QString& choice);
    /// Opens a button's menu and takes an entry.
    void chooseFromMenu(const QString& buttonText, const QString& entry);

    // Keys, which go to whatever has the focus.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void holdKey(Qt::Key key, bool isDown);
    /// ASCII only.
    void type(const QString& text);
    /// Presses an action's shortcut, or triggers it if it has none. A disabled one fails the test.
    void run(const QString& actionId);

    // The mouse on the canvas, whose points are in its viewport.
    QPoint pointOf(Hex cell);
    void moveTo(QPoint point, Qt::KeyboardModifiers modifiers = {});
    void pressAt(QPoint point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton which = Qt::LeftButton);
    void releaseAt(QPoint point, Qt::KeyboardModifiers modifiers = {},
                   Qt::MouseButton which = Qt::LeftButton);
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton which = Qt::LeftButton);
    void dragCells(Hex from, Hex to, Qt::KeyboardModifiers modifiers = {});
    void clickCell(Hex cell, Qt::KeyboardModifiers modifiers = {});
    /// With the brush.
    void paintCell(Hex cell = {1, 1});
    void turnWheel(QPoint point, int notches);

    /// The canvas once it is fully drawn, with the pointer off it.
    QImage picture();
    /// Once it shows the settings as they are.
    JobPreview& preview();
    /// This saves the window for the manual, when tests/pictures asks.
    void photograph(const QString& name);
    /// A little off the cell's centre, where names and marks go.
    QRgb colourOf(Hex cell);

    // Dialogs and menus that stop the program until they are answered. Say what to do first, and then
    // do what opens them. A question that nothing expects fails the test.
    void expect(const char* className, std::function<void(QWidget*)> answer);
    void expectQuestion(const QString& buttonText);
    void expectFileDialog(const QString& path);
    /// For those that open a moment after their cause.
    void awaitAnswers();

private:
    struct Expectation {
        const char* className;
        std::function<void(QWidget*)> answer;
    };

    QWidget* search(const QString& path);
    /// Makes the front window the active one, as a window manager would.
    QWindow* activeHandle();
    QPoint inWindow(QPoint canvasPoint);
    void answerDialog();

    std::unique_ptr<MainWindow> m_window;
    QList<Expectation> m_expected;
    QTimer m_watch;
};

} // namespace hexfolio
