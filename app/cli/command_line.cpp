#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "model/base/typed_text.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace hexfolio {
namespace {

QList<Command> commands() {
    return {templatesCommand(), newCommand(),     infoCommand(),   exportCommand(), checkCommand(),
            movesCommand(),     analyzeCommand(), replayCommand(), rulesCommand(),  countCommand(),
            refereeCommand(),   solveCommand(),   balanceCommand()};
}

bool needsOutput(const Command& command) {
    const Option* output = findNamed(command.options, outputOption);
    return output && !output->isOptional;
}

QString usageOf(const Command& command) {
    QStringList words = QStringList{"hexfolio", command.name} + command.operands;
    if (needsOutput(command))
        words << "-o FILE";
    if (!command.options.isEmpty())
        words << tr("[options]");
    return words.join(' ');
}

QString helpRow(const QString& term, const QString& meaning) {
    constexpr int column = 30;
    return "  " +
           (term.size() < column - 1 ? term.leftJustified(column) : term + '\n' + QString(column + 2, ' ')) +
           meaning + '\n';
}

QString sourceHelp() {
    return tr("\nSOURCE is a .hexfolio file, template:ID for a built-in board, or something to import:\n"
              "a Tiled map, an SGF, PGN or Little Golem record, a FEN position, a HexWorld link,\n"
              "or a CSV or TSV table.\n");
}

QString helpFor(const Command& command) {
    QString text = tr("Usage: %1\n\n%2.\n").arg(usageOf(command), command.summary);
    if (!command.operands.isEmpty())
        text += sourceHelp();
    if (!command.options.isEmpty())
        text += tr("\nOptions:\n");
    for (const Option& option : command.options)
        text += helpRow((option.name == outputOption ? "-o, --" : "--") + option.name + ' ' + option.value,
                        option.help);
    return text + tr("\nExamples:\n  %1\n").arg(command.examples.join("\n  "));
}

QString overallHelp() {
    QString text = tr("Hexfolio, a studio for hexagonal game boards.\n\nUsage:\n") +
                   helpRow("hexfolio [SOURCE]", tr("Open the studio"));
    QStringList examples;
    for (const Command& command : commands()) {
        text += helpRow(usageOf(command), command.summary);
        examples << command.examples.first();
    }
    return text + sourceHelp() +
           tr("“hexfolio COMMAND --help” lists a command’s options.\n\nExamples:\n  %1\n")
               .arg(examples.join("\n  "));
}

QString withSuggestion(const QString& problem, const QString& suggestion, const QString& help) {
    return problem + ' ' +
           (suggestion.isEmpty() ? tr("See “%1 --help”.").arg(help) : tr("Did you mean %1?").arg(suggestion));
}

/// Gives each option the name that the command knows it by, so that --cut-color is --cut-colour.
QStringList withKnownNames(const Command& command, QStringList arguments) {
    const QStringList names = namesOf(command.options);
    for (qsizetype index = 0; index < arguments.size() && arguments[index] != "--"; ++index) {
        QString& argument = arguments[index];
        const QString typed = argument == "-o"            ? outputOption
                              : argument.startsWith("--") ? argument.mid(2).section('=', 0, 0)
                                                          : QString();
        const qsizetype known = typed.isEmpty() ? -1 : indexOfKey(typed, names);
        if (known < 0)
            continue;
        if (argument != "-o")
            argument.replace(2, typed.size(), names[known]);
        // An option's value is left as it was typed.
        if (!command.options[known].value.isEmpty() && !argument.contains('='))
            ++index;
    }
    return arguments;
}

Result<Invocation> parse(const Command& command, const QStringList& arguments) {
    QCommandLineParser parser;
    for (const Option& option : command.options)
        parser.addOption(
            {option.name == outputOption ? QStringList{option.name, "o"} : QStringList{option.name},
             {},
             option.value});
    const QString help = "hexfolio " + command.name;
    if (!parser.parse(withKnownNames(command, arguments))) {
        const QString unknown = parser.unknownOptionNames().value(0);
        const QString nearest =
            unknown.size() > 1 ? nearestSpelling(unknown, namesOf(command.options)) : QString();
        return Diagnostic{
            withSuggestion(parser.errorText(), nearest.isEmpty() ? nearest : "--" + nearest, help)};
    }
    Invocation invocation{parser.positionalArguments()};
    for (const Option& option : command.options) {
        if (parser.isSet(option.name))
            invocation.options[option.name] = option.value.isEmpty() ? QString() : parser.value(option.name);
    }
    const qsizetype given = invocation.operands.size();
    if (given > command.operands.size())
        return Diagnostic{tr("“%1” is one argument too many. Usage: %2")
                              .arg(invocation.operands[command.operands.size()], usageOf(command))};
    if ((given < command.operands.size() && !command.operands[given].startsWith('[')) ||
        (needsOutput(command) && invocation.options.value(outputOption).isEmpty()))
        return Diagnostic{
            tr("%1 is missing. Usage: %2").arg(command.operands.value(given, "-o FILE"), usageOf(command))};
    return invocation;
}

} // namespace

bool asksForStudio(const QStringList& arguments) {
    if (arguments.size() != 1)
        return arguments.isEmpty();
    // A bare word that is no file is taken for a command, perhaps mistyped.
    const QString& word = arguments.first();
    const bool looksLikeSource = word.contains('.') || word.contains(':') || word.contains('/');
    return !word.startsWith('-') &&
           (looksLikeSource || (QFileInfo(word).isFile() && !findNamed(commands(), word)));
}

int runCommandLine(const QStringList& arguments) {
    const QList<Command> all = commands();
    const QString word = arguments.value(0);
    const qsizetype known = indexOfKey(word == "help" ? arguments.value(1) : word, namesOf(all));
    const Command* command = known < 0 ? nullptr : &all[known];
    if (word == "help" || arguments.contains("--help") || arguments.contains("-h"))
        return print(command ? helpFor(*command) : overallHelp());
    if (arguments.contains("--version"))
        return print(QString("hexfolio " HEXFOLIO_VERSION "\n"));
    if (!command)
        return failUsage({withSuggestion(tr("“%1” is not a command.").arg(word),
                                         nearestSpelling(word, namesOf(all)), "hexfolio")});
    const auto invocation = parse(*command, arguments);
    return invocation ? command->run(*invocation) : failUsage(invocation.error());
}

} // namespace hexfolio
