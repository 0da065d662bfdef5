#include "tests/support/samples.h"

#include "model/storage/templates.h"

namespace hexfolio::samples {
namespace {

template <class T>
T required(const Result<T>& result) {
    if (!result)
        qFatal("%s", qPrintable(result.error().text()));
    return *result;
}

} // namespace

Document everyFeature() {
    return required(loadDocument(featuresFile)).document;
}

Document fromTemplate(const QString& id) {
    return required(loadTemplate(id)).document;
}

Document boardOf(const Shape& shape, Orientation orientation) {
    return changed({}, [&](Document& document) { document.board.plan = {shape, orientation}; });
}

Document hexagon(int radius, Orientation orientation) {
    return boardOf({.radius = radius}, orientation);
}

QList<std::pair<QString, Document>> everyShape() {
    using enum Shape::Kind;
    const QList<std::pair<QString, Shape>> shapes{
        {"one cell", {.radius = 0}},
        {"hexagon", {.radius = 4}},
        {"long hexagon", {.radius = 2, .stretch = 3}},
        {"rectangle", {.kind = Rectangle, .columns = 7, .rows = 4}},
        {"even rectangle", {.kind = Rectangle, .columns = 6, .rows = 5, .stagger = Stagger::Even}},
        {"rhombus", {.kind = Rhombus, .columns = 28, .rows = 3}},
        {"triangle", {.kind = Triangle, .side = 6}},
        {"star", {.kind = Star, .radius = 2}},
    };
    QList<std::pair<QString, Document>> boards;
    for (const Orientation orientation : {Orientation::Flat, Orientation::Pointy}) {
        const QString prefix = orientation == Orientation::Flat ? "flat " : "pointy ";
        for (const auto& [name, shape] : shapes)
            boards.emplaceBack(prefix + name, boardOf(shape, orientation));
        boards.emplaceBack(prefix + "ragged", changed(hexagon(4, orientation), [](Document& document) {
                               document.board.plan.removed = {{-1, 1}, {2, -2}, {3, -3}, {4, -4}, {3, -4}};
                               document.board.plan.added = {{-7, 2}, {-7, 3}, {2, 3}};
                           }));
    }
    return boards;
}

Document changed(const Document& document, const std::function<void(Document&)>& change) {
    Document edited = document;
    change(edited);
    required(settle(edited, document));
    return edited;
}

Document withPaint(const Document& document, const BrushPaint& brushPaint, const PaintTarget& target,
                   const Symmetry& symmetry) {
    return changed(document, [&](Document& edited) {
        paint(edited.board, brushPaint, target, Painting::Apply, symmetry);
    });
}

Symmetry symmetryOf(const Document& document, const QString& id) {
    const Board& board = document.board;
    for (const Symmetry& symmetry : symmetriesWithin(board.footprint().symmetries, board.plan.orientation)) {
        if (symmetry.id == id)
            return symmetry;
    }
    qFatal("The board does not have the symmetry %s", qPrintable(id));
}

Hex randomHex(QRandomGenerator& random, int reach) {
    return {random.bounded(-reach, reach + 1), random.bounded(-reach, reach + 1)};
}

QList<Hex> randomHexes(QRandomGenerator& random, int count, int reach) {
    QList<Hex> cells;
    while (cells.size() < count)
        cells << randomHex(random, reach);
    return cells;
}

} // namespace hexfolio::samples
