#include "views/canvas/cell_card.h"

#include "model/base/typed_text.h"
#include "model/document/pieces.h"
#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"
#include "views/canvas/zoom_view.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"
#include "views/widgets/studio_style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QStyle>

namespace hexfolio {
namespace {

const QString dash = "–";

QLabel* sized(QLabel* label, const QString& name, int pixels, bool bold = false) {
    QFont font = label->font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    label->setFont(font);
    label->setObjectName(name);
    return label;
}

QString shortened(const QString& text) {
    return text.size() > 28 ? text.left(27) + "…" : text;
}

} // namespace

CellCard::CellCard(Session& session, ZoomView* parent)
    : QWidget(parent), m_session(session), m_name(sized(plainLabel(), "cellName", 26, true)),
      m_details(sized(plainLabel({}, mutedRole), "cellDetails", 13)),
      m_reading(sized(plainLabel({}, QPalette::Link), "reading", 14, true)),
      m_notationNames(sized(plainLabel({}, mutedRole), "notationNames", 13)),
      m_notationValues(sized(plainLabel(), "notationValues", 13)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_notationValues->setAlignment(Qt::AlignRight);
    m_notationValues->setMinimumWidth(70);
    m_table = rowOf({m_notationNames, m_notationValues});
    m_table->layout()->setContentsMargins(0, 8, 0, 0);
    m_heading = headingLabel(tr("Current cell"));
    stackIn(this, {m_heading, m_name, m_details, m_reading, m_table})
        ->setSizeConstraint(QLayout::SetNoConstraint);
    connect(&session.model, &BoardModel::changed, this, [this](const Change& change) {
        if (!change.onlyCells)
            m_notations.clear();
    });
}

void CellCard::showCell(std::optional<Hex> cell, const QString& reading) {
    // With the pointer elsewhere, one selected cell is the current one, as after Go to Cell.
    if (const HexSet& selected = m_session.selection.cells(); !cell && selected.size() == 1)
        cell = selected.first();
    if (cell && !m_session.composer()->document().board.cells().contains(*cell))
        cell.reset();
    m_reading->setText(reading);
    m_reading->setHidden(reading.isEmpty());
    m_table->setVisible(m_session.picks().showsAllNotations);
    if (m_session.picks().showsAllNotations)
        showNotations(cell);

    const auto* view = static_cast<const ZoomView*>(parentWidget());
    const std::tuple seen(m_session.composer()->page().trimBox, view->transform(), view->size());
    if (std::exchange(m_chosenFor, seen) != seen && (view->isFitting() || !m_corner)) {
        m_corner = freestCorner();
        const QRect place = QStyle::alignedRect(Qt::LeftToRight, m_corner, {170, 100}, view->rect());
        m_isSlim = ownCopyOf(m_session.composer()->page().trimOutline)
                       .intersects(view->transform().inverted().mapRect(QRectF(place)));
    }
    // Where the whole card would lie on the paper, it shrinks to one line at the edge of the view.
    const bool isSlim = m_isSlim && !m_session.picks().showsAllNotations;
    const QString details = cell ? detailsOf(*cell) : tr("Point at a cell");
    m_name->setText(cell ? shortened(withTrueMinus(m_session.composer()->naming().nameOf(*cell))) : dash);
    m_details->setText(isSlim ? details.split('\n').mid(0, 3).join(" · ") : details);
    m_details->setHidden(isSlim && !cell);
    if (std::exchange(m_isLaidOutSlim, isSlim) != isSlim)
        layOut(isSlim);
    layout()->activate();
    const int gap = isSlim ? 2 : 14;
    setGeometry(QStyle::alignedRect(Qt::LeftToRight, m_corner, sizeHint().expandedTo({isSlim ? 0 : 156, 0}),
                                    view->rect().adjusted(gap, gap, -gap, -gap)));
}

void CellCard::layOut(bool isSlim) {
    m_heading->setHidden(isSlim);
    sized(m_name, "cellName", isSlim ? 14 : 26, true);
    m_reading->setContentsMargins(0, isSlim ? 0 : 6, 0, 0);
    auto* box = static_cast<QBoxLayout*>(layout());
    box->setDirection(isSlim ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    box->setContentsMargins(isSlim ? QMargins(9, 2, 9, 2) : QMargins(14, 10, 14, 10));
    box->setSpacing(isSlim ? 8 : 1);
}

Qt::Alignment CellCard::freestCorner() const {
    const auto* view = static_cast<const ZoomView*>(parentWidget());
    const auto composer = m_session.composer();
    const Board& board = composer->document().board;
    const auto covered = [&](Qt::Alignment corner) {
        const QRect place = QStyle::alignedRect(Qt::LeftToRight, corner, {180, 100}, view->rect());
        const QRectF area = view->transform().inverted().mapRect(QRectF(place));
        // The edge labels are about a cell from the cells.
        const bool hidesLegend = composer->page().legend.corners.boundingRect().intersects(area);
        return board.layout().cellsIn(grown(area, 1.2 * board.cellSize.mm()), board.cells()).size() +
               (hidesLegend ? 3 : 0);
    };
    return std::min({Qt::AlignBottom | Qt::AlignRight, Qt::AlignTop | Qt::AlignRight,
                     Qt::AlignBottom | Qt::AlignLeft, Qt::AlignTop | Qt::AlignLeft},
                    [&](Qt::Alignment a, Qt::Alignment b) { return covered(a) < covered(b); });
}

QString CellCard::detailsOf(Hex cell) const {
    const Board& board = m_session.board();
    const int steps = board.footprint().stepsFromCentre(cell);
    QStringList lines{steps == 0 ? tr("The centre")
                                 : counted(steps, tr("%1 step from centre"), tr("%1 steps from centre"))};
    if (const Setup* setup = m_session.composer()->pieces()) {
        for (const Piece& piece : setup->piecesOn(cell))
            lines << shortened(describe(m_session.document(), piece));
    }
    if (const Landmark* landmark = board.landmarkAt(cell))
        lines << shortened(landmark->name);
    if (const Terrain* terrain = board.terrainAt(cell))
        lines << shortened(terrain->name) + " · " +
                     (terrain->blocksMovement ? tr("impassable") : tr("cost %1").arg(terrain->stepCost));
    if (const Role role = board.roleAt(cell); role != Role::None)
        lines << (role == Role::Start ? tr("Starting cell") : tr("Objective"));
    for (const Region& region : board.regions) {
        if (region.cells.contains(cell) && lines.size() < 6)
            lines << shortened(region.name);
    }
    return lines.join('\n');
}

void CellCard::showNotations(std::optional<Hex> cell) {
    QStringList names;
    QStringList values;
    for (const NotationKind& kind : notationKinds()) {
        if (m_notations.size() == size_t(names.size()))
            m_notations.push_back(kind.create(namedBoard(m_session.board())));
        const Notation& notation = *m_notations[size_t(names.size())];
        names << kind.name + (notation.objection().isEmpty() ? "" : " *");
        values << (cell ? withTrueMinus(notation.format(*cell)) : dash);
    }
    m_notationNames->setText(names.join('\n') + '\n' + tr("* does not suit this board"));
    m_notationValues->setText(values.join('\n') + '\n');
}

void CellCard::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    drawPanel(painter, rect(), palette().color(QPalette::Window), palette().color(borderRole),
              ZoomView::cardCorner);
}

} // namespace hexfolio
