#include "model/document/board.h"

#include "model/base/limits.h"
#include "model/base/translate.h"

namespace hexfolio {

Board::Board() {
    static const auto usual = std::make_shared<const Footprint>(Plan());
    m_footprint = usual;
}

Board::Board(const Board&) = default;
Board::Board(Board&&) noexcept = default;
Board& Board::operator=(const Board&) = default;
Board& Board::operator=(Board&&) noexcept = default;
Board::~Board() = default;

Footprint::Footprint(const Plan& plan)
    : topology(plan.shape, plan.orientation, plan.wrap), corners(plan.shape.corners(plan.orientation)) {
    const HexSet regular = plan.shape.cells(plan.orientation);
    cells = (regular | plan.added) - plan.removed;
    symmetries = symmetriesOf(cells);

    // Taking a cell from one side must not shift the rings or the objective, so a board that has lost
    // its turns keeps its shape's centre for as long as it surrounds it.
    const bool turns = std::any_of(symmetries.begin(), symmetries.end(),
                                   [](const Isometry& map) { return !map.mirrored && map.turns != 0; });
    centre = Centroid::of(regular);
    if (turns || !cells.box().contains(centre.nearestCells().first()))
        centre = Centroid::of(cells);
    centreCells = centre.nearestCells();
    symmetries.removeIf([this](const Isometry& map) { return !topology.isKeptBy(map); });
}

int Footprint::stepsFromCentre(Hex hex) const {
    int steps = std::numeric_limits<int>::max();
    for (const Hex cell : centreCells)
        steps = std::min(steps, topology.distance(cell, hex));
    return steps;
}

Board Board::viewed(const HexSet& shown, int hours) const {
    Board view = *this;
    view.m_hoursTurned = hours;
    if (const HexSet left = shown & cells(); !left.isEmpty()) {
        auto narrowed = std::make_shared<Footprint>(footprint());
        narrowed->cells = left;
        view.m_isCropped = m_isCropped || left != cells();
        view.m_footprint = narrowed;
    }
    return view;
}

const Landmark* Board::landmarkAt(Hex hex) const {
    const auto found = std::find_if(landmarks.begin(), landmarks.end(),
                                    [hex](const Landmark& landmark) { return landmark.cells.contains(hex); });
    return found == landmarks.end() ? nullptr : &*found;
}

Role Board::roleAt(Hex hex) const {
    const Role own = painted.at(hex).role;
    return own == Role::Automatic ? automaticRole(hex) : own;
}

Role Board::automaticRole(Hex hex) const {
    if (conventions.centreIsObjective && footprint().centreCells.contains(hex))
        return Role::Objective;
    return conventions.cornersAreStarts && footprint().corners.contains(hex) ? Role::Start : Role::None;
}

bool Board::carries(Edge edge, EdgeFeature feature) const {
    if (!topology().isWrapped())
        return has(edge, feature);
    const auto [one, other] = topology().placesOf(edge);
    return has(one, feature) || (other != one && has(other, feature));
}

namespace {

constexpr int roadKindShift(Edge edge) {
    return 3 * int(edgeFeatures.size()) + 2 * edge.side();
}

} // namespace

void Board::set(Edge edge, EdgeFeature feature, bool present) {
    const quint16 bit = Cell::bitFor(edge, feature);
    const int cleared = bit | (feature == EdgeFeature::Road ? 3 << roadKindShift(edge) : 0);
    painted.update(edge.owner(),
                   [&](Cell& cell) { cell.edges = quint16((cell.edges & ~cleared) | (present ? bit : 0)); });
}

bool Board::hasRoadAt(Hex hex) const {
    for (int side = 0; side < 6; ++side) {
        if (carries({hex, side}, EdgeFeature::Road))
            return true;
    }
    return false;
}

RoadKind Board::roadKindOf(Edge edge) const {
    return RoadKind(painted.at(edge.owner()).edges >> roadKindShift(edge) & 3);
}

void Board::setRoad(Edge edge, RoadKind kind) {
    set(edge, EdgeFeature::Road, true);
    painted.update(edge.owner(),
                   [&](Cell& cell) { cell.edges |= quint16(int(kind) << roadKindShift(edge)); });
}

void Board::copyFeature(Edge edge, EdgeFeature feature, const Board& source, Edge from) {
    if (feature == EdgeFeature::Road)
        setRoad(edge, source.roadKindOf(from));
    else
        set(edge, feature, true);
}

QList<Edge> Board::edgesWith(EdgeFeature feature, const HexSet& owners) const {
    QList<Edge> edges;
    for (const Hex owner : owners) {
        const quint16 bits = painted.at(owner).edges;
        for (int side = 0; side < 3; ++side) {
            if ((bits & Cell::bitFor({owner, side}, feature)) != 0)
                edges << Edge(owner, side);
        }
    }
    return edges;
}

bool Board::operator==(const Board& other) const {
    const auto stored = [](const Board& board) {
        return std::tie(board.plan, board.cellSize, board.notation, board.conventions, board.sideColours,
                        board.painted, board.notes, board.terrains, board.landmarks, board.regions);
    };
    return stored(*this) == stored(other);
}

Fields fieldsOf(Plan& plan) {
    using enum Shape::Kind;
    Shape& shape = plan.shape;
    const bool isGrid = shape.kind == Rectangle || shape.kind == Rhombus;
    const bool isFlat = plan.orientation == Orientation::Flat;
    return {
        {"shape", tr("Shape"),
         choiceOf(shape.kind, {{"hexagon", tr("Hexagon")},
                               {"rectangle", tr("Rectangle")},
                               {"rhombus", tr("Rhombus")},
                               {"triangle", tr("Triangle")},
                               {"star", tr("Star")}})},
        {"radius", tr("Radius"), WholeField{&shape.radius, 0, limits::side / 2, {"ring", "cell"}},
         shape.kind == Hexagon || shape.kind == Star, tr("Rings of cells around the centre")},
        {"stretch", tr("Stretch"), WholeField{&shape.stretch, 0, limits::side}, shape.kind == Hexagon,
         tr("Cells added to every row, for a long hexagon")},
        {"columns", tr("Columns"), WholeField{&shape.columns, 1, limits::side}, isGrid},
        {"rows", tr("Rows"), WholeField{&shape.rows, 1, limits::side}, isGrid},
        {"stagger", tr("Stagger"),
         choiceOf(shape.stagger, {{"odd", isFlat ? tr("First column high") : tr("First row left")},
                                  {"even", isFlat ? tr("First column low") : tr("First row right")}}),
         shape.kind == Rectangle},
        {"side", tr("Cells a side"), WholeField{&shape.side, 1, limits::side}, shape.kind == Triangle},
        {"orientation", tr("Orientation"),
         choiceOf(plan.orientation, {{"flat", tr("Flat-top cells")}, {"pointy", tr("Pointy-top cells")}})},
        {"wrap", tr("Joined sides"),
         choiceOf(plan.wrap, {{"none", tr("None")},
                              {"across", tr("Left and right")},
                              {"down", tr("Top and bottom")},
                              {"both", tr("All")}}),
         isGrid || shape.kind == Hexagon,
         tr("What leaves the board by one side comes back by the opposite one")},
    };
}

Fields fieldsOf(BoardConventions& conventions) {
    return {
        {"centre_is_objective", tr("The centre is the objective"),
         SwitchField{&conventions.centreIsObjective}},
        {"corners_are_starts", tr("The corners are starting cells"),
         SwitchField{&conventions.cornersAreStarts}},
        {"river_cost", tr("River crossing"), WholeField{&conventions.riverCost, 0, 99}, true,
         tr("Added to the cost of a step across a river, except by road")},
    };
}

Field cellSizeField(Board& board) {
    return {"cell", tr("Flat to flat"),
            LengthField{&board.cellSize, Length::mm(1), Length::mm(1000), 1, Length::mm(4)}, true,
            tr("Any unit will do: 30mm, 3 cm, 1.25in, 1 1/4\"")};
}

Fields sizeFields(Board& board) {
    const Field stored = cellSizeField(board);
    const auto times = [&](double factor) {
        auto field = std::get<LengthField>(stored.access);
        field.factor = factor;
        return field;
    };
    const QSizeF inCells = board.bounds().size() / board.cellSize.mm();
    return {
        stored,
        {"point_to_point", tr("Point to point"), times(2 / sqrt3)},
        {"cell_side", tr("Side"), times(1 / sqrt3)},
        {"width", tr("Board width"), times(inCells.width()), true,
         tr("Type a width, and the cells are sized to fit it")},
        {"height", tr("Board height"), times(inCells.height()), true,
         tr("Type a height, and the cells are sized to fit it")},
    };
}

Fields sideFields(Board& board) {
    const QStringList compass{tr("Right"), tr("Lower right"), tr("Bottom"), tr("Lower left"),
                              tr("Left"),  tr("Upper left"),  tr("Top"),    tr("Upper right")};
    const QList<Hex>& corners = board.footprint().corners;
    Fields fields;
    for (qsizetype side = 0; side < 6; ++side) {
        const QPointF along =
            board.layout().centreOf(corners[(side + 1) % corners.size()] - corners[side % corners.size()]);
        const double outward = std::atan2(-along.x(), along.y()) / (std::numbers::pi / 4);
        fields << Field{QString("side_%1").arg(side + 1), compass[floorMod(qRound(outward), 8)],
                        ColourField{&board.sideColours[size_t(side)], tr("None")}, side < corners.size()};
    }
    return fields;
}

} // namespace hexfolio
