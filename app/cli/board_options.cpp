#include "app/cli/board_options.h"

#include "model/document/naming.h"
#include "model/exporting/export.h"
#include "model/importing/source.h"
#include "model/play/settle_moves.h"
#include "model/storage/document_file.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace hexfolio {
namespace {

/// An option that sets one field.
struct FieldOption {
    Option option;
    Section section;
    QString key;
};

QList<FieldOption> fieldOptions() {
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
    };
}

Status applySize(const QString& size, Plan& plan) {
    static const QRegularExpression times("[xX×*]");
    const QStringList parts = size.split(times);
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

Status applyOptions(const Invocation& invocation, Document& document) {
    for (const FieldOption& each : fieldOptions()) {
        if (Status assigned = assignOption(invocation, each.option.name, each.section(document), each.key);
            !assigned)
            return assigned;
    }
    if (invocation.options.contains("size")) {
        if (const Status sized = applySize(invocation.options["size"], document.board.plan); !sized)
            return sized.error().within("--size");
    }
    return chooseShape(invocation, document.board.plan.shape);
}

template <class Entry>
Result<Entry> namedIn(const QList<Entry>& list, const Invocation& invocation, const QString& option,
                      const QString& whenMissing) {
    const QString name = invocation.options[option];
    if (const Entry* entry = findNamed(list, name))
        return *entry;
    const QString known =
        list.isEmpty() ? tr("It has none.") : tr("It has: “%1”.").arg(namesOf(list).mid(0, 40).join("”, “"));
    return Diagnostic{whenMissing.arg(name.left(60), known), invocation.operands.first()};
}

/// “replay” may add to a document in place, as long as it leaves the board alone.
bool onlyAppends(const Invocation& invocation) {
    const QList<Option> changes = boardOptions();
    return invocation.operands.size() > 1 &&
           QFileInfo(invocation.operands.first()).suffix() == documentSuffix &&
           std::none_of(changes.begin(), changes.end(),
                        [&](const Option& option) { return invocation.options.contains(option.name); });
}

} // namespace

QList<Option> boardOptions() {
    QList<Option> options;
    for (const FieldOption& each : fieldOptions())
        options << each.option;
    options.insert(2, {"size", "COLSxROWS", tr("Columns and rows of a rectangle or a rhombus")});
    return options;
}

Result<Setup> chosenSetup(const Invocation& invocation, const Document& document) {
    return namedIn(document.setups, invocation, "setup", tr("There is no setup “%1”. %2"));
}

Result<Diagram> namedDiagram(const Invocation& invocation, const Document& document) {
    return namedIn(document.diagrams, invocation, "diagram", tr("There is no diagram “%1”. %2"));
}

Status checkDocumentName(const QString& path) {
    if (!formatOfPath(path))
        return {};
    return Diagnostic{
        tr("This command saves a document, so end the name with .%1; or use “export”.").arg(documentSuffix),
        path};
}

int withBoard(const Invocation& invocation, const std::function<int(Document&)>& use) {
    const QString source = invocation.operands.first();
    const QString output = invocation.options.value(outputOption);
    for (const QString& input : {onlyAppends(invocation) ? QString() : source, invocation.operands.value(1),
                                 invocation.options.value("table")}) {
        if (QFileInfo::exists(output) && QFileInfo(output) == QFileInfo(input))
            return failUsage(
                {tr("This is the source, which a command never changes. Choose another name."), output});
    }
    Result<Opened> loaded = Progress::cancellation();
    runWatched([&](Progress& progress) { loaded = loadSource(source, progress); });
    if (!loaded)
        return fail(loaded.error());
    if (!loaded->importedAs.isEmpty() && QFileInfo::exists(output) && QFileInfo(output) == QFileInfo(source))
        return failUsage({tr("An imported file is never saved over. Choose another name."), output});
    Document document = loaded->document;
    if (const Status applied = applyOptions(invocation, document); !applied)
        return failUsage(applied.error());
    const auto notices = settleWithMoves(document, loaded->document);
    if (!notices)
        return fail(notices.error().within(source));

    QStringList warnings = loaded->warnings + *notices;
    if (const QString objection = Naming(document.board).notation().objection(); !objection.isEmpty())
        warnings << document.board.notation.id + ": " + objection;
    for (const QString& warning : std::as_const(warnings))
        warn({source + ": " + warning});
    return use(document);
}

} // namespace hexfolio
