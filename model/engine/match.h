#pragma once

#include "model/engine/action.h"
#include "model/engine/shapes.h"

#include <optional>

namespace hexfolio::engine {

/// A match is one game being played: a position, the way back from it, and room to work in. It must not
/// outlive its Game. Once its buffers have grown, it allocates nothing.
class Match {
public:
    /// The game may be over at once.
    Match(const Game& game, const Position& start);

    const Game& game() const { return *m_game; }
    const Position& position() const { return m_position; }
    const Status& status() const { return m_position.status; }
    bool isOver() const { return status().verdict.isOver(); }
    /// Positions with the same pieces and the same choices ahead have the same hash.
    std::uint64_t hash() const;

    /// This appends every action that the rules allow now, each once.
    void addLegalActions(Actions& actions);
    /// This appends every legal action, and perhaps some that tryMake() will refuse. A search that looks at
    /// only a few of them is thus spared the checking of the others.
    void addPlausibleActions(Actions& actions);
    /// This is false where listing the plausible actions means checking them all.
    bool vetsSingly() const { return m_vetsSingly; }
    /// This appends what the pieces could do if no condition or compulsion held them back.
    void addCandidates(Actions& actions);
    /// This is the rule that forbids one of the candidates, or null if it is legal.
    const Rule* objectionTo(Action action);
    /// These are the rules that say what may be done at this step of the turn.
    std::vector<const Rule*> actionRules() const;
    /// This is true only where the turn is sure to end with the action.
    bool endsTurn(Action action) const;
    /// This is the number of actions in the current turn, counting the optional ones.
    int stepCount() const { return plan().steps; }
    /// This is the cell of a royal piece of the mover's that is attacked, or noCell.
    Cell royalInCheck();
    /// These are the pieces whose row, chain, ring or place ended the game.
    std::vector<Cell> decidingCells();
    /// This is true once a chain of captures has had too many branches to follow, so that answers may be
    /// wrong.
    bool hasOverrun() const { return m_hasOverrun; }
    /// This many actions have been made or tried so far, which measures work alike on every machine.
    std::int64_t actionsTried() const { return m_actionsTried; }

    /// The action must be legal, except that either kind of swap may stand for the other.
    void make(Action action);
    /// This makes one of the plausible actions if it is legal, and returns whether it was.
    bool tryMake(Action action);
    /// This makes a legal action other than a swap, each as likely as any other, and returns it if there was
    /// one.
    std::optional<Action> makeRandom(Random& random);
    /// This takes back the last make(), force(), amend(), giveTurnTo() or resign().
    void undo();
    std::size_t depth() const { return m_frames.size(); }
    void undoTo(std::size_t earlierDepth) {
        while (depth() > earlierDepth)
            undo();
    }

    struct Change {
        Position::Slot slot;
        std::uint16_t old;
    };
    /// These are the changes, in order, since the match had that depth.
    std::span<const Change> changesSince(std::size_t depth) const;

    /// An edit is a whole turn that the rules do not allow, as a record may hold.
    struct Edit {
        Seat mover = 0;
        std::vector<std::pair<Cell, Occupant>> cells;
        std::vector<Code> captured;
    };
    void force(const Edit& edit);
    /// This changes only the edit's cells, and the turn stays where it is.
    void amend(const Edit& edit);
    void giveTurnTo(Seat seat);
    void resign(Seat seat);

private:
    using Phase = Status::Phase;

    struct Frame {
        Status status;
        std::size_t changes, turns, actionStart;
    };
    struct Turn {
        std::uint64_t hash, piecesHash;
    };
    /// Were nothing in the way, some kinds could capture on a certain cell from here, by so many of this
    /// step.
    struct AttackSource {
        Cell from = noCell;
        std::uint16_t distance = 0;
        std::uint32_t step = 0;
        std::uint32_t kinds = 0;
    };
    /// These are the royal pieces that a seat last asked about, and where one of them stood.
    struct Royals {
        Codes codes;
        std::vector<Position::Slot> countSlots;
        Cell cell = 0;
    };
    /// A turn is a round of stages, played one or more times.
    struct Plan {
        int stages = 0;
        int steps = 0;
        bool mayEndEarly = false;
    };

    Status& now() { return m_position.status; }
    Code codeAt(Cell cell) const { return m_position.codeAt(cell); }
    bool applies(const Rule& rule) const { return appliesTo(rule, status().seat); }
    bool appliesTo(const Rule& rule, Seat seat) const;
    /// This is the first rule of the part that applies, or null.
    const Rule* ruleOf(Part part) const;
    int countOf(const Codes& pieces) const;
    void set(Position::Slot slot, int value) {
        m_changes.push_back({slot, std::uint16_t(m_position[slot])});
        m_position.set(slot, value);
    }
    void addTo(Position::Slot slot, int amount) { set(slot, std::min(m_position[slot] + amount, 0xffff)); }
    void remember();
    void noteTurn();

    // match.cpp runs the turn.
    Plan plan() const;
    template <class Visit>
    void forEachActionRule(Visit visit) const;
    bool isStepOptional() const;
    void goOnAfter(Action action, bool leavesOut);
    void promoteAndGoOn(bool mayChoose);
    void goToNextStep(int step);
    void endTurn();
    void rearrange(const Edit& edit);
    Seat seatAfter(Seat seat) const;
    const Rule* promotionOf(Code code, Cell cell) const;

