#include "model/exporting/diagrams/handout_parts.h"

namespace hexfolio::handout {
namespace {

constexpr double variationIndent = 4;
constexpr double blockGap = 1.8;

/// A slug is one line of text or one figure with its label, which a column never parts.
struct Slug {
    double gapBefore = 0;
    double height = 0;
    qsizetype block = 0;
    /// This is -1 for the block's figure.
    qsizetype line = -1;
    /// No column ends with it, so that no line is stranded and moves stay with their figure.
    bool leadsOn = false;
};

class TextColumns {
public:
    TextColumns(const AnnotatedGame& content, const QList<Stretch>& blocks, const Room& room, int columns,
                Progress& progress)
        : m_content(content), m_blocks(blocks), m_room(room), m_columns(columns),
          m_width(room.widthOfColumn(columns)),
          m_label((content.standingAt({}).isEmpty() ? 1.5 : 2.8) * textSize) {
        for (qsizetype index = 0; index < blocks.size() && progress.report(index, blocks.size()); ++index)
            m_texts.emplaceBack(blocks[index].runs, textSize,
                                m_width - (blocks[index].isVariation ? variationIndent : 0));
    }

    double width() const { return m_width; }

    /// The last page's columns are made about equally long.
    QList<QList<Slug>> columnsFor(QSizeF figure) const {
        QList<Slug> slugs;
        for (qsizetype block = 0; block < m_texts.size(); ++block) {
            for (qsizetype line = 0, last = m_texts[block].lineCount() - 1; line <= last; ++line)
                slugs << Slug{line == 0 ? blockGap : 0, m_texts[block].lineHeight(), block, line,
                              line == last ? m_blocks[block].figure.has_value()
                                           : line == 0 || line == last - 1};
            if (m_blocks[block].figure)
                slugs << Slug{1.5 * blockGap, figure.height() + m_label, block};
        }
        QList<QList<Slug>> columns = filled(slugs, 0, 0);
        const qsizetype first = (columns.size() - 1) / m_columns * m_columns;
        QList<Slug> last;
        for (const QList<Slug>& column : columns.mid(first))
            last << column;
        for (int shortened = 5; m_columns > 1 && shortened < roomIn(first); shortened += 5) {
            const QList<QList<Slug>> tried = filled(last, first, shortened);
            if (tried.size() > m_columns)
                break;
            columns = columns.first(first) + tried;
        }
        return columns;
    }

    /// This grows with the share of the pages that figures and text cover. Room at the foot of a page
    /// counts against it more than room beside a figure.
    double coverageOf(const QList<QList<Slug>>& columns, QSizeF figure) const {
        double covered = 0, length = 0;
        for (const QList<Slug>& column : columns) {
            length += heightOf(column);
            for (const Slug& slug : column)
                covered += slug.height * (slug.line < 0 ? figure.width() / m_width : 1);
        }
        const double room = double(pageCountOf(columns) * m_columns) * m_room.area.height();
        return covered / room * std::pow(length / room, 2);
    }

    qsizetype pageCountOf(const QList<QList<Slug>>& columns) const {
        return (columns.size() + m_columns - 1) / m_columns;
    }

    QList<SetPage> pagesFor(QSizeF figure) const {
        const QList<QList<Slug>> columns = columnsFor(figure);
        QList<SetPage> pages(pageCountOf(columns));
        for (qsizetype index = 0; index < columns.size(); ++index) {
            const QList<Slug>& column = columns[index];
            const auto gaps = std::count_if(column.begin() + 1, column.end(),
                                            [](const Slug& slug) { return slug.gapBefore > 0; });
            const double share =
                std::clamp((roomIn(index) - heightOf(column)) / double(gaps + 1), 0.0, 2 * blockGap);
            QPointF at(m_room.area.left() + double(index % m_columns) * (m_width + gutter),
                       m_room.area.bottom() - roomIn(index));
            for (const Slug& slug : column) {
                at.ry() += &slug != &column.first() && slug.gapBefore > 0 ? slug.gapBefore + share : 0;
                place(slug, at, figure, pages[index / m_columns]);
                at.ry() += slug.height;
            }
        }
        return pages;
    }

private:
    double roomIn(qsizetype column) const {
        return m_room.area.bottom() - (column < m_columns ? m_room.firstTop : m_room.area.top());
    }

