#include "model/drawing/paths.h"
#include "model/drawing/piece_art.h"
#include "model/records/writing/move_forms.h"
#include "views/panels/diagrams/diagram_pages.h"
#include "views/panels/panel_parts.h"
#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/tools/diagrams/variation_commands.h"
#include "views/widgets/art_icons.h"
#include "views/widgets/controls.h"

#include <QAbstractListModel>
#include <QListView>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace hexfolio {
namespace {

// In pixels.
constexpr int moveRowHeight = 24;
constexpr int variationIndent = 14;
constexpr int deepestIndent = 6;

struct MoveRow {
    Moment moment;
    int depth = 0;
    bool beginsVariation = false;
    /// The last row may have no move, and says how the game ended.
    QString result;
};

/// This is a snapshot of one diagram's tree, with a row for each move that is not folded away.
class MoveListModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    bool isFor(const Session& session) const {
        return m_revision == session.model.revision() && m_diagram == diagramPicks(session).diagram &&
               m_folded == diagramPicks(session).foldedLines;
    }

    void take(const Session& session) {
        beginResetModel();
        std::tie(m_revision, m_diagram, m_folded) = std::tuple(
            session.model.revision(), diagramPicks(session).diagram, diagramPicks(session).foldedLines);
        m_document = session.document();
        m_art = session.composer()->art();
        m_tree = pickedReplay(session) ? pickedReplay(session)->tree() : nullptr;
        m_icons.clear();
        m_rows.clear();
        const MoveForm form = m_document.figureStyle.moves;
        m_printed = m_tree && form != MoveForm::AsTyped ? printedMoves(*m_tree, form, m_document)
                                                        : QMap<Moment, PrintedMove>();
        if (m_tree)
            listRows();
        endResetModel();
    }

    const MoveRow& rowAt(const QModelIndex& index) const { return m_rows[index.row()]; }
    QModelIndex indexOf(Moment moment) const {
        const auto row = std::find_if(m_rows.begin(), m_rows.end(),
                                      [moment](const MoveRow& each) { return each.moment == moment; });
        return index(int(row - m_rows.begin()));
    }
    const PlayedTree& tree() const { return *m_tree; }
    bool isFolded(int line) const { return m_folded.contains(line); }
    PrintedMove printedAt(Moment moment) const {
        return m_printed.isEmpty() ? PrintedMove{printedAsTyped(*m_tree, moment, m_document)}
                                   : m_printed[moment];
    }

