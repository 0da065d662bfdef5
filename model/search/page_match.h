#pragma once

#include "model/search/computer.h"

#include <string_view>

namespace hexfolio::engine {

/// This is a match as a web page plays it. An action is known by its place among the legal ones, in order.
class PageMatch {
public:
    explicit PageMatch(std::string_view packedGame);

    /// This is the position and the legal actions as JSON, which resources/web/engine.js describes.
    std::string state();
    /// This returns whether there was such an action.
    bool make(std::size_t index);
    void undo();
    /// This is the computer's choice, or -1 if there is none. It is not made.
    int think(Strength strength, std::uint64_t seed);
    /// This is the game so far as move text.
    std::string record();
    std::string describe(std::size_t index);
    double count(int depth);

private:
    Actions legalActions();

    std::pair<Game, Position> m_start;
    Match m_match;
    Computer m_computer;
    Actions m_made;
};

} // namespace hexfolio::engine
