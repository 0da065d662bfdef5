#include "views/tools/diagrams/mark_tool.h"

#include "model/analysis/pins.h"
#include "model/drawing/marks/ways.h"
#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/diagrams/diagram_picks.h"

namespace hexfolio {
namespace {

/// A mark that is not in the diagram yet, as it would look there.
void showMark(Overlay& overlay, const Session& session, const Mark& mark, double opacity) {
    const auto composer = session.composer();
    const Scene scene{.position = composer->pieces() ? *composer->pieces() : Setup(), .marks = {mark}};
    for (const DrawnMark& drawn : drawMarks(withWays(scene, session.document()), composer->document(),
                                            *composer->art(), overlay.visible()))
        overlay.add(Group{drawn.items, {}, {}, opacity});
}

using Kind = Mark::Kind;

/// "B" after "A", and "10" after "9"; other text stays.
QString textAfter(const QString& text) {
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (isNumber && number < 1'000'000)
        return QString::number(number + 1);
    const bool isLetter = text.size() == 1 && text[0].toLower() >= 'a' && text[0].toLower() < 'z';
    return isLetter ? QString(QChar(text[0].unicode() + 1)) : text;
}

class MarkTool : public Tool {
public:
    /// With no kind, a drag is an arrow and a click a ring.
    MarkTool(Session& session, std::optional<Kind> kind) : Tool(session), m_kind(kind) {}

    void press(const Pointer& pointer) override {
        // The keyboard has no drag: one Enter begins an arrow, and the next ends it.
        m_awaitsEnd =
            pointer.isKeyboard && m_trail.isEmpty() && (m_kind == Kind::Arrow || m_kind == Kind::Callout);
        if (!pointer.isKeyboard || m_trail.isEmpty())
            m_trail = isShown(pointer.cell) ? QList{pointer.cell} : QList<Hex>();
    }

    void drag(const Pointer& pointer) override {
        // Only the middle of a cell counts, so that a route does not pick up the corners that it brushes.
        const bool isInMiddle =
            lengthOf(pointer.at - layout().centreOf(pointer.cell)) < 0.42 * layout().cell();
        if (m_trail.isEmpty() || (m_kind == Kind::Arrow && !isInMiddle) || !isShown(pointer.cell))
            return;
        const qsizetype visited = m_kind == Kind::Arrow ? m_trail.indexOf(pointer.cell) : -1;
        if (visited >= 0)
            m_trail.resize(visited + 1);
        else
            m_trail << m_trail.last().lineTo(pointer.cell).mid(1);
    }

    void release(const Pointer& pointer) override {
        if (m_awaitsEnd)
            return;
        const std::optional<Mark> mark = m_trail.isEmpty() ? std::nullopt : markAt(pointer);
        m_trail.clear();
        if (!mark)
            return;
        Kind kind = mark->kind;
        const ChoiceField names = std::get<ChoiceField>(kindField(kind).access);
        const QString series =
            kind == Kind::Callout ? "callout " + QString::number(session().model.revision()) : QString();
        const Id<Mark> drawn = drawMark(
            session(), *mark,
            (isThere(*mark) ? tr("Erase %1") : tr("Draw %1")).arg(names.choices[names.current].label),
            series);
        if (drawn && kind == Kind::Label)
            m_text = textAfter(m_text);
        if (drawn && kind == Kind::Callout)
            emit session().markTextWanted(drawn, series);
    }

    void cancel() override { m_trail.clear(); }

    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        if (!pointer)
            return;
        overlay.outline(HexSet{topology().wrapped(pointer->cell)} & shownBoard().cells(), hoverColour);
        if (const std::optional<Mark> mark = markAt(*pointer);
            mark && (!m_trail.isEmpty() || (m_kind != Kind::Callout && !isThere(*mark))))
            showMark(overlay, session(), *mark, m_trail.isEmpty() ? 0.55 : 0.9);
    }

    QString hint() const override {
        const QString colours =
            tr(" · Shift is red, %1 blue, both yellow · the same again erases").arg(controlKeyName());
        if (m_kind == Kind::Callout)
            return tr("Drag from a cell to where the note should stand, and type");
        if (m_kind == Kind::Tint || m_kind == Kind::Outline)
            return tr("Click or drag over cells") + colours;
        return (m_kind == Kind::Arrow ? tr("Drag to draw an arrow") : tr("Click a cell")) + colours;
    }

