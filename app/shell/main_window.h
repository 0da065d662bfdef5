#pragma once

#include "app/shell/files/document_files.h"
#include "app/shell/files/exports.h"
#include "app/shell/files/imports.h"
#include "model/exporting/output_kinds.h"

#include <QMainWindow>

namespace hexfolio {

class Canvas;
class NoticeBar;
class ZoomView;

/// The studio: one session, and the canvas, bars and inspector around it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts with the first template.
    MainWindow();
    ~MainWindow() override;

    Session& session() { return m_session; }
    DocumentFiles& files() { return m_files; }
    Imports& imports() { return m_imports; }
    Exports& exports() { return m_exports; }
    Canvas& canvas() { return *m_canvas; }
    /// The canvas, or the preview that stands in its place.
    ZoomView& view();
    bool isInPrint() const;
    /// By its id in the menu table.
    QAction* action(const QString& id) const;

    void showGallery();
    /// At the page about the current workspace.
    void showManual();
    void showHistory();
    void askForCell();
    bool goToCell(const QString& name);
    bool isLight() const;
    void setLight(bool light);

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOut();
    void showWorkspace(QWidget* editor);
    void connectNotices();
    void restoreSettings();
    void showTitle();

    Session m_session;
    DocumentFiles m_files{m_session, *this};
    Imports m_imports{m_session, m_files, *this};
    Exports m_exports{m_session, m_files, *this};
    Canvas* m_canvas;
    NoticeBar* m_notice;
};

} // namespace hexfolio
