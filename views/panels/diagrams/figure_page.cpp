#include "views/panels/diagrams/diagram_exchange.h"
#include "views/panels/diagrams/diagram_pages.h"
#include "views/panels/diagrams/diagram_parts.h"
#include "views/panels/diagrams/frame_copying.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/widgets/fold.h"
#include "views/widgets/layouts.h"

#include <QPushButton>
#include <QTimer>

namespace hexfolio {
namespace {

/// A diagram with a position of its own may be all that seats them.
Fields playerNames(Diagram& diagram, Document& document) {
    Fields fields;
    for (const Seat& seat : startOf(diagram, document).seats) {
        Field name = pick(fieldsOf(*findToEdit(document.players, seat.player)), {"name"}).first();
        name.key = "player_" + QString::number(fields.size() + 1);
        name.label = tr("Player %1").arg(fields.size() + 1);
        fields << name;
    }
    return fields;
}

Fields viewFields(Diagram& diagram, Document& document) {
    const QList<Seat> seats = startOf(diagram, document).seats;
    ChoiceField views{{{"board", tr("As the board lies")}},
                      int(startOf(diagram, document).seatOf(diagram.view)) + 1,
                      [&diagram, seats](int index) { diagram.view = seats.value(index - 1).player; }};
    for (const Seat& seat : seats)
        views.choices << Choice{QString::number(views.choices.size()),
                                tr("From %1’s side").arg(find(document.players, seat.player)->name)};

    QList<HexSet> areas{{}};
    ChoiceField crops{{{"whole", tr("The whole board")}}};
    for (const Region& region : std::as_const(document.board.regions)) {
        if (!region.cells.isEmpty()) {
            crops.choices << Choice{QString::number(region.id.number), region.name};
            areas << region.cells;
        }
    }
    if (!areas.contains(diagram.crop)) {
        crops.choices << Choice{"drawn", counted(diagram.crop.size(), tr("%1 cell"), tr("%1 cells"))};
        areas << diagram.crop;
    }
    crops.current = int(areas.indexOf(diagram.crop));
    crops.choose = [&diagram, areas](int index) { diagram.crop = areas[index]; };
    return {{"view", tr("Seen"), views, !seats.isEmpty(),
             tr("Turns the board so that the player’s forward direction, as Setups has it, points up")},
            {"crop", tr("Shows"), crops}};
}

/// While it is showing, the canvas shows the figure whole.
class FigurePage : public QWidget {
public:
    explicit FigurePage(Session& session) : m_session(session) {}

protected:
    void showEvent(QShowEvent*) override { tell(true); }
    void hideEvent(QHideEvent*) override { tell(false); }

private:
    /// The page is also hidden in the middle of a change of picks, and as the window closes.
    void tell(bool isShowing) {
        QTimer::singleShot(0, this, [this, isShowing] {
            m_session.pick([isShowing](Picks& picks) { diagramPicks(picks).showsWholeFigure = isShowing; });
        });
    }

    Session& m_session;
};

} // namespace

QWidget* figurePage(Session& session, const std::function<void()>& exportFrames,
                    const std::function<void()>& exportHandout) {
    auto* sharing = new QWidget;
    stackIn(
        sharing,
        {rowOf(
             {commandButton(tr("Copy as image"), [sharing, &session] { copyFrameAsImage(session, sharing); }),
              commandButton(tr("Copy as SVG"), [sharing, &session] { copyFrameAsSvg(session, sharing); })}),
         rowOf({commandButton(tr("Export frames…"), exportFrames),
                commandButton(tr("Export handout…"), exportHandout)})});
    QPushButton* crop = commandButton(
        tr("Crop by dragging"), [&session] { session.pick([](Picks& picks) { picks.tool = tools::crop; }); });
    auto* page = new FigurePage(session);
    stackIn(page,
            {pageForDiagram(session, {new Fold("diagram", tr("Diagram"),
                                               {documentForm(session, diagramSettings(session, {"title"}))}),
                                      new Fold("figure-style", tr("Style of all figures"),
                                               {documentForm(session, sections::figures)}),
                                      new Fold("diagram-view", tr("View"),
                                               {documentForm(session, ofDiagram(session, viewFields)), crop}),
                                      new Fold("diagram-players", tr("Players"),
                                               {documentForm(session, ofDiagram(session, playerNames))}),
                                      new Fold("diagram-output", tr("Output"), {sharing})})});
    return page;
}

} // namespace hexfolio
