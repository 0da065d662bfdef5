#include "model/base/limits.h"
#include "model/importing/imported.h"
#include "model/importing/records/line_of_play.h"
#include "model/records/diagram_editing.h"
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

struct RecordedSize {
    const RecordedBoard* board = nullptr;
    QSize size;

    bool operator==(const RecordedSize&) const = default;
};

Result<RecordedSize> sizeOf(const Nodes& nodes, GameSpan game) {
    // Some programs leave the first node empty.
    const Node& root =
        nodes[game.first + (nodes[game.first].properties.isEmpty() && game.end > game.first + 1 ? 1 : 0)];
    const QString written = root.value(u"GM");
    const QString kind = written.toInt() > 0 ? QString::number(written.toInt()) : written;
    const auto board =
        std::find_if(recordedBoards().begin(), recordedBoards().end(), [&](const RecordedBoard& each) {
            return kind.isEmpty() || each.keys.contains(kind, Qt::CaseInsensitive);
        });
    if (board == recordedBoards().end())
        return Diagnostic{tr("This is a record of %1, not of Hex, which is GM[11], nor of Havannah or Y.")
                              .arg(kind == "1" ? tr("Go") : tr("another game, GM[%1]").arg(kind.left(20)))};
    if (kind.isEmpty() && root.has(u"KM"))
        return Diagnostic{tr("This has a komi and no GM[11], so it is a record of Go, not of Hex.")};
    static const QRegularExpression pattern(R"(^(\d{1,9})(?:\s*[:xX]\s*(\d{1,9}))?$)");
    const QString sides = root.value(u"SZ");
    if (sides.isEmpty() && board != recordedBoards().begin())
        return Diagnostic{tr("A record of %1 must give its size, as in SZ[8].").arg(board->name)};
    const auto match = pattern.match(sides.isEmpty() ? "11" : sides);
    const QSize size(match.captured(1).toInt(), match.captured(match.lastCapturedIndex()).toInt());
    Shape shape{board->shape};
    board->resize(shape, size);
    if (size.isEmpty() || board->sizeOf(shape) != size)
        return Diagnostic{
            tr("“%1” is not a size. Write SZ[11], or SZ[6:5] for columns and rows.").arg(sides.left(20))};
    if (std::max(size.width(), size.height()) > limits::side || shape.cellCount() > limits::cells)
        return Diagnostic{tr("The board is %1 × %2, and the limit is %3 cells and %4 a side.")
                              .arg(size.width())
                              .arg(size.height())
                              .arg(QLocale().toString(limits::cells), QLocale().toString(limits::side))};
    return RecordedSize{&*board, size};
}

Result<Loaded> boardFor(RecordedSize recorded, const QString& path) {
    auto loaded = loadTemplate(recorded.board->templateId);
    if (!loaded)
        return loaded;
    if (recorded.size == QSize(1, 1))
        return Diagnostic{tr("A board of one cell has no room for two players.")};
    Document& document = loaded->document;
    if (!path.isEmpty())
        document.title = QFileInfo(path).completeBaseName();
    Shape& shape = document.board.plan.shape;
    const QSize usual = recorded.board->sizeOf(shape);
    recorded.board->resize(shape, recorded.size);
    // The seats keep their places along the sides.
    const auto scaled = [](int place, int from, int to) {
        return (2 * place * (to - 1) + (place < 0 ? 1 - from : from - 1)) / (2 * (from - 1));
    };
    for (Seat& seat : document.setups[0].seats)
        seat.start = {scaled(seat.start.q, usual.width(), recorded.size.width()),
                      scaled(seat.start.r, usual.height(), recorded.size.height())};
    document.board.notation.id = recorded.board->notation;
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

/// This turns the games of a file into diagrams on one board.
class GameReader {
public:
    GameReader(const Nodes& nodes, const Document& board, const Setup& start, Progress& progress)
        : m_nodes(nodes), m_games(gamesIn(nodes)), m_board(board), m_reader(board, start, nodes),
          m_progress(progress) {}

    Result<RecordedGames> read(Variations variations) {
        if (m_games.size() > limits::listEntries)
            return Diagnostic{tr("The file has more than the limit of %1 games. Split it.")
                                  .arg(QLocale().toString(limits::listEntries))};
        const RecordedBoard* board = recordedBoardOf(m_board.board.plan);
        qint64 otherGames = 0;
        for (qsizetype game = 0; game < m_games.size(); ++game) {
            if (const auto own = sizeOf(m_nodes, m_games[game]);
                !own || *own != RecordedSize{board, board->sizeOf(m_board.board.plan.shape)})
                ++otherGames;
            else if (variations == Variations::Tree)
                add(m_reader.treeOf(m_games[game].first, m_games[game].end),
                    nameOfLine(game, m_games.size(), 0, {}));
            else
                addEachLine(game);
            if (!m_progress.report(m_games[game].end, m_nodes.size()))
                return Progress::cancellation();
        }
        Notices& warnings = m_read.first().warnings;
        warnings = m_reader.warnings();
        if (otherGames > 0)
            warnings << counted(otherGames,
                                tr("Left out: %1 game that is not on a %2 board of the first one’s size."),
                                tr("Left out: %1 games that are not on a %2 board of the first one’s size."))
                            .arg(board->name);
        if (m_lostVariations > 0)
            warnings << tr("Left out: the last %1, past the limit of %2 diagrams or of %3 moves in all "
                           "variations.")
                            .arg(counted(m_lostVariations, tr("%1 variation"), tr("%1 variations")),
                                 QLocale().toString(limits::listEntries),
                                 QLocale().toString(limits::variationMoves));
        return m_read;
    }

private:
    void add(const Result<Diagram>& diagram, const QString& name) {
        RecordedGame& record = m_read.emplaceBack();
        record.hasStart = bool(diagram);
        if (diagram)
            record.diagram = *diagram;
        else
            record.fault = diagram.error();
        record.diagram.name = name;
    }

    void addEachLine(qsizetype game) {
        const Naming naming(m_board.board);
        const QList<int> ends = endsOf(m_nodes, m_games[game]);
        for (qsizetype variation = 0;
             variation < ends.size() && m_progress.report(ends[variation], m_nodes.size()); ++variation) {
            const bool hasRoom = m_read.size() + m_games.size() - game <= limits::listEntries;
            if (variation > 0 && (m_budget <= 0 || !hasRoom)) {
                m_lostVariations += ends.size() - variation;
                return;
            }
            const QList<int> line = lineTo(m_nodes, ends[variation]);
            const qint64 workBefore = m_reader.work();
            add(m_reader.diagramOf(line),
                nameOfLine(game, m_games.size(), variation,
                           variation > 0 ? branchOf(m_nodes, line, ends[variation - 1], naming) : QString()));
            m_budget -= variation > 0 ? m_reader.work() - workBefore : 0;
            if (m_read.last().fault)
                return;
        }
    }

    const Nodes& m_nodes;
    QList<GameSpan> m_games;
    const Document& m_board;
    LineReader m_reader;
    Progress& m_progress;
    RecordedGames m_read;
    /// Every variation repeats the moves before it, so without a budget they could grow as the square.
    qint64 m_budget = limits::variationMoves;
    qint64 m_lostVariations = 0;
};

} // namespace

