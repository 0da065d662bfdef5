#pragma once

#include "app/shell/files/document_files.h"
#include "model/exporting/diagrams/handout.h"
#include "views/panels/print/export_plan.h"

#include <QJsonObject>

class QWidget;

namespace hexfolio {

class PrintWorkspace;

/// Every way that the open document leaves the window as something else: the Export dialog, the Print
/// workspace, Export Again and the printer.
class Exports : public QObject {
    Q_OBJECT

public:
    Exports(Session& session, DocumentFiles& files, QWidget& window);

    /// Made when first asked for. The caller gives it a place.
    PrintWorkspace& workspace();

    /// In the Print workspace, what it shows; elsewhere, the dialog, which starts as the canvas is.
    void start();
    /// The document's last export once more, to the same file and with no questions. If that used one of
    /// the document's presets, this uses the preset as it is now.
    void repeat();
    /// The name of the file that repeat() would write; empty if it would ask.
    QString lastFileName();
    /// The Print workspace's sheets if they are for a desk printer, and otherwise the board's tiles.
    void print();

    /// Enters the Print workspace at the output with that key.
    void showKind(const QString& kind);
    /// The Print workspace's, as a preset has them.
    QJsonObject printSettings() const;
    void usePrintSettings(const QJsonObject& settings);

signals:
    /// `target` is the file or the folder to offer to open, if any.
    void finished(const QString& news, const QString& target);
    void printWorkspaceRequested();

private:
    struct Run {
        QString path;
        ExportOptions options;
        QString preset;
    };

    void showDialog(ExportOptions& options);
    void write(Run run);
    void announce(const Run& run, const Exported& result);
    std::optional<Run> lastRun();

    QString suggestedName() const;
    QDateTime sourceTime() const;

    Session& m_session;
    DocumentFiles& m_files;
    QWidget& m_window;
    ExportOptions m_pictureOptions;
    /// A figure is seldom wanted at the board's true size.
    ExportOptions m_figureOptions{
        .format = "png", .paper = localPaper(), .figures = {.width = Length::mm(120)}};
    ExportOptions m_handoutOptions{.kind = handoutKind, .paper = localPaper()};
    ExportPlan m_plan;
    PrintWorkspace* m_workspace = nullptr;
    std::optional<Run> m_last;
};

} // namespace hexfolio
