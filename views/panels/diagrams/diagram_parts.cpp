#include "views/panels/diagrams/diagram_parts.h"

#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/widgets/controls.h"
#include "views/widgets/fold.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace hexfolio {

Section ofDiagram(Session& session, const std::function<Fields(Diagram&, Document&)>& fields) {
    return [&session, fields](Document& document) {
        Diagram* diagram = findToEdit(document.diagrams, diagramPicks(session).diagram);
        return diagram ? fields(*diagram, document) : Fields();
    };
}

Section diagramSettings(Session& session, const QStringList& keys) {
    return ofDiagram(session, [keys](Diagram& diagram, Document&) { return pick(fieldsOf(diagram), keys); });
}

QWidget* pageForDiagram(Session& session, const QList<QWidget*>& folds) {
    auto* empty = new QWidget;
    stackIn(empty, {noteLabel(tr("There is no diagram yet. Play a move on the board, draw a mark, or:")),
                    commandButton(tr("Add a diagram"), [&session] { addEmptyDiagram(session); })})
        ->setContentsMargins(14, 12, 14, 12);
    QWidget* page = inspectorPage(QList<QWidget*>{empty} + folds);
    follow(session, page, [=, &session] {
        empty->setVisible(!pickedDiagram(session));
        for (QWidget* fold : folds)
            fold->setVisible(pickedDiagram(session) != nullptr);
    });
    return page;
}

} // namespace hexfolio
