#include "views/panels/board/board_pages.h"
#include "views/panels/panel_parts.h"
#include "views/widgets/fold.h"
#include "views/widgets/layouts.h"

#include <QLabel>
#include <QPushButton>

namespace hexfolio {
namespace {

QWidget* originButtons(Session& session) {
    const auto setOrigin = [&session](const QString& label, std::optional<Hex> origin) {
        session.check(session.model.edit(
            label, [origin](Document& document) { document.board.notation.origin = origin; }));
    };
    QPushButton* move = commandButton(tr("Count from selected cell"), [&session, setOrigin] {
        if (session.selection.cells().size() == 1)
            setOrigin(tr("Move Origin"), session.selection.cells().first());
        else
            session.check(Diagnostic{tr("First select the one cell that names should count from.")});
    });
    move->setToolTip(tr("Moves the origin. Only the names change"));
    QPushButton* reset = commandButton(tr("Reset"), [setOrigin] { setOrigin(tr("Reset Origin"), {}); });
    follow(session, reset,
           [reset, &session] { reset->setEnabled(session.board().notation.origin.has_value()); });
    return rowOf({move, reset});
}

QString whyNoEdgeLabels(const Session& session) {
    if (!session.composer()->naming().notation().axes().isEmpty())
        return {};
    return tr("This notation counts cells and has no lines, so there is nothing to label along the edges.");
}

} // namespace

QWidget* labelPage(Session& session) {
    const auto allNotations = [](Picks& picks) {
        return Fields{
            {"all_notations", tr("Show all notations on the card"), SwitchField{&picks.showsAllNotations}}};
    };
    return inspectorPage({
        new Fold(
            "notation", tr("Notation"),
            {documentForm(session, sections::notation),
             liveNote(
                 session, [&session] { return session.composer()->naming().notation().objection(); }, true),
             originButtons(session), picksForm(session, allNotations)}),
        new Fold("edge_labels", tr("Edge labels"),
                 {liveNote(
                      session, [&session] { return whyNoEdgeLabels(session); }, true),
                  documentForm(session, sections::edgeLabels),
                  documentForm(session, only(sections::theme, {"first_axis", "second_axis"}))}),
        new Fold("cell_labels", tr("Cell coordinates"),
                 {documentForm(session, sections::cellLabels),
                  documentForm(session, only(sections::theme, {"cell_label"}))}),
    });
}

} // namespace hexfolio
