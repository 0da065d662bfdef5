#pragma once

#include "app/shell/files/document_files.h"
#include "app/shell/files/exports.h"
#include "app/shell/files/imports.h"
#include "views/workspaces/workspaces.h"

#include <QMainWindow>

namespace hexfolio {

class NoticeBar;

/// The studio: one session, and the canvas, bars and inspector around it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// With no reading, it starts with the first template.
    explicit MainWindow(const std::optional<DocumentFiles::Reading>& first = {});
    ~MainWindow() override;

    Session& session() { return m_session; }
    DocumentFiles& files() { return m_files; }
    Imports& imports() { return m_imports; }
    Exports& exports() { return m_exports; }
    Workspaces& workspaces() { return m_workspaces; }
    Canvas& canvas() { return *m_canvas; }
    /// The canvas, or the preview that stands in its place.
    ZoomView& view();
    bool showsCanvas() { return !m_workspaces.current().ownView(); }
    /// By its id in the menu table.
    QAction* action(const QString& id) const;

    void showGallery();
    /// With no page, it opens at that of the current workspace.
    void showManual(const QString& page = {});
    void showHistory();
    void askForCell();
    bool goToCell(const QString& name);
    static bool isLight();
    void setLight(bool light);

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOut();
    void showWorkspace();
    void connectNotices();
    void restoreSettings();
    void showTitle();

    Session m_session;
    Canvas* m_canvas;
    Workspaces m_workspaces{*m_canvas};
    DocumentFiles m_files{m_session, m_workspaces, *this};
    Imports m_imports{m_session, m_workspaces, m_files, *this};
    Exports m_exports{m_session, m_workspaces, m_files, *this};
    NoticeBar* m_notice;
    /// It holds the canvas, the tools and the panels.
    QWidget* m_editor = nullptr;
    /// It is the editor, or a workspace's own view.
    QWidget* m_body = nullptr;
};

} // namespace hexfolio
