#pragma once

#include "model/storage/document_file.h"
#include "views/tools/session.h"

class QWidget;

namespace hexfolio {

/// The file behind the open document: opening, saving, and asking before work is lost.
class DocumentFiles : public QObject {
    Q_OBJECT

public:
    DocumentFiles(Session& session, QWidget& window);

    /// Empty until the document has been saved.
    const QString& path() const { return m_path; }
    /// The file's name without its ending, or else the board's.
    QString name() const;
    bool isModified() const;
    static QStringList recent();

    void startFrom(const Document& document);
    /// A path or "template:ID"; with neither, it asks. A failure leaves the open document alone.
    bool open(const QString& source = {});
    bool save();
    bool saveAs();
    /// Offers to save unsaved work. False when the user would rather go on with it.
    bool mayDiscard();

signals:
    /// The path or the modified state has.
    void changed();

private:
    void replaceDocument(const Document& document, const QString& path);
    bool saveTo(const QString& path);
    void setPath(const QString& path);

    Session& m_session;
    QWidget& m_window;
    QString m_path;
};

} // namespace hexfolio
