#pragma once

#include <cstdint>

// These are the words that rules are made of. The document stores them and the engine plays by them.

namespace hexfolio::engine {

enum class Gait : std::uint8_t {
    /// A step goes to a neighbour or a diagonal, and a wall stops it.
    Step,
    /// A leap goes straight to its cell, over anything.
    Leap,
    /// A ride is the same step again and again, until something is in the way.
    Ride,
    /// A hop goes over a piece to the empty cell as far beyond it, and on from there.
    Hop,
    /// A long hop crosses empty cells to reach a piece, and lands on any empty cell beyond it.
    LongHop,
};
enum class GaitUse : std::uint8_t { MoveOrCapture, MoveOnly, CaptureOnly };

constexpr bool isHop(Gait gait) {
    return gait == Gait::Hop || gait == Gait::LongHop;
}

/// A part is a kind of sentence. The actions come first and the endings last.
enum class Part : std::uint8_t {
    Move,
    MoveLine,
    Place,
    Remove,

    Pass,
    Swap,
    TurnLength,
    Team,

    Reserve,
    HomeCells,
    Promotion,
    Restriction,
    Neighbours,
    RoyalSafety,
    NoRepeat,

    Landing,
    Hopping,
    Flanking,
    Beside,
    Surrounding,
    PushingOff,
    EnPassant,
    MustCapture,

    Reach,
    Fill,
    Join,
    Touch,
    Ring,
    Row,
    Group,
    Captured,
    Lost,
    Left,
    NoMove,
    LastLeft,
    FullBoard,
    AllPass,
    NobodyMoves,
    Repetition,
    NoProgress,
};
constexpr int partCount = int(Part::NoProgress) + 1;

constexpr bool isAction(Part part) {
    return part <= Part::Remove;
}
constexpr bool isEnding(Part part) {
    return part >= Part::Reach;
}

/// The lead says how an action follows the one before it: as another choice, or as the turn's next step.
enum class Lead : std::uint8_t { Or, Then, ThenMay };
enum class Turns : std::uint8_t { Every, FirstOfGame, AfterFirstOfGame, FirstOfEach, AfterFirstOfEach };
enum class Comparison : std::uint8_t { AtLeast, Exactly, AtMost };
enum class Fate : std::uint8_t { Removed, ChangesSides, ToCaptorsReserve, ToOwnersReserve };
enum class Outcome : std::uint8_t { Win, Lose, Draw, Out, Share, MostPieces, FewestPieces, LargestGroup };
enum class Motion : std::uint8_t { Arrive, BePlaced, MoveInto, MoveFrom };
enum class Slide : std::uint8_t { AnyWay, Along, Sideways };
enum class Compulsion : std::uint8_t { IfAble, Most, Always };
/// This says what becomes of the mover's own pieces when the move leaves them surrounded.
enum class SelfCapture : std::uint8_t { Forbidden, AfterRivals, WithRivals, Never };
enum class Threat : std::uint8_t { Either, Attacked, Safe };
enum class Spacing : std::uint8_t { Any, NotAdjacent, Opposite };
enum class Advance : std::uint8_t { Capture, Placing, CaptureOrMove, Nothing };

/// Bit n stands for seat n of the turn order.
using Seats = std::uint8_t;
constexpr Seats everySeat = 0x3f;

/// The terms are those words of a sentence that mean the same on any board. Each part uses only a few.
struct Terms {
    Part part = Part::Move;
    Seats seats = everySeat;
    Turns turns = Turns::Every;

    Lead lead = Lead::Or;
    int count = 1;
    Comparison comparison = Comparison::AtLeast;
    Seats team = 0;
    Slide slide = Slide::AnyWay;
    Motion motion = Motion::Arrive;
    Fate fate = Fate::Removed;
    Compulsion compulsion = Compulsion::IfAble;
    SelfCapture selfCapture = SelfCapture::Forbidden;
    Threat threat = Threat::Either;
    Spacing spacing = Spacing::Any;
    Advance advance = Advance::Capture;
    Outcome outcome = Outcome::Win;
    int sharePercent = 50;

    bool fromReserve = false;
    bool pushes = false;
    bool onlyWhenStuck = true;
    bool isForbidden = false;
    bool takesGroups = true;
    bool takesAtOnce = false;
    bool placeFlanks = false;
    bool needsAll = false;
    bool isHeld = false;
    bool piecesLeave = true;

    constexpr bool admits(int number) const {
        return comparison == Comparison::AtLeast   ? number >= count
               : comparison == Comparison::Exactly ? number == count
                                                   : number <= count;
    }
    bool operator==(const Terms&) const = default;
};

} // namespace hexfolio::engine
