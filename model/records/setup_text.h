#pragma once

#include "model/document/edits/setup_editor.h"

// A setup as plain text:
//
//     Setup: Duel
//     West: starts at -3,0 facing 3
//     West: Wizard @ -3,0
//     Neutral: Wall @ 0,1

namespace hexfolio {

QString setupText(const Document& document, const Setup& setup);

/// Text with seats becomes a new setup, exactly as written. Text with only pieces adds them to `current`;
/// those that name no player are `player`'s. Returns the setup that it went into.
Result<Id<Setup>> readSetupText(Document& document, const QString& text, Id<Setup> current, Id<Player> player,
                                Armies armies);

} // namespace hexfolio
