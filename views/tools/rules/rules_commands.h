#pragma once

#include "views/tools/rules/playtest.h"

// These are what the menus, the inspector and the tools do with the rules.

namespace hexfolio {

/// A game that is being tried stays on the board, unless the example is asked for.
void pickSentence(Playtest& playtest, Id<Sentence> id, bool wantsExample = false);
void addSentence(Playtest& playtest, const Sentence& sentence);
/// This is one step of the history, and does nothing if the sentence has gone.
void editSentence(Session& session, Id<Sentence> id, const QString& label,
                  const std::function<void(Sentence&, Document&)>& change);
void moveSentence(Session& session, Id<Sentence> id, int places);
void deleteSentence(Session& session, Id<Sentence> id);
void startFrom(Session& session, const Document& source);

/// This adds an empty zone, picks it, and takes up the tool that paints it.
Id<Zone> addZone(Session& session, bool isShared);

void restartGame(Playtest& playtest);
void keepAsDiagram(Playtest& playtest);

} // namespace hexfolio
