#include "model/records/writing/tree_editing.h"

#include "model/records/writing/move_writing.h"

namespace hexfolio {
namespace {

qsizetype endOfOpening(const Game& game) {
    return std::max({game.title.end, game.tags.isEmpty() ? 0 : game.tags.last().span.end,
                     game.opening.spans.isEmpty() ? 0 : game.opening.spans.last().end});
}

qsizetype beforeSpaces(const QString& text, qsizetype index) {
    while (index > 0 && text[index - 1].isSpace())
        --index;
    return index;
}

bool beginsRow(const QString& text, qsizetype index) {
    const qsizetype gap = beforeSpaces(text, index);
    return gap == 0 || Span{gap, index}.in(text).contains('\n');
}

/// These are the variations that are written straight after the move.
QList<int> variationsOn(const Game& game, Moment moment) {
    QList<int> lines;
    for (int number = moment.line + 1; number < game.lineCount(); ++number) {
        if (game.line(number).parent == moment.line && game.line(number).branch + 1 == moment.frame)
            lines << number;
    }
    return lines;
}

QString numberBefore(const PlayedTree& tree, Moment moment) {
    const Moment before = tree.game().holderOf({moment.line, moment.frame - 1});
    // After an error, nobody knows whose turn it is.
    if (!tree.reaches(before))
        return {};
    const Id<Player> mover = tree.reaches(moment) ? tree.stepAt(moment).mover : Id<Player>();
    return tree.numbering().after(before, mover ? mover : tree.situationAt(before).next).typed() + ' ';
}

/// This is the move with its number, signs and captions, but not its variations.
QString headOf(const PlayedTree& tree, Moment moment, bool needsNumber, bool dropsNumber = false) {
    const Statement& statement = tree.game().statementAt(moment);
    TextPatch patch(tree.text());
    patch.braceCaption(statement.caption);
    for (const int number : variationsOn(tree.game(), moment)) {
        const Span span = tree.game().line(number).span;
        patch.replace({beforeSpaces(tree.text(), span.start), span.end}, {});
    }
    return (needsNumber && !statement.number ? numberBefore(tree, moment) : QString()) +
           patch.resultIn({dropsNumber ? statement.span.start : statement.start(), statement.end}).trimmed();
}

/// Plain words would run on into whatever came to follow them on their row.
QString withGap(const PlayedTree& tree, Span gap, const Caption& before) {
    const QString& text = tree.text();
    const bool endsRow = gap.end >= text.size() || text[gap.end] == '\n' || text[gap.end] == ')';
    const QString left = text.left(beforeSpaces(text, gap.start)), right = text.mid(gap.end);
    if (left.isEmpty())
        return right.trimmed();
    if (endsRow)
        return left + (beginsRow(text, gap.start) && right.startsWith(')') ? "\n" : "") + right;
    const bool breaks = beginsRow(text, gap.start) || !before.plainSpans.isEmpty();
    return left + (breaks ? '\n' : ' ') + right.mid(right.startsWith(' ') ? 1 : 0);
}

const Caption& captionBefore(const Game& game, Moment moment) {
    return game.captionAt(game.holderOf({moment.line, moment.frame - 1}));
}

} // namespace

QString withMoveAfter(const PlayedTree& tree, Moment moment, const QString& move) {
    const QString& text = tree.text();
    const Game& game = tree.game();
    const qsizetype place = moment.frame > 0 ? game.statementAt(moment).end : endOfOpening(game);
    const QList<Statement>& main = game.statements;
    const auto lastNumbered =
        std::find_if(main.rbegin(), main.rend(), [](const Statement& each) { return bool(each.number); });
    const TurnNumber number = tree.numbering().after(moment, tree.situationAt(moment).next);
    const bool isMove = !move.startsWith('[');
    const bool showsNumber = isMove && lastNumbered != main.rend() && !number.isLate;
    const bool keepsToRow = moment.frame > 0 && game.captionAt(moment).plainSpans.isEmpty() &&
                            (moment.line > 0 || (lastNumbered != main.rend()
                                                     ? !showsNumber || !beginsRow(text, lastNumbered->start())
                                                     : !beginsRow(text, game.statementAt(moment).start())));
    // A removal would read as a capture by the move before it.
    const QString gap = place == 0 ? "" : keepsToRow && !move.startsWith("x ") ? " " : "\n";
    const bool endsRow = place == text.size() || QStringView(u"\n)").contains(text[place]) ||
                         (keepsToRow && text[place] == ' ');
    return QString(text).insert(place, gap + (showsNumber ? number.typed() + ' ' : QString()) + move +
                                           (endsRow ? "" : "\n"));
}

QString withVariation(const PlayedTree& tree, Moment replaced, const QString& move) {
    const Moment main = tree.game().choicesAt(replaced).first();
    const Moment before = tree.game().holderOf({main.line, main.frame - 1});
    const QString number = tree.numbering().after(before, tree.situationAt(before).next).typed();
    const qsizetype place = tree.game().statementAt(main).end;
    return QString(tree.text())
        .insert(place, (tree.text()[place - 1] == ' ' ? "(" : " (") + number + ' ' + move + ')');
}

QString withVariationPromoted(const PlayedTree& tree, int line) {
    const QString& text = tree.text();
    const Game& game = tree.game();
    const LineOfPlay& variation = game.line(line);
    const Moment first{line, variation.branch + 1}, replaced{variation.parent, variation.branch + 1};
    const auto restAfter = [&](Moment moment) {
        return Span{game.statementAt(moment).end, game.line(moment.line).statements.last().end}.in(text);
    };
    QStringList parts;
    for (const Span span : variation.opening.spans)
        parts << (variation.opening.plainSpans.contains(span) ? captionText(span.in(text)) : span.in(text));
    const bool isNumbered = bool(game.statementAt(replaced).number);
    parts << headOf(tree, first, isNumbered, !isNumbered)
          << '(' + headOf(tree, replaced, true) + restAfter(replaced) + ')';
    for (const int other : variationsOn(game, replaced) + variationsOn(game, first)) {
        if (other != line)
            parts << game.line(other).span.in(text);
    }
    const qsizetype start = game.statementAt(replaced).start();
    const bool followsWords = !captionBefore(game, replaced).plainSpans.isEmpty() && !beginsRow(text, start);
    return text.left(start) + (followsWords ? "\n" : "") + parts.join(' ') + restAfter(first) +
           text.mid(game.line(replaced.line).statements.last().end);
}

QString withoutVariation(const PlayedTree& tree, int line) {
    const LineOfPlay& variation = tree.game().line(line);
    return withGap(tree, variation.span, tree.game().captionAt({variation.parent, variation.branch + 1}));
}

QString withoutMove(const PlayedTree& tree, Moment moment) {
    const Statement& statement = tree.game().statementAt(moment);
    if (moment.line > 0 && tree.game().line(moment.line).statements.size() == 1)
        return withoutVariation(tree, moment.line);
    return withGap(tree, {statement.start(), statement.end}, captionBefore(tree.game(), moment));
}

QString withoutRestOfLine(const PlayedTree& tree, Moment moment) {
    const LineOfPlay& line = tree.game().line(moment.line);
    if (moment.line > 0 && moment.frame == line.branch + 1)
        return withoutVariation(tree, moment.line);
    return withGap(tree, {tree.game().statementAt(moment).start(), line.statements.last().end},
                   captionBefore(tree.game(), moment));
}

QString textOfLine(const Replay& replay, int frame) {
    const PlayedTree& tree = *replay.tree();
    QString text = tree.text().left(endOfOpening(tree.game()));
    for (int each = 1; each <= frame; ++each) {
        const Statement& statement = replay.statementAt(each);
        const bool keepsToRow = each > 1 && !beginsRow(tree.text(), statement.start()) &&
                                !statement.readings.isEmpty() &&
                                statement.readings[0].verb != Action::Verb::Remove;
        text += (text.isEmpty() ? "" : keepsToRow ? " " : "\n") + headOf(tree, replay.momentAt(each), false);
    }
    return text;
}

} // namespace hexfolio
