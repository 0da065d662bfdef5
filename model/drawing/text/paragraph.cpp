#include "model/drawing/text/paragraph.h"

#include <QHash>
#include <QTextBoundaryFinder>

namespace hexfolio {
namespace {

QStringList partsOf(const QString& text, QTextBoundaryFinder::BoundaryType type) {
    QStringList parts;
    QTextBoundaryFinder finder(type, text);
    for (qsizetype from = 0, to = finder.toNextBoundary(); to > 0; from = to, to = finder.toNextBoundary())
        parts << text.mid(from, to - from);
    return parts;
}

/// This measures each different word once.
class Widths {
public:
    explicit Widths(FontChoice font) : m_font(std::move(font)) {}

    double operator()(const QString& text) {
        const auto known = m_known.constFind(text);
        return known != m_known.constEnd() ? *known : *m_known.insert(text, shapeLine(text, m_font).advance);
    }

private:
    FontChoice m_font;
    QHash<QString, double> m_known;
};

constexpr double tightSpacing = 1.12;
/// In ems.
constexpr double pictureAdvance = 1.2;

/// These are the lines of a text that is broken at one width.
struct Wrapping {
    QStringList lines;
    /// They are in ems.
    QList<double> widths;

    Wrapping(const QStringList& words, double room, Widths& widthOf) {
        double used = 0;
        for (const QString& word : words) {
            const double own = widthOf(word.trimmed());
            if (lines.isEmpty() || used + own > room) {
                lines.emplaceBack();
                widths.emplaceBack();
                used = 0;
            }
            lines.last() += word;
            widths.last() = used + own;
            used += widthOf(word);
        }
    }

    /// This is how far a line's middle lies below the middle of them all, in ems.
    double offsetOf(qsizetype line) const {
        return (double(line) - double(lines.size() - 1) / 2) * tightSpacing;
    }

