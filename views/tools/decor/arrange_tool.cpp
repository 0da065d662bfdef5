#include "model/base/limits.h"
#include "model/document/dress/copies.h"
#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"
#include "views/tools/board/board_tools.h"
#include "views/tools/decor/placed_commands.h"
#include "views/tools/decor/placed_things.h"

#include <QGuiApplication>
#include <QtMath>

namespace hexfolio {
namespace {

// These are in pixels.
constexpr double handleReach = 7, handleClearance = 4, turnHandleStalk = 22;

enum class Grip { Body, Corner, Side, End, Turn };

struct Handle {
    Grip grip;
    QPointF at;
};

QPolygonF outlineOf(const PlacedThing& thing, double pixel) {
    return thing.place.map(cornersOf(grown(thing.box, handleClearance * pixel)));
}

QList<Handle> handlesOf(const PlacedThing& thing, double pixel) {
    if (thing.isLocked)
        return {};
    const QRectF box = grown(thing.box, handleClearance * pixel);
    QList<Handle> handles;
    for (const QPointF corner : cornersOf(box))
        handles << Handle{Grip::Corner, thing.place.map(corner)};
    for (const double x : thing.hasWidth ? QList{box.left(), box.right()} : QList<double>())
        handles << Handle{Grip::Side, thing.place.map(QPointF(x, box.center().y()))};
    for (const double y : thing.hasHeight ? QList{box.top(), box.bottom()} : QList<double>())
        handles << Handle{Grip::End, thing.place.map(QPointF(0, y))};
    if (!thing.isOnFrame)
        handles << Handle{Grip::Turn, thing.place.map(QPointF(0, box.top() - turnHandleStalk * pixel))};
    return handles;
}

double boundedPercent(double percent, double least, double most = 100.0 * limits::coordinate) {
    return std::clamp(std::round(percent * 10) / 10, least, most);
}

/// `width` is the thing's own before the gesture, in percent of a cell.
void resize(Lettering& now, const Lettering& was, Grip grip, double by, double width) {
    now.wraps = was.wraps || grip == Grip::Side;
    now.widthPercent = boundedPercent((was.wraps ? was.widthPercent : width) * by, 10);
    now.sizePercent = boundedPercent(was.sizePercent * (grip == Grip::Corner ? by : 1), 2, 10'000);
}

void resize(Picture& now, const Picture& was, Grip, double by, double) {
    now.widthPercent = boundedPercent(was.widthPercent * by, 2);
}

void resize(Panel& now, const Panel& was, Grip grip, double by, double) {
    now.widthPercent = boundedPercent(was.widthPercent * (grip == Grip::End ? 1 : by), 2);
    now.heightPercent = boundedPercent(was.heightPercent * (grip == Grip::Side ? 1 : by), 2);
}

/// Moves, sizes and turns whatever is placed on the page.
class ArrangeTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        std::tie(m_gripped, m_grip) = gripAt(pointer);
        m_from = pointer.at;
        m_before = session().document();
        m_hasMoved = false;
        if (m_gripped)
            m_lastCentre = m_gripped->centre();
        session().pick([this](Picks& picks) { hold(picks, m_gripped ? m_gripped->id : PlacedId()); });
        if (m_gripped)
            session().model.beginGesture();
    }

    void drag(const Pointer& pointer) override {
        m_hasMoved = m_hasMoved || lengthOf(pointer.at - m_from) > 2 * pointer.pixel;
        if (!m_gripped || !m_hasMoved)
            return;
        if (m_grip == Grip::Body)
            move(pointer);
        else if (m_grip == Grip::Turn)
            turn(pointer);
        else
            size(pointer);
    }

    void release(const Pointer&) override {
        m_guides.clear();
        if (std::exchange(m_gripped, {}))
            session().model.endGesture();
    }

    void cancel() override {
        m_guides.clear();
        if (std::exchange(m_gripped, {}))
            session().model.cancelGesture();
    }

