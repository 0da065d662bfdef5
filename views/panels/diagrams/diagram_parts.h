#pragma once

#include "views/panels/panel_parts.h"

// What the pages about one diagram share.

namespace hexfolio {

Section ofDiagram(Session& session, const std::function<Fields(Diagram&, Document&)>& fields);

Section diagramSettings(Session& session, const QStringList& keys);

/// A page that says what it is for until there is a diagram.
QWidget* pageForDiagram(Session& session, const QList<QWidget*>& folds);

} // namespace hexfolio
