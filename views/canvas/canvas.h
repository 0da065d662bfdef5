#pragma once

#include "views/canvas/board_scene.h"
#include "views/canvas/canvas_client.h"
#include "views/canvas/zoom_view.h"

namespace hexfolio {

class BusySign;
class CellCard;

/// Dropping data of this type on the canvas is a click there with the tool in hand.
inline const QString toolDragType = "application/x-hexfolio-tool";

/// The board on screen. It hands the mouse to the tool that the session has picked.
class Canvas : public ZoomView {
    Q_OBJECT

public:
    explicit Canvas(Session& session, QWidget* parent = nullptr);
    ~Canvas() override;

    Session& session() const { return m_session; }
    /// The next tool that is picked is one of this client's.
    void serve(CanvasClient& client) { m_client = &client; }

    Tool& tool() const { return *m_tool; }
    /// Shows the effect of a change to the tool that came from outside, such as to its options.
    void refresh();
    /// Does that for what is drawn over the board alone.
    void refreshOverlay() { m_scene->refreshOverlay(); }
    /// For tests and benchmarks, which wait until it is.
    bool isUpToDate() const { return m_scene->isUpToDate(); }

signals:
    /// The tool's hint or options may have changed.
    void toolChanged();

protected:
    QRectF pageBox() const override;
    int fitPadding() const override;
    double detailSize() const override;

    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QString activity() const;
    void takePickedTool();
    void followDocument(const Change& change);
    void track(const QMouseEvent& event);
    std::optional<Pointer> pointer() const;
    /// Returns whether the key was an arrow or Enter.
    bool useCellCursor(const QKeyEvent& event);
    /// Runs one step of a gesture.
    void use(void (Tool::*step)(const Pointer&));

    Session& m_session;
    BoardScene* m_scene;
    CellCard* m_card;
    BusySign* m_busy;
    CanvasClient* m_client = nullptr;
    /// Those with a button are kept, so that each remembers its options.
    std::map<QString, std::shared_ptr<Tool>> m_keptTools;
    std::shared_ptr<Tool> m_tool;
    QString m_toolId;
    /// The right button's, for as long as that is down.
    std::shared_ptr<Tool> m_rightTool;

    std::optional<QPointF> m_mouse;
    Qt::KeyboardModifiers m_modifiers;
    /// Where the keyboard points, until the mouse moves again.
    std::optional<Hex> m_cursor;
    bool m_isPressed = false;
    QRectF m_lastPageBox;
};

} // namespace hexfolio
