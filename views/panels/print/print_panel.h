#pragma once

#include "model/exporting/press/separation.h"
#include "views/panels/print/export_plan.h"
#include "views/session/session.h"

#include <QWidget>

namespace hexfolio {

class JobPreview;
class PresetPanel;

/// The kinds of output on the left, the preview and its figures in the middle, and the chosen kind's
/// settings on the right. All of it comes from outputKinds(). It follows the document only while it shows.
class PrintPanel : public QWidget {
    Q_OBJECT

public:
    PrintPanel(Session& session, ExportPlan& plan);

    JobPreview& preview() { return *m_preview; }
    /// The name of the preset that the options are those of, if any.
    QString preset() const;

    /// By its key.
    void chooseKind(const QString& kind);

signals:
    void exportRequested();
    void printRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* sideColumn();
    QWidget* previewColumn();
    QWidget* previewBar();
    QWidget* settingsColumn();
    QWidget* largestCellOffer();
    Fields kindFields();
    ChoiceField profileChoice();
    void followDocument();

    Session& m_session;
    ExportPlan& m_plan;
    JobPreview* m_preview;
    PresetPanel* m_presets;
    /// Looked for when first needed.
    std::optional<QList<InstalledProfile>> m_profiles;
};

} // namespace hexfolio
