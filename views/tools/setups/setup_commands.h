#pragma once

#include "model/document/edits/setup_editor.h"
#include "views/session/session.h"

// What the menus, the inspector and the tools do with the current setup.

namespace hexfolio {

/// One step of the history, for all seats or for one, as is picked. Without a setup it says so.
Status editSetup(Session& session, const QString& label, const std::function<Status(SetupEditor&)>& change);

/// With no art or moves yet, and ready for its name.
void addNewKind(Session& session);
void addSetup(Session& session);
void duplicateSetup(Session& session);
void deleteSetup(Session& session);
/// By so many places toward the end of the list.
void shiftSetup(Session& session, int by);
/// From the picked player's army.
void deriveAllSetups(Session& session);
void updateDerivedSetups(Session& session);
/// They then follow no source.
void detachStaleSetups(Session& session);
/// This adds a diagram that starts from the setup, and shows it.
void studySetup(Session& session);
void removeSelectedPieces(Session& session);
/// Those of every template, each name once.
QList<PieceKind> readyMadeKinds();
/// Adds a copy under a free name, and picks it.
bool addKind(Session& session, PieceKind kind);
/// It also takes up the tool that places it.
void addKindToPlace(Session& session, const PieceKind& kind);

void copySetup(Session& session);
/// A whole setup, or pieces such as "Guard @ 1,7".
Status enterSetupText(Session& session, const QString& text);

} // namespace hexfolio
