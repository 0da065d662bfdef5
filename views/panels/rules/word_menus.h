#pragma once

#include "model/rules/wording/words.h"
#include "views/session/session.h"

class QMenu;

namespace hexfolio {

/// These are the keys of the words that limit any sentence. Its part knows nothing of them.
namespace limitKeys {

inline const QString seats = "limit_seats";
inline const QString setups = "limit_setups";

} // namespace limitKeys

/// These are the sentence's words, and then its limit to some turns as a detail.
Phrase editableWordsOf(Sentence& sentence, const Document& document);

/// This changes the word with that key: a switch at once, and any other by a menu that opens at the point.
void chooseWord(Session& session, Id<Sentence> id, const QString& key, QWidget* parent, QPoint where);

} // namespace hexfolio
