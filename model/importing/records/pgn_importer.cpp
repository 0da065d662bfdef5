#include "model/base/translate.h"
#include "model/importing/imported.h"
#include "model/records/played_tree.h"
#include "model/storage/games/fen.h"
#include "model/storage/templates.h"

#include <QFileInfo>
#include <QRegularExpression>

// PGN and FEN do not describe their board, so a file that is opened by itself gets the template that fits it.

namespace hexfolio {
namespace {

bool isTaggedOrFen(const QByteArray& text) {
    static const QRegularExpression tag(
        R"(^\s*(?:[%;].*\s*)*\[(?:Event|Site|Date|Round|White|Black|Result|Variant|SetUp|FEN|Diagram) ")");
    const QString head = QString::fromUtf8(text.left(2000));
    return head.contains(tag) || looksLikeFen(head.trimmed().section('\n', 0, 0));
}

Result<RecordedGames> gamesInMoveText(const Foreign& foreign, Document& document, const GameOptions& options,
                                      Progress& progress) {
    GameOptions own = options;
    own.isPgn = foreign.path.endsWith(".pgn", Qt::CaseInsensitive);
    return gamesInText(document, QString::fromUtf8(foreign.text), own, progress);
}

/// The more moves of the first games are legal there, the better a board fits, unless a tag names it.
std::pair<qsizetype, bool> fitOf(Document board, const Foreign& foreign, Progress& progress) {
    constexpr qsizetype sampled = 6000;
    const Result<RecordedGames> games =
        gamesInMoveText({foreign.text.left(sampled), foreign.path}, board, {}, progress);
    qsizetype legal = 0;
    bool isNamed = false;
    for (const RecordedGame& record : games ? games->mid(0, 3) : RecordedGames()) {
        isNamed = isNamed || record.game.tag("Variant").compare(board.title, Qt::CaseInsensitive) == 0;
        if (!record.hasStart)
            continue;
        const QList<Step> steps = PlayedTree(board, record.diagram, record.game, record.text).stepsOf(0);
        legal += std::find_if(steps.begin(), steps.end(),
                              [](const Step& step) { return !step.warning.isEmpty(); }) -
                 steps.begin() + (record.game.tag(fenTag).isEmpty() ? 0 : 1);
    }
    return {legal, isNamed};
}

Result<Loaded> readOnFittingBoard(const Foreign& foreign, Progress& progress) {
    Document best;
    std::pair<qsizetype, bool> bestFit;
    for (const QString& id : templateIds()) {
        const Result<Loaded> board = loadTemplate(id);
        if (const auto fit = board ? fitOf(board->document, foreign, progress) : bestFit;
            std::pair(fit.second, fit.first) > std::pair(bestFit.second, bestFit.first))
            std::tie(best, bestFit) = std::pair(board->document, fit);
    }
    if (bestFit == std::pair(qsizetype(0), false))
        return Diagnostic{
            tr("These moves fit none of the built-in boards. Open their board and use Diagram > Import "
               "Moves, or “hexfolio replay”.")};
    const QString name = foreign.path.isEmpty() ? best.title : QFileInfo(foreign.path).completeBaseName();
    const GameOptions options{.fallbackName = name};
    Result<RecordedGames> games = gamesInMoveText(foreign, best, options, progress);
    if (const Status checked = games ? checkGames(*games, best, options, progress) : games.error(); !checked)
        return checked.error();
    if (!bestFit.second)
        games->first().warnings.prepend(
            tr("The record does not name a built-in board, and is read on the one that fits it best: %1.")
                .arg(best.title));
    best.title = name;
    return documentWith(best, *games, foreign);
}

} // namespace

Importer pgnImporter() {
    return {tr("PGN record or FEN position"),
            {"pgn", "fen"},
            isTaggedOrFen,
            readOnFittingBoard,
            nullptr,
            gamesInMoveText,
            false};
}

} // namespace hexfolio