Result<Loaded> documentOf(const Nodes& nodes, const Foreign& foreign, Progress& progress) {
    const auto size = sizeOf(nodes, gamesIn(nodes).first());
    const auto board = size ? boardFor(*size, foreign.path) : size.error();
    auto games = board ? GameReader(nodes, board->document, board->document.setups[0], progress)
                             .read(foreign.choices.variations)
                       : board.error();
    for (qsizetype index = 0;
         games && foreign.choices.variations == Variations::Tree && index < games->size(); ++index) {
        Diagram& diagram = (*games)[index].diagram;
        diagram.name = !diagram.title.isEmpty() ? diagram.title.left(80)
                       : games->size() == 1     ? board->document.title
                                                : diagram.name;
    }
    return games ? documentWith(board->document, *games, foreign) : games.error();
}

Result<RecordedGames> gamesOf(const Nodes& nodes, const Foreign& foreign, Document& document,
                              const GameOptions& options, Progress& progress) {
    const auto recorded = sizeOf(nodes, gamesIn(nodes).first());
    if (!recorded)
        return recorded.error();
    const Plan& plan = document.board.plan;
    if (recordedBoardOf(plan) != recorded->board || recorded->board->sizeOf(plan.shape) != recorded->size)
        return Diagnostic{
            tr("This is a record of %1 at size %2, and the board is another. Open the record by itself, "
               "and it brings its own board.")
                .arg(recorded->board->name, QString::number(recorded->size.width()) +
                                                (recorded->size.width() == recorded->size.height()
                                                     ? QString()
                                                     : " × " + QString::number(recorded->size.height())))};
    const Setup start = options.setup               ? *find(document.setups, options.setup)
                        : document.setups.isEmpty() ? emptyPosition(document)
                                                    : document.setups.first();
    if (start.seats.size() != 2 || document.kinds.isEmpty())
        return Diagnostic{
            tr("This record needs a setup for two players, and a kind of piece for its stones.")};
    Result<RecordedGames> games =
        GameReader(nodes, document, start, progress).read(foreign.choices.variations);
    for (qsizetype index = 0; games && index < games->size(); ++index) {
        RecordedGame& record = (*games)[index];
        Diagram& diagram = record.diagram;
        for (const QString& name :
             {games->size() == 1 ? options.fallbackName : QString(),
              foreign.choices.variations == Variations::Tree || games->size() == 1 ? diagram.title.left(80)
                                                                                   : QString(),
              options.name})
            diagram.name = name.trimmed().isEmpty() ? diagram.name : name;
        diagram.position.play.origin = start.id;
        diagram.followsRules = options.isStrict;
        record.text = diagram.moves;
        record.game = parseGames(record.text, document).first();
    }
    return games;
}

} // namespace hexfolio::sgf
