#include "model/records/writing/move_forms.h"
#include "views/panels/diagrams/diagram_pages.h"
#include "views/panels/panel_parts.h"
#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/widgets/art_icons.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

#include <QAbstractListModel>
#include <QBoxLayout>
#include <QCache>
#include <QLabel>
#include <QListView>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

namespace hexfolio {
namespace {

constexpr QSize frameSize(78, 62);

/// A snapshot of one diagram's frames. Only those that come into view are drawn.
class FrameModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    bool isFor(const Session& session) const {
        return m_revision == session.model.revision() && m_diagram.id == diagramPicks(session).diagram &&
               (!m_replay || m_replay->line() == diagramPicks(session).line);
    }

    void take(const Session& session) {
        beginResetModel();
        m_revision = session.model.revision();
        m_document = session.document();
        m_diagram = pickedDiagram(session) ? *pickedDiagram(session) : Diagram();
        m_replay = pickedReplay(session);
        m_composer = session.composer();
        m_icons.clear();
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return m_replay && !parent.isValid() ? m_replay->lastFrame() + 1 : 0;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const int frame = index.row();
        if (role == Qt::DisplayRole)
            return frameName(*m_replay->tree(), m_replay->momentAt(frame), m_document);
        if (role == Qt::ToolTipRole && !m_replay->captionAt(frame).isEmpty())
            return plainToolTip(m_replay->captionAt(frame).left(300));
        if (role != Qt::DecorationRole)
            return {};
        if (!m_icons.contains(frame))
            m_icons.insert(frame, new QIcon(boardThumbnail(m_document, {.scene = closeUpOf(frame)},
                                                           m_composer, frameSize)));
        return *m_icons[frame];
    }

private:
    /// On a large board, a thumbnail shows only the cells around the move.
    std::shared_ptr<const Scene> closeUpOf(int frame) const {
        Scene scene = wordlessSceneOf(m_document, m_diagram, *m_replay, frame);
        const Step step = scene.steps.value(0);
        const QList<Hex> ends = !step.route.isEmpty() ? step.route
                                : step.piece.kind     ? QList{step.piece.cell}
                                                      : QList<Hex>();
        if (!ends.isEmpty()) {
            const QList<Hex> between = ends.first().lineTo(ends.last());
            const int reach = std::max(2, int(between.size() + 1) / 2);
            const HexSet around =
                HexSet::around(between[between.size() / 2], reach) & m_document.board.cells();
            scene.crop = 3 * around.size() < 2 * m_document.board.cells().size() ? around : scene.crop;
        }
        return std::make_shared<const Scene>(std::move(scene));
    }

    quint64 m_revision = std::numeric_limits<quint64>::max();
    Document m_document;
    Diagram m_diagram;
    std::shared_ptr<const Replay> m_replay;
    std::shared_ptr<const Composer> m_composer;
    mutable QCache<int, QIcon> m_icons{64};
};

QListView* frameList(Session& session) {
    auto* list = new QListView;
    auto* frames = new FrameModel(list);
    list->setObjectName("frames");
    list->setAccessibleName(tr("Frames"));
    list->setModel(frames);
    list->setViewMode(QListView::IconMode);
    list->setWrapping(false);
    list->setMovement(QListView::Static);
    list->setUniformItemSizes(true);
    list->setIconSize(frameSize);
    list->setGridSize(frameSize + QSize(12, 28));
    list->setProperty(followsFrames, true);
    list->setFrameShape(QFrame::NoFrame);
    list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->viewport()->setAutoFillBackground(false);
    list->setFixedHeight(list->gridSize().height() + list->horizontalScrollBar()->sizeHint().height());
    const auto isShowing = std::make_shared<bool>(false);
    QObject::connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, list,
                     [&session, isShowing](const QItemSelection& selected) {
                         if (!*isShowing && !selected.isEmpty())
                             showFrame(session, selected.indexes().first().row());
                     });
    const auto showCurrent = [&session, list, frames, isShowing] {
        *isShowing = true;
        list->setCurrentIndex(frames->index(diagramPicks(session).frame));
        list->scrollTo(list->currentIndex(), QAbstractItemView::PositionAtCenter);
        *isShowing = false;
    };
    // Thumbnails wait for a pause in the typing.
    auto* pause = new QTimer(list);
    pause->setSingleShot(true);
    QObject::connect(pause, &QTimer::timeout, list, [=, &session] {
        const int scrolled = list->horizontalScrollBar()->value();
        frames->take(session);
        list->doItemsLayout();
        list->horizontalScrollBar()->setValue(scrolled);
        showCurrent();
    });
    followWhileShown(session, list, [=, &session] {
        if (frames->isFor(session))
            showCurrent();
        else
            pause->start(frames->rowCount({}) == 0 ? 0 : 120);
    });
    return list;
}

QWidget* transportButtons(Session& session) {
    QToolButton* back = iconButton("previous", tr("Previous frame (Left)"));
    QToolButton* play = iconButton("play", tr("Play"));
    QToolButton* forward = iconButton("next", tr("Next frame (Right)"));
    play->setObjectName("play");
    setLook(play, ButtonLook::Tool);
    QLabel* place = plainLabel({}, mutedRole);
    place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QObject::connect(back, &QToolButton::clicked, back,
                     [&session] { showFrame(session, diagramPicks(session).frame - 1); });
    QObject::connect(forward, &QToolButton::clicked, forward,
                     [&session] { showFrame(session, diagramPicks(session).frame + 1); });
    QObject::connect(play, &QToolButton::clicked, play, [&session] { togglePlaying(session); });
    QWidget* buttons = rowOf({back, play, forward, place});
    buttons->layout()->setSpacing(0);
    static_cast<QBoxLayout*>(buttons->layout())->setStretch(3, 1);
    followWhileShown(session, buttons, [=, &session] {
        const int frame = diagramPicks(session).frame;
        const int last = pickedReplay(session) ? pickedReplay(session)->lastFrame() : 0;
        back->setEnabled(frame > 0);
        forward->setEnabled(frame < last);
        play->setEnabled(last > 0);
        play->setIcon(themedIcon(diagramPicks(session).isPlaying ? "pause" : "play"));
        place->setText(tr("Frame %1 of %2").arg(QLocale().toString(frame), QLocale().toString(last)));
    });
    return buttons;
}

} // namespace

QWidget* movesStrip(Session& session) {
    auto* strip = new QWidget;
    QVBoxLayout* column = stackIn(
        strip, {moveList(session), separator(Qt::Horizontal), frameList(session), transportButtons(session)});
    column->setStretch(0, 1);
    column->setSpacing(4);
    column->setContentsMargins(6, 4, 8, 4);
    strip->setFixedWidth(290);
    return strip;
}

} // namespace hexfolio