    Fields options(Picks& picks) override {
        return {{"shape", tr("Shape"),
                 choiceOf(m_shape, {{"straight", tr("Straight")},
                                    {"left", tr("Curved left")},
                                    {"right", tr("Curved right")},
                                    {"route", tr("Along my route")}}),
                 m_kind == Kind::Arrow},
                {"text", tr("Next label"), TextField{&m_text}, m_kind == Kind::Label},
                {"dashed", tr("Dashed"), SwitchField{&m_isDashed},
                 m_kind == Kind::Arrow || m_kind == Kind::Ring || m_kind == Kind::Outline},
                {"every_frame", tr("On every frame"), SwitchField{&diagramPicks(picks).marksEveryFrame}}};
    }

private:
    /// The first three are Mark::Bend's.
    enum class Shape { Straight, Left, Right, Route };

    const Topology& topology() const { return board().topology(); }
    /// A place beyond a joined side stands for the cell that it is a copy of.
    bool isShown(Hex place) const { return shownBoard().cells().contains(topology().wrapped(place)); }

    Mark::Brush brushFor(Qt::KeyboardModifiers modifiers) const {
        const bool isShifted = modifiers.testFlag(Qt::ShiftModifier);
        if (modifiers & (Qt::ControlModifier | Qt::AltModifier))
            return isShifted ? Mark::Brush::Yellow : Mark::Brush::Blue;
        return isShifted ? Mark::Brush::Red : diagramPicks(session()).brush;
    }

    bool isThere(const Mark& mark) const {
        const Scene* scene = session().composer()->options().scene.get();
        return scene && std::any_of(scene->marks.begin(), scene->marks.end(), [&](const Mark& other) {
                   return other.kind == mark.kind && other.brush == mark.brush && other.path == mark.path &&
                          (mark.area - other.area).isEmpty();
               });
    }

    /// For a note that was not dragged: the way to it crosses the fewest pieces, marks and landmarks.
    Hex clearPlaceNear(Hex cell) const {
        const Setup* position = session().composer()->pieces();
        const Scene* scene = session().composer()->options().scene.get();
        const HexSet marked =
            scene ? topology().wrappedCells(withWays(*scene, session().document()).markedCells()) : HexSet();
        const auto crowding = [&](Hex place) {
            const QList<Hex> way = cell.lineTo(place).mid(1) + place.ring(1);
            return std::count_if(way.begin(), way.end(), [&](Hex hex) {
                return marked.contains(hex) || board().landmarkAt(hex) ||
                       (position && !position->piecesOn(hex).empty());
            });
        };
        const auto toward = [&](double x, double y) {
            return layout().cellAt(layout().centreOf(cell) + QPointF(1.5 * x, 1.7 * y) * layout().cell());
        };
        return std::min({toward(1, -1), toward(-1, -1), toward(1, 1), toward(-1, 1)},
                        [&](Hex a, Hex b) { return crowding(a) < crowding(b); });
    }

    /// What letting go here would draw.
    std::optional<Mark> markAt(const Pointer& pointer) const {
        const Hex from = topology().wrapped(m_trail.value(0, pointer.cell));
        const Hex to = topology().wrapped(pointer.cell);
        Mark mark{.kind = m_kind.value_or(from == to ? Kind::Ring : Kind::Arrow),
                  .brush = brushFor(pointer.modifiers),
                  .path = {to},
                  .isDashed = m_isDashed};
        if (mark.isArea()) {
            mark.area = topology().wrappedCells(HexSet(std::exchange(mark.path, {}) + m_trail)) &
                        shownBoard().cells();
        } else if (mark.kind == Kind::Callout) {
            mark.path = {from, from == to ? clearPlaceNear(from) : from + pointer.cell - m_trail.first()};
        } else if (mark.kind == Kind::Arrow && m_shape == Shape::Route && !m_trail.isEmpty()) {
            const qsizetype visited = m_trail.indexOf(pointer.cell);
            mark.path = bendsOf(visited >= 0 ? m_trail.mid(0, visited + 1) : m_trail + QList{pointer.cell},
                                topology());
        } else if (mark.kind == Kind::Arrow) {
            mark.path = {from, to};
            mark.bend = m_shape == Shape::Route ? Mark::Bend::None : Mark::Bend(m_shape);
        } else if (mark.kind == Kind::Label) {
            mark.text = m_text.trimmed().isEmpty() ? "?" : m_text;
        }
        return mark.isWhole() && (mark.cells() - shownBoard().cells()).isEmpty() ? std::optional(mark)
                                                                                 : std::nullopt;
    }

    std::optional<Kind> m_kind;
    Shape m_shape = Shape::Straight;
    bool m_isDashed = false;
    QString m_text = "A";
    /// These are the places that the gesture has crossed.
    QList<Hex> m_trail;
    bool m_awaitsEnd = false;
};

} // namespace

std::unique_ptr<Tool> markTool(Session& session, std::optional<Mark::Kind> kind) {
    return std::make_unique<MarkTool>(session, kind);
}

} // namespace hexfolio
