#include "model/base/limits.h"
#include "model/document/naming.h"
#include "model/exporting/data/data_files.h"
#include "model/records/replay.h"
#include "model/storage/sgf_names.h"

namespace hexfolio {
namespace {

QString bracketed(QString text) {
    return '[' + text.replace('\\', "\\\\").replace(']', "\\]") + ']';
}

/// SGF's Black joins the top to the bottom. The sides' colours tell who does that, or else the way that the
/// seats face; where neither does, it is the first seat.
qsizetype seatOfBlack(const Document& document, const Setup& start) {
    if (start.seats.size() != 2)
        return 0;
    const Colour top = document.board.sideColours[0], right = document.board.sideColours[1];
    const auto leaning = [&](const Seat& seat) {
        const Colour own = find(document.players, seat.player)->colour;
        const auto gap = [own](Colour side) {
            return std::abs(own.red() - side.red()) + std::abs(own.green() - side.green()) +
                   std::abs(own.blue() - side.blue());
        };
        const Hex step = seat.forward.step();
        return std::pair(top.isVisible() && right.isVisible() ? gap(right) - gap(top) : 0,
                         std::abs(step.r) - std::abs(step.q));
    };
    return leaning(start.seats[1]) > leaning(start.seats[0]) ? 1 : 0;
}

/// Writes the nodes of one diagram: its first, and one for each move.
class LineWriter {
public:
    LineWriter(const Document& document, const Diagram& diagram)
        : m_document(document), m_diagram(diagram), m_start(startOf(diagram, document)),
          m_replay(document, diagram), m_cells(letterNumberNotation({document.board.cells()})),
          m_black(seatOfBlack(document, m_start)) {}

    const Replay& replay() const { return m_replay; }

    /// Warns where the lighter player has to be written as Black.
    QStringList warnings() const {
        if (m_start.seats.size() != 2)
            return {};
        const Player& dark = *find(m_document.players, m_start.seats[m_black].player);
        const Player& light = *find(m_document.players, m_start.seats[1 - m_black].player);
        if (dark.colour.luminance() <= light.colour.luminance())
            return {};
        return {
            tr("In SGF, Black joins the top to the bottom, so “%1” is written as Black and “%2” as White.")
                .arg(dark.name, light.name)};
    }

    Result<QStringList> nodes() const {
        QMap<int, QList<const Mark*>> marks;
        for (const Mark& mark : m_diagram.marks)
            marks[mark.frame] << &mark;
        QStringList nodes;
        qint64 size = 0;
        for (int frame = 0; frame <= m_replay.lastFrame(); ++frame) {
            const Result<QString> what = frame == 0 ? start() : move(m_replay.steps()[frame - 1]);
            if (!what)
                return what.error();
            const QString& caption = m_replay.captionAt(frame);
            nodes << ';' + *what + markup(marks.value(Mark::everyFrame) + marks.value(frame)) +
                         (caption.isEmpty() ? QString() : 'C' + bracketed(caption));
            size += nodes.last().size();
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

    Result<QString> start() const {
        const Shape& shape = m_document.board.plan.shape;
        QString text =
            QString("FF[4]GM[11]CA[UTF-8]SZ[%1]")
                .arg(QString::number(shape.columns) +
                     (shape.rows == shape.columns ? QString() : ':' + QString::number(shape.rows)));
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
        QMap<QString, QString> stones;
        for (const Piece& piece : m_start.pieces) {
            const auto colour = colourOf(piece.owner);
            if (!colour)
                return colour.error();
            stones[*colour] += bracketed(point(piece.cell));
        }
        for (auto each = stones.cbegin(); each != stones.cend(); ++each)
            text += 'A' + each.key() + *each;
        if (const QString toPlay = game.tag(toPlayTag); m_replay.lastFrame() == 0 && !toPlay.isEmpty())
            text += toPlay.startsWith('W', Qt::CaseInsensitive) ? "PL[W]" : "PL[B]";
        else if (m_replay.lastFrame() == 0 && m_black == 1)
            text += "PL[W]";
        return text;
    }

    Result<QString> move(const Step& step) const {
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
        return Diagnostic{tr("In SGF for Hex, stones are only placed; here pieces move or capture.")};
    }

    QString markup(const QList<const Mark*>& marks) const {
        QMap<QString, QStringList> values;
        for (const Mark* mark : marks) {
            const Mark::Kind kind = mark->kind == Mark::Kind::Callout ? Mark::Kind::Label : mark->kind;
            QString name;
            for (const sgf::MarkProperty& each : sgf::markProperties)
                name = each.kind == kind && (name.isEmpty() || each.brush == mark->brush) ? each.name : name;
            QStringList& list = values[name];
            if (kind == Mark::Kind::Label)
                list << '[' + point(mark->path.first()) + ':' +
                            bracketed(mark->text.simplified()).mid(1).replace(':', "\\:");
            for (qsizetype leg = 1; kind == Mark::Kind::Arrow && leg < mark->path.size(); ++leg)
                list << bracketed(point(mark->path[leg - 1]) + ':' + point(mark->path[leg]));
            for (const Hex cell :
                 kind == Mark::Kind::Label || kind == Mark::Kind::Arrow ? HexSet() : mark->cells())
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
    std::unique_ptr<Notation> m_cells;
    qsizetype m_black;
};

/// Lines that begin alike become one game with variations.
class Collection {
public:
    void add(const QStringList& line) {
        int at = 0;
        qsizetype shared = 0;
        for (; shared < line.size() && m_byText.contains({at, line[shared]}); ++shared)
            at = m_byText[{at, line[shared]}];
        // A line that only stops early or only goes on is no variation, and would be lost as one.
        if (shared == line.size() || m_nodes[at].children.isEmpty())
            std::tie(at, shared) = std::pair(0, 0);
        for (; shared < line.size(); ++shared) {
            const int added = int(m_nodes.size());
            m_nodes[at].children << added;
            m_byText.insert({at, line[shared]}, added);
            m_nodes << Node{line[shared]};
            at = added;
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

QList<Diagram> diagramsToWrite(const Document& document, const ExportOptions& options) {
    if (const Diagram* chosen = find(document.diagrams, options.figures.diagram))
        return {*chosen};
    const ComposeOptions& contents = options.contents;

    if (const Setup* setup = find(document.setups, contents.setup); setup || document.diagrams.isEmpty())
        return {Diagram{.name = setup ? setup->name : QString(), .setup = contents.setup}};
    return document.diagrams;
}

} // namespace

Result<FileSet> sgfFiles(const Document& document, const ExportOptions& options, const QString& path,
                         Progress& progress) {
    const Plan& plan = document.board.plan;
    if (plan.shape.kind != Shape::Kind::Rhombus || !plan.added.isEmpty() || !plan.removed.isEmpty())
        return Diagnostic{tr("SGF is for Hex boards, which are a whole rhombus, and this board is not one. "
                             "Export it as .json or .tmx.")};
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
        if (const auto& problem = writer.replay().error())
            set.warnings << tr("“%1” is written as far as its first error: %2")
                                .arg(diagrams[index].name, problem->in(diagrams[index].moves).text());
        set.warnings << writer.warnings();
        collection.add(*nodes);
    }
    set.warnings.removeDuplicates();
    if (plan.wrap != Wrap::None)
        set.warnings << tr("SGF cannot say that sides are joined, so it is written as a plain Hex board.");
    if (document.kinds.size() > 1)
        set.warnings << tr("SGF has one kind of piece, so all are written as stones.");
    set.files << fileOfBytes(path, collection.bytes());
    return set;
}

} // namespace hexfolio
