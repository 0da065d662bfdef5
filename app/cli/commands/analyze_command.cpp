#include "app/cli/board_options.h"
#include "app/cli/source_document.h"
#include "model/analysis/analysis.h"
#include "model/document/edits/seating.h"
#include "model/document/naming.h"
#include "model/storage/json_text.h"

#include <QJsonArray>

namespace hexfolio {
namespace {

QJsonObject toJson(const Document& document, const Standing& standing, const Naming& naming) {
    const auto orNull = [](std::optional<int> steps) { return steps ? QJsonValue(*steps) : QJsonValue(); };
    QJsonObject byKind, byColour;
    for (auto count = standing.piecesByKind.begin(); count != standing.piecesByKind.end(); ++count)
        byKind[find(document.kinds, count.key())->name] = *count;
    for (auto count = standing.piecesByCellColour.begin(); count != standing.piecesByCellColour.end();
         ++count)
        byColour[count.key().name()] = *count;
    return {{"name", standing.name},
            {"start", naming.nameOf(standing.seat.start)},
            {"steps_to_centre", orNull(standing.stepsToCentre)},
            {"steps_to_nearest_rival", orNull(standing.stepsToRival)},
            {"territory", standing.territory.size()},
            {"moves", standing.moves},
            {"controlled", standing.control.used().size()},
            {"pieces_by_kind", byKind},
            {"pieces_by_cell_colour", byColour}};
}

QString jsonReport(const Document& document, const Analysis& analysis) {
    const Naming naming(document.board);
    QJsonArray players, findings;
    for (const Standing& standing : analysis.standings) {
        QJsonObject player = toJson(document, standing, naming);
        player["player"] = players.size() + 1;
        players << player;
    }
    for (const Finding& finding : analysis.findings)
        findings << QJsonObject{{"message", finding.message},
                                {"cell", finding.cell ? naming.nameOf(*finding.cell) : QJsonValue()}};
    const QJsonObject report{{"fair", analysis.isFair},
                             {"verdict", analysis.verdict},
                             {"contested", analysis.contested.size()},
                             {"players", players},
                             {"findings", findings}};
    return jsonText(report) + '\n';
}

QString textReport(const Document& document, const Analysis& analysis) {
    const Naming naming(document.board);
    FigureRow names;
    FigureRow starts{tr("Start")};
    for (const Standing& standing : analysis.standings) {
        names.values << standing.name;
        starts.values << naming.nameOf(standing.seat.start);
    }
    QString text = analysis.verdict + '\n';
    for (const Finding& finding : analysis.findings)
        text += "- " + finding.message + '\n';
    text += '\n';
    for (const FigureRow& row : QList<FigureRow>{names, starts} + figureTable(document, analysis.standings)) {
        text += row.label.leftJustified(18);
        for (qsizetype seat = 0; seat < row.values.size(); ++seat)
            text += row.values[seat].rightJustified(std::max<qsizetype>(8, names.values[seat].size()) + 2);
        text += '\n';
    }
    return text + tr("\nContested cells: %1\n").arg(analysis.contested.size());
}

Result<Setup> bareSetup(const Board& board, int count) {
    const auto seats = usualSeats(board, count);
    return seats ? Result<Setup>(Setup{{}, {}, *seats}) : seats.error();
}

int analyzeSetup(const Invocation& invocation) {
    if (invocation.options.contains("setup") == invocation.options.contains("players"))
        return failUsage({tr("Give either --setup NAME or --players N.")});
    int count = 0;
    if (const Status read =
            assignOption(invocation, "players",
                         {{"count", {}, WholeField{&count, 1, mostPlayers, {"player", "p"}}}}, "count");
        !read)
        return failUsage(read.error());
    return withBoard(invocation, [&](const Document& document) {
        const Result<Setup> setup =
            count > 0 ? bareSetup(document.board, count) : chosenSetup(invocation, document);
        if (!setup)
            return fail(setup.error());
        Analysis analysis;
        runWatched([&](Progress& progress) { analysis = analyze(document, *setup, progress); });
        return print(invocation.options.contains("json") ? jsonReport(document, analysis)
                                                         : textReport(document, analysis));
    });
}

} // namespace

Command analyzeCommand() {
    const QList<Option> own{{"setup", "NAME", tr("The setup to judge")},
                            {"players", "N", tr("Or the bare board, with so many seats")},
                            {"json", {}, tr("Print JSON")}};
    return {"analyze",
            {"SOURCE"},
            tr("Report whether a start is fair"),
            own + boardOptions(),
            {"hexfolio analyze template:axial-217 --players 5",
             "hexfolio analyze template:glinski --setup Standard --json"},
            analyzeSetup};
}

} // namespace hexfolio
