#include "model/drawing/painting.h"
#include "model/drawing/paths.h"
#include "model/drawing/piece_art.h"
#include "views/panels/setups/setup_pages.h"
#include "views/tools/overlay.h"
#include "views/tools/setups/setup_picks.h"
#include "views/widgets/appearance.h"
#include "views/widgets/layouts.h"

#include <QCheckBox>
#include <QMouseEvent>
#include <QPainter>

#include <numeric>

namespace hexfolio {
namespace {

using Gait = MoveRule::Gait;

constexpr int cellPixels = 27;

bool isStep(Hex offset) {
    return Heading::nearestTo(offset.q, offset.r).step() == offset;
}

/// A click anywhere along a ride's line, or on the far end of a hop, means the step that it repeats.
Hex offsetMeant(Hex clicked, Gait gait) {
    const int repeats = gait == Gait::Ride || engine::isHop(gait) ? std::gcd(clicked.q, clicked.r) : 1;
    return {clicked.q / repeats, clicked.r / repeats};
}

/// The picked rule of the picked kind, on a small board around the piece. Clicking a cell adds or removes it.
class MoveDiagram : public QWidget {
public:
    MoveDiagram(Session& session, const QCheckBox& alike) : m_session(session), m_alike(alike) {
        setObjectName("moveDiagram");
        setAccessibleName(hexfolio::tr("Movement diagram"));
        setMouseTracking(true);
        setFixedHeight((2 * MoveRule::reach + 1) * cellPixels + 4);
        connect(&session, &Session::anythingChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent*) override {
        if (!kind())
            return;
        Items items = cells();
        for (const MoveRule& other : kind()->moves) {
            if (other.id != rule().id &&
                (!other.isRelative || rule().isRelative || uprightOrientation() == layout().orientation()))
                addRule(items, other, 0.3);
        }
        addRule(items, rule(), 1);
        const Document& document = m_session.document();
        items.emplace_back(Group{pieceItems(*kind(), playerLookOf(document, {}, m_session.army()),
                                            0.9 * cellPixels, 12, document, *m_session.composer()->art())});
        QPainter painter(this);
        if (rule().isRelative) {
            painter.setPen(palette().color(mutedRole));
            painter.drawText(rect(), Qt::AlignTop | Qt::AlignLeft, hexfolio::tr("↑ forward"));
        }
        painter.translate(QRectF(rect()).center());
        paintItems(painter, items);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        m_hovered = offsetsAt(event->position());
        update();
    }

    void leaveEvent(QEvent*) override {
        m_hovered = {};
        update();
    }

    void mousePressEvent(QMouseEvent* event) override {
        const HexSet offsets = offsetsAt(event->position());
        if (!kind() || offsets.isEmpty() || event->button() != Qt::LeftButton)
            return;
        MoveRule changed = rule();
        // Only a leap gets that far; steps that are already there stay steps.
        if (changed.gait == Gait::Step && !isStep(offsets.first()))
            changed = {changed.offsets.isEmpty() ? changed.id : Id<MoveRule>(),
                       Gait::Leap,
                       {},
                       0,
                       changed.use,
                       changed.isRelative,
                       changed.fromStartOnly};
        changed.offsets =
            (offsets - changed.offsets).isEmpty() ? changed.offsets - offsets : changed.offsets | offsets;
        m_session.check(m_session.model.edit(hexfolio::tr("Change Movement"), [&](Document& document) {
            QList<MoveRule>& rules = findToEdit(document.kinds, kind()->id)->moves;
            if (MoveRule* existing = findToEdit(rules, changed.id))
                *existing = changed;
            else
                changed.id = addEntry(rules, changed);
        }));
        m_session.pick([&](Picks& picks) { setupPicks(picks).rule = changed.id; });
    }

private:
    const PieceKind* kind() const {
        return hexfolio::find(m_session.document().kinds, m_session.picks().kind);
    }
    MoveRule rule() const {
        const MoveRule* picked = kind() ? hexfolio::find(kind()->moves, setupPicks(m_session).rule) : nullptr;
        return picked ? *picked : MoveRule();
    }
    Orientation uprightOrientation() const {
        return (m_session.setup() ? m_session.setup()->seats.value(0) : Seat()).forward.uprightOrientation();
    }
    Layout layout() const {
        return {rule().isRelative ? uprightOrientation() : m_session.board().plan.orientation,
                Length::mm(cellPixels)};
    }

    HexSet offsetsAt(QPointF point) const {
        const Hex clicked = layout().cellAt(point - QRectF(rect()).center());
        if (clicked == Hex() || clicked.length() > MoveRule::reach)
            return {};
        const Hex offset = offsetMeant(clicked, rule().gait);
        Symmetry symmetry;
        if (m_alike.isChecked())
            symmetry.maps =
                rule().isRelative
                    ? QList<Isometry>{{}, Isometry::mirror(mirrorAxisAt(90, layout().orientation()))}
                    : Isometry::all();
        return symmetry.spread(HexSet{offset});
    }

    Items cells() const {
        const auto colourOf = [this](QPalette::ColorRole role) {
            return Colour::argb(palette().color(role).rgba());
        };
        Items items;
        for (const Hex hex : HexSet::around({}, MoveRule::reach)) {
            const Colour fill = colourOf(m_hovered.contains(hex)           ? QPalette::Dark
                                         : floorMod(hex.q - hex.r, 3) == 0 ? chosenRole
                                                                           : QPalette::Base);
            items.emplace_back(Figure{borderPath({hex}, layout()), fill, {colourOf(borderRole), 1}});
        }
        return items;
    }

    void addRule(Items& items, const MoveRule& shown, double opacity) const {
        const Colour colour =
            (shown.use == MoveRule::Use::CaptureOnly ? removalColour : Colour::rgb(0x2fb56d))
                .withOpacity(opacity);
        const bool isHop = engine::isHop(shown.gait);
        const int repeats = isHop                      ? 2
                            : shown.gait != Gait::Ride ? 1
                            : shown.range > 0          ? shown.range
                                                       : MoveRule::reach;
        for (const Hex offset : shown.offsets - HexSet{Hex()}) {
            for (int count = 1; count <= repeats && (offset * count).length() <= MoveRule::reach; ++count) {
                const QPointF centre = layout().centreOf(offset * count);
                if (shown.gait != Gait::Leap)
                    items.emplace_back(Figure{linePath(layout().centreOf(offset * (count - 1)), centre),
                                              {},
                                              {colour.withOpacity(0.5 * opacity), 1.5}});
                // The ring is the piece that is jumped, or a cell that it can only capture on.
                const bool isRing = isHop ? count == 1 : shown.use == MoveRule::Use::CaptureOnly;
                items.emplace_back(isRing
                                       ? Figure{circlePath(centre, 7), {}, {colour, 2.5}}
                                       : Figure{circlePath(centre, count == 1 || isHop ? 6.5 : 4.5), colour});
            }
        }
    }

    Session& m_session;
    const QCheckBox& m_alike;
    HexSet m_hovered;
};

} // namespace

QWidget* moveDiagram(Session& session) {
    auto* alike = new QCheckBox(tr("Same move in every direction"));
    alike->setObjectName("alike");
    alike->setChecked(true);
    alike->setToolTip(
        tr("All twelve turns and mirrors of the cell; for a move relative to forward, left and right"));
    auto* diagram = new MoveDiagram(session, *alike);
    auto* holder = new QWidget;
    stackIn(holder, {diagram, alike});
    followWhileShown(session, holder, [diagram, alike, &session] {
        diagram->setVisible(!session.document().kinds.isEmpty());
        alike->setVisible(!session.document().kinds.isEmpty());
    });
    return holder;
}

} // namespace hexfolio
