#pragma once

#include "views/tools/session.h"
#include "views/widgets/form/form.h"

class QPushButton;

// Widgets that keep themselves in step with a session.

namespace hexfolio {

Form* documentForm(Session& session, const Section& section);
/// Only the named fields of a section.
Section only(const Section& section, const QStringList& keys);
/// For picks and tool options, which have no history.
Form* picksForm(Session& session, const std::function<Fields(Picks&)>& fields,
                Qt::Orientation orientation = Qt::Vertical);

/// Calls `update` now, and whenever the session changes for as long as `owner` lives.
void follow(Session& session, QObject* owner, const std::function<void()>& update);

/// Hidden while its text is empty.
QLabel* liveNote(Session& session, const std::function<QString()>& text, bool isProblem = false);
QPushButton* commandButton(const QString& text, const std::function<void()>& run);

Field unitField(Unit& unit);

} // namespace hexfolio
