#pragma once

#include "app/shell/document_files.h"
#include "model/exporting/export.h"

#include <QMainWindow>

namespace hexfolio {

class Canvas;
class NoticeBar;

/// The studio: one session, and the canvas, bars and inspector around it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts with the first template.
    MainWindow();
    ~MainWindow() override;

    Session& session() { return m_session; }
    DocumentFiles& files() { return m_files; }
    Canvas& canvas() { return *m_canvas; }
    /// By its id in the menu table.
    QAction* action(const QString& id) const;

    void showGallery();
    void showExport();
    void showManual();
    void askForCell();
    bool goToCell(const QString& name);
    bool isLight() const;
    void setLight(bool light);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOut();
    void connectNotices();
    void restoreSettings();
    void showTitle();

    Session m_session;
    DocumentFiles m_files{m_session, *this};
    ExportOptions m_exportOptions;
    /// A figure is seldom wanted at the board's true size.
    ExportOptions m_figureOptions{
        .format = "png", .paper = localPaper(), .figures = {.width = Length::mm(120)}};
    Canvas* m_canvas;
    NoticeBar* m_notice;
};

} // namespace hexfolio
