#include "model/records/respelling.h"

#include "model/base/translate.h"
#include "model/document/edits/relocation.h"
#include "model/records/move_writing.h"

namespace hexfolio {
namespace {

bool meanAlike(const Action& a, const Action& b) {
    const auto meaning = [](const Action& each) {
        return std::tie(each.verb, each.mover, each.kind, each.cells, each.promotion, each.isEnPassant,
                        each.origin, each.owner);
    };
    return meaning(a) == meaning(b);
}

} // namespace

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

Status checkRespelling(const Game& old, const Game& now, const Diagram& diagram, const Document& edited,
                       const Document& before) {
    const bool onlyRenames =
        edited.board.plan == before.board.plan && edited.board.notation == before.board.notation &&
        edited.board.landmarks.size() == before.board.landmarks.size() &&
        edited.kinds.size() == before.kinds.size() && edited.players.size() == before.players.size();
    const auto isRead = [](const Statement& statement) { return !statement.problem; };
    const auto isWhole = [&](const Game& game) {
        return std::all_of(game.statements.begin(), game.statements.end(), isRead);
    };
    if (!onlyRenames || !isWhole(old) || (isWhole(now) && now.statements.size() == old.statements.size()))
        return {};
    return Diagnostic{tr("With that name, the moves of the diagram “%1” would be read differently. Choose "
                         "another.")
                          .arg(diagram.name)};
}

} // namespace hexfolio
