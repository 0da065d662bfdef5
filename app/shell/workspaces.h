#pragma once

#include "views/panels/inspector.h"

namespace hexfolio {

/// One way of working on the document. Its tools are those of toolKinds() that name it.
struct Workspace {
    QString id;
    QString name;
    QString manualPage;
    /// None for Print, which takes the place of the canvas and all around it.
    QList<InspectorTab> tabs;
    /// What goes beside the canvas, if anything.
    QWidget* (*strip)(Session&) = nullptr;
    /// What goes below it.
    QWidget* (*footer)(Session&) = nullptr;
};

const QList<Workspace>& workspaces();
/// With its first tool in hand.
void enterWorkspace(Session& session, const QString& id);

/// The current workspace's inspector, strip or footer. Each is made when it is first needed.
QWidget* workspaceInspector(Session& session);
QWidget* workspaceStrip(Session& session);
QWidget* workspaceFooter(Session& session);

} // namespace hexfolio