    double sizeIn(const TextRoom& room) const {
        double size = std::min(room.size, room.height / (2 * offsetOf(lines.size() - 1) + 1));
        for (qsizetype line = 0; line < lines.size(); ++line)
            size = std::min(
                {size, room.width / widths[line],
                 room.radius / std::hypot(widths[line] / 2, std::abs(offsetOf(line)) + capHeight / 2)});
        return size;
    }
};

} // namespace

Items fittedText(const QString& text, const FontChoice& font, const TextRoom& room, Colour colour) {
    const Text single = centredText(shapeLine(text, font), room.centre, room.size, colour, room.width);
    if (single.size == room.size)
        return {single};
    const QStringList words = partsOf(single.line.text, QTextBoundaryFinder::Line);
    Widths widthOf(font);
    std::optional<Wrapping> best;
    // Another line must earn its place.
    double bestSize = 1.05 * single.size;
    // No good block is much wider than this, or narrower than a third of it.
    const double widest = std::min(single.line.advance, 3.5 * std::sqrt(single.line.advance));
    for (int step = 0; step < 24; ++step) {
        const Wrapping tried(words, widest * std::pow(0.94, step), widthOf);
        if (const double size = tried.sizeIn(room); size > bestSize) {
            best = tried;
            bestSize = size;
        }
    }
    if (!best)
        return {single};
    Items items;
    for (qsizetype line = 0; line < best->lines.size(); ++line)
        items.emplace_back(centredText(shapeLine(best->lines[line].trimmed(), font),
                                       room.centre + QPointF(0, best->offsetOf(line) * bestSize), bestSize,
                                       colour));
    return items;
}

Paragraph::Paragraph(const QString& text, double size, double width, const FontChoice& font, double spacing)
    : m_font(font), m_size(size) {
    const double room = width / size;
    Widths plainWidthOf(font);
    const auto widthOf = [&](const QString& part) {
        return plainWidthOf(part) + spacing * double(part.size());
    };
    for (const QString& typed : text.isEmpty() ? QStringList() : text.split('\n')) {
        QString line;
        double used = 0;
        const auto add = [&](const QString& part) {
            if (!line.isEmpty() && used + widthOf(part.trimmed()) > room) {
                m_lines << std::exchange(line, {}).trimmed();
                used = 0;
            }
            line += part;
            used += widthOf(part);
        };
        for (const QString& word : partsOf(typed, QTextBoundaryFinder::Line)) {
            const bool fits = widthOf(word.trimmed()) <= room;
            for (const QString& part :
                 fits ? QStringList{word} : partsOf(word, QTextBoundaryFinder::Grapheme))
                add(part);
        }
        m_lines << line.trimmed();
    }
}

MixedParagraph::MixedParagraph(const QList<TextRun>& runs, double size, double width) : m_size(size) {
    const double room = width / size;
    QMap<std::pair<bool, bool>, std::optional<Widths>> byFont;
    const auto widthOf = [&](const QString& text, const FontChoice& font) {
        std::optional<Widths>& widths = byFont[{font.bold, font.italic}];
        return (widths ? *widths : widths.emplace(font))(text);
    };
    double used = 0;
    const auto add = [&](const TextRun& part, double needed, double advance) {
        if (m_lines.isEmpty() || (used > 0 && used + needed > room)) {
            m_lines.emplaceBack();
            used = 0;
        }
        QList<TextRun>& line = m_lines.last();
        if (!line.isEmpty() && line.last().font.bold == part.font.bold &&
            line.last().font.italic == part.font.italic && line.last().picture.empty() &&
            part.picture.empty())
            line.last().text += part.text;
        else
            line << part;
        used += advance;
    };
    // Whole runs and pictures that follow each other with no space between stay on one line.
    const auto widthFrom = [&](qsizetype index) {
        double sum = 0;
        for (const qsizetype last = std::min(index + 3, runs.size()); index < last; ++index) {
            sum += runs[index].picture.empty() ? widthOf(runs[index].text.trimmed(), runs[index].font)
                                               : pictureAdvance;
            if (runs[index].picture.empty() && (index + 1 == last || runs[index + 1].picture.empty()))
                break;
        }
        return sum;
    };
    for (qsizetype index = 0; index < runs.size(); ++index) {
        const TextRun& run = runs[index];
        if (!run.picture.empty() || (run.isWhole && widthFrom(index) <= room)) {
            add(run, widthFrom(index), run.picture.empty() ? widthOf(run.text, run.font) : pictureAdvance);
            continue;
        }
        for (const QString& word : partsOf(QString(run.text).replace('\n', ' '), QTextBoundaryFinder::Line)) {
            const bool fits = widthOf(word.trimmed(), run.font) <= room;
            for (const QString& part :
                 fits ? QStringList{word} : partsOf(word, QTextBoundaryFinder::Grapheme))
                add({part, run.font}, widthOf(part.trimmed(), run.font), widthOf(part, run.font));
        }
    }
}

double MixedParagraph::widthOfLine(qsizetype line) const {
    double ems = 0;
    for (const TextRun& run : m_lines[line])
        ems += run.picture.empty() ? shapeLine(run.text, run.font).advance : pictureAdvance;
    return ems * m_size;
}

void MixedParagraph::addLineTo(Items& items, qsizetype line, QPointF topLeft, Colour colour) const {
    QPointF at = topLeft + QPointF(0, (lineHeight() + capHeight * m_size) / 2);
    for (const TextRun& run : m_lines[line]) {
        const TextLine shaped = shapeLine(run.text, run.font);
        if (!run.picture.empty())
            items.emplace_back(
                Group{run.picture, QTransform(m_size, 0, 0, m_size, at.x() + pictureAdvance * m_size / 2,
                                              at.y() - capHeight * m_size / 2)});
        else if (!run.text.trimmed().isEmpty())
            items.emplace_back(Text{shaped, at, m_size, colour});
        at.rx() += (run.picture.empty() ? shaped.advance : pictureAdvance) * m_size;
    }
}

void MixedParagraph::addTo(Items& items, QPointF topLeft, Colour colour) const {
    for (qsizetype line = 0; line < m_lines.size(); ++line)
        addLineTo(items, line, topLeft + QPointF(0, double(line) * lineHeight()), colour);
}

double Paragraph::width() const {
    double widest = 0;
    for (const QString& line : m_lines)
        widest = std::max(widest, shapeLine(line, m_font).advance * m_size);
    return widest;
}

void Paragraph::addTo(Items& items, QPointF top, Colour colour, Align align) const {
    double baseline = top.y() + (lineHeight() + capHeight * m_size) / 2;
    for (const QString& text : m_lines) {
        const TextLine line = shapeLine(text, m_font);
        const double left = top.x() - (align == Align::Centre ? line.advance * m_size / 2 : 0);
        if (!line.text.isEmpty())
            items.emplace_back(Text{line, {left, baseline}, m_size, colour});
        baseline += lineHeight();
    }
}

} // namespace hexfolio
