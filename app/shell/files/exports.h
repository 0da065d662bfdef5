#pragma once

#include "app/shell/files/document_files.h"
#include "model/exporting/export.h"
#include "views/workspaces/workspaces.h"

class QWidget;

namespace hexfolio {

/// Every way that the open document leaves the window as something else: the Export dialog, the Print
/// workspace, Export Again and the printer.
class Exports : public QObject {
    Q_OBJECT

public:
    Exports(Session& session, Workspaces& workspaces, DocumentFiles& files, QWidget& window);

    /// Exports what the current workspace offers.
    void start();
    /// The document's last export once more, to the same file and with no questions. If that used one of
    /// the document's presets, this uses the preset as it is now.
    void repeat();
    /// The name of the file that repeat() would write; empty if it would ask.
    QString lastFileName();
    /// The Print workspace's sheets if they are for a desk printer, and otherwise the board's tiles.
    void print();

signals:
    /// `target` is the file or the folder to offer to open, if any.
    void finished(const QString& news, const QString& target);

private:
    struct Run {
        QString path;
        ExportOptions options;
        QString preset;
    };

    void startFrom(const ExportOffer& offer);
    void showDialog(const ExportOffer& offer);
    void write(Run run);
    void announce(const Run& run, const Exported& result);
    std::optional<Run> lastRun();

    QString suggestedName() const;
    QDateTime sourceTime() const;

    Session& m_session;
    Workspaces& m_workspaces;
    DocumentFiles& m_files;
    QWidget& m_window;
    ExportOptions m_pictureOptions;
    std::optional<Run> m_last;
};

} // namespace hexfolio