    /// A piece with no kind is its player's plain token.
    QIcon iconOf(Piece piece) const {
        piece.cell = {};
        if (!m_icons.contains(piece))
            m_icons.insert(piece, drawnIcon(boxAround({}, {1.14, 1.14}), [piece, document = m_document,
                                                                          tree = m_tree, art = m_art] {
                               return piece.kind
                                          ? pieceItems(piece, tree->start(), 1, document, *art)
                                          : tokenItems(playerLookOf(document, tree->start(), piece.owner), 1);
                           }));
        return m_icons[piece];
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : int(m_rows.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const MoveRow& row = rowAt(index);
        if (!row.result.isEmpty() || row.moment.frame == 0)
            return role == Qt::DisplayRole ? (row.result.isEmpty() ? tr("Start") : row.result) : QVariant();
        const Step& step = m_tree->stepAt(row.moment);
        const Player* mover = find(m_document.players, step.mover);
        const PrintedMove move = printedAt(row.moment);
        QString words = mover ? QStringList{m_tree->numbering().at(row.moment).printed(), mover->name + ':',
                                            move.nameOfFigurine + move.text}
                                    .join(' ')
                        : move.text.isEmpty() ? tr("No move")
                                              : move.text;
        if (!step.captured.isEmpty())
            words += ", " + tr("takes %1")
                                .arg(step.captured.size() == 1
                                         ? find(m_document.kinds, step.captured[0].kind)->name
                                         : QString::number(step.captured.size()));
        const QStringList tip{words, m_tree->game().captionAt(row.moment).text.left(300), step.warning};
        return role == Qt::DisplayRole ? words : plainToolTip(tip.join('\n').trimmed());
    }

private:
    void listRows() {
        m_rows << MoveRow();
        int depth = 0;
        // Rows are left out while the depth is at least this.
        std::optional<int> hiddenFrom;
        for (const auto [kind, moment] : m_tree->passages()) {
            depth += int(kind == Passage::Kind::Opening) - int(kind == Passage::Kind::Closing);
            hiddenFrom = hiddenFrom > depth ? std::nullopt : hiddenFrom;
            if (kind != Passage::Kind::Move || hiddenFrom)
                continue;
            const bool isFirst =
                moment.line > 0 && moment.frame == m_tree->game().line(moment.line).branch + 1;
            m_rows << MoveRow{moment, depth, isFirst};
            hiddenFrom = isFirst && isFolded(moment.line) ? std::optional(depth) : std::nullopt;
        }
        const Moment last{0, int(m_tree->stepsOf(0).size())};
        const QString tagged = m_tree->game().tag("Result").remove('*');
        QStringList result{m_tree->game().result.isEmpty() ? tagged
                                                           : m_tree->game().result.in(m_tree->text())};
        if (const auto over = m_tree->situationAt(last).result)
            result << over->summary;
        result.removeAll(QString());
        if (!result.isEmpty())
            m_rows << MoveRow{.moment = last, .result = result.join("  ·  ").left(80)};
    }

    quint64 m_revision = std::numeric_limits<quint64>::max();
    Id<Diagram> m_diagram;
    QList<int> m_folded;
    Document m_document;
    std::shared_ptr<ArtLibrary> m_art;
    std::shared_ptr<const PlayedTree> m_tree;
    QMap<Moment, PrintedMove> m_printed;
    QList<MoveRow> m_rows;
    mutable QMap<Piece, QIcon> m_icons;
};

/// This draws the parts of a row from left to right, each in the room that is left.
class RowPen {
public:
    RowPen(QPainter& painter, const QStyleOptionViewItem& option, QRect room)
        : m_painter(painter), m_option(option), m_room(room) {}

    void write(const QString& text, QPalette::ColorRole role, bool isBold = false, int leastWidth = 0) {
        QFont font = m_option.font;
        font.setBold(isBold);
        const QFontMetrics metrics(font);
        const QString shown = metrics.elidedText(text.left(200).simplified(), Qt::ElideRight, m_room.width());
        const int width = std::max(leastWidth, metrics.horizontalAdvance(shown));
        m_painter.setFont(font);
        m_painter.setPen(m_option.palette.color(role));
        m_painter.drawText(m_room, Qt::AlignVCenter | Qt::TextSingleLine, shown);
        m_room.setLeft(m_room.left() + width + (width > 0 ? 5 : 0));
    }

    void draw(const QIcon& icon, int side, int gap = 5) {
        if (m_room.width() >= side)
            icon.paint(&m_painter, {m_room.left(), m_room.center().y() - side / 2 + 1, side, side});
        m_room.setLeft(m_room.left() + side + gap);
    }

private:
    QPainter& m_painter;
    const QStyleOptionViewItem& m_option;
    QRect m_room;
};

class MoveRowDelegate : public QStyledItemDelegate {
public:
    MoveRowDelegate(Session& session, MoveListModel* rows)
        : QStyledItemDelegate(rows), m_session(session), m_rows(*rows) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return {60, moveRowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const MoveRow& row = m_rows.rowAt(index);
        const Caption& caption = m_rows.tree().game().captionAt(row.moment);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(option.palette.brush(chosenRole));
        if (option.state.testFlag(QStyle::State_Selected))
            painter->drawRoundedRect(option.rect, 4, 4);
        paintBranches(*painter, option, row);
        const bool isFigure = caption.isFigure && row.result.isEmpty();
        if (isFigure)
            themedIcon("picture").paint(painter,
                                        {option.rect.right() - 19, option.rect.center().y() - 7, 16, 16});
        RowPen pen(*painter, option, option.rect.adjusted(indentOf(row) + 6, 0, isFigure ? -22 : -4, 0));
        if (!row.result.isEmpty())
            pen.write(row.result, QPalette::Highlight, true);
        else if (row.moment.frame == 0 || m_rows.tree().stepAt(row.moment).kind == Step::Kind::Edit)
            pen.write(index.data().toString(), QPalette::Text);
        else
            paintMove(pen, row);
        if (row.result.isEmpty())
            pen.write(row.beginsVariation && m_rows.isFolded(row.moment.line) ? "…" : caption.text,
                      mutedRole);
        painter->restore();
    }

