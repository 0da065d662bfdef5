#include "model/storage/move_file.h"

#include "model/base/limits.h"
#include "model/document/naming.h"
#include "model/records/diagram_editing.h"
#include "model/records/judging.h"
#include "model/records/move_writing.h"
#include "model/storage/diagram_json.h"
#include "model/storage/json_text.h"

#include <QJsonDocument>
#include <QLocale>

namespace hexfolio {
namespace {

const QString nameTag = "Diagram";
const QString setupTag = "Setup";
/// Marks, the title and the like, as a document has them.
const QString drawingTag = "Drawing";

QString titleOf(const Game& game, const QString& text) {
    const auto known = [&](const QString& name) {
        return game.tag(name) == "?" ? QString() : game.tag(name);
    };
    if (!game.title.isEmpty())
        return game.title.in(text).trimmed();
    if (!known("Title").isEmpty())
        return known("Title");
    return known("White").isEmpty() || known("Black").isEmpty() ? known("Event")
                                                                : known("White") + " – " + known("Black");
}

/// The game's own text, without the tags that became part of the diagram.
QString movesOf(const Game& game, const QString& text) {
    QString moves = game.span.in(text);
    for (auto tag = game.tags.rbegin(); tag != game.tags.rend(); ++tag) {
        if (tag->name == nameTag || tag->name == setupTag || tag->name == drawingTag)
            moves.remove(tag->span.start - game.span.start,
                         tag->span.end - tag->span.start + (text.mid(tag->span.end, 1) == "\n" ? 1 : 0));
    }
    return moves.trimmed();
}

/// A game with no moves, such as a forfeit, runs into the next, and shows only by its first tag coming again.
QList<Game> withEmptyGamesApart(const QList<Game>& games) {
    QList<Game> parted;
    for (Game game : games) {
        for (qsizetype index = 1; index < game.tags.size(); ++index) {
            if (game.tags[index].name != game.tags[0].name)
                continue;
            const qsizetype next = game.tags[index].span.start;
            parted.emplaceBack(Game{{game.span.start, next}}).tags = game.tags.first(index);
            game.tags.remove(0, std::exchange(index, 0));
            game.span.start = next;
        }
        parted << game;
    }
    return parted;
}

Status readDrawing(const Game& game, Diagram& diagram, const Document& document) {
    const auto json = parseJsonObject(game.tag(drawingTag).toUtf8());
    if (!json)
        return json.error();
    std::optional<Diagnostic> error;
    qint64 piecesAllowed = limits::pieces;
    Diagram read;
    readDiagram(JsonNode(*json, error), read, document, piecesAllowed);
    if (error)
        return *error;
    diagram = read;
    return {};
}

Result<Diagram> diagramOf(const Game& game, const QString& text, Document& document,
                          const GameOptions& options) {
    Diagram diagram{.title = game.tag(nameTag).isEmpty() ? titleOf(game, text) : QString()};
    if (!game.tag(drawingTag).isEmpty()) {
        if (const Status read = readDrawing(game, diagram, document); !read)
            return MoveProblem{game.span,
                               tr("The tag “%1” does not fit this document (%2). Delete that line to "
                                  "read the moves alone.")
                                   .arg(drawingTag, read.error().text())}
                .in(text);
    }
    const Setup* named = findNamed(document.setups, game.tag(setupTag));
    if (options.setup || named)
        diagram.setup = options.setup ? options.setup : named->id;
    else if (diagram.position == Setup() && !document.setups.isEmpty())
        diagram.setup = document.setups.first().id;
    else if (diagram.position == Setup())
        diagram.position = emptyPosition(document);
    for (const QString& name :
         {options.fallbackName, diagram.title.left(80), game.tag(nameTag), options.name})
        diagram.name = name.trimmed().isEmpty() ? diagram.name : name;
    diagram.moves = movesOf(game, text);
    diagram.followsRules = diagram.followsRules || options.isStrict;
    return diagram;
}

Status checkStrictly(const Document& document, const Diagram& diagram, const GameSource& source) {
    const Result<Judgement> judged = judge(document, startOf(diagram, document), source.game, source.text);
    if (!judged)
        return judged.error();
    return judged->illegal ? judged->illegal->in(source.text) : Status();
}

} // namespace

QString moveFileText(const Diagram& diagram, const Document& document) {
    QString text = tagLine(nameTag, diagram.name);
    if (const Setup* setup = find(document.setups, diagram.setup))
        text += tagLine(setupTag, setup->name);
    QJsonObject drawing = diagramToJson(diagram, document);
    const QJsonObject plain = diagramToJson({.setup = {1}}, document);
    for (const QString& key : plain.keys()) {
        if (key == "name" || key == "setup" || key == "moves" || drawing.value(key) == plain[key])
            drawing.remove(key);
    }
    // JSON leaves these two as they are, and they would end the tag's line.
    const QString json = QString::fromUtf8(QJsonDocument(drawing).toJson(QJsonDocument::Compact))
                             .replace(QChar::LineSeparator, "\\u2028")
                             .replace(QChar::ParagraphSeparator, "\\u2029");
    if (!drawing.isEmpty())
        text += '[' + drawingTag + ' ' + json + "]\n";
    return text + diagram.moves.trimmed() + '\n';
}

Result<Notices> addGames(Document& document, const QString& typed, const GameOptions& options,
                         Progress& progress) {
    if (typed.size() > limits::moveCharacters)
        return Diagnostic{tr("A file of moves has at most %1 characters. Split it.")
                              .arg(QLocale().toString(limits::moveCharacters))};
    const QString text = QString(typed).replace("\r\n", "\n").replace('\r', '\n');
    if (document.setups.isEmpty())
        emptyPosition(document); // seats the players that the text may name
    const qsizetype room = limits::listEntries - document.diagrams.size();
    const QList<Game> games = withEmptyGamesApart(parseGames(text, document, room));
    if (games.size() > room)
        return Diagnostic{
            tr("A document holds at most %1 diagrams. Split the file.").arg(limits::listEntries)};
    Notices notices;
    const qsizetype had = document.diagrams.size();
    constexpr qsizetype mostNotices = 20;
    for (qsizetype index = 0; index < games.size(); ++index) {
        const Game& game = games[index];
        if (!progress.report(index, games.size()))
            return Progress::cancellation();
        // The referee reports on every game, but only a named one is worth a diagram with no moves.
        if (game.statements.isEmpty() &&
            (options.sources ? game.tags.isEmpty() : game.tag(nameTag).isEmpty()))
            continue;
        const Result<Diagram> diagram = diagramOf(game, text, document, options);
        if (!diagram)
            return diagram.error();
        if (options.sources) {
            *options.sources << GameSource{game, text};
            addDiagram(document, *diagram);
            continue;
        }
        if (const Status legal =
                options.isStrict ? checkStrictly(document, *diagram, {game, text}) : Status();
            !legal)
            return legal.error();
        const Replay replay(document, *diagram, game);
        if (replay.error() && !options.keepsFaultyGames)
            return replay.error()->in(text);
        for (const MoveProblem& problem : replay.error() ? QList{*replay.error()} : replay.warnings()) {
            if (notices.size() <= mostNotices)
                notices << (notices.size() < mostNotices ? problem.in(text).text()
                                                         : tr("There are more like these."));
        }
        addDiagram(document, *diagram);
    }
    if (document.diagrams.size() == had)
        return Diagnostic{tr("There are no moves in this text. A move looks like “Scout -> %1”.")
                              .arg(Naming(document.board).nameOf(document.board.footprint().centreCells[0]))};
    return notices;
}

} // namespace hexfolio
