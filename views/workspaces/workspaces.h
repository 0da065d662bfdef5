#pragma once

#include "views/workspaces/workspace.h"

namespace hexfolio {

/// One window's workspaces, in the order of their tabs. It starts in the first.
class Workspaces : public QObject {
    Q_OBJECT

public:
    explicit Workspaces(Canvas& canvas);

    const QList<Workspace*>& all() const { return m_all; }
    Workspace& current() const;
    /// Each tool comes once, in an order that agrees with every workspace's own.
    QList<ToolKind> allTools() const;
    /// It is empty where the current workspace has no tools.
    ToolKind toolInHand() const;

    /// Where the user is in the document, for recall() to go back to when the file is next opened.
    QJsonObject note() const;
    void recall(const QJsonObject& note);
    /// Makes ready for another document.
    void startAfresh();

private:
    Session& m_session;
    QList<Workspace*> m_all;
};

} // namespace hexfolio