    bool nudge(const std::function<Hex(Hex)>& next) override {
        const std::optional<PlacedThing> thing = held();
        if (!thing || thing->isLocked)
            return false;
        const QPointF way = layout().centreOf(next({}));
        const double step = QGuiApplication::keyboardModifiers() & Qt::ShiftModifier ? 5 : 0.5;
        put(tr("Nudge"), *thing,
            thing->place *
                translationBy(step * unit(std::abs(way.x()) > std::abs(way.y()) ? QPointF(way.x(), 0)
                                                                                : QPointF(0, way.y()))),
            "nudge");
        return true;
    }

    bool transform(const Isometry& linear) override {
        const std::optional<PlacedThing> thing = held();
        if (!thing || thing->isLocked)
            return thing.has_value();
        const auto basis = [this](const Isometry& map) {
            const QPointF q = layout().centreOf(map.ofStep({1, 0})),
                          r = layout().centreOf(map.ofStep({0, 1}));
            return QTransform(q.x(), q.y(), r.x(), r.y(), 0, 0);
        };
        put(linear.mirrored ? tr("Mirror") : tr("Turn"), *thing,
            about(*thing, basis({}).inverted() * basis(linear)));
        return true;
    }

    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        const double pixel = overlay.pixel();
        if (const auto under = pointer && !m_gripped ? gripAt(*pointer).first : std::nullopt)
            overlay.line(polygonPath(outlineOf(*under, pixel)), hoverColour);
        for (const QLineF& guide : m_guides)
            overlay.line(linePath(guide.p1(), guide.p2()), measureColour, true);
        const std::optional<PlacedThing> thing = held();
        if (!thing)
            return;
        overlay.line(polygonPath(outlineOf(*thing, pixel)), selectionColour, thing->isLocked);
        for (const auto [grip, at] : handlesOf(*thing, pixel)) {
            if (grip == Grip::Turn)
                overlay.line(linePath(at, at + unit(thing->centre() - at) * turnHandleStalk * pixel),
                             selectionColour);
            overlay.add(Figure{grip == Grip::Turn ? circlePath(at, 4.5 * pixel)
                                                  : boxPath(boxAround(at, QSizeF(7, 7) * pixel)),
                               white,
                               {selectionColour.mixedWith(black, 0.4), 1.5 * pixel}});
        }
    }

    QString hint() const override {
        const std::optional<PlacedThing> thing = held();
        return !thing            ? tr("Click a text, a picture or a panel · add them in the Decor tab")
               : thing->isLocked ? tr("It is locked · the padlock above the board unlocks it")
                                 : tr("Drag to move · a square sizes it, and the circle turns it · Shift "
                                      "stops snapping · arrow keys nudge");
    }

private:
    /// Of a thing that repeats, this is the copy that was last touched.
    std::optional<PlacedThing> held() const {
        std::optional<PlacedThing> nearest;
        for (const PlacedThing& thing : placedThings(*session().composer())) {
            if (thing.id == boardPicks(session()).held &&
                (!nearest ||
                 lengthOf(thing.centre() - m_lastCentre) < lengthOf(nearest->centre() - m_lastCentre) + 1e-3))
                nearest = thing;
        }
        return nearest;
    }

    std::pair<std::optional<PlacedThing>, Grip> gripAt(const Pointer& pointer) const {
        if (const std::optional<PlacedThing> thing = held()) {
            // A thing that is only a few pixels across must still be moved by its middle.
            for (const auto [grip, at] : handlesOf(*thing, pointer.pixel)) {
                if (lengthOf(at - pointer.at) <
                    std::min(handleReach * pointer.pixel, lengthOf(thing->centre() - pointer.at)))
                    return {thing, grip};
            }
        }
        for (const PlacedThing& thing : placedThings(*session().composer())) {
            if (!thing.isLocked && outlineOf(thing, pointer.pixel).containsPoint(pointer.at, Qt::OddEvenFill))
                return {thing, Grip::Body};
        }
        return {};
    }

    static QTransform about(const PlacedThing& thing, const QTransform& map) {
        return thing.place * translationBy(-thing.centre()) * map * translationBy(thing.centre());
    }

