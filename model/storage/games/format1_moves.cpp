#include "model/storage/games/format1_moves.h"

#include "model/records/text/move_reader.h"
#include "model/records/writing/move_writing.h"

namespace hexfolio {
namespace {

/// Nothing is played beyond a problem, so nothing is compared.
QList<Statement> upToFirstProblem(const Game& game) {
    const auto problem =
        std::find_if(game.statements.begin(), game.statements.end(),
                     [](const Statement& statement) { return statement.problem.has_value(); });
    return game.statements.mid(0, problem - game.statements.begin() + 1);
}

bool hasSameMoves(const QList<Game>& old, const QList<Game>& now) {
    const QList<Statement> was = upToFirstProblem(old[0]), is = upToFirstProblem(now[0]);
    const auto isSame = [](const Statement& a, const Statement& b) {
        return a.problem || b.problem
                   ? a.problem && b.problem
                   : std::equal(
                         a.readings.begin(), a.readings.end(), b.readings.begin(), b.readings.end(),
                         [](const Action& one, const Action& other) { return one.meansTheSameAs(other); });
    };
    return old.size() == now.size() && now[0].variations.isEmpty() && !is.value(0).number.hasEllipsis &&
           std::equal(was.begin(), was.end(), is.begin(), is.end(), isSame);
}

bool hasSameFrames(const QList<Game>& old, const QList<Game>& now) {
    if (!hasSameMoves(old, now))
        return false;
    for (int frame = 0; frame <= upToFirstProblem(old[0]).size(); ++frame) {
        const Caption& caption = now[0].captionAt({0, frame});
        if (old[0].captionAt({0, frame}).text != caption.text || !caption.marks.isEmpty() || caption.isFigure)
            return false;
    }
    return true;
}

QString withCaptionsFenced(const QString& text, const Game& game) {
    TextPatch patch(text);
    for (const Moment moment : game.moments()) {
        const Caption& caption = game.captionAt(moment);
        if (!caption.plainSpans.isEmpty() || caption.text.contains('['))
            patch.setCaption(game, moment, {caption.text});
    }
    return patch.result();
}

/// This leaves out the numbers, which format 1 passed over. What it could not read becomes a remark.
QString writtenAfresh(const QString& text, const Game& game, const Document& document) {
    const Naming naming(document.board);
    const auto captionOf = [](const Caption& caption) {
        return caption.text.isEmpty() ? QString() : captionText(caption.text);
    };
    QStringList rows;
    for (const Tag& tag : game.tags)
        rows << tagLine(tag.name, tag.value).trimmed();
    if (!game.title.isEmpty())
        rows << tagLine("Title", game.title.in(text)).trimmed();
    rows << captionOf(game.opening);
    qsizetype unread = game.span.end;
    MoveReader reader({}, document);
    for (const Statement& statement : game.statements) {
        if (statement.problem) {
            unread = statement.span.start;
            break;
        }
        const QString typed = statement.span.in(text);
        const bool holds =
            !typed.startsWith('(') && reader.moveIn(typed).readings.size() == statement.readings.size();
        qsizetype signs = statement.span.end;
        while (signs < text.size() && QStringView(u"!?+#").contains(text[signs]))
            ++signs;
        rows << ((holds ? typed : moveText(statement.readings[0], document, naming)) +
                 Span{statement.span.end, signs}.in(text) + ' ' + captionOf(statement.caption))
                    .trimmed();
    }
    for (const QString& row : MoveReader::plainCharacters(text.mid(unread)).split('\n', Qt::SkipEmptyParts))
        rows << "// " + row;
    rows.removeAll(QString());
    return rows.join('\n');
}

} // namespace

bool readsAsInFormat1(const QString& moves, const Document& document) {
    return hasSameFrames(parseGames(moves, document, 1, Dialect::Format1), parseGames(moves, document));
}

void keepFormat1Reading(Diagram& diagram, const Document& document) {
    const QString typed = diagram.moves;
    const QList<Game> old = parseGames(typed, document, 1, Dialect::Format1),
                      now = parseGames(typed, document);
    if (hasSameFrames(old, now))
        return;
    if (!hasSameMoves(old, now) || typed.contains("[%c"))
        diagram.format1Moves = typed;
    diagram.moves = withCaptionsFenced(typed, old[0]);
    if (!hasSameFrames(old, parseGames(diagram.moves, document)))
        diagram.moves = writtenAfresh(typed, old[0], document);
}

} // namespace hexfolio
