#pragma once

#include "views/tools/rules/playtest.h"

class QMenu;

namespace hexfolio {

/// This opens the searchable list of sentences, narrowed to `query`, and adds the one that is chosen.
void askForSentence(Playtest& playtest, QWidget* parent, const QString& query = {});

/// This menu offers the rules of each template that has any, and of another document.
QMenu* startFromMenu(Session& session, QWidget* parent);

} // namespace hexfolio
