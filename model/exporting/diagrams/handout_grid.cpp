#include "model/exporting/diagrams/handout_parts.h"

namespace hexfolio::handout {
namespace {

/// A panel is a figure with the words below it.
struct Panel {
    FigureChoice choice;
    QList<TextRun> heading;
    QString caption;
};

QString plainTextOf(const QList<TextRun>& runs) {
    QString text;
    for (const TextRun& run : runs)
        text += run.text;
    return text.trimmed();
}

/// These are the variations on each move of the main line.
QMap<Moment, QString> variationTexts(const AnnotatedGame& content) {
    QMap<Moment, QString> texts;
    QList<Passage> variation;
    int depth = 0;
    for (const Passage& passage :
         content.replay().line() == 0 ? content.tree().passages() : QList<Passage>()) {
        depth += int(passage.kind == Passage::Kind::Opening);
        if (depth > 0)
            variation << passage;
        if (passage.kind != Passage::Kind::Closing || --depth > 0)
            continue;
        for (const Stretch& block : stretchesOf(content, std::exchange(variation, {})))
            texts[{0, passage.moment.frame}] += '\n' + tr("Or %1").arg(plainTextOf(block.runs));
    }
    return texts;
}

QList<Panel> panelsOf(const AnnotatedGame& content, const DiagramOptions& options) {
    const Replay& replay = content.replay();
    const QMap<Moment, QString> variations = variationTexts(content);
    const FontChoice bold{{}, true};
    QList<Panel> panels;
    if (options.showsStart || replay.lastFrame() == 0)
        panels << Panel{{}, {{tr("Start"), bold}}, content.captionAt({})};
    for (int first = 1; first <= replay.lastFrame(); first += options.movesPerFigure) {
        const int last = std::min(replay.lastFrame(), first + options.movesPerFigure - 1);
        Panel panel{{replay.momentAt(last), last - first + 1}};
        for (int frame = first; frame <= last; ++frame) {
            const Moment moment = replay.momentAt(frame);
            panel.heading << content.move(moment, frame == first, true);
            const QString words = (content.captionAt(moment) + variations.value(moment)).trimmed();
            if (!words.isEmpty())
                panel.caption +=
                    '\n' + (first == last
                                ? words
                                : frameName(content.tree(), moment, content.document()) + ": " + words);
        }
        panel.caption = panel.caption.trimmed();
        // Numbered stones say enough, and a long list of them would crowd the figure out.
        if (isStoneGame(content.document()) && last - first >= 6) {
            const Numbering& numbering = content.tree().numbering();
            panel.heading = {{tr("Moves %1–%2")
                                  .arg(numbering.at(replay.momentAt(first)).value)
                                  .arg(numbering.at(replay.momentAt(last)).value),
                              bold}};
        }
        panels << panel;
    }
    return panels;
}

/// A caption that is longer than the room is set smaller.
Paragraph captionIn(const QString& text, double width, double room) {
    double type = textSize;
    Paragraph caption(text, type, width);
    while (caption.height() > room && type > textSize / 8) {
        // The height falls at best with the square of the size, so sizes that cannot fit are not tried.
        double least = caption.height();
        while (least > room && type > textSize / 8) {
            least *= 0.85 * 0.85;
            type *= 0.85;
        }
        caption = Paragraph(text, type, width);
    }
    return caption;
}

class Grid {
public:
    Grid(const AnnotatedGame& content, const QList<Panel>& panels, const Room& room, int columns,
         Progress& progress)
        : m_content(content), m_panels(panels), m_room(room), m_columns(columns),
          m_width(room.widthOfColumn(columns)),
          m_standing(content.standingAt({}).isEmpty() ? 0 : 1.3 * textSize) {
        for (qsizetype index = 0; index < panels.size() && progress.report(index, panels.size()); ++index) {
            const MixedParagraph heading(panels[index].heading, textSize, m_width);
            const double left =
                std::max(0.1 * room.area.height(), 0.36 * room.area.height() - heading.height());
            m_words.emplaceBack(heading, captionIn(panels[index].caption, m_width, left));
            if (index % columns == 0)
                m_rowWords << 0;
            m_rowWords.last() =
                std::max(m_rowWords.last(), heading.height() + m_words.last().second.height());
        }
    }

