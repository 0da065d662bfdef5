#pragma once

#include "views/session/session.h"
#include "views/tools/overlay.h"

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
    QString id;
    QString name;
    /// Empty for a tool that a command starts, and that has no button.
    QString icon;
    QString shortcut;
    std::unique_ptr<Tool> (*create)(Session&);
    QStringList workspaces{boardWorkspace};
};

/// A workspace starts with the first of its own.
const QList<ToolKind>& toolKinds();

std::unique_ptr<Tool> selectTool(Session& session);
std::unique_ptr<Tool> brushTool(Session& session);
std::unique_ptr<Tool> eraserTool(Session& session);
std::unique_ptr<Tool> fillTool(Session& session);
std::unique_ptr<Tool> lineTool(Session& session);
std::unique_ptr<Tool> ringTool(Session& session);
std::unique_ptr<Tool> pickerTool(Session& session);
std::unique_ptr<Tool> measureTool(Session& session);
std::unique_ptr<Tool> arrangeTool(Session& session);
std::unique_ptr<Tool> pasteTool(Session& session);
std::unique_ptr<Tool> movePieceTool(Session& session);
std::unique_ptr<Tool> placePieceTool(Session& session);
std::unique_ptr<Tool> removePieceTool(Session& session);
std::unique_ptr<Tool> seatTool(Session& session);
std::unique_ptr<Tool> playTool(Session& session);
std::unique_ptr<Tool> summonTool(Session& session);
std::unique_ptr<Tool> selectMarkTool(Session& session);
std::unique_ptr<Tool> cropTool(Session& session);

} // namespace hexfolio
