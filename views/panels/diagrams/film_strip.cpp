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

constexpr QSize frameSize(84, 64);

/// A snapshot of one diagram's frames. Only those that come into view are drawn.
class FrameModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    bool isFor(const Session& session) const {
        return m_revision == session.model.revision() && m_diagram.id == diagramPicks(session).diagram;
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
            return frameName(*m_replay, frame, m_document);
        if (role == Qt::ToolTipRole && !m_replay->captionAt(frame).isEmpty())
            return plainToolTip(m_replay->captionAt(frame).left(300));
        if (role != Qt::DecorationRole)
            return {};
        if (!m_icons.contains(frame))
            m_icons.insert(frame,
                           new QIcon(boardThumbnail(m_document,
                                                    {.scene = std::make_shared<const Scene>(wordlessSceneOf(
                                                         m_document, m_diagram, *m_replay, frame))},
                                                    m_composer, frameSize)));
        return *m_icons[frame];
    }

private:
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
    list->setGridSize(frameSize + QSize(14, 28));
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
        list->scrollTo(list->currentIndex());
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
    place->setAlignment(Qt::AlignCenter);
    QObject::connect(back, &QToolButton::clicked, back,
                     [&session] { showFrame(session, diagramPicks(session).frame - 1); });
    QObject::connect(forward, &QToolButton::clicked, forward,
                     [&session] { showFrame(session, diagramPicks(session).frame + 1); });
    QObject::connect(play, &QToolButton::clicked, play, [&session] { togglePlaying(session); });
    QWidget* row = rowOf({back, play, forward});
    row->layout()->setSpacing(0);
    auto* buttons = new QWidget;
    QVBoxLayout* column = stackIn(buttons, {row, place});
    column->insertStretch(0);
    column->addStretch();
    followWhileShown(session, buttons, [=, &session] {
        const int frame = diagramPicks(session).frame;
        const int last = pickedReplay(session) ? pickedReplay(session)->lastFrame() : 0;
        back->setEnabled(frame > 0);
        forward->setEnabled(frame < last);
        play->setEnabled(last > 0);
        play->setIcon(themedIcon(diagramPicks(session).isPlaying ? "pause" : "play"));
        place->setText(tr("%1 of %2").arg(QLocale().toString(frame), QLocale().toString(last)));
    });
    return buttons;
}

} // namespace

QWidget* filmStrip(Session& session) {
    QWidget* strip = rowOf({transportButtons(session), frameList(session)});
    static_cast<QBoxLayout*>(strip->layout())->setStretch(1, 1);
    strip->layout()->setContentsMargins(8, 6, 8, 0);
    return strip;
}

} // namespace hexfolio
