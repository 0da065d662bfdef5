#pragma once

#include "model/base/field.h"
#include "model/hex/hex_set.h"
#include "model/hex/offset.h"

#include <memory>

namespace hexfolio {

/// Which notation a board uses, and the settings that some notations have.
struct NotationSettings {
    QString id = "axial";
    /// The cell that is counted from. Unset, each notation starts where its users expect.
    std::optional<Hex> origin;

    enum class Letters { Columns, RowsFromBottom };
    Letters letters = Letters::Columns;

    int firstColumn = 1;
    int firstRow = 1;
    /// The least; a board that needs more digits gets them.
    int digits = 2;
    enum class Order { ColumnFirst, RowFirst };
    Order order = Order::ColumnFirst;
    enum class Separator { None, Point, Hyphen, Comma, Slash };
    Separator separator = Separator::None;

    /// A name is then the digits of a column and a row, and the settings from `firstColumn` on apply.
    bool isNumberedGrid() const;
    bool operator==(const NotationSettings&) const = default;
};

Fields fieldsOf(NotationSettings& settings);

/// All that a notation may know of a board.
struct NamedBoard {
    HexSet cells;
    /// Cells that count as one place, such as a landmark's.
    QList<HexSet> groups;
    Orientation orientation = Orientation::Flat;
    NotationSettings settings;

    Hex origin() const { return settings.origin.value_or(Hex()); }
    /// The moved origin, or else the cell in the middle of the board.
    Hex middle() const;
};

/// A family of lines across the board, as edge labels name them.
struct Axis {
    /// "q"; empty where the labels speak for themselves.
    QString letter;
    /// The name of the line that a cell is on.
    std::function<QString(Hex)> lineOf;
    /// The way that a line heads as it leaves the board, at its usual end and at its other end.
    Hex exit;
    Hex otherExit;
};

/// One way to name the cells of one board.
class Notation {
public:
    virtual ~Notation() = default;

    /// With "-" for a minus. Cells off the board have names too.
    virtual QString format(Hex hex) const = 0;
    /// Takes text as Naming::cellNamed has tidied it: lower case, plain signs and no brackets.
    virtual std::optional<Hex> parse(const QString& name) const = 0;
    /// Its families of lines; a notation that only counts cells has none.
    virtual QList<Axis> axes() const = 0;
    /// Why it does not suit this board; empty when it does.
    virtual QString objection() const { return {}; }
};

struct NotationKind {
    QString id;
    QString name;
    std::function<std::unique_ptr<Notation>(const NamedBoard&)> create;
    bool isNumberedGrid = false;
};

const QList<NotationKind>& notationKinds();
/// The notation that the board's settings name.
std::unique_ptr<Notation> notationFor(const NamedBoard& board);

std::unique_ptr<Notation> axialNotation(const NamedBoard& board);
std::unique_ptr<Notation> cubeNotation(const NamedBoard& board);
std::unique_ptr<Notation> offsetNotation(const NamedBoard& board, OffsetGrid grid);
std::unique_ptr<Notation> doubledNotation(const NamedBoard& board, Orientation suited);
std::unique_ptr<Notation> centredNotation(const NamedBoard& board);
std::unique_ptr<Notation> spiralNotation(const NamedBoard& board);
std::unique_ptr<Notation> honeycombNotation(const NamedBoard& board);
std::unique_ptr<Notation> glinskiNotation(const NamedBoard& board);
std::unique_ptr<Notation> letterNumberNotation(const NamedBoard& board);
std::unique_ptr<Notation> letteredColumnsNotation(const NamedBoard& board);
std::unique_ptr<Notation> letterDoubledNotation(const NamedBoard& board);
std::unique_ptr<Notation> havannahNotation(const NamedBoard& board);
std::unique_ptr<Notation> wargameNotation(const NamedBoard& board);

} // namespace hexfolio
