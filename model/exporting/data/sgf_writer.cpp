#include "model/base/limits.h"
#include "model/document/naming.h"
#include "model/exporting/data/data_files.h"
#include "model/exporting/diagrams/diagram_choice.h"
#include "model/storage/games/sgf_names.h"

namespace hexfolio {
namespace {

QString bracketed(QString text) {
    return '[' + text.replace('\\', "\\\\").replace(']', "\\]") + ']';
}

/// Writes the nodes of one diagram: its first, and one for each move.
class LineWriter {
public:
    LineWriter(const Document& document, const Diagram& diagram)
        : m_document(document), m_diagram(diagram), m_start(startOf(diagram, document)),
          m_replay(document, diagram), m_board(*sgf::recordedBoardOf(document.board.plan)),
          m_cells(m_board.cellNames(document.board.cells())), m_black(sgf::seatOfBlack(document, m_start)) {}

    const Replay& replay() const { return m_replay; }

    /// Warns where the lighter player has to be written as Black.
    QStringList warnings() const {
        if (m_start.seats.size() != 2)
            return {};
        const Player& dark = *find(m_document.players, m_start.seats[m_black].player);
        const Player& light = *find(m_document.players, m_start.seats[1 - m_black].player);
        if (dark.colour.luminance() <= light.colour.luminance() || m_board.shape != Shape::Kind::Rhombus)
            return {};
        return {
            tr("In SGF, Black joins the top to the bottom, so “%1” is written as Black and “%2” as White.")
                .arg(dark.name, light.name)};
    }

    Result<QMap<Moment, QString>> nodes() const {
        const PlayedTree& tree = *m_replay.tree();
        QMap<Moment, QList<Mark>> marks;
        for (const Mark& mark : m_diagram.marks)
            marks[mark.moment()] << mark;
        QList<Moment> moments{Moment()};
        tree.forEachMove([&moments](Moment moment, const Setup&) { moments << moment; });
        QMap<Moment, QString> nodes;
        qint64 size = 0;
        for (const Moment moment : std::as_const(moments)) {
            const Result<QString> what = moment.frame == 0 ? start() : move(tree.stepAt(moment));
            if (!what)
                return what.error();
            const Caption& caption = tree.game().captionAt(moment);
            const LineOfPlay& line = tree.game().line(moment.line);
            const QString words = moment.line > 0 && moment.frame == line.branch + 1
                                      ? (line.opening.text + '\n' + caption.text).trimmed()
                                      : caption.text;
            nodes[moment] =
                ';' + *what +
                (moment.frame > 0 ? signs(tree.game().statementAt(moment).annotations) : QString()) +
                markup(marks.value({0, Mark::everyFrame}) + marks.value(moment) + caption.marks) +
                (caption.isFigure ? "FG[]" : "") + (words.isEmpty() ? QString() : 'C' + bracketed(words));
            size += nodes[moment].size();
            if (size > limits::fileBytes)
                return Diagnostic{
                    tr("The record would be over the limit of %1 MB.").arg(limits::fileBytes >> 20)};
        }
        return nodes;
    }

private:
    QString point(Hex cell) const { return m_cells->format(cell); }

    Result<QString> colourOf(Id<Player> player) const {
        const qsizetype seat = m_start.seatOf(player);
        if (seat != 0 && seat != 1)
            return Diagnostic{tr("SGF has only the stones of two players, and no neutral ones.")};
        return QString(seat == m_black ? "B" : "W");
    }

    static QString signs(const QList<Annotation>& annotations) {
        QMap<QString, QString> properties;
        for (const sgf::AnnotationProperty& each : sgf::annotationProperties) {
            if (annotations.contains(Annotation(each.annotation)))
                properties.insert(each.name, each.name + bracketed(each.value));
        }
        return properties.values().join(QString());
    }

