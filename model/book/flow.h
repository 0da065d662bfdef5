#pragma once

#include "model/base/progress.h"
#include "model/document/document.h"
#include "model/drawing/text/paragraph.h"

namespace hexfolio::book {

/// A plate is a picture that is drawn only when its page is, from the origin.
struct Plate {
    QSizeF size;
    std::function<Group(double pixelsPerMm, Progress&)> draw;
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

/// A book is written into a flow, which sets it for paper or for a screen.
class Flow {
public:
    virtual ~Flow() = default;

    virtual double columnWidth() const = 0;
    /// This begins a page. The contents list it if `isListed`.
    virtual void addTitle(const QString& title, const QString& byline, bool isListed) = 0;
    virtual void addHeading(const QString& text) = 0;
    virtual void addSubheading(const QList<TextRun>& runs) = 0;
    virtual void addParagraph(const QList<TextRun>& runs, double indent) = 0;
    /// The mark stands before it, as a bullet or a number does.
    virtual void addListItem(const QString& mark, const QList<TextRun>& runs) = 0;
    /// The first row names the columns, and each column has a share of the width.
    virtual void addTable(const QList<QList<QList<TextRun>>>& rows, const QList<double>& shares) = 0;
    /// Exhibits that follow each other stand side by side where they fit.
    virtual void addExhibit(const Exhibit& exhibit) = 0;
    /// This returns whether the reader can play through the diagram here. With a task, it is a puzzle.
    virtual bool addPlayable(const Diagram&, const QList<TextRun>& /*task*/) { return false; }

    // These matter only where there are pages.
    virtual void beginBlock(Id<BookBlock>) {}
    virtual void breakPage() {}
    /// What was added last stays in the column of what comes next.
    virtual void keepWithNext() {}
    /// This does the same for all of the last paragraph, unless that is long.
    virtual void keepParagraphWithNext() {}
};

} // namespace hexfolio::book
