#pragma once

#include "model/document/edits/settle.h"

// A resize, a turn, a new notation or new terrain can leave other parts of the work wrong. Only the designer
// knows whether that was meant, so the studio says so and offers the repair.

namespace hexfolio {

struct Repair {
    /// This names the button and the step that Undo takes back.
    QString label;
    /// It is for the document as the revision left it.
    std::function<void(Document&)> edit;
};

/// A notice of what a revision left wrong, with its repair where there is one.
struct Damage {
    QString notice;
    std::optional<Repair> repair;
};

/// Both documents are settled.
QList<Damage> reviewRevision(const Document& edited, const Document& before);
Notices noticesOf(const QList<Damage>& damage);
/// Joins all the repairs into one.
std::optional<Repair> repairOf(const QList<Damage>& damage);

// Each of these looks for one kind of damage.
QList<Damage> armiesLeftBehind(const Document& edited, const Document& before);
QList<Damage> marginsOverrun(const Document& edited, const Document& before);
QList<Damage> renamedCellsInText(const Document& edited, const Document& before);
QList<Damage> stalePins(const Document& edited, const Document& before);
QList<Damage> changedGames(const Document& edited, const Document& before);

/// Spells a few names as “a”, “b” and 4 more.
QString someOf(QStringList names);

} // namespace hexfolio
