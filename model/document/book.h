#pragma once

#include "model/document/diagram.h"

namespace hexfolio {

/// A block is one entry in the book's outline. Each kind uses only a few of these, as model/book says.
struct BookBlock {
    Id<BookBlock> id;
    /// This is the key of one of book::blockKinds().
    QString kind;
    bool isHidden = false;
    /// These are the author's own words.
    QString text;
    /// This is a digest of what the studio had to say when those words took its place, and else empty.
    QString basis;
    QString art;
    // Each of these is empty once what it named has been deleted.
    Id<Setup> setup;
    Id<PieceKind> piece;
    Id<Diagram> diagram;
    /// A figure shows the position after this many moves, or the last one.
    int frame = 0;
    /// A puzzle is won within this many of the player's turns. With 0, its task names no number.
    int turns = 0;
    /// This is a share of the column. With 0, the studio chooses.
    double widthPercent = 0;

    bool operator==(const BookBlock&) const = default;
};

struct Book {
    enum class Style { Classic, Modern, Compact };
    enum class Columns { Automatic, One, Two };

    QString designer;
    QString edition;
    QString credits;
    Style style = Style::Classic;
    Columns columns = Columns::Automatic;
    bool hasContents = true;
    /// With none, the book has the usual outline.
    QList<BookBlock> blocks;

    bool operator==(const Book&) const = default;
};

Fields fieldsOf(Book& book);
/// These are all that is stored of a block, but for what it refers to.
Fields fieldsOf(BookBlock& block);

} // namespace hexfolio