    // candidates.cpp finds what the pieces could do.
    std::optional<Action> makeRandomWalk(Random& random);
    int mostMovesFrom(Cell cell);
    void addMoves(const Rule& rule, Actions& actions);
    void addMovesOf(Cell from, Actions& actions);
    void addCapturingHops(Cell from, Actions& actions);
    void addLines(const Rule& rule, Actions& actions) const;
    void addLineAlong(const Rule& rule, Cell first, int direction, Actions& actions) const;
    void addLinesSideways(const Rule& rule, Cell first, int direction, Actions& actions) const;
    void addPlacements(const Rule& rule, Actions& actions) const;
    const std::vector<KindMove>& movesAt(Cell cell) const;
    bool canUse(const KindMove& move, Cell cell) const;

    // effects.cpp carries an action out, as far as its captures.
    void perform(Action action);
    void lift(Cell from, Cell to);
    void moveLine(Action action);
    void swapPieces();
    void notePassing(Action action);
    void land(bool isPlacement);
    void capture(Cell cell, const Rule& rule, bool keepsCell = true);
    void captureAround(Cell cell, Code code);
    void captureSurrounded(const Rule& rule);
    void addSurrounded(const Rule& rule, Cell start, const Codes& pieces);
    const Rule* captureRule(Part part, Code captor, Code victim) const;

    // legality.cpp holds candidates to the conditions.
    /// This appends the legal actions other than passes, swaps and stops, and returns what compels them.
    const Rule* addVettedActions(Actions& actions);
    void addOptions(Actions& actions, bool mayPass);
    bool canAct();
    bool canAct(Seat seat);
    int yieldOf(Action action, bool wantsMost);
    /// This is the condition, if any, that the piece on the cell breaks by that motion.
    const Rule* brokenAt(Cell cell, Motion motion) const;
    const Rule* brokenOnDeparture(Action action) const;
    const Rule* brokenAfterwards();
    bool isAttacked(const Codes& royals);
    bool threatens(const Codes& royals, int count);
    bool canBeLandedOn(const Codes& royals);
    bool landsOn(Cell cell, const AttackSource& source);
    const std::vector<AttackSource>& sourcesOfAttackOn(Cell cell);

    // endings.cpp decides the game.
    void judge(Seat mover, bool isTurnOver);
    bool tryEndings(Seat mover, bool isTurnOver);
    bool holds(std::size_t ending, Seat seat);
    bool holdsInPlace(const Rule& rule, Seat seat) const;
    bool holdsForCaptures(const Rule& rule, Seat seat) const;
    std::span<const Cell> shapeAt(const Rule& rule, Seat seat, Cell cell);
    void conclude(std::size_t ending, Seat seat);
    Seats leaders(Outcome outcome);
    Seats seatsInPlay() const { return Seats(m_game->allSeats() & ~status().out); }
    Seats teamsOf(Seats seats) const;
    bool isOneTeamLeft() const;

    const Game* m_game;
    Position m_position;
    std::vector<Change> m_changes;
    std::vector<Frame> m_frames;
    std::vector<Turn> m_turns;
    /// The changes from here on belong to the action under way, with its chain and its promotion.
    std::size_t m_actionStart = 0;

    // What the rules use decides how much work each action is.
    bool m_hasConditions = false;
    bool m_capturesOnlyByLanding = false;
    bool m_firstTurnsDiffer = false;
    bool m_placesFreely = false;
    /// Whether an action is legal then depends on that action alone, and not on the others.
    bool m_vetsSingly = false;
    /// Every turn is one move, with no hop and no way to pass.
    bool m_onlyWalks = false;
    /// These two are filled in for each cell when it is first asked about.
    std::vector<std::optional<std::vector<AttackSource>>> m_attackSources;
    std::vector<std::uint16_t> m_mostMoves;
    BySeat<Royals> m_royals;
    /// This counts the turns by a few bits of their hashes, so that most are known at once to be new.
    std::array<std::uint16_t, 1024> m_turnsByHash{};
    /// Several endings may ask whether the player to move can act.
    std::optional<bool> m_canAct;

    /// The last perform() broke this rule, if any.
    const Rule* m_broken = nullptr;
    int m_lookAheadLeft = 0;
    bool m_hasOverrun = false;
    std::int64_t m_actionsTried = 0;
    Cell m_anchor = noCell;
    Shapes m_shapes;
    CellMarks m_marks, m_landings;
    std::vector<Cell> m_queue, m_walkers, m_victims, m_judged;
    Actions m_scratch, m_choices;
    std::vector<int> m_yields, m_ticketsBefore, m_score, m_bestScore;
};

template <class Visit>
void Match::forEachActionRule(Visit visit) const {
    const int stages = plan().stages;
    int stage = -1;
    for (const Rule& rule : m_game->actions) {
        if (!applies(rule))
            continue;
        stage += int(stage < 0 || rule.lead != Lead::Or);
        if (stage == status().step % stages)
            visit(rule);
    }
}

/// A hopped piece keeps this bit, and stays in the way, until its captor's chain ends.
constexpr Occupant hoppedBit = 0x8000;

} // namespace hexfolio::engine