    Result<QString> setUp(const QList<Piece>& put, const QList<Piece>& taken) const {
        QMap<QString, QString> stones;
        HexSet filled;
        for (const Piece& piece : put) {
            const auto colour = colourOf(piece.owner);
            if (!colour)
                return colour.error();
            stones[*colour] += bracketed(point(piece.cell));
            filled.insert(piece.cell);
        }
        for (const Piece& piece : taken) {
            if (!filled.contains(piece.cell))
                stones["E"] += bracketed(point(piece.cell));
        }
        QString text;
        for (auto each = stones.cbegin(); each != stones.cend(); ++each)
            text += 'A' + each.key() + *each;
        return text;
    }

    Result<QString> start() const {
        const QSize size = m_board.sizeOf(m_document.board.plan.shape);
        QString text =
            QString("FF[4]GM[%1]CA[UTF-8]SZ[%2]")
                .arg(m_board.keys[0],
                     QString::number(size.width()) +
                         (size.height() == size.width() ? QString() : ':' + QString::number(size.height())));
        const Game& game = m_replay.game();
        if (!m_diagram.title.isEmpty() &&
            (game.tag("Black").isEmpty() ||
             m_diagram.title != tr("%1 – %2").arg(game.tag("Black"), game.tag("White"))))
            text += "GN" + bracketed(m_diagram.title);
        else if (!game.tag(sgf::gameNameTag).isEmpty())
            text += "GN" + bracketed(game.tag(sgf::gameNameTag));
        for (const auto& [property, tag] : sgf::gameTags) {
            if (const QString value = game.tag(tag); !value.isEmpty())
                text += property + bracketed(value);
        }
        Result<QString> stones = setUp(m_start.pieces, {});
        if (!stones)
            return stones;
        text += *stones;
        if (const QString toPlay = game.tag(toPlayTag); m_replay.lastFrame() == 0 && !toPlay.isEmpty())
            text += toPlay.startsWith('W', Qt::CaseInsensitive) ? "PL[W]" : "PL[B]";
        else if (m_replay.lastFrame() == 0 && m_black == 1)
            text += "PL[W]";
        return text;
    }

    Result<QString> move(const Step& step) const {
        // A node must hold something to count as a frame.
        if (step.kind == Step::Kind::Edit)
            return step.taken == step.put ? QString("N[]") : setUp(step.put, step.taken);
        const auto colour = colourOf(step.mover);
        if (!colour)
            return colour.error();
        switch (step.kind) {
        case Step::Kind::Arrival:
            if (step.captured.isEmpty())
                return *colour + bracketed(point(step.piece.cell));
            break;
        case Step::Kind::Removal:
            return "AE" + bracketed(point(step.piece.cell));
        case Step::Kind::Pass:
            return *colour + "[pass]";
        case Step::Kind::Swap:
            return *colour + (step.after.next == step.mover ? "[swap-sides]" : "[swap-pieces]");
        case Step::Kind::Resignation:
            return *colour + "[resign]";
        default:
            break;
        }
        return Diagnostic{tr("In SGF, stones are only placed; here pieces move or capture.")};
    }

    QString markup(const QList<Mark>& marks) const {
        QMap<QString, QStringList> values;
        for (const Mark& mark : marks) {
            const Mark::Kind kind = mark.kind == Mark::Kind::Callout ? Mark::Kind::Label : mark.kind;
            QString name;
            for (const sgf::MarkProperty& each : sgf::markProperties)
                name = each.kind == kind && (name.isEmpty() || each.brush == mark.brush) ? each.name : name;
            QStringList& list = values[name];
            if (kind == Mark::Kind::Label)
                list << '[' + point(mark.path.first()) + ':' +
                            bracketed(mark.text.simplified()).mid(1).replace(':', "\\:");
            for (qsizetype leg = 1; kind == Mark::Kind::Arrow && leg < mark.path.size(); ++leg)
                list << bracketed(point(mark.path[leg - 1]) + ':' + point(mark.path[leg]));
            for (const Hex cell :
                 kind == Mark::Kind::Label || kind == Mark::Kind::Arrow ? HexSet() : mark.cells())
                list << bracketed(point(cell));
        }
        QString text;
        for (auto each = values.begin(); each != values.end(); ++each) {
            each->removeDuplicates();
            text += each->isEmpty() ? QString() : each.key() + each->join(QString());
        }
        return text;
    }

