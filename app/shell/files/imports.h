#pragma once

#include "app/shell/files/document_files.h"

class QMimeData;

namespace hexfolio {

class Workspaces;
struct TableOutcome;

/// Every way that something comes into the window: Open, a drop and a paste. It decides whether that
/// becomes a new document or is added to the open one.
class Imports {
public:
    Imports(Session& session, Workspaces& workspaces, DocumentFiles& files, QWidget& window)
        : m_session(session), m_workspaces(workspaces), m_files(files), m_window(window) {}

    /// Anything that loadSource() takes; with none, it asks. A spreadsheet goes onto the open board.
    bool open(const QString& source = {});
    /// With no path, it asks.
    bool importTable(const QString& path = {});
    /// Whether what is dropped or pasted is a file, or text that can be imported.
    bool canImport(const QMimeData& data) const;
    /// A file if there is one, else the text. A picture is placed on the board, and moves are replayed on it.
    void take(const QString& path, const QString& text = {});
    /// False when the clipboard holds nothing to import.
    bool pasteImport();

private:
    bool importText(const QString& text);
    bool addDiagrams(const Opened& record);
    bool addTable(const std::function<Result<TableOutcome>(const Document&, Progress&)>& read);

    Session& m_session;
    Workspaces& m_workspaces;
    DocumentFiles& m_files;
    QWidget& m_window;
};

} // namespace hexfolio
