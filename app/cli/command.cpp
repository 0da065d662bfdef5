#include "app/cli/command.h"

#include <QFile>

#include <cerrno>
#include <cstdio>
#include <future>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace hexfolio {
namespace {

void printError(const QString& text) {
    std::fputs(text.toUtf8().constData(), stderr);
}

} // namespace

int fail(const Diagnostic& problem) {
    printError("hexfolio: " + problem.text() + '\n');
    return Failure;
}

int failUsage(const Diagnostic& problem) {
    fail(problem);
    return BadUsage;
}

void warn(const QStringList& warnings) {
    for (const QString& warning : warnings)
        printError(tr("hexfolio: warning: %1\n").arg(warning));
}

int print(const std::function<void(QIODevice&)>& write) {
    QFile out;
    errno = 0;
    if (out.open(stdout, QIODevice::WriteOnly))
        write(out);
    if (out.isOpen() && out.flush() && std::ferror(stdout) == 0)
        return Success;
    // A reader such as "head" has had all that it wanted.
    if (errno == EPIPE)
        return Success;
    return fail(
        {tr("The output could not be written in full. Check the free space."), tr("standard output")});
}

int print(const QString& text) {
    return print([&](QIODevice& out) { out.write(text.toUtf8()); });
}

void runWatched(const std::function<void(Progress&)>& work) {
    Progress progress;
    if (!isatty(fileno(stderr)))
        return work(progress);
    auto running = std::async(std::launch::async, [&] { work(progress); });
    bool hasShown = false;
    while (running.wait_for(std::chrono::milliseconds(400)) != std::future_status::ready) {
        printError(QString("\r%1%").arg(int(progress.done() * 100), 3));
        hasShown = true;
    }
    if (hasShown)
        printError("\r    \r");
    // What the work threw must not pass for success.
    running.get();
}

void warnOfUnit(const QString& option, const Field& field, const QString& text) {
    if (const QString doubt = doubtAboutUnit(field, text); !doubt.isEmpty())
        warn({"--" + option + ": " + doubt});
}

Status assignOption(const Invocation& invocation, const QString& option, const Fields& fields,
                    const QString& key) {
    if (!invocation.options.contains(option))
        return {};
    const Field field = pick(fields, {key}).first();
    const Status assigned = assign(field, invocation.options[option]);
    if (assigned)
        warnOfUnit(option, field, invocation.options[option]);
    return assigned ? assigned : assigned.error().within("--" + option);
}

QString choicesOf(const Fields& fields, const QString& key) {
    const Field field = pick(fields, {key}).first();
    QStringList keys;
    for (const Choice& choice : std::get<ChoiceField>(field.access).choices)
        keys << choice.key;
    return keys.join('|');
}

} // namespace hexfolio