    const Document& m_document;
    const Diagram& m_diagram;
    const Setup& m_start;
    Replay m_replay;
    const sgf::RecordedBoard& m_board;
    std::unique_ptr<Notation> m_cells;
    qsizetype m_black;
};

/// Lines that begin alike become one game with variations.
class Collection {
public:
    void add(const QMap<Moment, QString>& nodes, const Game& game) {
        QMap<Moment, int> added;
        int at = 0;
        auto next = nodes.begin();
        const auto mainEnd = nodes.lowerBound({1, 0});
        for (; next != mainEnd && m_byText.contains({at, *next}); ++next)
            at = added[next.key()] = m_byText[{at, *next}];
        // A line that only stops early or only goes on is no variation, and would be lost as one.
        if (next == mainEnd || m_nodes[at].children.isEmpty() || !game.variations.isEmpty())
            next = nodes.begin();
        for (; next != nodes.end(); ++next) {
            const Moment moment = next.key();
            at = moment.frame == 0 ? 0 : added[game.holderOf({moment.line, moment.frame - 1})];
            added[moment] = int(m_nodes.size());
            m_nodes[at].children << added[moment];
            if (game.variations.isEmpty())
                m_byText.insert({at, *next}, added[moment]);
            m_nodes << Node{*next};
        }
    }

    QByteArray bytes() const {
        constexpr int closing = -1;
        QString text;
        QList<int> pending(m_nodes.first().children.rbegin(), m_nodes.first().children.rend());
        while (!pending.isEmpty()) {
            int at = pending.takeLast();
            if (at == closing) {
                text += ")\n";
                continue;
            }
            text += '(' + m_nodes[at].text + '\n';
            while (m_nodes[at].children.size() == 1) {
                at = m_nodes[at].children.first();
                text += m_nodes[at].text + '\n';
            }
            pending << closing << QList<int>(m_nodes[at].children.rbegin(), m_nodes[at].children.rend());
        }
        return text.toUtf8();
    }

private:
    struct Node {
        QString text;
        QList<int> children;
    };
    /// The first holds the games.
    QList<Node> m_nodes{Node()};
    QHash<std::pair<int, QString>, int> m_byText;
};

} // namespace

Result<FileSet> sgfFiles(const Document& document, const ExportOptions& options, const QString& path,
                         Progress& progress) {
    const Plan& plan = document.board.plan;
    if (!sgf::recordedBoardOf(plan))
        return Diagnostic{tr(
            "SGF is for a whole rhombus, hexagon or triangle, as in Hex, Havannah and Y, and this board is "
            "not one. Export it as .json or .tmx.")};
    if (plan.shape.kind != Shape::Kind::Rhombus && document.kinds.size() > 1)
        return Diagnostic{
            tr("On this board, SGF is only for games with one kind of stone. Export it as .pgn.")};
    FileSet set;
    Collection collection;
    const QList<Diagram> diagrams = diagramsToWrite(document, options);
    for (qsizetype index = 0; index < diagrams.size(); ++index) {
        if (!progress.report(index, diagrams.size()))
            return Progress::cancellation();
        const LineWriter writer(document, diagrams[index]);
        const auto nodes = writer.nodes();
        if (!nodes)
            return nodes.error().within(tr("“%1”").arg(diagrams[index].name));
        set.warnings << errorsLeftOutOf(*writer.replay().tree(), diagrams[index]);
        set.warnings << writer.warnings();
        collection.add(*nodes, writer.replay().game());
    }
    set.warnings.removeDuplicates();
    if (plan.wrap != Wrap::None)
        set.warnings << tr("SGF cannot say that sides are joined, so it is written as a plain board.");
    if (document.kinds.size() > 1)
        set.warnings << tr("SGF has one kind of piece, so all are written as stones.");
    set.files << fileOfBytes(path, collection.bytes());
    return set;
}

} // namespace hexfolio
