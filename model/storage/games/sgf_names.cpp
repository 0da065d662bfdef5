#include "model/storage/games/sgf_names.h"

namespace hexfolio::sgf {

const QList<RecordedBoard>& recordedBoards() {
    static const QList<RecordedBoard> boards{
        {"Hex",
         {"11", "Hex"},
         "hex",
         Shape::Kind::Rhombus,
         "letter-number",
         [](Shape& shape, QSize size) {
             std::tie(shape.columns, shape.rows) = std::pair(size.width(), size.height());
         },
         [](const Shape& shape) { return QSize(shape.columns, shape.rows); }},
        {"Havannah",
         {"Havannah"},
         "havannah",
         Shape::Kind::Hexagon,
         "havannah",
         [](Shape& shape, QSize size) { shape.radius = size.width() - 1; },
         [](const Shape& shape) { return QSize(shape.radius + 1, shape.radius + 1); }},
        {"Y",
         {"Y"},
         "y",
         Shape::Kind::Triangle,
         "letter-number",
         [](Shape& shape, QSize size) { shape.side = size.width(); },
         [](const Shape& shape) { return QSize(shape.side, shape.side); }}};
    return boards;
}

const RecordedBoard* recordedBoardOf(const Plan& plan) {
    const bool isRegular = plan.added.isEmpty() && plan.removed.isEmpty() &&
                           (plan.shape.stretch == 0 || plan.shape.kind != Shape::Kind::Hexagon);
    for (const RecordedBoard& board : recordedBoards()) {
        if (isRegular && board.shape == plan.shape.kind)
            return &board;
    }
    return nullptr;
}

qsizetype seatOfBlack(const Document& document, const Setup& start) {
    if (start.seats.size() != 2 || document.board.plan.shape.kind != Shape::Kind::Rhombus)
        return 0;
    const Colour top = document.board.sideColours[0], right = document.board.sideColours[1];
    const auto leaning = [&](const Seat& seat) {
        const Colour own = find(document.players, seat.player)->colour;
        const auto gap = [own](Colour side) {
            return std::abs(own.red() - side.red()) + std::abs(own.green() - side.green()) +
                   std::abs(own.blue() - side.blue());
        };
        const Hex step = seat.forward.step();
        return std::pair(top.isVisible() && right.isVisible() ? gap(right) - gap(top) : 0,
                         std::abs(step.r) - std::abs(step.q));
    };
    return leaning(start.seats[1]) > leaning(start.seats[0]) ? 1 : 0;
}

} // namespace hexfolio::sgf
