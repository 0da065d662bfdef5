#include "app/cli/board_options.h"

#include "model/rules/rule_editing.h"

#include <QRegularExpression>

namespace hexfolio {
namespace {

/// An option that sets one field.
struct FieldOption {
    Option option;
    Section section;
    QString key;
};

QList<FieldOption> listFieldOptions() {
    Document sample;
    return {
        {{"shape", choicesOf(sections::plan(sample), "shape"), tr("The board’s shape")},
         sections::plan,
         "shape"},
        {{"radius", "N", tr("Rings around the centre of a hexagon or a star")}, sections::plan, "radius"},
        {{"side", "N", tr("Cells along a side of a triangle")}, sections::plan, "side"},
        {{"cell", "LENGTH", tr("Cell size, flat to flat: 30mm, 3cm, 1.25in, 90pt")}, sections::size, "cell"},
        {{"orientation", choicesOf(sections::plan(sample), "orientation"),
          tr("Whether a cell has a side or a corner on top")},
         sections::plan,
         "orientation"},
        {{"wrap", choicesOf(sections::plan(sample), "wrap"), tr("Which opposite sides are joined")},
         sections::plan,
         "wrap"},
        {{"join-signs", "on|off", tr("Mark which sides are joined")}, sections::border, "join_signs"},
        {{"notation", "ID", choicesOf(sections::notation(sample), "id").replace("|", ", ")},
         sections::notation,
         "id"},
        {{"theme", "ID", choicesOf(sections::theme(sample), "preset").replace("|", ", ")},
         sections::theme,
         "preset"},
        {{"edge-labels", "on|off", tr("Name the lines along the board’s edges")},
         sections::edgeLabels,
         "shown"},
        {{"cell-labels", "on|off", tr("Print its name on every cell")}, sections::cellLabels, "shown"},
        {{"figures", choicesOf(sections::figures(sample), "look"), tr("How diagrams look")},
         sections::figures,
         "look"},
        {{"move-form", choicesOf(sections::figures(sample), "moves"), tr("How a handout prints moves")},
         sections::figures,
         "moves"},
        {{"figure-title", "on|off", tr("Print a diagram’s title")}, sections::figures, "title"},
        {{"figure-caption", "on|off", tr("Print a frame’s caption")}, sections::figures, "caption"},
        {{"figure-coordinates", "on|off", tr("Print coordinates on figures")},
         sections::figures,
         "coordinates"},
        {{"to-play", "on|off", tr("Say under a figure who is to play")}, sections::figures, "to_play"},
    };
}

const QList<FieldOption>& fieldOptions() {
    static const QList<FieldOption> options = listFieldOptions();
    return options;
}

Status applySize(const QString& size, Plan& plan) {
    static const QRegularExpression times("[x×*]|by", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression unit(R"((cells|hexes)\s*$)", QRegularExpression::CaseInsensitiveOption);
    const QStringList parts = QString(size).remove(unit).split(times);
    if (parts.size() != 2)
        return Diagnostic{
            tr("“%1” is not a size. Write columns and rows, such as 12x10.").arg(size.left(40))};
    const Fields fields = pick(fieldsOf(plan), {"columns", "rows"});
    const Status columns = assign(fields[0], parts[0]);
    return columns ? assign(fields[1], parts[1]) : columns;
}

/// A size that the board's shape does not have asks for the shape that does.
Status chooseShape(const Invocation& invocation, Shape& shape) {
    using enum Shape::Kind;
    const QList<std::pair<QString, QList<Shape::Kind>>> shapesBySize{
        {"radius", {Hexagon, Star}}, {"size", {Rectangle, Rhombus}}, {"side", {Triangle}}};
    QString chosenBy = invocation.options.contains("shape") ? "shape" : "";
    for (const auto& [option, kinds] : shapesBySize) {
        if (!invocation.options.contains(option))
            continue;
        if (!kinds.contains(shape.kind) && !chosenBy.isEmpty())
            return Diagnostic{tr("This does not go with --%1. Give one of them.").arg(chosenBy),
                              "--" + option};
        if (!kinds.contains(shape.kind))
            shape.kind = kinds.first();
        chosenBy = option;
    }
    return {};
}

} // namespace

QList<Option> boardOptions() {
    QList<Option> options;
    for (const FieldOption& each : fieldOptions())
        options << each.option;
    options.insert(2, {"size", "COLSxROWS", tr("Columns and rows of a rectangle or a rhombus")});
    options << Option{"swap", "on|off", tr("Whether the rules let the second player swap")}
            << Option{"variations", "diagrams|tree",
                      tr("An SGF record’s variations: a diagram each, or one tree")};
    return options;
}

Status applyBoardOptions(const Invocation& invocation, Document& document) {
    for (const FieldOption& each : fieldOptions()) {
        if (Status assigned = assignOption(invocation, each.option.name, each.section(document), each.key);
            !assigned)
            return assigned;
    }
    if (bool swaps = false; invocation.options.contains("swap")) {
        if (Status assigned = assignOption(invocation, "swap", {{"swap", {}, SwitchField{&swaps}}}, "swap");
            !assigned)
            return assigned;
        setSwap(document, swaps);
    }
    if (invocation.options.contains("size")) {
        if (const Status sized = applySize(invocation.options["size"], document.board.plan); !sized)
            return sized.error().within("--size");
    }
    return chooseShape(invocation, document.board.plan.shape);
}

} // namespace hexfolio
