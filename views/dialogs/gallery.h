#pragma once

#include "model/drawing/composer.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;

namespace hexfolio {

class Form;
class PagePreview;

/// Where work starts: a template at a chosen size, or a recent file.
class Gallery : public QDialog {
    Q_OBJECT

public:
    Gallery(const QStringList& recentFiles, Unit unit, QWidget* parent);

signals:
    void templateChosen(const hexfolio::Document& document);
    /// This follows templateChosen() when the user wants to play that game at once.
    void playWanted();
    void tutorialWanted();
    /// An empty path asks for the file dialog.
    void fileChosen(const QString& path);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void fillTemplates();
    QWidget* recentFileList(const QStringList& paths);
    Form* sizeForm(Unit unit);
    void showChosen();
    void create();

    QList<Document> m_templates;
    /// The current template with the size controls applied.
    Document m_chosen;
    QStringList m_notices;

    QListWidget* m_list;
    PagePreview* m_preview;
    QLabel* m_title;
    QLabel* m_description;
    Form* m_form;
    QLabel* m_summary;
    QLabel* m_losses;
    QPushButton* m_play;
};

} // namespace hexfolio
