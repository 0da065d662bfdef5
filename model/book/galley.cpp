#include "model/book/galley.h"

#include "model/drawing/paths.h"

namespace hexfolio::book {
namespace {

constexpr double exhibitGap = 4;

Figure bar(const QRectF& box, Colour colour) {
    QPainterPath path;
    path.addRect(box);
    return {path, colour};
}

Colour accentOf(const Theme& theme) {
    const auto strength = [](Colour colour) {
        return std::max({colour.red(), colour.green(), colour.blue()}) -
               std::min({colour.red(), colour.green(), colour.blue()});
    };
    Colour accent = std::ranges::max({theme.shades[2], theme.shades[1], theme.accent}, {}, strength);
    accent = accent.withOpacity(1);
    while (accent.contrastWith(white) < 5.5)
        accent = accent.mixedWith(black, 0.1);
    return accent;
}

} // namespace

Typography::Typography(const Document& document, QSizeF typeArea)
    : style(document.book.style), accent(accentOf(document.theme)),
      size((style == Book::Style::Compact ? 8.8 : 10) / pointsPerMm), area(typeArea),
      columns(typeArea.width() >= (document.book.columns == Book::Columns::Two ? 100 : 150) &&
                      document.book.columns != Book::Columns::One
                  ? 2
                  : 1) {}

void Galley::add(Slab slab) {
    setWaitingExhibits();
    if (slab.blocks.isEmpty())
        slab.blocks << m_block;
    slab.beginsPage = std::exchange(m_breaksPage, false) || slab.isWide;
    m_slabs << slab;
}

void Galley::breakPage() {
    setWaitingExhibits();
    m_breaksPage = true;
}

void Galley::keepWithNext() {
    setWaitingExhibits();
    if (!m_slabs.isEmpty())
        m_slabs.last().keepsWithNext = true;
}

void Galley::keepParagraphWithNext() {
    constexpr qsizetype mostLines = 8;
    setWaitingExhibits();
    for (qsizetype back = 1; back <= std::min(mostLines, m_slabs.size()); ++back) {
        Slab& slab = m_slabs[m_slabs.size() - back];
        slab.keepsWithNext = slab.plates.isEmpty();
        if (slab.spaceBefore > 0)
            break;
    }
}

QList<Slab> Galley::slabs() {
    setWaitingExhibits();
    return m_slabs;
}

void Galley::addTitle(const QString& title, const QString& byline, bool isListed) {
    const double width = m_type.area.width();
    const bool isCentred = m_type.style == Book::Style::Classic, isBand = m_type.style == Book::Style::Modern;
    const double inset = isBand ? 5 : 0;
    const double size = m_type.size * (title.size() > 60 ? 1.5 : isListed ? 2.1 : 2.9);
    const Paragraph name(title.simplified().left(200), size, width - 2 * inset, {{}, true});
    const Paragraph below(byline.simplified().left(300), 1.1 * m_type.size, width - 2 * inset,
                          {{}, false, true});
    const double bottom = 2 * inset + name.height() + (byline.isEmpty() ? 0 : below.height());
    Slab slab{.height = bottom + 9, .isWide = true, .heading = isListed ? title : QString()};
    if (isBand)
        slab.words.emplace_back(bar({0, 0, width, bottom}, m_type.accent));
    const auto align = isCentred ? Paragraph::Align::Centre : Paragraph::Align::Left;
    const QPointF top(isCentred ? width / 2 : inset, inset);
    name.addTo(slab.words, top, isBand ? white : m_type.accent, align);
    below.addTo(slab.words, top + QPointF(0, name.height()), isBand ? white : textOnPaper, align);
    if (isCentred) {
        const QPointF middle(width / 2, bottom + 3.5);
        for (const double left : {width / 6, width / 2 + 4})
            slab.words.emplace_back(bar({left, middle.y() - 0.12, width / 3 - 4, 0.24}, m_type.accent));
        QPolygonF hexagon;
        for (int corner = 0; corner <= 6; ++corner)
            hexagon << middle + QLineF::fromPolar(1.7, 60 * corner).p2();
        QPainterPath ornament;
        ornament.addPolygon(hexagon);
        slab.words.emplace_back(Figure{ornament, m_type.accent});
    } else if (!isBand) {
        slab.words.emplace_back(bar({0, bottom + 2, width, 0.9}, m_type.accent));
    }
    add(slab);
}

void Galley::addHeading(const QString& text) {
    const double width = m_type.columnWidth();
    const bool isBand = m_type.style == Book::Style::Modern, isRuled = m_type.style == Book::Style::Classic;
    const double inset = isBand ? 2.5 : 0;
    const Paragraph words(text.simplified().left(300), (isRuled ? 1.45 : 1.25) * m_type.size,
                          width - 2 * inset, {{}, true});
    const double bottom = words.height() + inset;
    Slab slab{.height = bottom + (isRuled || isBand ? 1.2 : 0),
              .spaceBefore = (isRuled || isBand ? 1.7 : 1.1) * m_type.size,
              .keepsWithNext = true,
              .heading = text.simplified().left(300)};
    if (isBand) {
        slab.words.emplace_back(bar({0, 0, width, bottom}, white.mixedWith(m_type.accent, 0.1)));
        slab.words.emplace_back(bar({0, 0, 1, bottom}, m_type.accent));
    } else if (isRuled) {
        slab.words.emplace_back(bar({0, bottom + 0.5, width, 0.2}, white.mixedWith(m_type.accent, 0.6)));
    }
    words.addTo(slab.words, {1.2 * inset, inset / 2}, m_type.accent, Paragraph::Align::Left);
    add(slab);
}

void Galley::addLines(const MixedParagraph& lines, double indent, double spaceBefore, Colour colour) {
    for (qsizetype line = 0; line < lines.lineCount(); ++line) {
        // Neither the first line nor the last stands alone in a column.
        Slab slab{.height = lines.lineHeight(),
                  .spaceBefore = line == 0 ? spaceBefore : 0,
                  .keepsWithNext =
                      line + 1 < lines.lineCount() && (line == 0 || line + 2 == lines.lineCount())};
        lines.addLineTo(slab.words, line, {indent, 0}, colour);
        add(slab);
    }
}

void Galley::addSubheading(const QList<TextRun>& runs) {
    QList<TextRun> bold = runs;
    for (TextRun& run : bold)
        run.font.bold = true;
    addLines({bold, 1.1 * m_type.size, m_type.columnWidth()}, 0, m_type.size, textOnPaper);
    keepWithNext();
}

void Galley::addParagraph(const QList<TextRun>& runs, double indent) {
    addLines({runs, m_type.size, m_type.columnWidth() - indent}, indent, 0.5 * m_type.size, textOnPaper);
}

void Galley::addListItem(const QString& mark, const QList<TextRun>& runs) {
    setWaitingExhibits();
    const double indent = m_type.size * (0.8 + 0.5 * double(mark.size()));
    const qsizetype first = m_slabs.size();
    addLines({runs, m_type.size, m_type.columnWidth() - indent}, indent, 0.3 * m_type.size, textOnPaper);
    if (first == m_slabs.size())
        return;
    // The mark comes first, as whoever copies the text expects.
    const Items line = std::exchange(m_slabs[first].words, {});
    MixedParagraph({{mark, {{}, true}}}, m_type.size, 100).addTo(m_slabs[first].words, {}, m_type.accent);
    append(m_slabs[first].words, line);
}

void Galley::addTable(const QList<QList<QList<TextRun>>>& rows, const QList<double>& shares) {
    constexpr double padding = 0.9;
    const double width = m_type.columnWidth();
    std::shared_ptr<const Slab> header;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        Slab slab{.spaceBefore = row == 0 ? 0.8 * m_type.size : 0,
                  .keepsWithNext = row == 0 || row + 2 == rows.size(),
                  .header = header};
        double left = 0;
        for (qsizetype column = 0; column < rows[row].size(); ++column) {
            QList<TextRun> runs = rows[row][column];
            for (TextRun& run : runs)
                run.font.bold = run.font.bold || row == 0;
            const MixedParagraph cell(runs, 0.92 * m_type.size, shares[column] * width - 2);
            cell.addTo(slab.words, {left, padding}, row == 0 ? m_type.accent : textOnPaper);
            slab.height = std::max(slab.height, cell.height() + 2 * padding);
            left += shares[column] * width;
        }
        slab.words.emplace_back(
            bar({0, slab.height - 0.15, width, 0.15}, white.mixedWith(m_type.accent, row == 0 ? 1 : 0.3)));
        if (row == 0)
            header = std::make_shared<const Slab>(slab);
        add(slab);
    }
}

