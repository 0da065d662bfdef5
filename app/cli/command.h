#pragma once

#include "model/base/progress.h"
#include "model/document/document.h"

#include <QMap>

namespace hexfolio {

enum ExitCode { Success = 0, Failure = 1, BadUsage = 2 };

struct Option {
    /// Without the dashes.
    QString name;
    /// How help shows its value; empty for an option that takes none.
    QString value;
    QString help;
    /// A command that has the output option needs it, unless this is set.
    bool isOptional = false;
};

/// What the user typed after a command's name.
struct Invocation {
    QStringList operands;
    QMap<QString, QString> options;
};

struct Command {
    QString name;
    /// These are words such as SOURCE. One in square brackets may be left out.
    QStringList operands;
    QString summary;
    QList<Option> options;
    QStringList examples;
    int (*run)(const Invocation&);
};

Command templatesCommand();
Command newCommand();
Command infoCommand();
Command exportCommand();
Command checkCommand();
Command movesCommand();
Command analyzeCommand();
Command replayCommand();
Command rulesCommand();
Command countCommand();
Command refereeCommand();
Command solveCommand();
Command balanceCommand();

/// The option that is also spelled -o.
inline const QString outputOption = "output";

/// These print to standard error, and return the exit code.
int fail(const Diagnostic& problem);
int failUsage(const Diagnostic& problem);
void warn(const QStringList& warnings);

/// Writes to standard output, and fails when that cannot take it all.
int print(const std::function<void(QIODevice&)>& write);
int print(const QString& text);

/// Runs the work, showing how far it is when it takes long and a person is watching.
void runWatched(const std::function<void(Progress&)>& work);

/// Warns where an option's bare number makes more sense in inches than in millimetres.
void warnOfUnit(const QString& option, const Field& field, const QString& text);
/// Sets a field from an option, if that was given.
Status assignOption(const Invocation& invocation, const QString& option, const Fields& fields,
                    const QString& key);
/// "a|b|c", for the help of a field that is a choice.
QString choicesOf(const Fields& fields, const QString& key);

} // namespace hexfolio
