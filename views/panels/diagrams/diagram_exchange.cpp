#include "views/panels/diagrams/diagram_exchange.h"

#include "model/importing/source.h"
#include "model/records/diagram_editing.h"
#include "views/panels/diagrams/game_picker.h"
#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/widgets/background_task.h"
#include "views/widgets/file_dialogs.h"

#include <QFileInfo>

namespace hexfolio {
namespace {

/// The editor would hold up the window for seconds to lay out more characters than this.
constexpr qsizetype longestGame = 1'000'000;

Result<RecordedGames> checkedGamesIn(const Result<Foreign>& foreign, Document document, const QString& name,
                                     Progress& progress) {
    const GameOptions options{.fallbackName = name};
    Result<RecordedGames> games = foreign ? gamesIn(*foreign, document, options, progress) : foreign.error();
    if (const Status checked = games ? checkGames(*games, document, options, progress) : games.error();
        !checked)
        return foreign && !isCancellation(checked.error()) ? checked.error().within(name) : checked.error();
    for (RecordedGame& game : *games) {
        if (game.diagram.moves.size() <= longestGame)
            continue;
        game.hasStart = false;
        game.fault = Diagnostic{
            tr("This game has %1 characters, and the move editor takes at most %2.")
                .arg(QLocale().toString(game.diagram.moves.size()), QLocale().toString(longestGame))};
    }
    if (games->size() == 1 && !games->first().hasStart)
        return games->first().fault->within(name);
    return games;
}

/// `read` is called on another thread, where it may read a file.
bool addGamesFrom(Session& session, const std::function<Result<Foreign>()>& read, const QString& name,
                  QWidget* parent) {
    const quint64 revision = session.model.revision();
    const Result<RecordedGames> found =
        session.model.workOut(BoardModel::anySize, tr("Reading the games"),
                              [read, name, document = session.document()](Progress& progress) {
                                  return checkedGamesIn(read(), document, name, progress);
                              });
    if (!found)
        return session.check(found.error());
    const RecordedGames games = found->size() == 1 ? *found : pickGames(*found, name, parent);
    const qsizetype had = session.document().diagrams.size();
    const auto add = [games](Document& document, Progress&) {
        if (document.setups.isEmpty())
            emptyPosition(document);
        for (const RecordedGame& game : games)
            addDiagram(document, game.diagram);
        return Status();
    };
    if (session.model.revision() != revision)
        return session.check(
            Diagnostic{tr("The document changed while the games were read. Import them again.")});
    if (games.isEmpty() || !session.check(session.model.editOver(BoardModel::anySize, tr("Add Games"), add)))
        return false;
    session.show(session.document().diagrams.value(had).id);
    showFrame(session, std::numeric_limits<int>::max());
    // The Game tab shows what is wrong with one game's moves.
    Notices warnings = games.size() > 1 ? faultsOf(games).mid(0, 2) : Notices();
    for (const RecordedGame& game : *found)
        warnings << game.warnings;
    if (games.size() > 1 || !warnings.isEmpty())
        session.report(games.size() > 1 ? tr("Added %1 diagrams.").arg(QLocale().toString(games.size()))
                                        : QString(),
                       warnings.mid(0, 5));
    return true;
}

} // namespace

bool importGames(Session& session, const QString& text, const QString& name, QWidget* parent) {
    return addGamesFrom(
        session, [text] { return Foreign{.text = text.toUtf8(), .choices = keepingAll}; }, name, parent);
}

void importGameFile(Session& session, const QString& path, QWidget* parent) {
    addGamesFrom(
        session, [path] { return foreignFile(path, keepingAll); }, QFileInfo(path).completeBaseName(),
        parent);
}

void askForGames(Session& session, QWidget* parent) {
    QStringList patterns{"*.txt"};
    for (const Importer& importer : importers()) {
        for (const QString& suffix : importer.readGames ? importer.suffixes : QStringList())
            patterns << "*." + suffix;
    }
    const QString path = askToOpen(parent, "moves", tr("Import Moves"),
                                   tr("Games (%1);;All files (*)").arg(patterns.join(' ')));
    if (!path.isEmpty())
        importGameFile(session, path, parent);
}

bool needsOwnDiagrams(const QString& text, const Document& document) {
    // Reading so much here would hold up the window.
    constexpr qsizetype mostToRead = 100'000;
    if (text.size() > mostToRead)
        return true;
    const Importer* importer = importerFor({text.toUtf8()});
    const QList<Game> games = parseGames(text, document);
    return (importer && importer->readGames) || games.size() > 1 || hasPgnTags(games.first()) ||
           !games.first().tag(diagramTag).isEmpty();
}

void pasteMoves(Session& session, const QString& text, QWidget* parent) {
    const bool fillsCurrent = pickedDiagram(session) && pickedDiagram(session)->moves.trimmed().isEmpty() &&
                              !text.trimmed().isEmpty() && !needsOwnDiagrams(text, session.document());
    if (!fillsCurrent)
        importGames(session, text, tr("Pasted moves"), parent);
    else if (session.check(editDiagram(session, tr("Paste Moves"), [&](Diagram& diagram, Document&) {
                 diagram.moves = QString(text).remove('\r').trimmed();
                 return Status();
             })))
        showFrame(session, pickedReplay(session)->lastFrame());
}

} // namespace hexfolio
