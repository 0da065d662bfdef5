#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"
#include "views/tools/board/board_picks.h"
#include "views/tools/board/board_tools.h"

#include <QtMath>

namespace hexfolio {
namespace {

/// Drags a text or a placed picture about the page.
class ArrangeTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        m_held = thingAt(pointer);
        m_grip = pointer.at;
        if (!m_held)
            return;
        session().pick([this](Picks& picks) {
            if (m_held->lettering)
                boardPicks(picks).lettering = m_held->lettering;
            else
                boardPicks(picks).picture = m_held->picture;
        });
        session().model.beginGesture();
    }

    void drag(const Pointer& pointer) override {
        if (!m_held || lengthOf(pointer.at - m_grip) < pointer.pixel)
            return;
        // The board's two middle lines attract it, since most titles and logos want to be on one.
        const auto percentOf = [&](double mm) {
            const bool snaps = std::abs(mm) < 6 * pointer.pixel && !(pointer.modifiers & Qt::ShiftModifier);
            return snaps ? 0
                         : std::clamp(std::round(mm / board().cellSize.mm() * 1000) / 10, -400'000.0,
                                      400'000.0);
        };
        const QPointF offset = m_held->centre + pointer.at - m_grip - board().centrePoint();
        const auto move = [&](Placement& placement) {
            placement = {percentOf(offset.x()), percentOf(offset.y()), placement.degrees};
        };
        session().check(session().model.edit(
            m_held->lettering ? tr("Move Text") : tr("Move Picture"), [&](Document& document) {
                if (Lettering* lettering = findToEdit(document.letterings, m_held->lettering)) {
                    if (std::exchange(lettering->anchor, Lettering::Anchor::Free) != Lettering::Anchor::Free)
                        lettering->placement = {.degrees = m_held->degrees};
                    move(lettering->placement);
                } else if (Picture* picture = findToEdit(document.pictures, m_held->picture)) {
                    move(picture->placement);
                }
            }));
    }

    void release(const Pointer&) override {
        m_held.reset();
        session().model.endGesture();
    }

    void cancel() override {
        m_held.reset();
        session().model.cancelGesture();
    }

    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        for (const Thing& thing : things()) {
            const bool isUnderPointer = pointer && thing.corners.containsPoint(pointer->at, Qt::OddEvenFill);
            overlay.line(polygonPath(thing.corners), isUnderPointer ? selectionColour : hoverColour);
        }
    }

    QString hint() const override {
        return things().isEmpty()
                   ? tr("Add a title, text or picture in the Style tab, and drag it into place here")
                   : tr("Drag a text or a picture · it snaps to the middle lines unless Shift is held");
    }

private:
    struct Thing {
        Id<Lettering> lettering;
        Id<Picture> picture;
        QPointF centre;
        QPolygonF corners;
        double degrees = 0;
    };

    /// The topmost first.
    QList<Thing> things() const {
        const auto composer = session().composer();
        QList<Thing> found;
        for (const Picture& picture : session().document().pictures) {
            const QTransform place = transformOf(picture.placement, board());
            if (picture.depth != Picture::Depth::Background)
                found.prepend(
                    {{},
                     picture.id,
                     place.map(QPointF()),
                     place.map(QPolygonF(pictureBox(picture, session().document(), *composer->art())))});
        }
        for (const LetteringBlock& block : composer->page().letterings) {
            const QTransform& place = block.group.transform;
            // A little clear of the letters, which its outline would hide.
            const QRectF box =
                grown(place.inverted().map(block.corners).boundingRect(), 0.15 * board().cellSize.mm());
            found.prepend({block.id,
                           {},
                           place.map(QPointF()),
                           place.map(cornersOf(box)),
                           std::round(qRadiansToDegrees(std::atan2(place.m12(), place.m11())))});
        }
        return found;
    }

    std::optional<Thing> thingAt(const Pointer& pointer) const {
        for (const Thing& thing : things()) {
            if (thing.corners.intersects(grown(QRectF(pointer.at, QSizeF()), 3 * pointer.pixel)))
                return thing;
        }
        return {};
    }

    std::optional<Thing> m_held;
    QPointF m_grip;
};

} // namespace

std::unique_ptr<Tool> arrangeTool(Session& session) {
    return std::make_unique<ArrangeTool>(session);
}

} // namespace hexfolio
