#pragma once

#include "model/book/flow.h"

// blocks ──► a Galley of slabs, each as wide as a column ──► pages

namespace hexfolio::book {

struct PlacedPlate {
    Plate plate;
    QPointF at;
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
    /// A row of figures may belong to several.
    QList<Id<BookBlock>> blocks;
    /// This stands above it where it begins a column, as a table's first row does.
    std::shared_ptr<const Slab> header;
};

/// Lengths are in millimetres.
struct Typography {
    Typography(const Document& document, QSizeF typeArea);

    static constexpr double gutter = 8;

    Book::Style style;
    /// This is the board's colour, made dark enough to read.
    Colour accent;
    double size;
    QSizeF area;
    int columns;

    double columnWidth() const { return (area.width() - gutter * (columns - 1)) / columns; }
};

class Galley : public Flow {
public:
    explicit Galley(const Typography& type) : m_type(type) {}

    double columnWidth() const override { return m_type.columnWidth(); }
    void addTitle(const QString& title, const QString& byline, bool isListed) override;
    void addHeading(const QString& text) override;
    void addSubheading(const QList<TextRun>& runs) override;
    void addParagraph(const QList<TextRun>& runs, double indent) override;
    void addListItem(const QString& mark, const QList<TextRun>& runs) override;
    void addTable(const QList<QList<QList<TextRun>>>& rows, const QList<double>& shares) override;
    void addExhibit(const Exhibit& exhibit) override { m_waiting.emplaceBack(exhibit, m_block); }
    void beginBlock(Id<BookBlock> block) override { m_block = block; }
    void breakPage() override;
    void keepWithNext() override;
    void keepParagraphWithNext() override;

    void addContentsLine(const QString& heading, qsizetype page);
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
