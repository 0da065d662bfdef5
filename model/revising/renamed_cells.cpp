#include "model/base/translate.h"
#include "model/base/typed_text.h"
#include "model/document/edits/relocation.h"
#include "model/document/naming.h"
#include "model/records/text/move_text.h"
#include "model/revising/review.h"

#include <QRegularExpression>

namespace hexfolio {
namespace {

/// Finds the coordinates in people's sentences, and gives them their new spelling.
class Renamer {
public:
    Renamer(const Board& now, const Board& before)
        : m_now(now), m_before(before), m_newNames(now), m_oldNames(before),
          m_newPlace(relocationBetween(before.plan, now.plan)) {}

    QString renamed(const QString& text) {
        // A name may follow a piece's capital or an x, as in "Nf8" and "fxe5". Its sign follows no word.
        static const QRegularExpression start(
            R"((?<!\w|\d[.,]|(?<!\w)[-−–])[-−–]?[A-Za-z]{0,2}\d|(?<=\b[A-Z]|\b[A-Za-z]x)[a-z]\d)",
            QRegularExpression::UseUnicodePropertiesOption);
        QString result;
        qsizetype copied = 0;
        for (qsizetype from = 0; (from = text.indexOf(start, from)) >= 0;) {
            const auto [length, cell] = nameAt(text, from);
            if (length > 0) {
                result += text.mid(copied, from - copied) + newName(text.mid(from, length), cell);
                copied = from + length;
            }
            from += std::max<qsizetype>(length, 1);
        }
        return result + text.mid(copied);
    }

    /// These are the first old name with its new one, and the names of cells that have gone.
    std::optional<std::pair<QString, QString>> example;
    QStringList gone;

private:
    std::pair<qsizetype, Hex> nameAt(const QString& text, qsizetype start) const {
        static const QRegularExpression goesOn(R"(^(?:\w|[.,][-−–]?\d|%))");
        static const QRegularExpression count(R"(^\d{1,3}$)");
        static const QRegularExpression leadsToCell(R"(\b(?:on|at|to|from|via|cell|hex) $)",
                                                    QRegularExpression::CaseInsensitiveOption);
        const bool isBracketed = start > 0 && text[start - 1] == '(';
        constexpr qsizetype longest = 20;
        for (qsizetype length = std::min(longest, text.size() - start); length > 0; --length) {
            if (!text[start + length - 1].isDigit() || text.mid(start + length, 3).contains(goesOn))
                continue;
            QString name = plainTyping(text.mid(start, length)).toLower();
            if (isBracketed)
                name.replace(", ", ",");
            const std::optional<Hex> cell = m_oldNames.notation().parse(name);
            if (!cell || !m_before.cells().contains(*cell) ||
                m_oldNames.notation().format(*cell).toLower() != name)
                continue;
            // Where cells are only numbered, "3 steps" names none.
            if (!name.contains(count) ||
                text.mid(std::max<qsizetype>(0, start - 6), std::min<qsizetype>(6, start))
                    .contains(leadsToCell))
                return {length, *cell};
        }
        return {};
    }

    QString newName(const QString& written, Hex old) {
        const Hex cell = m_newPlace ? m_newPlace(old) : old;
        if (!m_now.cells().contains(cell)) {
            gone << written;
            return written;
        }
        const QString name = m_newNames.notation().format(cell);
        if (name.compare(m_oldNames.notation().format(old), Qt::CaseInsensitive) == 0)
            return written;
        if (!example)
            example = {written, name};
        return written.contains(QChar(0x2212)) ? withTrueMinus(name) : name;
    }

    const Board& m_now;
    const Board& m_before;
    Naming m_newNames;
    Naming m_oldNames;
    std::function<Hex(Hex)> m_newPlace;
};

/// The moves themselves have been respelled already.
QString withRenamedCaptions(const QString& moves, const Document& document, Renamer& renamer) {
    const Game game = parseGames(moves, document).first();
    QList<Span> spans = game.opening.spans + QList{game.title};
    for (const Tag& tag : game.tags) {
        if (tag.name == "Title")
            spans << tag.span;
    }
    for (const Moment& moment : game.moments().mid(1))
        spans << game.captionAt(moment).spans;
    for (const LineOfPlay& variation : game.variations)
        spans << variation.opening.spans;
    spans.removeIf([](Span span) { return span.isEmpty(); });
    std::sort(spans.begin(), spans.end(), [](Span a, Span b) { return a.start < b.start; });
    QString result;
    qsizetype copied = 0;
    for (const Span span : std::as_const(spans)) {
        result += moves.mid(copied, span.start - copied) + renamer.renamed(span.in(moves));
        copied = span.end;
    }
    return result + moves.mid(copied);
}

/// Returns the names of the diagrams and texts that it changed.
QStringList renameIn(Document& document, Renamer& renamer) {
    QStringList places;
    const auto replace = [&](QString& text, const QString& renamed, const QString& place) {
        if (std::exchange(text, renamed) != renamed)
            places << place;
    };
    const Document unchanged = document;
    for (Diagram& diagram : document.diagrams) {
        replace(diagram.title, renamer.renamed(diagram.title), diagram.name);
        replace(diagram.moves, withRenamedCaptions(diagram.moves, unchanged, renamer), diagram.name);
        for (Mark& mark : diagram.marks)
            replace(mark.text, renamer.renamed(mark.text), diagram.name);
    }
    replace(document.description, renamer.renamed(document.description), tr("Notes"));
    for (Lettering& text : document.letterings)
        replace(text.text, renamer.renamed(text.text), QString(text.text));
    for (CellNote& note : document.board.notes)
        replace(note.text, renamer.renamed(note.text), QString(note.text));
    return places;
}

} // namespace

QList<Damage> renamedCellsInText(const Document& edited, const Document& before) {
    const Board &now = edited.board, &was = before.board;
    const bool hasNewNames =
        now.plan != was.plan || now.notation != was.notation || now.landmarks != was.landmarks;
    if (!hasNewNames || edited.diagrams.size() != before.diagrams.size())
        return {};
    Renamer renamer(now, was);
    Document renamed = edited;
    const QStringList places = renameIn(renamed, renamer);
    QList<Damage> damage;
    if (renamer.example) {
        damage << Damage{
            tr("Cells have new names (%1 is now %2), but the words of %3 still use the old ones.")
                .arg(renamer.example->first, renamer.example->second, someOf(places)),
            Repair{tr("Update the Words"), [now, was](Document& document) {
                       Renamer again(now, was);
                       renameIn(document, again);
                   }}};
    }
    if (!renamer.gone.isEmpty())
        damage << Damage{tr("Captions or notes name cells that are no longer on the board: %1.")
                             .arg(someOf(renamer.gone))};
    return damage;
}

} // namespace hexfolio
