#pragma once

#include "model/document/document.h"
#include "model/drawing/text/paragraph.h"

// blocks ──► a Galley of slabs, each as wide as a column ──► pages

namespace hexfolio::book {

/// A plate is a picture that is drawn only when its page is, from the origin.
struct Plate {
    QSizeF size;
    std::function<Group(double pixelsPerMm, Progress&)> draw;
};

struct PlacedPlate {
    Plate plate;
    QPointF at;
};

/// An exhibit is a picture with its caption, which can be made at any width.
struct Exhibit {
    std::function<Plate(double width)> plateOf;
    /// It is this wide where the column allows, in millimetres.
    double width = 0;
    QList<TextRun> caption;
    /// It shares a row with another as long as it is at least this wide there.
    double leastWidth = 0;
};

/// A slab is the least that goes on a page whole, such as a line of text or a row of figures.
struct Slab {
    double height = 0;
    Items words;
    QList<PlacedPlate> plates;
    /// This room is left out at the top of a column.
    double spaceBefore = 0;
    bool keepsWithNext = false;
    bool beginsPage = false;
    /// It runs across the top of a page, above the columns.
    bool isWide = false;
    /// The contents list this.
    QString heading;
    Id<BookBlock> block;
};

/// Lengths are in millimetres.
struct Typography {
    Typography(const Document& document, QSizeF typeArea);

    static constexpr Colour ink = Colour::rgb(0x191919);
    static constexpr double gutter = 8;

    Book::Style style;
    /// This is the board's colour, made dark enough to read.
    Colour accent;
    double size;
    QSizeF area;
    int columns;

    double columnWidth() const { return (area.width() - gutter * (columns - 1)) / columns; }
};

class Galley {
public:
    explicit Galley(const Typography& type) : m_type(type) {}

    const Typography& type() const { return m_type; }

    void beginBlock(Id<BookBlock> block) { m_block = block; }
    void breakPage();
    /// This begins a page. The contents list it if `isListed`.
    void addTitle(const QString& title, const QString& byline, bool isListed);
    void addHeading(const QString& text);
    void addSubheading(const QList<TextRun>& runs);
    void addParagraph(const QList<TextRun>& runs, double indent = 0);
    /// The mark stands before it, as a bullet or a number does.
    void addListItem(const QString& mark, const QList<TextRun>& runs);
    /// The first row names the columns, and each column has a share of the width.
    void addTable(const QList<QList<QList<TextRun>>>& rows, const QList<double>& shares);
    void addContentsLine(const QString& heading, qsizetype page);
    /// Exhibits that follow each other stand side by side where they fit.
    void addExhibit(const Exhibit& exhibit) { m_waiting.emplaceBack(exhibit, m_block); }
    /// What was added last stays on the page of what comes next.
    void keepWithNext();
    /// This does the same for all of the last paragraph, unless that is long.
    void keepParagraphWithNext();

    QList<Slab> slabs();

private:
    void add(Slab slab);
    void addLines(const MixedParagraph& lines, double indent, double spaceBefore, Colour colour);
    void setWaitingExhibits();
    Slab rowOf(const QList<Exhibit>& exhibits) const;

    Typography m_type;
    QList<Slab> m_slabs;
    QList<std::pair<Exhibit, Id<BookBlock>>> m_waiting;
    Id<BookBlock> m_block;
    bool m_breaksPage = false;
};

} // namespace hexfolio::book