void Galley::addContentsLine(const QString& heading, qsizetype page) {
    const double width = m_type.columnWidth();
    const MixedParagraph words({{heading}}, m_type.size, width - 12);
    const QString number = QString::number(page);
    Slab slab{.height = words.height(), .spaceBefore = 0.4};
    words.addTo(slab.words, {}, textOnPaper);
    MixedParagraph({{number}}, m_type.size, width)
        .addTo(slab.words, {width - shapeLine(number).advance * m_type.size, 0}, m_type.accent);
    add(slab);
}

Slab Galley::rowOf(const QList<Exhibit>& exhibits) const {
    const double column = m_type.columnWidth(), count = double(exhibits.size());
    const double share = (column - exhibitGap * (count - 1)) / count;
    const double tallest = 0.62 * m_type.area.height();
    Slab slab{.spaceBefore = 0.7 * m_type.size};
    double captionTop = 0;
    for (const Exhibit& exhibit : exhibits) {
        Plate plate = exhibit.plateOf(std::min(share, exhibit.width));
        if (plate.size.height() > tallest)
            plate = exhibit.plateOf(plate.size.width() * tallest / plate.size.height());
        const double left = double(slab.plates.size()) * (share + exhibitGap);
        slab.plates << PlacedPlate{plate, {left + (share - plate.size.width()) / 2, 0}};
        captionTop = std::max(captionTop, plate.size.height() + 0.8);
    }
    for (qsizetype index = 0; index < exhibits.size(); ++index) {
        PlacedPlate& placed = slab.plates[index];
        placed.at.setY(captionTop - 0.8 - placed.plate.size.height());
        const MixedParagraph caption(exhibits[index].caption, 0.88 * m_type.size, share);
        const double middle = double(index) * (share + exhibitGap) + share / 2;
        for (qsizetype line = 0; line < caption.lineCount(); ++line)
            caption.addLineTo(
                slab.words, line,
                {middle - caption.widthOfLine(line) / 2, captionTop + double(line) * caption.lineHeight()},
                textOnPaper);
        slab.height = std::max(slab.height, captionTop + caption.height() + 1);
    }
    return slab;
}

void Galley::setWaitingExhibits() {
    const auto waiting = std::exchange(m_waiting, {});
    for (qsizetype next = 0; next < waiting.size();) {
        QList<Id<BookBlock>> blocks;
        QList<Exhibit> row;
        double widest = 0;
        for (; next < waiting.size() && row.size() < 3; ++next) {
            const Exhibit& exhibit = waiting[next].first;
            widest = std::max(widest, exhibit.leastWidth > 0 ? exhibit.leastWidth : exhibit.width);
            if (!row.isEmpty() && double(row.size()) * (widest + exhibitGap) + widest > m_type.columnWidth())
                break;
            row << exhibit;
            blocks << waiting[next].second;
        }
        Slab slab = rowOf(row);
        slab.blocks = blocks;
        add(slab);
    }
}

} // namespace hexfolio::book