    /// Any copy may stand for the thing itself, since they all have the same copies.
    void put(const QString& label, const PlacedThing& thing, const QTransform& place,
             const QString& series = {}) {
        m_lastCentre = place.map(QPointF());
        const QPointF at = (m_lastCentre - board().centrePoint()) * 100 / board().cellSize.mm();
        constexpr double farthest = 100.0 * limits::coordinate;
        const QTransform map(place.m11(), place.m12(), place.m21(), place.m22(),
                             std::clamp(at.x(), -farthest, farthest),
                             std::clamp(at.y(), -farthest, farthest));
        const auto change = [&](Document& document) {
            withPlaced(document, thing.id, [&](auto& list, qsizetype index) {
                list[index].placement = placedBy(map, list[index].placement);
            });
            if (const auto* lettering = std::get_if<Id<Lettering>>(&thing.id))
                findToEdit(document.letterings, *lettering)->anchor = Lettering::Anchor::Free;
        };
        session().check(session().model.edit(label, change, series));
    }

    void move(const Pointer& pointer) {
        if (m_gripped->isOnFrame && !board().cells().contains(pointer.cell))
            return moveRoundFrame(pointer);
        QList<QPointF> others;
        for (const PlacedThing& thing : placedThings(*session().composer())) {
            if (thing.id != m_gripped->id)
                others << thing.centre();
        }
        const Snap snap =
            snapped(m_gripped->centre() + pointer.at - m_from,
                    pointer.modifiers & Qt::ShiftModifier ? 0 : 6 * pointer.pixel, board(), others);
        m_guides = snap.guides;
        put(tr("Move"), *m_gripped, m_gripped->place * translationBy(snap.at - m_gripped->centre()));
    }

    void moveRoundFrame(const Pointer& pointer) {
        const QList<FrameSide> sides = session().composer()->page().frame.sides;
        const auto nearest =
            std::min_element(sides.begin(), sides.end(), [&](const FrameSide& a, const FrameSide& b) {
                return lengthOf(a.middle - pointer.at) < lengthOf(b.middle - pointer.at);
            });
        m_lastCentre = pointer.at;
        session().check(session().model.edit(tr("Move"), [&](Document& document) {
            Lettering& lettering = *findToEdit(document.letterings, std::get<Id<Lettering>>(m_gripped->id));
            std::tie(lettering.anchor, lettering.side) =
                std::pair(Lettering::Anchor::Frame, int(nearest - sides.begin()) + 1);
        }));
    }

    void turn(const Pointer& pointer) {
        const auto degreesOf = [](QPointF way) { return qRadiansToDegrees(std::atan2(way.x(), -way.y())); };
        const double step = pointer.modifiers & Qt::ShiftModifier ? 0.1 : 15;
        const double wanted = std::round(degreesOf(pointer.at - m_gripped->centre()) / step) * step;
        put(tr("Turn"), *m_gripped,
            about(*m_gripped, QTransform().rotate(wanted - degreesOf(m_gripped->place.map(QPointF(0, -1)) -
                                                                     m_gripped->centre()))));
    }

    void size(const Pointer& pointer) {
        const QTransform back = m_gripped->place.inverted();
        const auto reachOf = [&](QPointF point) {
            const QPointF own = back.map(point);
            return std::max(1e-3, m_grip == Grip::Side  ? std::abs(own.x())
                                  : m_grip == Grip::End ? std::abs(own.y())
                                                        : lengthOf(own));
        };
        const double by = reachOf(pointer.at) / reachOf(m_from),
                     width = m_gripped->box.width() * 100 / board().cellSize.mm();
        session().check(session().model.edit(tr("Resize"), [&](Document& document) {
            withPlaced(document, m_gripped->id, [&](auto& list, qsizetype index) {
                resize(list[index], listOf(m_before, list[index].id).at(index), m_grip, by, width);
            });
        }));
    }

    std::optional<PlacedThing> m_gripped;
    Grip m_grip = Grip::Body;
    QPointF m_from, m_lastCentre;
    bool m_hasMoved = false;
    Document m_before;
    QList<QLineF> m_guides;
};

} // namespace

std::unique_ptr<Tool> arrangeTool(Session& session) {
    return std::make_unique<ArrangeTool>(session);
}

} // namespace hexfolio
