#include "views/panels/board/board_pages.h"
#include "views/panels/panel_parts.h"
#include "views/tools/board/board_picks.h"
#include "views/widgets/fold.h"
#include "views/widgets/layouts.h"

#include <QLabel>
#include <QPushButton>

namespace hexfolio {
namespace {

QWidget* cellButtons(Session& session) {
    const auto button = [&session](const QString& text, const QString& tool) {
        QPushButton* made = commandButton(text, [&session, tool] {
            session.pick([&](Picks& picks) {
                const bool isInHand =
                    boardPicks(picks).brushPaint == BrushPaint(BoardCells()) && picks.tool == tool;
                picks.tool = isInHand ? tools::select : tool;
                boardPicks(picks).brushPaint = isInHand ? BrushPaint(boardPicks(picks).colour) : BoardCells();
            });
        });
        made->setCheckable(true);
        follow(session, made, [made, &session, tool] {
            made->setChecked(boardPicks(session).brushPaint == BrushPaint(BoardCells()) &&
                             session.picks().tool == tool);
        });
        return made;
    };
    return rowOf({button(tr("Add cells"), tools::brush), button(tr("Remove cells"), tools::eraser)});
}

QWidget* restoreButton(Session& session) {
    QPushButton* button = commandButton(tr("Restore the plain shape"), [&session] {
        session.check(session.model.edit(tr("Restore Shape"), [](Document& document) {
            document.board.plan.added = {};
            document.board.plan.removed = {};
        }));
    });
    QWidget* row = rowOf({button});
    follow(session, button, [button, &session] {
        button->setVisible(!session.board().plan.added.isEmpty() || !session.board().plan.removed.isEmpty());
    });
    return row;
}

/// A hexagon joins all its sides or none, so it is offered only those. A file may still ask for the others,
/// and is told why not.
Fields planAsOffered(Document& document) {
    Fields fields = sections::plan(document);
    Wrap& wrap = document.board.plan.wrap;
    for (Field& field : fields) {
        if (field.key != "wrap" || document.board.plan.shape.kind != Shape::Kind::Hexagon)
            continue;
        auto& choice = std::get<ChoiceField>(field.access);
        choice = {{choice.choices[int(Wrap::None)], choice.choices[int(Wrap::Both)]},
                  wrap == Wrap::None ? 0 : 1,
                  [&wrap](int index) { wrap = index == 0 ? Wrap::None : Wrap::Both; }};
    }
    return fields;
}

/// The result is empty where the board's three colours continue across every seam.
QString noteOnSeamColours(const Document& document) {
    const Board& board = document.board;
    QList<Hex> breaking = board.topology().shiftsToCopies();
    breaking.removeIf([](Hex shift) { return (shift.q - shift.r) % 3 == 0; });
    if (breaking.isEmpty() || document.cellStyle.colouring != CellStyle::Colouring::ThreeColour)
        return {};
    const QString note =
        tr("The three colours do not continue across the joined sides, so like colours meet there.");
    if (board.plan.shape.kind == Shape::Kind::Hexagon)
        return note + ' ' + tr("That is so on a hexagon of any size.");
    const bool columns =
        std::any_of(breaking.cbegin(), breaking.cend(), [](Hex shift) { return shift.r == 0; });
    const bool rows = std::any_of(breaking.cbegin(), breaking.cend(), [](Hex shift) { return shift.q == 0; });
    return note + ' ' +
           (columns && rows    ? tr("Make the columns and the rows multiples of three to mend that.")
            : rows && !columns ? tr("Make the rows a multiple of three to mend that.")
                               : tr("Make the columns a multiple of three to mend that."));
}

QWidget* joinSettings(Session& session) {
    const auto copies = [](Picks& picks) {
        return Fields{{"copies", tr("Show copies beyond them"), SwitchField{&picks.showsCopies}, true,
                       tr("A faint copy of the board beyond each joined side. It is never exported")}};
    };
    auto* settings = new QWidget;
    stackIn(settings,
            {documentForm(session, only(sections::border, {"join_signs"})), picksForm(session, copies),
             liveNote(session, [&session] { return noteOnSeamColours(session.document()); })});
    return settings;
}

} // namespace

QWidget* shapePage(Session& session) {
    QWidget* joins = joinSettings(session);
    QWidget* page = inspectorPage({
        new Fold("shape", tr("Shape"),
                 {documentForm(session, planAsOffered), joins, cellButtons(session), restoreButton(session)}),
        new Fold("size", tr("Size"),
                 {documentForm(session, sections::size),
                  picksForm(session, [](Picks& picks) { return Fields{unitField(picks.unit)}; })}),
        new Fold("cells", tr("Cells"), {documentForm(session, sections::cellStyle)}),
        new Fold("conventions", tr("Centre, corners and rivers"),
                 {documentForm(session, sections::conventions)}),
        new Fold("about", tr("About this board"), {documentForm(session, sections::about)}),
    });
    follow(session, joins, [joins, &session] { joins->setVisible(session.board().topology().isWrapped()); });
    return page;
}

} // namespace hexfolio