    double widestFigure() const {
        const QSizeF size = m_content.figureSize(m_width);
        return std::min(m_width, m_width * (m_room.area.bottom() - m_room.firstTop) * 0.6 / size.height());
    }

    /// These are the first rows of the pages, and then the number of rows.
    QList<qsizetype> breaksFor(QSizeF figure) const {
        QList<qsizetype> breaks{0};
        double top = m_room.firstTop;
        for (qsizetype row = 0; row < m_rowWords.size(); ++row) {
            if (top + heightOf(row, figure) > m_room.area.bottom() && row > breaks.last()) {
                breaks << row;
                top = m_room.area.top();
            }
            top += heightOf(row, figure) + rowGap;
        }
        return breaks << m_rowWords.size();
    }

    QList<SetPage> pagesFor(QSizeF figure) const {
        const QList<qsizetype> breaks = breaksFor(figure);
        QList<SetPage> pages;
        for (qsizetype page = 0; page + 1 < breaks.size(); ++page) {
            double top = page == 0 ? m_room.firstTop : m_room.area.top();
            double spare = m_room.area.bottom() - top + rowGap;
            for (qsizetype row = breaks[page]; row < breaks[page + 1]; ++row)
                spare -= heightOf(row, figure) + rowGap;
            const double share = std::clamp(spare / double(breaks[page + 1] - breaks[page]), 0.0, 4 * rowGap);
            SetPage& set = pages.emplaceBack();
            for (qsizetype row = breaks[page]; row < breaks[page + 1]; ++row) {
                for (qsizetype index = row * m_columns;
                     index < std::min((row + 1) * m_columns, m_words.size()); ++index)
                    place(index,
                          {m_room.area.left() + double(index % m_columns) * (m_width + gutter),
                           top + share / 3},
                          figure, set);
                top += heightOf(row, figure) + rowGap + share;
            }
        }
        return pages;
    }

private:
    static constexpr double rowGap = 4;

    double heightOf(qsizetype row, QSizeF figure) const {
        return figure.height() + m_standing + 1 + m_rowWords[row];
    }

    void place(qsizetype index, QPointF corner, QSizeF figure, SetPage& page) const {
        const auto& [heading, caption] = m_words[index];
        const FigureChoice& choice = m_panels[index].choice;
        page.figures << PlacedFigure{choice, {corner + QPointF((m_width - figure.width()) / 2, 0), figure}};
        m_content.addStanding(page.words, choice.moment,
                              corner + QPointF(m_width / 2, figure.height() + 0.55 * m_standing),
                              0.85 * textSize, m_width);
        const QPointF below = corner + QPointF(0, figure.height() + m_standing + 1);
        heading.addTo(page.words, below, textOnPaper);
        caption.addTo(page.words, below + QPointF(0, heading.height()), textOnPaper, Paragraph::Align::Left);
    }

    const AnnotatedGame& m_content;
    const QList<Panel>& m_panels;
    Room m_room;
    int m_columns;
    double m_width;
    double m_standing;
    QList<std::pair<MixedParagraph, Paragraph>> m_words;
    /// This is the height of each row's words.
    QList<double> m_rowWords;
};

} // namespace

QList<SetPage> setAsGrid(const AnnotatedGame& content, const DiagramOptions& options, const Room& room,
                         Progress& progress) {
    const QList<Panel> panels = panelsOf(content, options);
    // The fewest pages come first, and then the largest figures.
    std::optional<std::pair<qsizetype, double>> best;
    std::optional<Grid> chosen;
    for (const int columns : options.columns > 0 ? QList{options.columns} : QList{1, 2, 3}) {
        const Grid grid(content, panels, room, columns, progress);
        const double widest = grid.widestFigure();
        if (best && (widest < content.leastFigureWidth() || panels.size() < columns))
            break;
        const double narrowest = std::min(widest, std::max(content.leastFigureWidth(), 0.7 * widest));
        for (int step = 0; step <= 10; ++step) {
            const double width = widest + (narrowest - widest) * step / 10;
            if (const std::pair cost(grid.breaksFor(content.figureSize(width)).size(), -width);
                !best || cost < *best) {
                best = cost;
                chosen.emplace(grid);
            }
        }
    }
    return chosen->pagesFor(content.figureSize(-best->second));
}

} // namespace hexfolio::handout
