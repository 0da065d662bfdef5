#pragma once

#include "views/session/session.h"
#include "views/tools/overlay.h"

#include <QKeySequence>

namespace hexfolio {

/// The mouse on the page.
struct Pointer {
    QPointF at;
    /// On the board or off it.
    Hex cell;
    Qt::KeyboardModifiers modifiers;
    /// In millimetres, at this zoom.
    double pixel = 1;
    /// It is the cell cursor, and Enter is a press and a release.
    bool isKeyboard = false;
};

/// What the left button does on the canvas. A gesture is a press, any drags, and a release or a cancel.
class Tool {
public:
    explicit Tool(Session& session) : m_session(session) {}
    virtual ~Tool() = default;

    virtual void press(const Pointer&) {}
    virtual void drag(const Pointer&) {}
    virtual void release(const Pointer&) {}
    /// Esc, or another tool was chosen.
    virtual void cancel() {}

    /// Shows what a press or the gesture would do. `pointer` is empty when it is outside the canvas.
    virtual void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const = 0;
    /// For the status bar.
    virtual QString hint() const = 0;
    /// A result to show by the cell card, such as a distance.
    virtual QString reading() const { return {}; }
    /// For the bar above the canvas. Those that are picks are bound to `picks`.
    virtual Fields options(Picks&) { return {}; }

    /// What it is showing, as marks to pin to a diagram.
    virtual QList<Mark> asMarks() const { return {}; }

    /// An arrow key was pressed, and `next` gives the cell in its direction. Unless this returns true, the
    /// key moves the cell cursor.
    virtual bool nudge([[maybe_unused]] const std::function<Hex(Hex)>& next) { return false; }
    /// Turns or mirrors what the tool holds, if it holds anything.
    virtual bool transform(const Isometry&) { return false; }

protected:
    Session& session() const { return m_session; }
    const Board& board() const { return m_session.board(); }
    /// A diagram may show only part of the board, and turn it.
    const Board& shownBoard() const { return m_session.composer()->document().board; }
    Layout layout() const { return m_session.layout(); }

private:
    Session& m_session;
};

struct ToolKind {
    /// Workspaces that list the same id share one tool, and its options.
    QString id;
    QString name;
    /// Empty for a tool that a command starts, and that has no button.
    QString icon;
    QString shortcut;
    std::function<std::unique_ptr<Tool>(Session&)> create;
    /// What it holds can be turned and mirrored, even while nothing is selected.
    bool holdsSomething = false;
    /// The bar of options has a button for each of these actions: its id, and its words if it has no icon.
    QList<std::pair<QString, QString>> buttons;
};

inline const ToolKind* findTool(const QList<ToolKind>& kinds, const QString& id) {
    const auto found =
        std::find_if(kinds.begin(), kinds.end(), [&](const ToolKind& kind) { return kind.id == id; });
    return found == kinds.end() ? nullptr : &*found;
}

/// This is what a hint calls Qt's Control modifier, which is ⌘ on macOS.
inline QString controlKeyName() {
    return QKeySequence(Qt::CTRL | Qt::Key_A).toString(QKeySequence::NativeText).chopped(1).remove('+');
}

} // namespace hexfolio
