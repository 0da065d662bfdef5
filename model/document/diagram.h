#pragma once

#include "model/document/army.h"

namespace hexfolio {

/// A pinned measurement remembers its question, so that it can be asked again when the board changes.
struct Pin {
    enum class Kind { None, Line, Path, Range, View };
    static constexpr int longestReach = 60;

    Kind kind = Kind::None;
    Hex from;
    int reach = 1;
    bool countsCosts = true;
    bool avoidsObstacles = true;

    bool operator==(const Pin&) const = default;
};

/// Moves are printed as the author typed them, or else all in one form.
enum class MoveForm { AsTyped, Short, Long, Figurine };

/// This is how all of a document's diagrams look.
struct FigureStyle {
    enum class Look { Board, Book, BlackAndWhite };

    Look look = Look::Board;
    bool showsTitle = true;
    bool showsCaption = true;
    bool showsCoordinates = true;
    bool showsWhoIsToPlay = false;
    MoveForm moves = MoveForm::AsTyped;

    bool operator==(const FigureStyle&) const = default;
};

/// A moment is one frame in a diagram's tree. The main line is line 0, and the variations count from 1 in the
/// order of their opening brackets. Frames count from the start of the game in every line.
struct Moment {
    int line = 0;
    int frame = 0;

    auto operator<=>(const Moment&) const = default;
};

/// Something that the designer drew on a diagram.
struct Mark {
    enum class Kind { Arrow, Ring, Cross, Tint, Outline, Label, Callout };
    enum class Brush { Green, Red, Blue, Yellow, Black, White };
    /// As seen along the arrow.
    enum class Bend { None, Left, Right };
    static constexpr int everyFrame = -1;

    Id<Mark> id;
    Kind kind = Kind::Ring;
    Brush brush = Brush::Green;
    /// It follows its move when the text changes.
    int frame = everyFrame;
    /// An arrow's route; what a callout points at and then where it stands; else the one cell.
    QList<Hex> path;
    /// Of a tint or an outline, which have no path.
    HexSet area;
    Bend bend = Bend::None;
    bool isDashed = false;
    QString text;
    Pin pin;
    /// This is the line that holds the frame's move.
    int line = 0;

    Moment moment() const { return {line, frame}; }
    void moveTo(Moment place) { std::tie(line, frame) = std::pair(place.line, place.frame); }
    bool isArea() const { return kind == Kind::Tint || kind == Kind::Outline; }
    bool showsOn(Moment shown) const { return frame == everyFrame || moment() == shown; }
    /// Whether it has as many cells as its kind needs.
    bool isWhole() const;
    /// The cells that must be on the board: all but where a callout stands.
    HexSet cells() const;
    void relocate(const std::function<Hex(Hex)>& newPlace);
    bool operator==(const Mark&) const = default;
};

/// A start, a tree of moves, and what is drawn on its frames. Frame 0 is the start; each move adds one.
struct Diagram {
    Id<Diagram> id;
    QString name;
    QString title;
    /// With none, it starts from `position`.
    Id<Setup> setup;
    Setup position;
    /// In the board's notation, captions included.
    QString moves;
    QList<Mark> marks;

    bool showsArrows = true;
    bool showsGhosts = true;
    bool showsSigns = true;
    bool showsNumbers = false;
    /// A player who is out or has resigned is then skipped, and an army leaves the board if the rules say so.
    bool followsRules = false;
    /// Empty for the whole board.
    HexSet crop;
    /// The player who looks up the page; with none the board lies as it does elsewhere.
    Id<Player> view;
    /// This is the text of a format 1 file, until the moves are edited, where it would now be read as other
    /// moves.
    QString format1Moves;

    bool operator==(const Diagram&) const = default;
};

Colour colourOf(Mark::Brush brush);
Field kindField(Mark::Kind& kind);
Field brushField(Mark::Brush& brush);
/// How it looks: not its kind, cells or frame.
Fields fieldsOf(Mark& mark);
Fields fieldsOf(Pin& pin);
Fields fieldsOf(FigureStyle& style);
Fields fieldsOf(Diagram& diagram);

} // namespace hexfolio
