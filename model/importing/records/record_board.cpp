#include "model/base/limits.h"
#include "model/importing/imported.h"
#include "model/importing/records/line_of_play.h"
#include "model/storage/templates.h"

#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QSize>

namespace hexfolio::sgf {
namespace {

/// The nodes from `first` up to `end`.
struct GameSpan {
    int first = 0;
    int end = 0;
};

QList<GameSpan> gamesIn(const Nodes& nodes) {
    QList<GameSpan> games;
    for (int index = 0; index < nodes.size(); ++index) {
        if (nodes[index].parent < 0)
            games << GameSpan{index};
        games.last().end = index + 1;
    }
    return games;
}

Result<QSize> sizeOf(const Nodes& nodes, GameSpan game) {
    // Some programs leave the first node empty.
    const Node& root =
        nodes[game.first + (nodes[game.first].properties.isEmpty() && game.end > game.first + 1 ? 1 : 0)];
    const QString kind = root.value(u"GM");
    if (!kind.isEmpty() && kind.toInt() != 11 && kind.compare("hex", Qt::CaseInsensitive) != 0)
        return Diagnostic{tr("This is a record of %1, not of Hex, which is GM[11].")
                              .arg(kind == "1" ? tr("Go") : tr("another game, GM[%1]").arg(kind.left(20)))};
    if (kind.isEmpty() && root.has(u"KM"))
        return Diagnostic{tr("This has a komi and no GM[11], so it is a record of Go, not of Hex.")};
    static const QRegularExpression pattern(R"(^(\d{1,9})(?:\s*[:xX]\s*(\d{1,9}))?$)");
    const QString written = root.value(u"SZ");
    const auto match = pattern.match(written.isEmpty() ? "11" : written);
    const QSize size(match.captured(1).toInt(), match.captured(match.lastCapturedIndex()).toInt());
    if (size.isEmpty())
        return Diagnostic{
            tr("“%1” is not a size. Write SZ[11], or SZ[6:5] for columns and rows.").arg(written.left(20))};
    if (qint64(size.width()) * size.height() > limits::cells ||
        std::max(size.width(), size.height()) > limits::side)
        return Diagnostic{tr("The board is %1 × %2, and the limit is %3 cells and %4 a side.")
                              .arg(size.width())
                              .arg(size.height())
                              .arg(QLocale().toString(limits::cells), QLocale().toString(limits::side))};
    return size;
}

Result<Loaded> hexBoard(QSize size, const QString& path) {
    auto loaded = loadTemplate("hex");
    if (!loaded)
        return loaded;
    Document& document = loaded->document;
    if (!path.isEmpty())
        document.title = QFileInfo(path).completeBaseName();
    document.board.plan.shape.columns = size.width();
    document.board.plan.shape.rows = size.height();
    document.setups[0].seats[0].start = {size.width() / 2, 0};
    document.setups[0].seats[1].start = {0, size.height() / 2};
    if (size == QSize(1, 1))
        return Diagnostic{tr("A board of one cell has no room for two players.")};
    return finishImport(document, {});
}

/// The last nodes of the lines of play, the main line's first.
QList<int> endsOf(const Nodes& nodes, GameSpan game) {
    QList<int> ends;
    for (int index = game.first; index < game.end; ++index) {
        if (index + 1 == game.end || nodes[index + 1].parent != index)
            ends << index;
    }
    return ends;
}

QList<int> lineTo(const Nodes& nodes, int end) {
    QList<int> line;
    for (int index = end; index >= 0; index = nodes[index].parent)
        line.prepend(index);
    return line;
}

/// "3. c6": the first move that the line does not share with the one before it.
QString branchOf(const Nodes& nodes, const QList<int>& line, int earlierEnd, const Naming& naming) {
    int number = 0;
    for (const int index : line) {
        const Node& node = nodes[index];
        if (!node.has(u"B") && !node.has(u"W"))
            continue;
        ++number;
        if (index <= earlierEnd)
            continue;
        const QString move = node.value(node.has(u"B") ? u"B" : u"W").toLower();
        return naming.cellNamed(move) ? tr("%1. %2").arg(number).arg(move) : tr("move %1").arg(number);
    }
    return {};
}

QString nameOfLine(qsizetype game, qsizetype games, qsizetype variation, const QString& branch) {
    if (variation == 0)
        return games > 1 ? tr("Game %1").arg(game + 1) : tr("Main line");
    const QString name = games > 1 ? tr("Game %1, variation %2").arg(game + 1).arg(variation)
                                   : tr("Variation %1").arg(variation);
    return branch.isEmpty() ? name : tr("%1 (%2)").arg(name, branch);
}

} // namespace

Result<Loaded> documentOf(const Nodes& nodes, const QString& path, Progress& progress) {
    const QList<GameSpan> games = gamesIn(nodes);
    if (games.size() > limits::listEntries)
        return Diagnostic{tr("The file has more than the limit of %1 games. Split it.")
                              .arg(QLocale().toString(limits::listEntries))};
    const auto size = sizeOf(nodes, games.first());
    const auto board = size ? hexBoard(*size, path) : size.error();
    if (!board)
        return board.error();

    Document document = board->document;
    const Naming naming(document.board);
    LineReader reader(board->document, nodes);
    qint64 otherGames = 0;
    qint64 lostVariations = 0;
    // Every variation repeats the moves before it, so without a budget they could grow as the square.
    qint64 budget = limits::variationMoves;
    for (qsizetype game = 0; game < games.size(); ++game) {
        if (const auto own = sizeOf(nodes, games[game]); !own || *own != *size) {
            ++otherGames;
            continue;
        }
        const QList<int> ends = endsOf(nodes, games[game]);
        for (qsizetype variation = 0; variation < ends.size(); ++variation) {
            if (!progress.report(ends[variation], nodes.size()))
                return Progress::cancellation();
            const bool hasRoom = document.diagrams.size() + games.size() - game <= limits::listEntries;
            if (variation > 0 && (budget <= 0 || !hasRoom)) {
                lostVariations += ends.size() - variation;
                break;
            }
            const QList<int> line = lineTo(nodes, ends[variation]);
            const qint64 workBefore = reader.work();
            Result<Diagram> diagram = reader.diagramOf(line);
            if (!diagram)
                return diagram.error();
            budget -= variation > 0 ? reader.work() - workBefore : 0;
            diagram->id = {quint16(document.diagrams.size() + 1)};
            diagram->name =
                nameOfLine(game, games.size(), variation,
                           variation > 0 ? branchOf(nodes, line, ends[variation - 1], naming) : QString());
            document.diagrams << *diagram;
        }
    }
    Notices warnings = reader.warnings();
    if (otherGames > 0)
        warnings << counted(otherGames,
                            tr("Left out: %1 game that is not on a Hex board of the first one’s size."),
                            tr("Left out: %1 games that are not on a Hex board of the first one’s size."));
    if (lostVariations > 0)
        warnings
            << tr("Left out: the last %1, past the limit of %2 diagrams or of %3 moves in all variations.")
                   .arg(counted(lostVariations, tr("%1 variation"), tr("%1 variations")),
                        QLocale().toString(limits::listEntries), QLocale().toString(limits::variationMoves));
    return finishImport(document, warnings);
}

} // namespace hexfolio::sgf
