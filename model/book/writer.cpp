#include "model/book/writer.h"

#include "model/base/translate.h"

namespace hexfolio::book {

void Draft::add(const QString& paragraph) {
    if (!paragraph.trimmed().isEmpty())
        m_text += (m_text.isEmpty() ? "" : "\n\n") + paragraph.trimmed();
}

void Draft::add(const Inset& inset) {
    m_insets << inset;
    add('{' + QString::number(m_insets.size()) + '}');
}

Writer::Writer(const Document& source, Flow& target, Progress& watcher, const Composer* earlier)
    : document(source), progress(watcher), flow(target), figures(source, watcher, earlier),
      m_referents(source), m_naming(source.board) {}

void Writer::show(const QList<Exhibit>& exhibits) {
    for (const Exhibit& exhibit : exhibits)
        flow.addExhibit(exhibit);
}

void Writer::report(const QString& check, const QString& message) {
    findings.emplaceBack(block, Finding{Finding::Level::Warning, check, message});
}

QList<TextRun> Writer::referenceRuns(const QString& name, const FontChoice& font) {
    const auto broken = [&](const QString& message) {
        report("book-reference", message.arg(name));
        return QList<TextRun>{{"[[" + name + "]]", font}};
    };
    return std::visit(
        Match{
            [&](std::monostate) {
                return broken(tr("The book refers to “%1”, but no piece, diagram or cell has that name."));
            },
            [&](Id<PieceKind> kind) {
                return QList<TextRun>{{.picture = figures.iconOf(kind)},
                                      {' ' + find(document.kinds, kind)->name.simplified(), font, true}};
            },
            [&](Id<Diagram> diagram) {
                return diagramLabels.contains(diagram)
                           ? QList<TextRun>{{diagramLabels[diagram], font}}
                           : broken(tr("The book refers to the diagram “%1”, but does not show it. Add a "
                                       "figure of it."));
            },
            [&](Hex cell) { return QList<TextRun>{{m_naming.nameOf(cell), {{}, true, font.italic}, true}}; }},
        m_referents.named(name));
}

QList<TextRun> Writer::runsOf(const QString& line) {
    static const QRegularExpression token(referencePattern().pattern() + R"(|\*\*?)");
    QList<QRegularExpressionMatch> tokens;
    QMap<QString, int> starsLeft;
    for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
        tokens << match;
        ++starsLeft[match.captured().left(2)];
    }
    QList<TextRun> runs;
    FontChoice font;
    const auto addText = [&](const QString& text) {
        if (!runs.isEmpty() && runs.last().picture.empty() && !runs.last().isWhole &&
            runs.last().font.bold == font.bold && runs.last().font.italic == font.italic)
            runs.last().text += text;
        else if (!text.isEmpty())
            runs << TextRun{text, font};
    };
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : std::as_const(tokens)) {
        const QString mark = match.captured();
        addText(line.mid(done, match.capturedStart() - done));
        done = match.capturedEnd();
        if (match.hasCaptured(1)) {
            runs << referenceRuns(match.captured(1), font);
        } else if (mark.startsWith('\\')) {
            addText(mark[1].isLetterOrNumber() ? mark : mark.mid(1));
        } else {
            bool& isOn = mark.size() == 2 ? font.bold : font.italic;
            // A star with no partner, or with a space after it, is only a star.
            const bool opens = --starsLeft[mark] > 0 && !line.mid(done, 1).trimmed().isEmpty();
            if (isOn || opens)
                isOn = !isOn;
            else
                addText(mark);
        }
    }
    addText(line.mid(done));
    return runs;
}

void Writer::write(const QString& text, const QList<Draft::Inset>& insets) {
    static const QRegularExpression lead(R"(^(?:(##?)\s+|([-•*]|\d{1,3}\.)\s+|\{(\d{1,4})\}$))");
    QList<bool> isPlaced(insets.size());
    const QStringList lines = text.split('\n', Qt::SkipEmptyParts);
    const auto isItem = [&lines](qsizetype index) {
        return lead.match(lines.value(index).simplified()).hasCaptured(2);
    };
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].simplified();
        const QRegularExpressionMatch match = lead.match(line);
        const QString rest = line.mid(match.capturedLength());
        if (const int inset = match.captured(3).toInt() - 1; inset >= 0 && inset < insets.size()) {
            isPlaced[inset] = true;
            insets[inset](*this);
        } else if (match.captured(1) == "#") {
            QString heading;
            for (const TextRun& run : runsOf(rest))
                heading += run.text;
            flow.addHeading(heading);
        } else if (match.hasCaptured(1)) {
            flow.addSubheading(runsOf(rest));
        } else if (match.hasCaptured(2)) {
            flow.addListItem(match.capturedLength(2) == 1 ? "•" : match.captured(2), runsOf(rest));
            // Neither the first item nor the last stands alone in a column.
            if (isItem(index + 1) && (!isItem(index - 1) || !isItem(index + 2)))
                flow.keepWithNext();
        } else {
            flow.addParagraph(runsOf(line), 0);
            if (line.endsWith(':'))
                flow.keepWithNext();
        }
    }
    for (qsizetype inset = 0; inset < insets.size(); ++inset) {
        if (!isPlaced[inset])
            insets[inset](*this);
    }
}

} // namespace hexfolio::book
