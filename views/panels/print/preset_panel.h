#pragma once

#include "views/panels/print/export_plan.h"
#include "views/session/session.h"

#include <QWidget>

namespace hexfolio {

/// Chooses among the document's presets and the shops', and saves the plan's options as one.
class PresetPanel : public QWidget {
    Q_OBJECT

public:
    PresetPanel(Session& session, ExportPlan& plan);

    /// The preset that was chosen or saved last, for as long as the options are still its own.
    QString current() const;

private:
    Field chooser();
    void choose(const QString& name);
    void save();
    void remove();

    Session& m_session;
    ExportPlan& m_plan;
    QString m_chosen;
};

} // namespace hexfolio
