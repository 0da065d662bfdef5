#pragma once

#include "model/engine/match.h"

#include <functional>

// These work with whole turns, where a Match works with single actions.

namespace hexfolio::engine {

/// This makes each legal turn in turn, and calls `visit` with its actions until that returns false. Turns
/// that lead to the same position by the same piece count once. It returns whether it visited them all.
bool forEachTurn(Match& match, const std::function<bool(std::span<const Action>)>& visit);

/// This is the first turn, of those that can be tried in a moment, after which the match passes the test.
Actions firstTurnThat(Match& match, const std::function<bool(const Status&)>& test);

/// This counts the sequences of exactly 1, 2 and up to `depth` turns. A finished game has no continuation.
/// `goOn` is told now and then how much is done, from 0 to 1; once it returns false, the result is empty.
std::vector<std::uint64_t> countSequences(Match& match, int depth, const std::function<bool(double)>& goOn);

/// This is the long form of move text. A chain and its promotion share a line, and each other action has its
/// own. The actions are made from the match's position, and taken back again.
std::vector<std::string> linesOf(Match& match, std::span<const Action> actions);

} // namespace hexfolio::engine
