#include "model/play/settle_moves.h"

#include "model/base/translate.h"
#include "model/document/relocation.h"
#include "model/play/move_writing.h"

namespace hexfolio {
namespace {

/// All that the meaning of a move's words depends on.
bool spellsAlike(const Document& one, const Document& other) {
    const auto board = [](const Board& each) {
        return std::tie(each.plan, each.notation, each.notes, each.landmarks);
    };
    const auto sameWords = [](const PieceKind& a, const PieceKind& b) {
        return a.id == b.id && a.name == b.name && a.letters == b.letters;
    };
    return board(one.board) == board(other.board) && namesOf(one.players) == namesOf(other.players) &&
           std::equal(one.kinds.begin(), one.kinds.end(), other.kinds.begin(), other.kinds.end(), sameWords);
}

bool meanAlike(const Action& a, const Action& b) {
    const auto meaning = [](const Action& each) {
        return std::tie(each.verb, each.mover, each.kind, each.cells, each.promotion, each.isEnPassant,
                        each.origin);
    };
    return meaning(a) == meaning(b);
}

/// Rewrites only the moves that would now be read otherwise.
QString respelled(const Diagram& diagram, const Replay& old, const Document& edited, const Document& before) {
    const QString& text = diagram.moves;
    const Naming naming(edited.board);
    const auto newPlace = relocationBetween(before.board.plan, edited.board.plan);
    const bool hasNewNotation = edited.board.notation != before.board.notation;
    const bool hasNewNames = hasNewNotation || edited.board.plan != before.board.plan;
    QHash<qsizetype, Statement> readNow;
    const Game now = parseGames(text, edited).first();
    for (const Statement& statement : now.statements)
        readNow.insert(statement.span.start, statement);

    QString result;
    qsizetype copied = 0;
    const auto replace = [&](Span span, const QString& words) {
        result += QStringView(text).sliced(copied, span.start - copied);
        result += words;
        copied = span.end;
    };
    const Span title = old.game().title;
    QList<Span> heads = old.game().opening.spans + (title.isEmpty() ? QList<Span>() : QList{title});
    std::sort(heads.begin(), heads.end(), [](Span a, Span b) { return a.start < b.start; });
    for (const Span span : std::as_const(heads)) {
        if (span == title && now.title != title)
            replace(span, tagLine("Title", span.in(text)).trimmed());
        else if (span != title && text[span.start] != '{' && !now.opening.spans.contains(span))
            replace(span, captionText(span.in(text)));
    }
    const QList<Statement>& statements = old.game().statements;
    for (qsizetype index = 0; index < statements.size(); ++index) {
        const Statement& statement = statements[index];
        const Step* step = index < old.lastFrame() ? &old.steps()[index] : nullptr;
        Action action = statement.readings.value(step ? step->reading : 0);
        const bool isGone = (action.kind && !find(edited.kinds, action.kind)) ||
                            (action.mover && !find(edited.players, action.mover));
        if (statement.readings.isEmpty() || isGone)
            continue;
        if (newPlace)
            std::transform(action.cells.begin(), action.cells.end(), action.cells.begin(), newPlace);
        const Statement again = readNow.value(statement.span.start);
        const bool stillHolds = again.span == statement.span && (action.origin.isEmpty() || !hasNewNames) &&
                                std::any_of(again.readings.begin(), again.readings.end(),
                                            [&](const Action& each) { return meanAlike(each, action); });
        if (!stillHolds || hasNewNotation) {
            if (step && step->kind == Step::Kind::Move && action.isShortForm) {
                action.kind = step->taken.first().kind;
                action.cells.prepend(newPlace ? newPlace(step->route.first()) : step->route.first());
            }
            replace(statement.span, moveText(action, edited, naming));
        }
        // Plain words such as "3 steps left" may be a move in the new notation.
        for (const Span span : statement.caption.spans) {
            if (text[span.start] != '{' &&
                (hasNewNotation || (stillHolds && again.caption.spans != statement.caption.spans)))
                replace(span, captionText(span.in(text)));
        }
    }
    return result + text.mid(copied);
}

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

} // namespace

Result<Notices> settleWithMoves(Document& edited, const Document& before) {
    Result<Notices> notices = settle(edited, before);
    if (!notices || edited.diagrams.isEmpty())
        return notices;
    const bool hasNewWords = !spellsAlike(edited, before);
    if (!hasNewWords && edited.diagrams == before.diagrams && edited.setups == before.setups)
        return notices;
    // Moving one piece of a setup must stay quick, however many games start from it.
    qsizetype charactersToCheck = 50'000;
    for (Diagram& diagram : edited.diagrams) {
        const Diagram* was = find(before.diagrams, diagram.id);
        if (was && was->moves != diagram.moves && was->marks == diagram.marks && !diagram.marks.isEmpty()) {
            if (const qint64 lost = reanchorMarks(diagram, *was, edited, before); lost > 0)
                *notices << counted(lost, tr("%1 mark went with its move."),
                                    tr("%1 marks went with their moves."));
        }
        if (!was || was->moves != diagram.moves || diagram.moves.isEmpty())
            continue;
        const bool hasNewSetup =
            diagram.setup && diagram.setup == was->setup && startOf(diagram, edited) != startOf(*was, before);
        charactersToCheck -= hasNewSetup ? diagram.moves.size() : 0;
        if (!hasNewWords && (!hasNewSetup || charactersToCheck < 0))
            continue;
        const Replay old(before, *was);
        if (hasNewWords)
            diagram.moves = respelled(diagram, old, edited, before);
        if (const Replay now(edited, diagram);
            now.error() && now.lastFrame() < old.lastFrame() && notices->size() < 5)
            *notices << tr("The diagram “%1” now stops at %2")
                            .arg(diagram.name, now.error()->in(diagram.moves).text());
    }
    return notices;
}

} // namespace hexfolio
