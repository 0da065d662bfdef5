#include "app/cli/export_options.h"

#include "app/cli/source_document.h"
#include "model/base/headroom.h"
#include "model/base/limits.h"
#include "model/drawing/bounds.h"
#include "model/drawing/text/typesetting.h"
#include "model/exporting/diagrams/diagram_choice.h"
#include "model/exporting/export_formats.h"
#include "model/exporting/output_kinds.h"
#include "model/exporting/presets.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace hexfolio {
namespace {

/// These fields are set in a way of their own, not by an option of the same name.
const QStringList setApart{"as", "format", "setup", "diagram", "line", "frame", "legend", "cut_along_cells"};

QString optionName(QString key) {
    return key.replace('_', '-');
}

Fields sidesOf(const Fields& fields, const QString& key) {
    return pick(fields, {key + "_width", key + "_height"});
}

/// The fields that are options of their own.
Fields optionFields(const Fields& fields) {
    Fields own;
    std::copy_if(fields.begin(), fields.end(), std::back_inserter(own), [&](const Field& field) {
        const QString whole = field.key.section('_', 0, -2);
        const bool isSide = sidesOf(fields, whole).size() == 2 && !pick(fields, {whole}).isEmpty() &&
                            (field.key.endsWith("_width") || field.key.endsWith("_height"));
        return !isSide && !setApart.contains(field.key);
    });
    return own;
}

QString valueHelp(const Field& field, const Fields& fields) {
    const bool takesSize = sidesOf(fields, field.key).size() == 2;
    return std::visit(
        Match{
            [&](const ChoiceField&) {
                const QString choices = choicesOf(fields, field.key);
                // The sizes that follow the custom one are too many to list.
                return takesSize ? choices.left(choices.indexOf("custom")) + "WxH" : choices;
            },
            [&](const SwitchField&) { return QString(takesSize ? "WxH" : "on|off"); },
            [](const LengthField&) { return QString("LENGTH"); },
            [](const ShareField&) { return QString("LENGTH"); },
            [](const ColourField&) { return QString("COLOUR"); },
            [&](const TextField&) { return QString(field.key == "profile" ? "FILE.icc" : "NAME"); },
            [](const auto&) { return QString("N"); },
        },
        field.access);
}

/// "300x200", or "8.5x11in", where one unit serves both.
Status assignSize(const Field& whole, const Fields& sides, const QStringList& parts) {
    const auto assignIn = [&](Unit unit) -> Status {
        const Status first = assign(sides[0], parts[0], unit);
        return first ? assign(sides[1], parts[1], unit) : first;
    };
    const bool isBare = !unitAtEndOf(parts[0]) && !unitAtEndOf(parts[1]);
    const QString hint = tr("For inches, write %1x%2in.").arg(parts[0].trimmed(), parts[1].trimmed());
    const bool mayBeInches = isBare && assignIn(Unit::Inch);
    Status assigned = assignIn(unitAtEndOf(parts[1]).value_or(Unit::Millimetre));
    if (!assigned && mayBeInches)
        return Diagnostic{tr("%1 × %2 mm is too small.").arg(parts[0].trimmed(), parts[1].trimmed()) + ' ' +
                          hint};
    if (!assigned)
        return assigned;
    const auto isTiny = [](const Field& side) {
        return *std::get<LengthField>(side.access).value < Length::mm(100);
    };
    if (mayBeInches && isTiny(sides[0]) && isTiny(sides[1]))
        warn({tr("--%1 is read in millimetres, which makes it very small.").arg(optionName(whole.key)) + ' ' +
              hint});
    return assign(whole, std::holds_alternative<SwitchField>(whole.access) ? "on" : "custom");
}

Status assignTyped(const Field& field, const Fields& fields, const QString& text) {
    static const QRegularExpression times("[xX×*]");
    const Fields sides = sidesOf(fields, field.key);
    if (sides.size() != 2)
        return assign(field, text);
    if (const std::optional<Paper> paper = paperNamed(text)) {
        const QSizeF size = paper->sheetSize();
        return std::holds_alternative<ChoiceField>(field.access)
                   ? assign(field, paper->size)
                   : assignSize(
                         field, sides,
                         {QString::number(size.width()) + "mm", QString::number(size.height()) + "mm"});
    }
    if (const QStringList parts = text.split(times); parts.size() == 2)
        return assignSize(field, sides, parts);
    if (assign(field, text))
        return {};
    return Diagnostic{
        tr("“%1” is not a size. Write %2, such as 300x200mm or 12x18in, or name any ISO or US paper.")
            .arg(text.left(40), valueHelp(field, fields))};
}

Status chooseKind(const Invocation& invocation, ExportOptions& options) {
    if (Status assigned = assignOption(invocation, "as", {kindField(options)}, "as"); !assigned)
        return assigned;
    if (!invocation.options.contains(outputOption))
        return {};
    options.format = formatOfPath(invocation.options[outputOption])->suffix;
    const auto allows = [&](const OutputKind& kind) { return formatsOf(kind).contains(options.format); };
    if (allows(kindOf(options)))
        return {};
    const auto fitting = std::find_if(outputKinds().begin(), outputKinds().end(), allows);
    const bool isAsked = invocation.options.contains("as") || invocation.options.contains("preset");
    if (isAsked || fitting == outputKinds().end())
        return Diagnostic{tr("“%1” cannot be written as .%2. End the name with .%3.")
                              .arg(options.kind, options.format, kindOf(options).formats.join(tr(" or ."))),
                          invocation.options.contains("as") ? "--as" : "--preset"};
    options.kind = fitting->key;
    return {};
}

Status applyFields(const Invocation& invocation, const Document& document, ExportOptions& options) {
    QStringList used{"as", "preset", "setup", "legend", "margin", "outline"};
    for (const Field& field : pick(fieldsOf(options, document), {"diagram", "line", "frame"}))
        used << field.key;
    const Fields listed = optionFields(fieldsOf(options, document));
    for (const Field& each : listed) {
        const QString name = optionName(each.key);
        used << name;
        if (!invocation.options.contains(name))
            continue;
        // Listed again, since one setting may change what the next offers.
        const Fields fields = fieldsOf(options, document);
        const bool isInPixels = invocation.options[name].trimmed().endsWith("px", Qt::CaseInsensitive);
        const Field field = pick(fields, {"pixel_" + each.key, each.key}).mid(0, isInPixels ? 1 : 2).last();
        const Status assigned = assignTyped(field, fields, invocation.options[name]);
        if (!assigned)
            return assigned.error().within("--" + name);
        warnOfUnit(name, field, invocation.options[name]);
    }
    for (const Option& option : exportOptions()) {
        if (invocation.options.contains(option.name) && !used.contains(option.name))
            warn({tr("--%1 has no effect with --as %2.").arg(option.name, options.kind)});
    }
    return {};
}

Status applyFrame(const Invocation& invocation, Document& document, ExportOptions& options) {
    for (const char* option : {"margin", "outline"}) {
        if (Status assigned = assignOption(invocation, option, sections::border(document), option); !assigned)
            return assigned;
    }
    if (!invocation.options.contains("outline"))
        return {};
    options.cutsAlongCells = document.border.outline == Border::Outline::Cells;
    if (options.cutsAlongCells && document.edgeLabels.shown)
        warn({tr("--outline cells leaves no room for the edge labels, so they are left out.")});
    if (options.cutsAlongCells && invocation.options.contains("margin"))
        warn({tr("--outline cells has no margin, so --margin is ignored.")});
    return {};
}

Status applyFrameNumber(const Invocation& invocation, const Document& document, ExportOptions& options) {
    const QString typed = invocation.options.value("frame").trimmed().toLower();
    if (!invocation.options.contains("frame"))
        return {};
    if (!options.figures.diagram && document.diagrams.size() != 1)
        return Diagnostic{tr("A frame belongs to a diagram, so give --diagram too."), "--frame"};
    options.figures.diagram = chosenDiagram(options, document)->id;
    options.figures.hasAllFrames = typed == "all";
    options.figures.frame.reset();
    if (typed == "all" && kindOf(options).frames == OutputKind::Frames::One)
        return Diagnostic{tr("Only --as artwork writes all the frames."), "--frame"};
    if (typed == "all" || typed == "last")
        return {};
    return assignOption(invocation, "frame",
                        {{"frame", {}, WholeField{&options.figures.frame.emplace(), 0, limits::moves}}},
                        "frame");
}

Status applyLine(const Invocation& invocation, const Document& document, ExportOptions& options) {
    if (!invocation.options.contains("line"))
        return {};
    const Result<Diagram> diagram = chosenDiagram(options, document);
    const Result<int> line =
        diagram ? chosenLine(invocation, *diagram, document) : diagram.error().within("--line");
    if (!line)
        return line.error();
    std::tie(options.figures.diagram, options.figures.line) = std::pair(diagram->id, *line);
    return {};
}

Status applyExportOptions(const Invocation& invocation, Document& document, ExportOptions& options) {
    if (invocation.options.contains("legend")) {
        options.contents.hasLegend = true;
        if (!options.contents.setup && !invocation.options.contains("overlay"))
            return Diagnostic{tr("A legend lists a setup’s players and pieces, so give --setup too."),
                              "--legend"};
    }
    if (Status chosen = chooseKind(invocation, options); !chosen)
        return chosen;
    if (Status applied = applyLine(invocation, document, options); !applied)
        return applied;
    if (Status applied = applyFields(invocation, document, options); !applied)
        return applied;
    if (Status applied = applyFrameNumber(invocation, document, options); !applied)
        return applied;
    if (options.figures.diagram && invocation.options.contains("setup"))
        warn({tr("A diagram has its own start, so --setup is ignored.")});
    return applyFrame(invocation, document, options);
}

QList<Option> listExportOptions() {
    Border border;
    ExportOptions sample;
    QList<Option> options{
        {"as", choicesOf({kindField(sample)}, "as"), tr("The kind of output; default artwork")},
        {"preset", "NAME",
         tr("Options saved in the document, or a shop’s: %1").arg(namesOf(shopPresets()).join(", "))},
        {"setup", "NAME", tr("The pieces that stand on the board; default none")},
        {"diagram", "NAME", tr("The diagram to show in place of a setup")},
        {"line", "N", tr("Its variation, by number or first move; default the main line")},
        {"frame", "N|all", tr("Its frame: 0 is the start; default the last")},
        {"legend", {}, tr("List the setup’s players and pieces below the board")},
        {"margin", "LENGTH", tr("Room around the cells and their edge labels")},
        {"outline", choicesOf(fieldsOf(border, false), "outline"),
         tr("The shape that is cut out; “cells” has no margin")},
    };
    const Document document;
    const auto add = [&options](const Fields& fields, const QString& kind) {
        for (const Field& field : optionFields(fields)) {
            const QString name = optionName(field.key);
            const auto known = std::find_if(options.begin(), options.end(),
                                            [&](const Option& option) { return option.name == name; });
            const QString meaning = field.hint.isEmpty() ? field.label : field.hint;
            if (known == options.end())
                options.append(
                    {name, valueHelp(field, fields), kind.isEmpty() ? meaning : kind + ": " + meaning});
            else
                known->help.insert(known->help.indexOf(':'), ", " + kind);
        }
    };
    add(contentFields(sample, document) + formatFields(sample), {});
    for (const OutputKind& kind : outputKinds())
        add(kind.fields(sample, document), kind.key);
    return options;
}

} // namespace

