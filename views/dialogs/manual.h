#pragma once

#include <QDialog>

class QTextBrowser;

namespace hexfolio {

/// The pages of resources/docs, which are compiled in.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

    /// By its file's name.
    void showPage(const QString& page);

private:
    QTextBrowser* m_pages;
};

} // namespace hexfolio
