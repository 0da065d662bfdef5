#include "model/records/mark_anchors.h"

#include "model/records/text/move_text.h"

namespace hexfolio {
namespace {

/// This numbers sequences of moves, so that the same sequence has the same number in any text.
using Sequences = QHash<std::pair<int, QString>, int>;

struct Outline {
    Outline(const QString& text, const Document& document, Sequences& known)
        : game(parseGames(text, document).first()), moves(game.lineCount()) {
        for (const Moment& moment : game.moments().mid(1)) {
            const QString move = game.statementAt(moment).span.in(text).toCaseFolded().remove(' ');
            const std::pair key(sequences.value(game.holderOf({moment.line, moment.frame - 1})), move);
            if (!known.contains(key))
                known.insert(key, int(known.size()) + 1);
            sequences.insert(moment, known[key]);
            moments.insert(known[key], moments.value(known[key], moment));
            moves[moment.line] << move;
        }
    }

    Game game;
    QList<QStringList> moves;
    QMap<Moment, int> sequences;
    QHash<int, Moment> moments;
};

/// For each old move, its index among the new ones, or -1 for one that is gone.
QList<qsizetype> matchMoves(const QStringList& old, const QStringList& now) {
    QList<qsizetype> match(old.size(), -1);
    qsizetype head = 0;
    qsizetype tail = 0;
    const qsizetype shorter = std::min(old.size(), now.size());
    for (; head < shorter && old[head] == now[head]; ++head)
        match[head] = head;
    for (; head + tail < shorter && old[old.size() - 1 - tail] == now[now.size() - 1 - tail]; ++tail)
        match[old.size() - 1 - tail] = now.size() - 1 - tail;

    // Between those, a move is the next that is spelled like it, wherever that has gone; or else the next
    // that begins like it.
    QList<bool> isClaimed(now.size(), true);
    std::fill(isClaimed.begin() + head, isClaimed.end() - tail, false);
    for (const qsizetype compared : {-1, 3}) {
        QHash<QString, QList<qsizetype>> places;
        for (qsizetype index = head; index < now.size() - tail; ++index) {
            if (!isClaimed[index])
                places[now[index].left(compared)] << index;
        }
        for (qsizetype index = head; index < old.size() - tail; ++index) {
            if (QList<qsizetype>& alike = places[old[index].left(compared)];
                match[index] < 0 && !alike.isEmpty())
                isClaimed[match[index] = alike.takeFirst()] = true;
        }
    }
    // One with no such twin has been corrected, if something new stands in its place.
    qsizetype next = 0;
    for (qsizetype& place : match) {
        if (place < 0 && next < now.size() && !isClaimed[next])
            isClaimed[place = next] = true;
        next = place < 0 ? next : place + 1;
    }
    return match;
}

} // namespace

qint64 reanchorMarks(Diagram& diagram, const Diagram& was, const Document& edited, const Document& before) {
    Sequences known;
    const Outline old(was.moves, before, known), now(diagram.moves, edited, known);
    QMap<int, QList<qsizetype>> matches;
    const auto newMomentOf = [&](Moment moment) -> std::optional<Moment> {
        const int sequence = old.sequences.value(moment);
        if (sequence == 0 || now.sequences.value(moment) == sequence)
            return moment;
        if (now.moments.contains(sequence))
            return now.moments[sequence];
        // A move before it has changed, so it is sought among the moves of what is now its line.
        const int line = moment.line == 0 || old.moves.size() == now.moves.size()
                             ? moment.line
                             : int(now.moves.indexOf(old.moves[moment.line], 1));
        if (line < 0)
            return {};
        if (!matches.contains(moment.line))
            matches.insert(moment.line, matchMoves(old.moves[moment.line], now.moves[line]));
        const qsizetype index = matches[moment.line][moment.frame - old.game.line(moment.line).branch - 1];
        return index < 0 ? std::nullopt
                         : std::optional(Moment{line, now.game.line(line).branch + int(index) + 1});
    };
    const qint64 lost = diagram.marks.removeIf([&](const Mark& mark) { return !newMomentOf(mark.moment()); });
    for (Mark& mark : diagram.marks)
        mark.moveTo(*newMomentOf(mark.moment()));
    return lost;
}

} // namespace hexfolio