QList<Option> exportOptions() {
    static const QList<Option> options = listExportOptions();
    return options;
}

int withExport(const Invocation& invocation, const std::function<int(Document&, ExportOptions&)>& use) {
    if (invocation.options.contains(outputOption)) {
        if (const auto format = formatOfPath(invocation.options[outputOption]); !format)
            return failUsage(format.error());
    }
    // The first line in each weight takes as long as hundreds of others, so it is set while the board is
    // read.
    [[maybe_unused]] const std::future<void> typesetting = aside([] {
        for (const bool isBold : {false, true})
            drawnBounds(centredText(shapeLine("0123456789", {{}, isBold}), {}, 1, black));
    });
    return withBoard(invocation, [&](Document& document) -> int {
        ExportOptions options{.sourceTime = QFileInfo(invocation.operands.first()).lastModified()};
        if (invocation.options.contains("preset")) {
            const auto preset = withPreset(options, invocation.options["preset"], document);
            if (!preset)
                return fail(preset.error().within(invocation.operands.first()));
            options = *preset;
        }
        if (invocation.options.contains("setup")) {
            const Result<Setup> setup = chosenSetup(invocation, document);
            if (!setup)
                return fail(setup.error());
            options.contents.setup = setup->id;
            options.figures.diagram = {};
        }
        if (invocation.options.contains("diagram")) {
            const Result<Diagram> diagram = namedDiagram(invocation, document);
            if (!diagram)
                return fail(diagram.error());
            options.figures.diagram = diagram->id;
        }
        if (const Status applied = applyExportOptions(invocation, document, options); !applied)
            return failUsage(applied.error());
        return use(document, options);
    });
}

} // namespace hexfolio
