#include "views/panels/panel_parts.h"
#include "views/panels/setups/setup_pages.h"
#include "views/tools/setups/setup_picks.h"
#include "views/widgets/controls.h"
#include "views/widgets/fold.h"
#include "views/widgets/layouts.h"
#include "views/widgets/wrapping_button.h"

#include <QBoxLayout>
#include <QLabel>

namespace hexfolio {
namespace {

QWidget* findingList(Session& session) {
    auto* list = new QWidget;
    QVBoxLayout* layout = stackIn(list, {});
    followWhileShown(session, list, [layout, &session] {
        while (layout->count() > 0)
            delete layout->itemAt(0)->widget();
        for (const Finding& finding :
             fairnessReport(session) ? fairnessReport(session)->analysis.findings : QList<Finding>()) {
            QWidget* button =
                wrappingButton(finding.message, QPalette::WindowText, [&session, cell = finding.cell] {
                    if (cell)
                        session.goTo(*cell);
                });
            button->setObjectName("finding");
            layout->addWidget(button);
            button->show();
        }
    });
    return list;
}

} // namespace

QWidget* fairnessPage(Session& session) {
    const auto figures = [&session] {
        return session.setup() && fairnessReport(session)
                   ? figureTable(session.document(), fairnessReport(session)->analysis.standings)
                   : QList<FigureRow>();
    };
    QLabel* method = noteLabel();
    method->setContentsMargins(0, 8, 0, 0);
    followWhileShown(session, method, [method, &session] {
        const QString contested = session.setup() && fairnessReport(session)
                                      ? counted(fairnessReport(session)->analysis.contested.size(),
                                                tr("%1 cell is contested. "), tr("%1 cells are contested. "))
                                      : QString();
        method->setText(contested + tr("Territory is what a starting cell reaches in fewer steps than any "
                                       "other. Steps count from the starting cell, and go around blocked "
                                       "cells and walls, but through any piece. "
                                       "The counts by cell colour do not affect the verdict."));
    });
    return inspectorPage({
        new Fold("verdict_fold", tr("Verdict"),
                 {verdictLabel(session), findingList(session),
                  noteLabel(tr("Even a symmetric setup may favour whoever moves first. The Balance tab "
                               "measures that by play."))}),
        new Fold("figures", tr("Figures"), {seatTable(session, figures), method}),
    });
}

} // namespace hexfolio