    static double heightOf(const QList<Slug>& column) {
        double height = -column.first().gapBefore;
        for (const Slug& slug : column)
            height += slug.gapBefore + slug.height;
        return height;
    }

    QList<QList<Slug>> filled(const QList<Slug>& slugs, qsizetype firstColumn, double shortened) const {
        QList<QList<Slug>> columns;
        double left = 0;
        for (const Slug& slug : slugs) {
            if (columns.isEmpty() || slug.gapBefore + slug.height > left) {
                QList<Slug> carried{slug};
                while (!columns.isEmpty() && columns.last().size() > 1 && columns.last().last().leadsOn)
                    carried.prepend(columns.last().takeLast());
                left = roomIn(firstColumn + columns.size()) - shortened - heightOf(carried);
                columns << carried;
                continue;
            }
            columns.last() << slug;
            left -= slug.gapBefore + slug.height;
        }
        return columns;
    }

    void place(const Slug& slug, QPointF corner, QSizeF figure, SetPage& page) const {
        const Stretch& block = m_blocks[slug.block];
        if (slug.line >= 0)
            return m_texts[slug.block].addLineTo(page.words, slug.line,
                                                 corner + QPointF(block.isVariation ? variationIndent : 0, 0),
                                                 textOnPaper);
        const Moment moment = block.figure->moment;
        page.figures << PlacedFigure{*block.figure,
                                     {corner + QPointF((m_width - figure.width()) / 2, 0), figure}};
        QString move;
        for (const TextRun& run : moment.frame > 0 ? m_content.move(moment, true, false) : QList<TextRun>())
            move += run.text;
        const QString label =
            moment.frame == 0 ? tr("The start")
            : m_content.tree().stepAt(moment).kind == Step::Kind::Edit
                ? QString()
                : (moment.line > 0 ? tr("Variation, after %1") : tr("After %1")).arg(move.trimmed());
        const QPointF below = corner + QPointF(m_width / 2, figure.height() + 0.8 * textSize);
        if (!label.isEmpty())
            page.words.emplace_back(
                centredText(shapeLine(label, {{}, true}), below, 0.85 * textSize, textOnPaper, m_width));
        m_content.addStanding(page.words, moment, below + QPointF(0, label.isEmpty() ? 0 : 1.25 * textSize),
                              0.85 * textSize, m_width);
    }

    const AnnotatedGame& m_content;
    const QList<Stretch>& m_blocks;
    Room m_room;
    int m_columns;
    double m_width;
    double m_label;
    QList<MixedParagraph> m_texts;
};

} // namespace

QList<SetPage> setAsText(const AnnotatedGame& content, const DiagramOptions& options, const Room& room,
                         Progress& progress) {
    const QList<Stretch> blocks = stretchesOfGame(content);
    constexpr double widestFigure = 150, smallestWelcome = 72;
    std::optional<TextColumns> chosen;
    QSizeF chosenFigure;
    double bestCoverage = -1;
    for (const int columns : options.columns > 0 ? QList{options.columns} : QList{1, 2}) {
        const TextColumns text(content, blocks, room, columns, progress);
        if (progress.isCancelled())
            return {};
        const double tallest = 0.75 * (room.area.bottom() - room.firstTop);
        const double widest = std::min(
            {text.width(), widestFigure, tallest * text.width() / content.figureSize(text.width()).height()});
        if (chosen && widest < content.leastFigureWidth())
            break;
        const double narrowest = std::min(widest, std::max(content.leastFigureWidth(), smallestWelcome));
        for (int step = 0; step <= 12; ++step) {
            const QSizeF figure = content.figureSize(widest + (narrowest - widest) * step / 12);
            if (const double coverage = text.coverageOf(text.columnsFor(figure), figure);
                !chosen || coverage > bestCoverage) {
                std::tie(bestCoverage, chosenFigure) = std::pair(coverage, figure);
                chosen.emplace(text);
            }
        }
    }
    return chosen->pagesFor(chosenFigure);
}

} // namespace hexfolio::handout
