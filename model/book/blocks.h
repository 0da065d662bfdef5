#pragma once

#include "model/book/writer.h"

namespace hexfolio::book {

/// A kind of block says here all that the rest of the program may know of it.
struct BlockKind {
    QString key;
    QString name;
    /// These are the keys of the fields that it uses.
    QStringList uses;
    /// This is what `text` is called in it.
    QString textLabel;
    /// This is what the studio says, for a kind whose words can be reworded.
    std::function<Draft(const BookBlock&, const Document&)> draft;
    /// This comes before the draft, where there is one.
    void (*set)(const BookBlock&, Writer&) = nullptr;
    /// Blocks with the same pattern are counted together, as "Figure %1" is.
    QString numbering;
    bool isUsual = false;
    /// It shows the diagrams that have no block of their own.
    bool showsOtherDiagrams = false;
    /// This gives the words of a kind that has to measure them, which may take a minute.
    Result<QString> (*measure)(const BookBlock&, const Document&, Progress&) = nullptr;
};

inline const QString openingBlock = "opening", aidBlock = "aid", puzzleBlock = "puzzle",
                     headingBlock = "heading", textBlock = "text", pageBreakBlock = "page_break";

/// The usual ones come first, in the order of the usual outline.
const QList<BlockKind>& blockKinds();
/// This is null for a kind that only a later version knows.
const BlockKind* kindOf(const BookBlock& block);

/// This fills in the usual outline where the book has none of its own.
QList<BookBlock>& outlineOf(Document& document);
/// A new block refers to the first of whatever it needs.
BookBlock newBlock(const BlockKind& kind, const Document& document);
/// These are the fields that the block's kind uses.
Fields editableFieldsOf(BookBlock& block, const Document& document);
/// This is a line for the outline.
QString summaryOf(const BookBlock& block, const Document& document);

/// This is a digest of what the block's own words were written about.
QString basisOf(const BookBlock& block, const Document& document);
/// This is true where the game has changed since the author wrote the words, or measured them.
bool isStale(const BookBlock& block, const Document& document);

} // namespace hexfolio::book
