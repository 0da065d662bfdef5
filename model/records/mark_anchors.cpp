#include "model/records/mark_anchors.h"

#include "model/records/text/move_text.h"

namespace hexfolio {
namespace {

QStringList movesOf(const QString& text, const Document& document) {
    QStringList moves;
    const Game game = parseGames(text, document).first();
    for (const Statement& statement : game.statements)
        moves << statement.span.in(text).toCaseFolded().remove(' ');
    return moves;
}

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
    const QList<qsizetype> match = matchMoves(movesOf(was.moves, before), movesOf(diagram.moves, edited));
    const qint64 lost = diagram.marks.removeIf(
        [&](const Mark& mark) { return mark.frame > 0 && match.value(mark.frame - 1, 0) < 0; });
    for (Mark& mark : diagram.marks) {
        if (mark.frame > 0 && mark.frame <= match.size())
            mark.frame = int(match[mark.frame - 1]) + 1;
    }
    return lost;
}

} // namespace hexfolio
