#pragma once

#include "views/session/session.h"
#include "views/widgets/form/form.h"

class QPushButton;

// What panels are made of. Those that take a session keep in step with it.

namespace hexfolio {

Form* documentForm(Session& session, const Section& section);
/// Only the named fields of a section.
Section only(const Section& section, const QStringList& keys);
/// For picks and tool options, which have no history.
Form* picksForm(Session& session, const std::function<Fields(Picks&)>& fields,
                Qt::Orientation orientation = Qt::Vertical);

/// Calls `update` now, and whenever the session changes for as long as `owner` lives.
void follow(Session& session, QObject* owner, const std::function<void()>& update);

/// The same when the widget appears too, but never while it is hidden.
void followWhileShown(Session& session, QWidget* widget, const std::function<void()>& update);
void whenShown(QWidget* widget, const std::function<void()>& update);
void whenClicked(QWidget* widget, const std::function<void()>& run);

/// Hidden while its text is empty.
QLabel* liveNote(Session& session, const std::function<QString()>& text, bool isProblem = false);
QPushButton* commandButton(const QString& text, const std::function<void()>& run);

/// Choosing the first seat gives no player, since that one moves first unless another is named.
Field firstMoverField(const Setup& start, Id<Player> current, const Document& document,
                      const std::function<void(Id<Player>)>& choose);
Field unitField(Unit& unit);
/// "217 cells · 30 mm · 450.3 × 510.0 mm"
QString boardSummary(const Board& board, Unit unit);

/// Just the cells and what stands on them. It is drawn when first shown, sharing `current`'s art.
QIcon boardThumbnail(const Document& document, const ComposeOptions& contents,
                     const std::shared_ptr<const Composer>& current, QSize size);

} // namespace hexfolio
