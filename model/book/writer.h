#pragma once

#include "model/book/figures.h"
#include "model/document/book_references.h"

namespace hexfolio::book {

/// A draft is what the studio has to say on a subject. The author may reword its text and keep its figures.
class Draft {
public:
    /// An inset is a figure or a table. It costs nothing until it is set.
    using Inset = std::function<void(class Writer&)>;

    void addHeading(const QString& heading) { add("# " + asLiteral(heading)); }
    /// An empty paragraph is left out.
    void add(const QString& paragraph);
    /// The text gains a line such as "{1}", which stands for it.
    void add(const Inset& inset);

    const QString& text() const { return m_text; }
    const QList<Inset>& insets() const { return m_insets; }

private:
    QString m_text;
    QList<Inset> m_insets;
};

/// The writer sets the book's marked-up text, and holds what all of its blocks share.
class Writer {
public:
    Writer(const Document& source, Flow& target, Progress& watcher, const Composer* earlier);

    /// Each line is a paragraph, a "# heading", a "## subheading", a "- bullet" or a "1. step". Insets that
    /// the text does not place come last.
    void write(const QString& text, const QList<Draft::Inset>& insets = {});
    /// This reads **bold**, *italics* and [[references]].
    QList<TextRun> runsOf(const QString& line);
    void show(const QList<Exhibit>& exhibits);
    /// The message is about the block that is being set.
    void report(const QString& check, const QString& message);

    const Document& document;
    Progress& progress;
    Flow& flow;
    Figures figures;
    /// This is how the text names each diagram that the book shows, such as "Figure 2".
    QMap<Id<Diagram>, QString> diagramLabels;
    QMap<Id<BookBlock>, QString> blockLabels;
    /// Each of these has a block of its own for all its moves, which may be left out.
    QList<Id<Diagram>> shownWhole;
    /// These are set at the back of the book.
    QList<Draft::Inset> solutions;
    QList<std::pair<Id<BookBlock>, Finding>> findings;
    Id<BookBlock> block;

private:
    QList<TextRun> referenceRuns(const QString& name, const FontChoice& font);

    Referents m_referents;
    Naming m_naming;
};

} // namespace hexfolio::book
