#include "model/search/page_match.h"

#include "model/engine/packing.h"
#include "model/engine/turns.h"

namespace hexfolio::engine {
namespace {

std::string jsonOf(const auto& numbers) {
    std::string text;
    for (const auto number : numbers)
        text += (text.empty() ? "" : ",") + std::to_string(int(number));
    return '[' + text + ']';
}

/// A player picks the action's cells, and then taps its target. One with no target needs a button.
std::string jsonOfAction(Action action, const Game& game) {
    const Verb verb = action.verb();
    std::vector<Cell> picks;
    if (verb <= Verb::Line)
        picks.push_back(action.from());
    if (verb == Verb::Line && action.over() != action.from())
        picks.push_back(action.over());
    const bool isAlong = action.isAlongLine() && picks.size() > 1;
    const int target = verb >= Verb::Promote ? -1
                       : isAlong             ? game.adjacent[action.over()][action.way()]
                                             : action.to();
    return "{\"verb\":" + std::to_string(int(verb)) + ",\"picks\":" + jsonOf(picks) +
           ",\"target\":" + std::to_string(target) + ",\"code\":" + std::to_string(action.code()) + '}';
}

} // namespace

PageMatch::PageMatch(std::string_view packedGame)
    : m_start(unpacked(packedGame)), m_match(m_start.first, m_start.second),
      m_computer(m_start.first, m_match.position()) {}

Actions PageMatch::legalActions() {
    Actions actions;
    m_match.addLegalActions(actions);
    std::sort(actions.begin(), actions.end());
    return actions;
}

std::string PageMatch::state() {
    const Game& game = m_match.game();
    const Position& position = m_match.position();
    const Status status = m_match.status();
    std::vector<int> occupants, reserves;
    occupants.reserve(game.cellCount);
    for (Cell cell = 0; cell < game.cellCount; ++cell)
        occupants.push_back(isPiece(position.codeAt(cell)) ? position.occupantAt(cell) & ~hoppedBit : 0);
    game.forEachCode(~Codes(), [&](Code code) {
        if (const int count = position[position.reserveSlot(code)]; count > 0)
            reserves.insert(reserves.end(), {code, count});
    });
    std::string actions;
    for (const Action action : legalActions())
        actions += (actions.empty() ? "" : ",") + jsonOfAction(action, game);
    const Cell check = m_match.isOver() ? noCell : m_match.royalInCheck();
    std::string text =
        "{\"occupants\":" + jsonOf(occupants) + ",\"reserves\":" + jsonOf(reserves) +
        ",\"alerts\":" + jsonOf(check == noCell ? m_match.decidingCells() : std::vector{check}) +
        ",\"actions\":[" + actions + ']';
    const Verdict& verdict = status.verdict;
    for (const auto& [key, number] :
         {std::pair<const char*, int>("seat", status.seat),
          {"turn", status.turn},
          {"phase", int(status.phase)},
          {"out", status.out},
          {"swapped", status.hasSwappedSides},
          {"over", verdict.isOver()},
          {"winners", verdict.winners},
          {"subject", verdict.subject},
          {"ending", verdict.cause == Verdict::Cause::Ending ? verdict.ending : -1}})
        text += std::string(",\"") + key + "\":" + std::to_string(number);
    return text + '}';
}

bool PageMatch::make(std::size_t index) {
    const Actions actions = legalActions();
    if (index >= actions.size())
        return false;
    m_made.push_back(actions[index]);
    m_match.make(actions[index]);
    return true;
}

void PageMatch::undo() {
    if (m_made.empty())
        return;
    m_made.pop_back();
    m_match.undo();
}

int PageMatch::think(Strength strength, std::uint64_t seed) {
    Budget budget;
    Random random(seed);
    const std::optional<Action> action = m_computer.act(m_match, strength, budget, random);
    if (!action)
        return -1;
    m_match.undo();
    const Actions actions = legalActions();
    const auto isIt = [&](Action each) { return each.looksLike(*action); };
    const auto exact = std::find(actions.begin(), actions.end(), *action);
    return int((exact != actions.end() ? exact : std::find_if(actions.begin(), actions.end(), isIt)) -
               actions.begin());
}

std::string PageMatch::record() {
    Match replay(m_start.first, m_start.second);
    std::string text;
    for (const std::string& line : linesOf(replay, m_made))
        text += line + '\n';
    return text;
}

std::string PageMatch::describe(std::size_t index) {
    const Actions actions = legalActions();
    return index < actions.size() ? linesOf(m_match, std::span(&actions[index], 1)).front() : std::string();
}

double PageMatch::count(int depth) {
    return double(countSequences(m_match, depth, [](double) { return true; }).back());
}

} // namespace hexfolio::engine

#ifdef __wasm__
// A page makes one instance of the module for each match, and passes text through one buffer.
namespace {

std::string buffer;
std::optional<hexfolio::engine::PageMatch> match;

int answer(std::string text) {
    buffer = std::move(text);
    return int(buffer.size());
}

} // namespace

[[clang::export_name("resize")]] char* resize(int size) {
    buffer.resize(std::size_t(size));
    return buffer.data();
}
[[clang::export_name("load")]] void load() {
    match.emplace(buffer);
}
[[clang::export_name("state")]] int state() {
    return answer(match->state());
}
[[clang::export_name("record")]] int record() {
    return answer(match->record());
}
[[clang::export_name("describe")]] int describe(unsigned index) {
    return answer(match->describe(index));
}
[[clang::export_name("make")]] bool make(unsigned index) {
    return match->make(index);
}
[[clang::export_name("undo")]] void undo() {
    match->undo();
}
[[clang::export_name("think")]] int think(int strength, unsigned seed) {
    return match->think(hexfolio::engine::Strength(strength), seed);
}
[[clang::export_name("count")]] double count(int depth) {
    return match->count(depth);
}
#endif