    bool editorEvent(QEvent* event, QAbstractItemModel*, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override {
        const MoveRow row = m_rows.rowAt(index);
        const bool isPress =
            event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
        if (!isPress || !row.beginsVariation || !m_rows.isFor(m_session) ||
            static_cast<QMouseEvent*>(event)->position().x() > option.rect.left() + indentOf(row) + 4)
            return false;
        toggleFold(m_session, row.moment.line);
        return true;
    }

private:
    static int indentOf(const MoveRow& row) { return variationIndent * std::min(row.depth, deepestIndent); }

    void paintBranches(QPainter& painter, const QStyleOptionViewItem& option, const MoveRow& row) const {
        const int levels = std::min(row.depth, deepestIndent);
        for (int level = 1; level <= levels; ++level) {
            const QPointF middle(option.rect.left() + (level - 0.35) * variationIndent,
                                 QRectF(option.rect).center().y());
            if (level < levels || !row.beginsVariation) {
                painter.fillRect(QRectF(middle.x() - 0.5, option.rect.top(), 1, option.rect.height()),
                                 option.palette.brush(borderRole));
                continue;
            }
            QTransform place = QTransform::fromTranslate(middle.x(), middle.y());
            painter.setBrush(option.palette.brush(mutedRole));
            painter.drawPolygon(place.rotate(m_rows.isFolded(row.moment.line) ? 0 : 90)
                                    .map(QPolygonF({{-2.5, -4}, {3.5, 0}, {-2.5, 4}})));
        }
    }

    void paintMove(RowPen& pen, const MoveRow& row) const {
        const Step& step = m_rows.tree().stepAt(row.moment);
        const PrintedMove move = m_rows.printedAt(row.moment);
        pen.write(m_rows.tree().numbering().at(row.moment).printed(), mutedRole, false, 26);
        pen.draw(m_rows.iconOf({.owner = step.mover}), 13);
        if (move.figurine)
            pen.draw(m_rows.iconOf(*move.figurine), 19, 1);
        pen.write(move.text, step.warning.isEmpty() ? QPalette::Text : warningRole, row.depth == 0);
        if (step.captured.isEmpty())
            return;
        pen.write(step.captured.size() > 1 ? "×" + QString::number(step.captured.size()) : "×", mutedRole);
        pen.draw(m_rows.iconOf(step.captured[0]), 18);
    }

    Session& m_session;
    const MoveListModel& m_rows;
};

} // namespace

QWidget* moveList(Session& session) {
    auto* list = new QListView;
    auto* rows = new MoveListModel(list);
    list->setObjectName("moveList");
    list->setAccessibleName(tr("List of moves"));
    list->setProperty(followsFrames, true);
    list->setModel(rows);
    list->setItemDelegate(new MoveRowDelegate(session, rows));
    list->setUniformItemSizes(true);
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->viewport()->setAutoFillBackground(false);
    const auto isShowing = std::make_shared<bool>(false);
    QObject::connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, list,
                     [&session, rows, isShowing](const QItemSelection& selected) {
                         if (!*isShowing && !selected.isEmpty())
                             showMoment(session, rows->rowAt(selected.indexes().first()).moment);
                     });
    followWhileShown(session, list, [=, &session] {
        *isShowing = true;
        if (!rows->isFor(session)) {
            const int scrolled = list->verticalScrollBar()->value();
            rows->take(session);
            list->doItemsLayout();
            list->verticalScrollBar()->setValue(scrolled);
        }
        list->setCurrentIndex(rows->indexOf(pickedMoment(session)));
        list->scrollTo(list->currentIndex());
        *isShowing = false;
    });
    return list;
}

} // namespace hexfolio
