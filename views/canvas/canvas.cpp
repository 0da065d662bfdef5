#include "views/canvas/canvas.h"

#include "views/canvas/cell_card.h"
#include "views/widgets/busy_sign.h"

#include <QGuiApplication>
#include <QMimeData>
#include <QMouseEvent>

namespace hexfolio {
namespace {

/// It is in hand where a workspace has no tools.
class IdleTool : public Tool {
public:
    using Tool::Tool;

    void preview(Overlay&, const std::optional<Pointer>&) const override {}
    QString hint() const override { return {}; }
};

} // namespace

Canvas::Canvas(Session& session, QWidget* parent)
    : ZoomView(parent), m_session(session),
      m_scene(new BoardScene(
          session,
          [this](Overlay& overlay) {
              if (m_client)
                  m_client->drawOver(overlay);
              (m_rightTool ? m_rightTool : m_tool)
                  ->preview(overlay, isPanning() && !m_isPressed ? std::nullopt : pointer());
          },
          this)),
      m_card(new CellCard(session, this)), m_busy(new BusySign(this, [this] { return activity(); })),
      m_tool(std::make_shared<IdleTool>(session)) {
    setObjectName("canvas");
    setAccessibleName(tr("Board"));
    setScene(m_scene);
    // The scene's layers say for themselves what must be repainted.
    setViewportUpdateMode(NoViewportUpdate);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    setAcceptDrops(true);
    connect(&session, &Session::drawingChanged, this, [this] { followDocument({}); });
    takePickedTool();
    connect(&session, &Session::picksChanged, this, &Canvas::takePickedTool);
    connect(&session, &Session::revealRequested, this, [this](const QRectF& area) {
        m_cursor = m_session.layout().cellAt(area.center());
        reveal(area);
        refresh();
    });
    connect(&session.model, &BoardModel::changed, this, &Canvas::followDocument);
    connect(&session.selection, &Selection::changed, this, &Canvas::refresh);
    connect(this, &ZoomView::viewChanged, this, &Canvas::refresh);
}

Canvas::~Canvas() {
    disconnect(this, &ZoomView::viewChanged, this, nullptr);
}

QRectF Canvas::pageBox() const {
    const auto composer = m_session.composer();
    const QRectF whole = composer->canvasBox(2.5 * detailSize());
    return m_client && m_client->fitsCellsAlone() && whole == composer->page().bleedBox
               ? composer->page().contentBox
               : whole;
}

int Canvas::fitPadding() const {
    return m_client && m_client->fitsCellsAlone() ? 3 : ZoomView::fitPadding();
}

double Canvas::detailSize() const {
    return m_session.board().cellSize.mm();
}

void Canvas::takePickedTool() {
    const QString id = m_session.picks().tool;
    if (id != m_toolId) {
        m_toolId = id;
        m_rightTool.reset();
        m_isPressed = false;
        m_tool->cancel();
        const QList<ToolKind> kinds = m_client ? m_client->tools() : QList<ToolKind>();
        const ToolKind* kind = findTool(kinds, id);
        std::shared_ptr<Tool>& kept = m_keptTools[id];
        if (kind && (!kept || kind->icon.isEmpty()))
            kept = kind->create(m_session);
        m_tool = kind ? kept : std::make_shared<IdleTool>(m_session);
    }
    refresh();
    emit toolChanged();
}

void Canvas::followDocument(const Change& change) {
    if (change.isReset) {
        m_tool->cancel();
        m_cursor.reset();
    }
    // Fitting again in the middle of a gesture would move the board under the pointer.
    const bool pageMoved = !change.onlyCells && std::exchange(m_lastPageBox, pageBox()) != pageBox();
    if (pageMoved && m_isPressed)
        stopFitting();
    else if (change.isReset || (pageMoved && (isFitting() || !scene()->sceneRect().intersects(pageBox()))))
        fit();
    refresh();
    if (!change.onlyCells)
        emit toolChanged();
}

std::optional<Pointer> Canvas::pointer() const {
    if (m_cursor)
        return Pointer{m_session.layout().centreOf(*m_cursor), *m_cursor, m_modifiers, 1 / transform().m11(),
                       true};
    if (!m_mouse)
        return {};
    const QPointF at = pageAt(*m_mouse);
    return Pointer{at, m_session.layout().cellAt(at), m_modifiers, 1 / transform().m11()};
}

void Canvas::refresh() {
    // A pan keeps the same cell under the pointer.
    if (isPanning() || !isVisible())
        return m_scene->refreshOverlay();
    const std::optional<Pointer> under = pointer();
    m_card->showCell(under ? std::optional(under->cell) : std::nullopt, m_tool->reading());
    // The card steps aside for the cells that it covers.
    if (m_mouse && m_card->geometry().contains(m_mouse->toPoint()))
        m_card->move(width() - 1 - m_card->geometry().right(), m_card->y());
    m_scene->refreshOverlay();
}

void Canvas::track(const QMouseEvent& event) {
    m_cursor.reset();
    m_mouse = event.position();
    m_modifiers = event.modifiers();
}

void Canvas::use(void (Tool::*step)(const Pointer&)) {
    // The step may pick another tool, and must outlive that.
    const std::shared_ptr<Tool> tool = m_rightTool ? m_rightTool : m_tool;
    ((*tool).*step)(*pointer());
}

QString Canvas::activity() const {
    if (m_session.analyst().isBusy())
        return tr("Analysing…");
    // A view that is being moved is always a little behind, and shows that well enough.
    return isUpToDate() || QGuiApplication::mouseButtons() != Qt::NoButton ? QString() : tr("Drawing…");
}

void Canvas::paintEvent(QPaintEvent* event) {
    ZoomView::paintEvent(event);
    if (!activity().isEmpty())
        m_busy->watch();
}

void Canvas::showEvent(QShowEvent* event) {
    ZoomView::showEvent(event);
    m_scene->drawAhead();
    refresh();
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    track(*event);
    ZoomView::mousePressEvent(event);
    const bool isRight = event->button() == Qt::RightButton && m_client && !m_isPressed;
    if (isRight)
        m_rightTool = m_client->rightButtonTool();
    if ((isRight && m_rightTool) || (event->button() == Qt::LeftButton && !isPanning() && !m_rightTool)) {
        m_isPressed = true;
        m_lastPageBox = pageBox();
        use(&Tool::press);
    }
    refresh();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    track(*event);
    ZoomView::mouseMoveEvent(event);
    if (isPanning())
        return;
    m_scene->setDragging(m_isPressed);
    if (m_isPressed)
        use(&Tool::drag);
    refresh();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    track(*event);
    ZoomView::mouseReleaseEvent(event);
    m_scene->setDragging(false);
    if (event->button() == (m_rightTool ? Qt::RightButton : Qt::LeftButton) && m_isPressed) {
        // The page may change as the gesture ends, and is then fitted again.
        m_isPressed = !m_client || !m_client->refitsAfterGestures();
        use(&Tool::release);
        m_rightTool.reset();
        m_isPressed = false;
        emit toolChanged();
    }
    refresh();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    m_modifiers = event->key() == Qt::Key_Shift ? m_modifiers | Qt::ShiftModifier : m_modifiers;
    if (event->key() != Qt::Key_Escape) {
        if (!useCellCursor(*event))
            ZoomView::keyPressEvent(event);
    } else {
        // Each Esc undoes one thing: the gesture or measurement, then pasting, then the selection.
        const bool wasBusy = std::exchange(m_isPressed, false) || !m_tool->reading().isEmpty();
        m_rightTool.reset();
        m_tool->cancel();
        if (!wasBusy && m_client)
            m_client->escape();
    }
    refresh();
}

bool Canvas::useCellCursor(const QKeyEvent& event) {
    static const QMap<int, ColumnRow> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const bool isEnter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (m_isPressed || (!isEnter && !arrows.contains(event.key())))
        return false;
    const auto composer = m_session.composer();
    const Board& board = composer->document().board;
    const HexSet& selected = m_session.selection.cells();
    const bool pointsAtBoard = pointer() && board.cells().contains(pointer()->cell);
    const Hex from = pointsAtBoard          ? pointer()->cell
                     : selected.size() == 1 ? selected.first()
                                            : board.footprint().centreCells.first();
    // Columns and rows are those of the page, however the board is turned on it.
    const Layout upright(board.layout().orientation(), board.cellSize);
    const OffsetGrid grid{upright.orientation()};
    const auto next = [&, step = arrows.value(event.key())](Hex cell) {
        const ColumnRow place = grid.placeOf(upright.cellAt(board.layout().centreOf(cell)));
        return board.layout().cellAt(
            upright.centreOf(grid.cellAt({place.column + step.column, place.row + step.row})));
    };
    if (!isEnter && m_tool->nudge(next))
        return true;
    m_cursor = nearestCell(board.cells(), board.topology().wrapped(next(from)));
    m_modifiers = event.modifiers();
    reveal(board.layout().boundsOf(*m_cursor));
    if (isEnter) {
        use(&Tool::press);
        use(&Tool::release);
    } else if (m_client) {
        m_client->followCursor(*m_cursor);
    }
    return true;
}

void Canvas::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasFormat(toolDragType));
}

void Canvas::dragMoveEvent(QDragMoveEvent* event) {
    m_cursor.reset();
    m_mouse = event->position();
    m_modifiers = {};
    event->accept();
    refresh();
}

void Canvas::dragLeaveEvent(QDragLeaveEvent*) {
    m_mouse.reset();
    refresh();
}

void Canvas::dropEvent(QDropEvent* event) {
    m_cursor.reset();
    m_mouse = event->position();
    use(&Tool::press);
    use(&Tool::release);
    event->accept();
    setFocus();
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    m_modifiers = event->key() == Qt::Key_Shift ? m_modifiers & ~Qt::ShiftModifier : m_modifiers;
    ZoomView::keyReleaseEvent(event);
    refresh();
}

bool Canvas::event(QEvent* event) {
    // Shortcuts wait for the gesture to end: an Undo in the middle would break it into many steps.
    if (event->type() == QEvent::ShortcutOverride && m_isPressed) {
        event->accept();
        return true;
    }
    return ZoomView::event(event);
}

bool Canvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave && !m_isPressed) {
        m_mouse.reset();
        refresh();
    }
    return ZoomView::viewportEvent(event);
}

} // namespace hexfolio
