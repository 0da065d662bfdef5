#include "model/drawing/text/paragraph.h"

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

} // namespace

Paragraph::Paragraph(const QString& text, double size, double width, const FontChoice& font) : m_size(size) {
    const double room = width / size;
    for (const QString& typed : text.isEmpty() ? QStringList() : text.split('\n')) {
        QString line;
        double used = 0;
        const auto add = [&](const QString& part) {
            if (!line.isEmpty() && used + shapeLine(part.trimmed(), font).advance > room) {
                m_lines << shapeLine(std::exchange(line, {}).trimmed(), font);
                used = 0;
            }
            line += part;
            used += shapeLine(part, font).advance;
        };
        for (const QString& word : partsOf(typed, QTextBoundaryFinder::Line)) {
            const bool fits = shapeLine(word.trimmed(), font).advance <= room;
            for (const QString& part :
                 fits ? QStringList{word} : partsOf(word, QTextBoundaryFinder::Grapheme))
                add(part);
        }
        m_lines << shapeLine(line.trimmed(), font);
    }
}

double Paragraph::width() const {
    double widest = 0;
    for (const TextLine& line : m_lines)
        widest = std::max(widest, line.advance * m_size);
    return widest;
}

void Paragraph::addTo(Items& items, QPointF top, Colour colour, Align align) const {
    double baseline = top.y() + (lineHeight() + capHeight * m_size) / 2;
    for (const TextLine& line : m_lines) {
        const double left = top.x() - (align == Align::Centre ? line.advance * m_size / 2 : 0);
        if (!line.text.isEmpty())
            items.emplace_back(Text{line, {left, baseline}, m_size, colour});
        baseline += lineHeight();
    }
}

} // namespace hexfolio
