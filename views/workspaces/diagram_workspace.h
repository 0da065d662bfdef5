#pragma once

#include "model/exporting/export_options.h"
#include "views/panels/diagrams/playback.h"
#include "views/tools/analysis/diagram_analysis.h"
#include "views/workspaces/workspace.h"

namespace hexfolio {

/// Lines of play, frame by frame, and the marks that explain them.
class DiagramWorkspace : public Workspace {
public:
    explicit DiagramWorkspace(Canvas& canvas);

    ComposeOptions composeOptions() const override;
    const Setup* setup() const override;
    Status editPieces(const QString& label, const std::function<Status(SetupEditor&)>& change) override;
    void keepValid(Picks& picks, const Picks& before) const override;
    QList<ToolKind> tools() override;
    std::unique_ptr<Tool> rightButtonTool() override;
    void drawOver(Overlay& overlay) const override;
    void escape() override;
    bool refitsAfterGestures() const override { return true; }
    bool fitsCellsAlone() const override;
    Panels panels() override;
    QList<MenuSpec> menus() override;
    QList<ContextMenuSpec> contextMenus() const override;
    Editing editing() override;
    ExportOffer exportOffer() override;
    bool show(const Subject& subject) override;
    void remember(QJsonObject& note) const override;
    void recall(const QJsonObject& note) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    ExportOffer offerOf(ExportOptions& options) const;
    void pinMeasurement();

    Playback m_playback;
    mutable DiagramAnalysis m_analysis{session()};
    /// This is the frame whose pieces are being arranged.
    mutable Setup m_arranged;
    ExportOptions m_figureOptions;
    ExportOptions m_handoutOptions;
};

} // namespace hexfolio
