#include "model/importing/records/line_of_play.h"

#include "model/base/limits.h"
#include "model/importing/imported.h"
#include "model/notation/spelling.h"
#include "model/records/text/pgn_codes.h"
#include "model/records/writing/move_writing.h"
#include "model/rules/compiled_game.h"

#include <QLocale>
#include <QRegularExpression>

namespace hexfolio::sgf {
namespace {

bool isMove(const Property& property) {
    return property.name == u"B" || property.name == u"W";
}

bool isSetup(const Property& property) {
    return property.name == u"AB" || property.name == u"AW" || property.name == u"AE";
}

/// Read elsewhere, or only about the file and how to view it.
bool isAccountedFor(const QString& name) {
    static const QStringList names{"C",  "N",  "PL", "GN", "GM", "FF", "SZ",
                                   "CA", "AP", "ST", "IS", "IP", "HA"};
    return names.contains(name) ||
           std::any_of(gameTags.begin(), gameTags.end(), [&](const auto& tag) { return tag.first == name; });
}

/// HexGui wrote "swap-pieces" for a swap of sides until version 0.10.
bool callsSidesPieces(const Node& facts) {
    static const QRegularExpression early(R"(^HexGui: ?0\.\d(?!\d))",
                                          QRegularExpression::CaseInsensitiveOption);
    return facts.value(u"AP").contains(early);
}

QString tagsOf(const Node& root) {
    QString tags;
    for (const auto& [property, tag] : gameTags) {
        if (const QString value = root.value(property).simplified(); !value.isEmpty())
            tags += tagLine(tag, value);
    }
    if (root.has(u"PB") && root.has(u"PW") && !root.value(u"GN").isEmpty())
        tags += tagLine(gameNameTag, root.value(u"GN"));
    return tags;
}

} // namespace

Node factsOf(const Nodes& nodes, const QList<int>& line) {
    Node facts;
    for (const int index : line) {
        for (const Property& property : nodes[index].properties) {
            if (!isMove(property) && isAccountedFor(property.name) && !facts.has(property.name))
                facts.properties << property;
        }
    }
    return facts;
}

LineReader::LineReader(const Document& board, const Setup& start, const Nodes& nodes)
    : m_board(board), m_nodes(nodes), m_seats(start.seats), m_naming(board.board),
      m_cells(recordedBoardOf(board.board.plan)->cellNames(board.board.cells())),
      m_size(recordedBoardOf(board.board.plan)->sizeOf(board.board.plan.shape)),
      m_black(start.seats[seatOfBlack(board, start)].player),
      m_white(start.seats[1 - seatOfBlack(board, start)].player) {}

QString LineReader::placing(Hex cell) const {
    return moveText({.verb = Action::Verb::Place, .kind = m_board.kinds.first().id, .cells = {cell}}, m_board,
                    m_naming);
}

Result<Hex> LineReader::cellOf(const QString& value) const {
    const QString name = value.trimmed();
    const auto isLetter = [](QChar each) { return each.unicode() < 128 && each.isLetter(); };
    std::optional<Hex> cell;
    if (name.size() == 2 && isLetter(name[0]) && isLetter(name[1])) {
        // As in Go, where capitals go on from z on a board that needs them.
        const auto index = [isLarge = std::max(m_size.width(), m_size.height()) > 26](QChar letter) {
            return letter.toLower().unicode() - 'a' + (isLarge && letter.isUpper() ? 26 : 0);
        };
        cell = m_cells->parse(lettersFor(index(name[0]), u"abcdefghijklmnopqrstuvwxyz") +
                              QString::number(index(name[1]) + 1));
    } else {
        cell = m_cells->parse(name.left(20).toLower());
    }
    if (!cell)
        return Diagnostic{
            tr("“%1” is not a cell. They are written like a1, or like aa.").arg(name.simplified().left(20))};
    if (!m_board.board.cells().contains(*cell))
        return Diagnostic{tr("%1 is off the %2 × %3 board. Check the size, which SZ gives.")
                              .arg(name)
                              .arg(m_size.width())
                              .arg(m_size.height())};
    return *cell;
}

Result<HexSet> LineReader::cellsOf(const QStringList& values) {
    QList<HexRun> runs;
    for (const QString& value : values) {
        if (value.trimmed().isEmpty())
            continue;
        // Two cells are the corners of a block.
        const auto first = cellOf(value.section(':', 0, 0));
        const auto last = first && value.contains(':') ? cellOf(value.section(':', 1)) : first;
        if (!last)
            return last.error();
        for (int r = std::min(first->r, last->r); r <= std::max(first->r, last->r); ++r)
            runs << HexRun{r, std::min(first->q, last->q), std::max(first->q, last->q)};
        m_work += qint64(std::abs(first->q - last->q) + 1) * (std::abs(first->r - last->r) + 1);
        if (m_work > limits::recordParts)
            return Diagnostic{tr("The record sets up or marks more than the limit of %1 cells.")
                                  .arg(QLocale().toString(limits::recordParts))};
    }
    return HexSet::ofRuns(runs);
}

Result<LineReader::Move> LineReader::moveOf(const Property& property) const {
    using enum Move::Kind;
    static const QHash<QString, Move::Kind> words{
        {"", Pass},           {"pass", Pass},           {"swap", Swap},
        {"swappieces", Swap}, {"swapsides", SwapSides}, {"resign", Resign},
        {"resigns", Resign},  {"forfeit", Resign}};
    const Id<Player> player = property.name == u"B" ? m_black : m_white;
    const QString value = property.values.value(0);
    if (property.values.size() > 1)
        return Diagnostic{
            tr("A move has several values. Give each move a node of its own, as in ;B[a1];W[b2].")};
    const QString word = value.left(40).simplified().toLower().remove('-').remove('_').remove(' ');
    if (words.contains(word))
        return Move{words[word], player};
    const Result<Hex> cell = cellOf(value);
    if (!cell && word == "tt")
        return Move{Pass, player};
    return cell ? Result<Move>(Move{Stone, player, *cell}) : cell.error();
}

Id<Player> LineReader::nextMover(const QList<int>& line, qsizetype after) const {
    for (qsizetype index = after + 1; index < line.size(); ++index) {
        const QList<Property>& properties = m_nodes[line[index]].properties;
        if (const auto move = std::find_if(properties.begin(), properties.end(), isMove);
            move != properties.end())
            return move->name == u"B" ? m_black : m_white;
    }
    return {};
}

void LineReader::fixStart(State& state) const {
    if (std::exchange(state.isStartFixed, true))
        return;
    Setup& start = state.diagram.position;
    for (auto stone = state.stones.cbegin(); stone != state.stones.cend(); ++stone)
        start.pieces << Piece{stone.key(), m_board.kinds.first().id, *stone};
    std::sort(start.pieces.begin(), start.pieces.end());
}

void LineReader::write(const QString& move, Id<Player> player, State& state) {
    state.moves << (player == state.next ? move : find(m_board.players, player)->name + ": " + move);
    state.captions << QString();
    state.next = other(player);
    ++state.turns;
}

bool LineReader::addSign(const Property& property, State& state) {
    const QString value = property.values.value(0).trimmed() == "2" ? "2" : "1";
    const auto known = std::find_if(
        annotationProperties.begin(), annotationProperties.end(), [&](const AnnotationProperty& each) {
            return each.name == property.name && (each.value == value || each.value.isEmpty());
        });
    if (property.name == u"FG") {
        state.moves.last() += ' ' + figureWord;
    } else if (known != annotationProperties.end() && state.moves.size() > 1) {
        const auto annotation = Annotation(known->annotation);
        const bool isTight = judgesMove(annotation) && state.moves.last().back().isLetterOrNumber();
        state.moves.last() += (isTight ? "" : " ") + signOf(annotation);
    } else {
        return false;
    }
    return true;
}

Status LineReader::setUp(const Property& property, State& state, QList<PieceEdit>& edits) {
    const auto cells = cellsOf(property.values);
    if (!cells)
        return cells.error();
    const Id<Player> player = property.name == u"AB"   ? m_black
                              : property.name == u"AW" ? m_white
                                                       : Id<Player>();
    for (const Hex cell : *cells) {
        const Id<Player> old = state.stones.value(cell);
        if (state.isStartFixed && old != player && state.editsInOneFrame) {
            edits << PieceEdit{player ? PieceEdit::Verb::Put : PieceEdit::Verb::Take, cell,
                               m_board.kinds.first().id, player};
        } else if (state.isStartFixed && old != player) {
            m_hasLateSetup = true;
            if (old)
                write("x " + m_naming.nameOf(cell), state.next, state);
            if (player)
                write(placing(cell), player, state);
            if (state.moves.size() > limits::moves + 1)
                return tooManyMoves();
        }
        if (player)
            state.stones.insert(cell, player);
        else
            state.stones.remove(cell);
    }
    return {};
}

Status LineReader::play(const Move& move, Id<Player> following, State& state, int fileLine) {
    using enum Move::Kind;
    if (state.turns == 0) {
        fixStart(state);
        // Either colour may begin a record, and the referee must not call that a move out of turn.
        if (move.player != m_seats[0].player && (move.kind == Stone || move.kind == Pass))
            state.diagram.position.play.toMove = move.player;
    }
    if (move.kind == Stone) {
        const QString name = m_naming.nameOf(move.cell);
        if (state.stones.contains(move.cell) && m_firstClash.isEmpty())
            m_firstClash = Diagnostic{tr("Move %1 is on %2, which is taken, so its diagram stops there.")
                                          .arg(state.moves.size())
                                          .arg(name),
                                      fileLine > 0 ? tr("line %1").arg(fileLine) : QString()}
                               .text();
        state.stones.insert(move.cell, move.player);
        write(placing(move.cell), move.player, state);
    } else if (move.kind == Pass || move.kind == Resign) {
        write(move.kind == Pass ? "pass" : "resign", move.player, state);
    } else if (move.kind == SwapSides || following == move.player || (!following && state.callsSidesPieces)) {
        // Old files say "swap-pieces" and mean sides; then the same colour moves again.
        write("swap-sides", move.player, state);
        state.next = move.player;
    } else {
        // Each one moves every stone.
        if (constexpr int mostSwaps = 8; ++state.swaps > mostSwaps)
            return Diagnostic{
                tr("The pieces are swapped more than %1 times; Hex allows it once.").arg(mostSwaps)};
        const Isometry mirror = swapMirrorOf(m_board.board);
        const QHash<Hex, Id<Player>> before = std::exchange(state.stones, {});
        for (auto stone = before.begin(); stone != before.end(); ++stone)
            state.stones.insert(mirror(stone.key()), other(*stone));
        write("swap-pieces", move.player, state);
    }
    return state.moves.size() > limits::moves + 1 ? tooManyMoves() : Status();
}

Status LineReader::mark(const Property& property, State& state) {
    const auto known = std::find_if(markProperties.begin(), markProperties.end(),
                                    [&](const MarkProperty& each) { return each.name == property.name; });
    if (known == markProperties.end()) {
        if (!isAccountedFor(property.name) && !addSign(property, state))
            m_unread << property.name;
        return {};
    }
    QList<Mark>& marks = state.diagram.marks;
    const Mark blank{.kind = known->kind, .brush = known->brush, .frame = int(state.moves.size() - 1)};
    const auto add = [&](const QList<Hex>& path, const HexSet& area, const QString& text) {
        Mark& made = marks.emplaceBack(blank);
        std::tie(made.id.number, made.path, made.area, made.text) =
            std::tuple(quint16(marks.size()), path, area, text);
        if (!made.isWhole() || marks.size() > limits::listEntries) {
            marks.removeLast();
            m_hasStrayMarks = true;
        }
    };
    if (blank.kind != Mark::Kind::Label && blank.kind != Mark::Kind::Arrow) {
        const auto cells = cellsOf(property.values);
        m_hasStrayMarks = m_hasStrayMarks || !cells;
        if (cells && blank.isArea() && !cells->isEmpty())
            add({}, *cells, {});
        for (const Hex cell : cells && !blank.isArea() ? *cells : HexSet())
            add({cell}, {}, {});
        return {};
    }
    for (const QString& value : property.values) {
        const QString rest = value.section(':', 1);
        const auto from = cellOf(value.section(':', 0, 0));
        const auto to = blank.kind == Mark::Kind::Arrow ? cellOf(rest) : from;
        m_work += 1 + rest.size() / 64;
        if (!from || !to || (blank.kind == Mark::Kind::Arrow && *from == *to))
            m_hasStrayMarks = true;
        else if (blank.kind == Mark::Kind::Arrow)
            add({*from, *to}, {}, {});
        else if (!rest.trimmed().isEmpty())
            add({*from}, {}, rest.simplified());
    }
    return {};
}

Status LineReader::readNode(const QList<int>& line, qsizetype index, State& state) {
    const Node& node = m_nodes[line[index]];
    m_work += 1 + node.properties.size() / 2;
    // A node's properties come in any order, but its marks and comment are about the position after it.
    QList<PieceEdit> edits;
    for (const Property& property : node.properties) {
        if (Status done = isSetup(property) ? setUp(property, state, edits) : Status(); !done)
            return done;
    }
    const bool hasMove = std::any_of(node.properties.begin(), node.properties.end(), isMove);
    if (!edits.isEmpty() ||
        (state.editsInOneFrame && state.isStartFixed && !hasMove && !node.properties.isEmpty())) {
        state.moves << moveText({.verb = Action::Verb::Edit, .edits = edits}, m_board, m_naming);
        state.captions << QString();
    }
    for (const Property& property : node.properties) {
        if (!isMove(property))
            continue;
        const Result<Move> move = moveOf(property);
        if (!move)
            return move.error();
        if (Status done = play(*move, move->kind == Move::Kind::Swap ? nextMover(line, index) : Id<Player>(),
                               state, node.line);
            !done)
            return done;
    }
    for (const Property& property : node.properties) {
        if (Status done = isSetup(property) || isMove(property) ? Status() : mark(property, state); !done)
            return done;
    }
    QStringList comments{node.value(u"N")};
    for (const Property& property : node.properties) {
        if (property.name == u"C")
            comments << property.values.join('\n').trimmed();
    }
    for (const QString& words : std::as_const(comments)) {
        m_work += words.size() / 64;
        if (!words.isEmpty())
            state.captions.last() += (state.captions.last().isEmpty() ? "" : "\n") + words;
    }
    return {};
}

Status LineReader::readNodeAt(const QList<int>& line, qsizetype index, State& state) {
    const Node& node = m_nodes[line[index]];
    if (const Status read = readNode(line, index, state); !read)
        return node.line > 0 ? read.error().within(tr("line %1").arg(node.line)) : read.error();
    if (node.has(u"PL") || node.has(u"B") || node.has(u"W"))
        state.toPlay = node.value(u"PL").left(1).toUpper();
    return {};
}

LineReader::State LineReader::startOf(const Node& facts) const {
    State state{.next = m_seats[0].player, .callsSidesPieces = callsSidesPieces(facts)};
    state.diagram.position.seats = m_seats;
    return state;
}

QString LineReader::finish(const Node& facts, State& state) {
    const bool isWhiteToPlay = state.toPlay == "W" || state.toPlay == "2";
    QString tags = tagsOf(facts);
    if (state.moves.size() == 1) {
        fixStart(state);
        const QString name = find(m_board.players, isWhiteToPlay ? m_white : m_black)->name;
        if (!state.toPlay.isEmpty() && state.captions.first().isEmpty())
            state.captions.first() = tr("%1 to play.").arg(name);
        if (!state.toPlay.isEmpty())
            tags += tagLine(toPlayTag, name);
    } else if (!state.toPlay.isEmpty() && isWhiteToPlay != (state.next == m_white)) {
        m_unread << "PL";
    }
    const QString title = facts.has(u"PB") && facts.has(u"PW")
                              ? tr("%1 – %2").arg(facts.value(u"PB"), facts.value(u"PW"))
                              : facts.value(u"GN");
    state.diagram.title = title.left(200).simplified();
    m_work += tags.size() / 64;
    return tags;
}

QString LineReader::rowAt(const State& state, qsizetype frame) {
    const QString& caption = state.captions[frame];
    return (state.moves[frame] + ' ' + (caption.isEmpty() ? caption : captionText(caption))).trimmed();
}

Result<Diagram> LineReader::diagramOf(const QList<int>& line) {
    const Node facts = factsOf(m_nodes, line);
    State state = startOf(facts);
    for (qsizetype index = 0; index < line.size(); ++index) {
        if (const Status read = readNodeAt(line, index, state); !read)
            return read.error();
    }
    const QString tags = finish(facts, state);
    QStringList rows;
    for (qsizetype frame = 0; frame < state.moves.size(); ++frame)
        rows << rowAt(state, frame);
    rows.removeAll(QString());
    state.diagram.moves = tags + rows.join('\n');
    return state.diagram;
}

Notices LineReader::warnings() const {
    Notices warnings;
    if (!m_firstClash.isEmpty())
        warnings << m_firstClash;
    if (m_hasLateSetup)
        warnings << tr("Stones that are set up or taken away in the middle of a game are shown one at a "
                       "time, like moves.");
    if (m_hasStrayMarks)
        warnings
            << tr("Left out: marks that name no cell of the board, or that pass the limit of %1 a diagram.")
                   .arg(limits::listEntries);
    QSet<QString> unread = m_unread;
    const QSet<QString> clock{"TM", "OT", "BL", "WL", "OB", "OW"};
    QStringList parts = unread.intersects(clock) ? QStringList{tr("the players’ times")} : QStringList();
    QStringList names = unread.subtract(clock).values();
    names.sort();
    if (!names.isEmpty())
        parts << tr("the properties %1").arg(quotedList(names));
    if (!parts.isEmpty())
        warnings << tr("Left out: %1.").arg(parts.join("; "));
    return warnings;
}

} // namespace hexfolio::sgf
