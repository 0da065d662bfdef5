#include "views/canvas/canvas.h"
#include "views/panels/setups/setup_pages.h"
#include "views/tools/setups/setup_picks.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

#include <QApplication>
#include <QDrag>
#include <QGridLayout>
#include <QLabel>
#include <QMimeData>
#include <QMouseEvent>
#include <QToolButton>

namespace hexfolio {
namespace {

constexpr int paletteColumns = 4;

/// A press takes up the stamp with this piece; a drag carries one to the board.
class PaletteButton : public QToolButton {
public:
    explicit PaletteButton(Session& session) : m_session(session) {
        setLook(this, ButtonLook::Bare);
        setCheckable(true);
        setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        setIconSize({34, 34});
        setFixedSize(70, 62);
        connect(this, &QToolButton::clicked, this, [this] { takeUp(); });
    }

    void showKind(const PieceKind& kind) {
        m_kind = kind.id;
        setText(plainMenuText(fontMetrics().elidedText(kind.name, Qt::ElideRight, width() - 8)));
        setToolTip(plainToolTip(kind.name));
        setIcon(kindIcon(kind, m_session, m_session.player()));
        setChecked(kind.id == m_session.picks().kind && m_session.picks().tool == tools::place);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        m_pressedAt = event->position();
        QToolButton::mousePressEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (!(event->buttons() & Qt::LeftButton) ||
            (event->position() - m_pressedAt).manhattanLength() < QApplication::startDragDistance())
            return;
        const QString toolBefore = m_session.picks().tool;
        setDown(false);
        takeUp();
        auto* data = new QMimeData;
        data->setData(toolDragType, {});
        auto* drag = new QDrag(this);
        drag->setMimeData(data);

        drag->exec(Qt::CopyAction);
        m_session.pick([&](Picks& picks) { picks.tool = toolBefore; });
    }

private:
    void takeUp() {
        m_session.pick([this](Picks& picks) {
            picks.kind = m_kind;
            picks.tool = tools::place;
        });
        setChecked(true);
    }

    Session& m_session;
    Id<PieceKind> m_kind;
    QPointF m_pressedAt;
};

QWidget* playerButtons(Session& session) {
    QList<QToolButton*> buttons;
    QWidget* row = rowOf({});
    row->layout()->setSpacing(2);
    for (int place = 0; place <= mostPlayers; ++place) {
        const int seat = place < mostPlayers ? place : -1;
        QToolButton* button = iconButton({}, {});
        button->setCheckable(true);
        button->setIconSize({26, 26});
        button->setFixedSize(38, 38);
        row->layout()->addWidget(button);
        QObject::connect(button, &QToolButton::clicked, button, [button, &session, seat] {
            session.pick([seat](Picks& picks) { picks.seat = seat; });
            button->setChecked(true);
        });
        buttons << button;
    }
    static_cast<QBoxLayout*>(row->layout())->addStretch();
    followWhileShown(session, row, [buttons, &session] {
        const QList<Seat> seats = session.setup() ? session.setup()->seats : QList<Seat>();
        for (int place = 0; place <= mostPlayers; ++place) {
            const Player* player = find(session.document().players, seats.value(place).player);
            buttons[place]->setVisible(player || (place == mostPlayers && session.setup()));
            buttons[place]->setIcon(playerIcon(session.document(), seats.value(place).player));
            buttons[place]->setAccessibleName(player ? player->name : tr("Neutral"));
            buttons[place]->setToolTip(plainToolTip(buttons[place]->accessibleName()));
            buttons[place]->setChecked(session.picks().seat == (place < mostPlayers ? place : -1));
        }
    });
    return row;
}

} // namespace

QWidget* piecePalette(Session& session) {
    auto* sheet = new QWidget;
    sheet->setObjectName("palette");
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->setColumnStretch(paletteColumns, 1);
    QLabel* purpose =
        noteLabel(tr("The kinds of piece in your game will be here, to click or to drag onto the board."));
    auto* palette = new QWidget;
    stackIn(palette, {playerButtons(session), purpose, sheet});
    followWhileShown(session, palette, [grid, purpose, &session] {
        const QList<PieceKind>& kinds = session.document().kinds;
        purpose->setVisible(kinds.isEmpty());
        while (grid->count() > kinds.size())
            delete grid->itemAt(grid->count() - 1)->widget();
        for (int index = 0; index < kinds.size(); ++index) {
            if (index == grid->count())
                grid->addWidget(new PaletteButton(session), index / paletteColumns, index % paletteColumns);
            auto* button = static_cast<PaletteButton*>(grid->itemAt(index)->widget());
            button->showKind(kinds[index]);
            button->show();
        }
    });
    return palette;
}

} // namespace hexfolio
