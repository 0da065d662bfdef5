#include "app/cli/source_document.h"

#include "app/cli/board_options.h"
#include "model/document/naming.h"
#include "model/exporting/data/preset_keys.h"
#include "model/exporting/export_formats.h"
#include "model/importing/source.h"
#include "model/records/played_tree.h"
#include "model/records/settle_moves.h"
#include "model/revising/review.h"
#include "model/storage/document_file.h"

#include <QDir>
#include <QFileInfo>

namespace hexfolio {
namespace {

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
    QList<Option> changes = boardOptions();
    changes.removeIf([](const Option& option) { return option.name == "variations"; });
    return invocation.operands.size() > 1 &&
           QFileInfo(invocation.operands.first()).suffix() == documentSuffix &&
           std::none_of(changes.begin(), changes.end(),
                        [&](const Option& option) { return invocation.options.contains(option.name); });
}

ImportChoices importChoicesOf(const Invocation& invocation) {
    return {invocation.options.value("variations").toLower() == "tree" ? Variations::Tree
                                                                       : Variations::Diagrams};
}

} // namespace

Result<RecordedGames> gamesInFile(const Invocation& invocation, Document& document,
                                  const GameOptions& options) {
    const QString path = invocation.operands[1];
    const Result<Foreign> foreign = foreignFile(path, importChoicesOf(invocation));
    if (!foreign)
        return foreign.error();
    Result<RecordedGames> games = Progress::cancellation();
    runWatched([&](Progress& progress) { games = gamesIn(*foreign, document, options, progress); });
    return games ? games : games.error().within(QDir::toNativeSeparators(path));
}

Result<int> chosenLine(const Invocation& invocation, const Diagram& diagram, const Document& document) {
    const auto key = [](const QString& name) {
        return name.toCaseFolded()
            .replace(u'…', "...")
            .replace(u'−', '-')
            .remove(' ')
            .remove('!')
            .remove('?');
    };
    const QString typed = key(invocation.options.value("line", "0"));
    if (typed == "0" || typed == "main")
        return 0;
    const PlayedTree tree(document, diagram);
    QStringList names;
    QList<int> named;
    for (int line = 1; line < tree.game().lineCount(); ++line) {
        const Moment first{line, tree.game().line(line).branch + 1};
        const QString move = tree.game().statementAt(first).span.in(diagram.moves);
        const QString number = tree.reaches(first) ? tree.numbering().at(first).typed() : QString();
        if (typed == QString::number(line))
            return line;
        if (typed == key(move) || typed == key(number + move))
            named << line;
        names << tr("%1 is “%2”").arg(QString::number(line), (number + ' ' + move).simplified());
    }
    if (named.size() == 1)
        return named[0];
    return Diagnostic{names.isEmpty()
                          ? tr("“%1” has no variations.").arg(diagram.name)
                          : tr("Give the number of one of the lines of “%1”: 0 is the main line, %2.")
                                .arg(diagram.name, names.mid(0, 40).join(", ")),
                      "--line"};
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
                {tr("This is the source, which this command must not change. Choose another name."), output});
    }
    if (const QString typed = invocation.options.value("variations", "tree").toLower();
        typed != "tree" && typed != "diagrams")
        return failUsage({tr("Write “diagrams” or “tree”."), "--variations"});
    Result<Opened> loaded = Progress::cancellation();
    runWatched(
        [&](Progress& progress) { loaded = loadSource(source, progress, importChoicesOf(invocation)); });
    if (!loaded)
        return fail(loaded.error());
    if (!loaded->importedAs.isEmpty() && QFileInfo::exists(output) && QFileInfo(output) == QFileInfo(source))
        return failUsage({tr("An imported file is never saved over. Choose another name."), output});
    Document document = loaded->document;
    if (const Status applied = applyBoardOptions(invocation, document); !applied)
        return failUsage(applied.error());
    const auto notices = settleWithMoves(document, loaded->document);
    if (!notices)
        return fail(notices.error().within(source));

    QStringList warnings = loaded->warnings + strayPresetKeys(document) + *notices +
                           noticesOf(reviewRevision(document, loaded->document));
    if (const QString objection = Naming(document.board).notation().objection(); !objection.isEmpty())
        warnings << document.board.notation.id + ": " + objection;
    for (const QString& warning : std::as_const(warnings))
        warn({source + ": " + warning});
    return use(document);
}

} // namespace hexfolio
