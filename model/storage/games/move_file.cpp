#include "model/storage/games/move_file.h"

#include "model/base/limits.h"
#include "model/document/naming.h"
#include "model/records/diagram_editing.h"
#include "model/records/judging.h"
#include "model/records/writing/move_writing.h"
#include "model/records/writing/respelling.h"
#include "model/storage/diagram_json.h"
#include "model/storage/document_file.h"
#include "model/storage/games/fen.h"
#include "model/storage/games/format1_moves.h"
#include "model/storage/json_text.h"

#include <QJsonDocument>
#include <QLocale>

namespace hexfolio {
namespace {

/// The diagram takes the game's own text, less what has become part of the diagram.
void takeMoves(Diagram& diagram, const Game& game, const QString& text, const Document& document) {
    TextPatch patch(text);
    QStringList absorbed{diagramTag, editionTag, setupTag, drawingTag};
    if (!game.isFormat1Export())
        absorbed << fenTag << "SetUp";
    for (const Tag& tag : game.tags) {
        if (absorbed.contains(tag.name) && (tag.name != editionTag || !game.tag(diagramTag).isEmpty()))
            patch.replace({tag.span.start, tag.span.end + (text.mid(tag.span.end, 1) == "\n" ? 1 : 0)}, {});
    }
    for (const qsizetype remark : game.remarks)
        patch.replace({remark, remark + 1}, "//");
    for (const LineOfPlay& line :
         game.remarks.isEmpty() ? QList<LineOfPlay>() : game.variations + QList<LineOfPlay>{game}) {
        for (const Statement& statement : line.statements) {
            if (statement.caption.codes.isEmpty())
                patch.braceCaption(statement.caption);
        }
    }
    for (const Mark& mark : takeMarksOut(game, patch).mid(0, limits::listEntries - diagram.marks.size()))
        addEntry(diagram.marks, mark);
    diagram.moves = patch.resultIn(game.span).trimmed();
    if (game.isFormat1Export())
        keepFormat1Reading(diagram, document);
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

Status chooseStart(Diagram& diagram, const Game& game, const QString& text, Document& document,
                   Id<Setup> wanted) {
    const Setup* named = findNamed(document.setups, game.tag(setupTag));
    if (wanted || named)
        diagram.setup = wanted ? wanted : named->id;
    else if (diagram.position == Setup() && !document.setups.isEmpty())
        diagram.setup = document.setups.first().id;
    else if (diagram.position == Setup())
        diagram.position = emptyPosition(document);
    const auto fen =
        std::find_if(game.tags.begin(), game.tags.end(), [](const Tag& tag) { return tag.name == fenTag; });
    if (fen == game.tags.end() || named || game.isFormat1Export())
        return {};
    const Result<Setup> position = positionOfFen(fen->value, startOf(diagram, document), document);
    if (!position)
        return MoveProblem{fen->span, position.error().message}.in(text);
    if (position->pieces != startOf(diagram, document).pieces || position->play.turnsPlayed > 0)
        std::tie(diagram.setup, diagram.position) = std::pair(Id<Setup>(), *position);
    return {};
}

RecordedGame recordOf(const Game& game, const QString& text, Document& document, const GameOptions& options) {
    RecordedGame record{
        {.title = game.tag(diagramTag).isEmpty() ? titleOf(game, text) : QString()}, game, text};
    Diagram& diagram = record.diagram;
    const Status drawn = game.tag(drawingTag).isEmpty() ? Status() : readDrawing(game, diagram, document);
    if (!drawn)
        record.fault =
            MoveProblem{game.span, tr("The tag “%1” does not fit this document (%2). Delete that line to "
                                      "read the moves alone.")
                                       .arg(drawingTag, drawn.error().text())}
                .in(text);
    else if (const Status started = chooseStart(diagram, game, text, document, options.setup); !started)
        record.fault = started.error();
    record.hasStart = !record.fault;
    for (const QString& name :
         {options.fallbackName, diagram.title.left(80), game.tag(diagramTag), options.name})
        diagram.name = name.trimmed().isEmpty() ? diagram.name : name;
    takeMoves(diagram, game, text, document);
    diagram.followsRules = diagram.followsRules || options.isStrict;
    if (!diagram.format1Moves.isEmpty())
        record.warnings << MoveProblem{game.span,
                                       tr("This is read as format 1 wrote it, with no variations. To read it "
                                          "in today’s way, add the tag [%1 \"2\"].")
                                           .arg(editionTag)}
                               .in(text)
                               .text();
    return record;
}

/// A file of positions has one on each line.
QString withPositionsTagged(const QString& text) {
    QStringList rows = text.split('\n');
    if (!std::all_of(rows.cbegin(), rows.cend(),
                     [](const QString& row) { return row.trimmed().isEmpty() || looksLikeFen(row); }))
        return text;
    for (QString& row : rows)
        row = row.trimmed().isEmpty() ? row : tagLine(fenTag, row).trimmed();
    return rows.join('\n');
}

QString offerOfNotation(const Diagram& diagram, const Document& document) {
    const QList<NotationKind> fitting = notationsThatFit(diagram, document);
    return fitting.isEmpty() ? QString()
                             : ' ' + tr("All these moves fit the notation “%1”: choose that for the board, "
                                        "or give --notation %2.")
                                         .arg(fitting[0].name, fitting[0].id);
}

constexpr qsizetype mostNotices = 20;

} // namespace

QString moveFileText(const Diagram& diagram, const Document& document) {
    QString text = tagLine(diagramTag, diagram.name);
    if (!readsAsInFormat1(diagram.moves, document))
        text += tagLine(editionTag, QString::number(formatVersion));
    if (const Setup* setup = find(document.setups, diagram.setup))
        text += tagLine(setupTag, setup->name);
    QJsonObject drawing = diagramToJson(diagram, document);
    const QJsonObject plain = diagramToJson({.setup = {1}}, document);
    drawing.remove("format_1_moves");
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

Result<RecordedGames> gamesInText(Document& document, const QString& typed, const GameOptions& options,
                                  Progress& progress) {
    if (typed.size() > limits::moveCharacters)
        return Diagnostic{tr("A file of moves has at most %1 characters. Split it.")
                              .arg(QLocale().toString(limits::moveCharacters))};
    const QString text = withPositionsTagged(QString(typed).replace("\r\n", "\n").replace('\r', '\n'));
    if (document.setups.isEmpty())
        emptyPosition(document);
    const qsizetype room = limits::listEntries - document.diagrams.size();
    const QList<Game> games =
        parseGames(text, document, room, options.isPgn ? Dialect::Pgn : Dialect::Foreign);
    if (games.size() > room)
        return Diagnostic{
            tr("A document holds at most %1 diagrams. Split the file.").arg(limits::listEntries)};
    RecordedGames records;
    for (const Game& game : games) {
        if (!progress.report(records.size(), games.size()))
            return Progress::cancellation();
        if (!game.statements.isEmpty() || !game.tag(diagramTag).isEmpty() || !game.tag(fenTag).isEmpty() ||
            (options.keepsEmptyGames && !game.tags.isEmpty()))
            records << recordOf(game, text, document, options);
    }
    if (records.isEmpty())
        return Diagnostic{tr("There are no moves in this text. A move looks like “Scout -> %1”.")
                              .arg(Naming(document.board).nameOf(document.board.footprint().centreCells[0]))};
    return records;
}

Status checkGames(RecordedGames& games, const Document& document, const GameOptions& options,
                  Progress& progress) {
    qsizetype faults = 0, warnings = 0;
    for (qsizetype index = 0; index < games.size(); ++index) {
        if (!progress.report(index, games.size()))
            return Progress::cancellation();
        RecordedGame& record = games[index];
        if (record.fault)
            continue;
        const PlayedTree tree(document, record.diagram, record.game, record.text);
        record.moveCount = record.game.lastFrame();
        std::optional<MoveProblem> problem = tree.errorOf(0);
        if (problem && faults++ < 3)
            problem->message += offerOfNotation(record.diagram, document);
        if (options.isStrict) {
            const Result<Judgement> judged = judge(document, startOf(record.diagram, document), record.game);
            if (!judged)
                return judged.error();
            problem = problem && judged->illegal && judged->illegal->span == problem->span ? problem
                                                                                           : judged->illegal;
        }
        if (problem)
            record.fault = problem->in(record.text);
        for (const MoveProblem& warning : problem ? QList<MoveProblem>() : tree.warnings()) {
            if (warnings++ <= mostNotices)
                record.doubts << warning.in(record.text).text();
        }
    }
    return {};
}

Notices faultsOf(const RecordedGames& games) {
    Notices faults;
    for (qsizetype index = 0; index < games.size(); ++index) {
        if (const std::optional<Diagnostic>& fault = games[index].fault)
            faults << (games.size() == 1
                           ? fault->text()
                           : tr("%1 (This is game %2, “%3”.)")
                                 .arg(fault->text(), QString::number(index + 1), games[index].diagram.name));
    }
    return faults;
}

Notices warningsOf(const RecordedGames& games) {
    Notices warnings;
    for (const RecordedGame& record : games)
        warnings << record.warnings << record.doubts;
    return warnings.size() > mostNotices ? warnings.first(mostNotices) << tr("There are more like these.")
                                         : warnings;
}

} // namespace hexfolio
