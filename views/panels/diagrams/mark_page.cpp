#include "model/drawing/paths.h"
#include "views/panels/diagrams/diagram_pages.h"
#include "views/panels/diagrams/diagram_parts.h"
#include "views/panels/entry_panel.h"
#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/widgets/art_icons.h"
#include "views/widgets/controls.h"
#include "views/widgets/fold.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace hexfolio {
namespace {

QIcon brushIcon(Mark::Brush brush) {
    return drawnIcon(boxAround({}, {1.1, 1.1}), [brush] {
        return Items{Figure{circlePath({}, 0.5), colourOf(brush), {Colour::rgb(0x8a8178), 0.05}}};
    });
}

QString markName(Mark mark, const Naming& naming) {
    const ChoiceField kinds = std::get<ChoiceField>(kindField(mark.kind).access);
    const QString where = mark.isArea()          ? counted(mark.area.size(), tr("%1 cell"), tr("%1 cells"))
                          : !mark.text.isEmpty() ? "“" + mark.text.simplified() + "”"
                          : mark.kind == Mark::Kind::Arrow
                              ? naming.nameOf(mark.path.first()) + " → " + naming.nameOf(mark.path.last())
                              : naming.nameOf(mark.path.first());
    return kinds.choices[kinds.current].label + "  " + where;
}

EntryAccess frameMarks(Session& session) {
    const auto marksIn = [&session](Document& document) -> QList<Mark>& {
        return findToEdit(document.diagrams, diagramPicks(session).diagram)->marks;
    };
    const auto idOf = [](int number) { return Id<Mark>{quint16(number)}; };
    const auto rows = [&session](const Document& document) {
        QList<ListRow> shown;
        const Diagram* diagram = find(document.diagrams, diagramPicks(session).diagram);
        for (const Mark& mark : diagram ? diagram->marks : QList<Mark>()) {
            if (mark.showsOn(pickedMoment(session)))
                shown << ListRow{mark.id.number, markName(mark, session.composer()->naming()),
                                 brushIcon(mark.brush)};
        }
        return shown;
    };
    const auto fields = [=, &session](Document& document, int number) {
        Mark* mark = pickedDiagram(session) ? findToEdit(marksIn(document), idOf(number)) : nullptr;
        if (!mark)
            return Fields();
        const ChoiceField frames{{{"this", tr("This frame")}, {"every", tr("Every frame")}},
                                 mark->frame == Mark::everyFrame ? 1 : 0,
                                 [mark, &session](int index) {
                                     mark->moveTo(index == 1 ? Moment{0, Mark::everyFrame}
                                                             : pickedMoment(session));
                                 }};
        return fieldsOf(*mark) + Fields{{"frames", tr("Shown on"), frames}};
    };
    const auto move = [=, &session](Document& document, int number, int by) {
        QList<Mark>& marks = marksIn(document);
        const qsizetype from = indexOf(marks, idOf(number));
        qsizetype to = from + by;
        while (to > 0 && to + 1 < marks.size() && !marks[to].showsOn(pickedMoment(session)))
            to += by;
        moveBy(marks, from, to - from);
    };
    return {rows,
            [&session] { return int(diagramPicks(session).mark.number); },
            [=, &session](int number) {
                session.pick([&](Picks& picks) { diagramPicks(picks).mark = idOf(number); });
            },
            fields,
            [=](Document& document, int number) { removeEntry(marksIn(document), idOf(number)); },
            move};
}

} // namespace

QWidget* brushButtons(Session& session) {
    Mark::Brush sample{};
    const QList<Choice> brushes = std::get<ChoiceField>(brushField(sample).access).choices;
    QList<QWidget*> row{plainLabel(tr("Mark colour"), mutedRole)};
    for (const Choice& choice : brushes) {
        const auto brush = Mark::Brush(row.size() - 1);
        QToolButton* button = iconButton({}, choice.label);
        button->setIcon(brushIcon(brush));
        button->setIconSize({22, 22});
        button->setFixedSize(32, 32);
        button->setCheckable(true);
        QObject::connect(button, &QToolButton::clicked, button, [button, brush, &session] {
            session.pick([brush](Picks& picks) { diagramPicks(picks).brush = brush; });
            button->setChecked(true);
            if (pickedMark(session)) {
                session.check(editDiagram(session, tr("Recolour Mark"), [&](Diagram& diagram, Document&) {
                    findToEdit(diagram.marks, diagramPicks(session).mark)->brush = brush;
                    return Status();
                }));
            }
        });
        follow(session, button,
               [button, brush, &session] { button->setChecked(diagramPicks(session).brush == brush); });
        row << button;
    }
    QWidget* buttons = rowOf(row);
    buttons->layout()->setSpacing(2);
    return buttons;
}

QWidget* markPage(Session& session) {
    auto* list =
        new EntryPanel(session, frameMarks(session),
                       tr("This frame has no marks. Right-drag on the board for an arrow, right-click for a "
                          "ring, or take a tool on the left."),
                       {commandButton(tr("Clear this frame"), [&session] { clearFrameMarks(session); })});
    list->setObjectName("marks");
    return pageForDiagram(
        session,
        {new Fold("own-marks", tr("Your marks"), {brushButtons(session), list}),
         new Fold(
             "move-marks", tr("Drawn by each move"),
             {documentForm(session, diagramSettings(session, {"arrows", "ghosts", "signs", "numbers"}))})});
}

} // namespace hexfolio
