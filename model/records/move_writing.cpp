#include "model/records/move_writing.h"

#include "model/document/written_names.h"
#include "model/records/text/move_reader.h"

namespace hexfolio {
namespace {

using Verb = Action::Verb;

/// Where a frame's move ends, with signs such as "!?"; for frame 0, where the tags and the title do.
qsizetype endOfMove(const QString& text, const Game& game, int frame) {
    if (frame == 0)
        return std::max(game.title.end, game.tags.isEmpty() ? 0 : game.tags.last().span.end);
    qsizetype end = game.statements[frame - 1].span.end;
    while (end < text.size() && QStringView(u"!?+#").contains(text[end]))
        ++end;
    return end;
}

qsizetype endOfFrame(const QString& text, const Game& game, int frame) {
    const QList<Span>& captions = game.captionOf(frame).spans;
    return std::max(endOfMove(text, game, frame), captions.isEmpty() ? 0 : captions.last().end);
}

} // namespace

QString moveText(const Action& action, const Document& document, const Naming& naming) {
    QStringList cells;
    for (const Hex cell : action.cells)
        cells << naming.notation().format(cell);
    const Player* mover = find(document.players, action.mover);
    const PieceKind* kind = find(document.kinds, action.kind);
    const PieceKind* promotion = find(document.kinds, action.promotion);
    const QString named = kind ? writtenName(*kind, document) + ' ' : QString();
    if (!kind && action.verb == Verb::Go && passesForKind(cells.value(0), document))
        cells[0] = '(' + cells[0] + ')';
    QString text;
    switch (action.verb) {
    case Verb::Go: {
        const bool needsArrow =
            kind && cells.size() == 1 && (action.hasArrow || kind->role == PieceKind::Role::Unit);
        text = named + (needsArrow ? "-> " : "") + cells.join(" -> ") +
               (promotion ? '=' + writtenName(*promotion, document) : QString()) +
               (action.isEnPassant ? " e.p." : "");
        break;
    }
    case Verb::Line:
        text = "line " + cells[0] + " to " + cells.value(1) + " -> " + cells.value(2);
        break;
    case Verb::Place:
        if (action.owner) {
            const Player* owner = find(document.players, *action.owner);
            text = (owner ? owner->name.simplified() + "'s " : "Neutral ") + named + "@ " + cells[0];
            break;
        }
        text = document.kinds.size() == 1                      ? cells[0]
               : kind && kind->role == PieceKind::Role::Effect ? named + cells[0]
                                                               : named + "@ " + cells[0];
        break;
    case Verb::Remove:
        text = "x " + cells[0];
        break;
    case Verb::Pass:
        text = "pass";
        break;
    case Verb::Swap:
        text = "swap";
        break;
    case Verb::SwapSides:
        text = "swap-sides";
        break;
    case Verb::SwapPieces:
        text = "swap-pieces";
        break;
    case Verb::Resign:
        text = "resign";
        break;
    }
    return mover ? mover->name.simplified() + ": " + text : text;
}

QString captionText(const QString& caption) {
    const QString text = caption.trimmed();
    // Full-width braces count as braces too.
    const QString plain = text.normalized(QString::NormalizationForm_KC);
    if (!plain.contains('{') && !plain.contains('}'))
        return '{' + text + '}';
    qsizetype fence = 2;
    for (qsizetype index = 0, run = 0; index < plain.size(); ++index) {
        run = plain[index] == '}' ? run + 1 : 0;
        fence = std::max(fence, run + 1);
    }
    return QString(fence, '{') + ' ' + text + ' ' + QString(fence, '}');
}

QString tagLine(const QString& name, const QString& value) {
    // A curly or a full-width quotation mark ends a tag as a straight one does.
    const QString plain = MoveReader::plainCharacters(value);
    QString escaped;
    for (qsizetype index = 0; index < value.size(); ++index) {
        if (QStringView(u"\"”\\").contains(plain[index]))
            escaped += '\\';
        escaped += value[index];
    }
    return '[' + name + " \"" + escaped.simplified() + "\"]\n";
}

QString withCaption(const QString& text, const Game& game, int frame, const QString& caption) {
    const QList<Span>& old = game.captionOf(frame).spans;
    QString result = text;
    const qsizetype place = endOfMove(text, game, frame);
    for (qsizetype index = old.size() - 1; index >= 0; --index) {
        const Span* span = &old[index];
        // A caption before the tags stays where it is.
        qsizetype start = span->start;
        while (start > place && text[start - 1].isSpace())
            --start;
        const bool leadsText = start == 0 && text.mid(span->end, 1) == "\n";
        result.remove(start, span->end - start + (leadsText ? 1 : 0));
    }
    if (caption.trimmed().isEmpty())
        return result;
    const qsizetype shortened = !old.isEmpty() && old.first().start < place ? 0 : place;
    const QString written = captionText(caption);
    return result.insert(shortened, frame > 0       ? ' ' + written
                                    : shortened > 0 ? '\n' + written
                                                    : written + '\n');
}

QString upToFrame(const QString& text, const Replay& replay, int frame) {
    return text.left(endOfFrame(text, replay.game(), frame));
}

QString withMoveAfter(const QString& text, const Replay& replay, int frame, const QString& move) {
    const QString before = upToFrame(text, replay, frame);
    const QString rest = text.mid(before.size());
    const bool endsLine = rest.isEmpty() || rest.startsWith('\n');
    return before + (before.isEmpty() ? "" : "\n") + move + (endsLine ? "" : "\n") + rest;
}

QString withoutMove(const QString& text, const Replay& replay, int frame) {
    const QString before = upToFrame(text, replay, frame - 1);
    const QString rest = text.mid(endOfFrame(text, replay.game(), frame));
    return before.isEmpty() ? rest.trimmed() : before + rest;
}

} // namespace hexfolio
