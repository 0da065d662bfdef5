#include "model/records/writing/move_writing.h"

#include "model/document/written_names.h"
#include "model/records/text/pgn_codes.h"

namespace hexfolio {
namespace {

using Verb = Action::Verb;

QString facingText(std::optional<Heading> facing, const Document& document) {
    return facing ? " facing " + QString::number(facing->clock(document.board.plan.orientation)) : QString();
}

QString editText(const QList<PieceEdit>& edits, const Document& document, const Naming& naming) {
    QStringList parts;
    for (const PieceEdit& edit : edits) {
        const QString cell = naming.notation().format(edit.cell);
        parts << (edit.verb == PieceEdit::Verb::Put
                      ? "put " + moveText({.verb = Verb::Place,
                                           .kind = edit.kind,
                                           .cells = {edit.cell},
                                           .owner = edit.owner},
                                          document, naming)
                      : (edit.verb == PieceEdit::Verb::Take ? "take " : "turn ") + cell) +
                     facingText(edit.facing, document);
    }
    return '[' + (parts.isEmpty() ? "frame" : parts.join("; ")) + ']';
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
    case Verb::Turn:
        text = (named + cells.value(0)).trimmed();
        break;
    case Verb::Edit:
        return editText(action.edits, document, naming);
    }
    text += facingText(action.facing, document);
    return mover ? mover->name.simplified() + ": " + text : text;
}

QString captionText(const QString& caption) {
    const QString text = caption.trimmed();
    // Full-width braces count as braces too.
    const QString plain = text.normalized(QString::NormalizationForm_KC);
    if (!plain.contains('{') && !plain.contains('}') && !plain.contains("[%") && !plain.contains(figureCode))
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

QString TextPatch::resultIn(Span part) const {
    QList<std::pair<Span, QString>> changes = m_changes;
    std::stable_sort(changes.begin(), changes.end(), [](const auto& a, const auto& b) {
        return std::pair(a.first.start, a.first.end) < std::pair(b.first.start, b.first.end);
    });
    QString result;
    qsizetype copied = part.start;
    for (const auto& [span, words] : std::as_const(changes)) {
        result += m_text.mid(copied, std::max<qsizetype>(0, span.start - copied)) + words;
        copied = std::max(copied, span.end);
    }
    return result + m_text.mid(copied, std::max<qsizetype>(0, part.end - copied));
}

void TextPatch::setCaption(const Game& game, Moment moment, const Caption& caption) {
    const QList<Span>& old = game.captionAt(moment).spans;
    const qsizetype head =
        std::max({game.span.start, game.title.end, game.tags.isEmpty() ? 0 : game.tags.last().span.end});
    const qsizetype place = moment.frame > 0 ? game.statementAt(moment).signsEnd : head;
    for (Span span : old) {
        while (span.start > place && m_text[span.start - 1].isSpace())
            --span.start;
        span.end += span.start == game.span.start && m_text.mid(span.end, 1) == "\n" ? 1 : 0;
        replace(span, span.end < m_text.size() && span.start > 0 && m_text[span.end].isLetterOrNumber() &&
                              m_text[span.end - 1] != '\n'
                          ? " "
                          : "");
    }
    QStringList parts{caption.text.trimmed().isEmpty() ? QString() : captionText(caption.text),
                      caption.codes.isEmpty() ? QString() : '{' + caption.codes + '}',
                      caption.isFigure ? figureWord : QString()};
    parts.removeAll(QString());
    // A caption before the tags stays where it is.
    const qsizetype start = !old.isEmpty() && old.first().start < place ? game.span.start : place;
    if (const QString written = parts.join(' '); !written.isEmpty())
        insert(start, moment.frame > 0          ? ' ' + written
                      : start > game.span.start ? '\n' + written
                                                : written + '\n');
}

void TextPatch::braceCaption(const Caption& caption) {
    for (const Span span : caption.plainSpans)
        replace(span, captionText(span.in(m_text)) + (m_text[span.end - 1].isSpace() ? " " : ""));
}

QString withCaption(const QString& text, const Game& game, Moment moment, const Caption& caption) {
    TextPatch patch(text);
    patch.setCaption(game, moment, caption);
    return patch.result();
}

QString withJudgement(const QString& text, const Statement& statement, std::optional<Annotation> judgement) {
    QString signs = statement.check + (judgement ? signOf(*judgement) : QString());
    for (const Annotation other : statement.annotations)
        signs += judgesMove(other) ? QString() : ' ' + signOf(other);
    return text.left(statement.span.end) + signs + text.mid(statement.signsEnd);
}

QString withTag(const QString& text, const Game& game, const QString& name, const QString& value) {
    TextPatch patch(text);
    for (const Tag& tag : game.tags) {
        if (tag.name == name)
            patch.replace({tag.span.start, tag.span.end + (text.mid(tag.span.end, 1) == "\n" ? 1 : 0)}, {});
    }
    return (value.isEmpty() ? QString() : tagLine(name, value)) + patch.result();
}

QList<Mark> takeMarksOut(const Game& game, TextPatch& patch) {
    QList<Mark> marks;
    for (const Moment moment : game.moments()) {
        const Caption& caption = game.captionAt(moment);
        if (!caption.codes.isEmpty())
            patch.setCaption(game, moment, {.text = caption.text, .isFigure = caption.isFigure});
        for (const Mark& mark : caption.marks)
            marks.emplaceBack(mark).moveTo(moment);
    }
    return marks;
}

} // namespace hexfolio
