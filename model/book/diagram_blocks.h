#pragma once

#include "model/book/writer.h"

// These are the kinds of block that show the document's diagrams.

namespace hexfolio::book {

void setFigure(const BookBlock& block, Writer& writer);
void setGame(const BookBlock& block, Writer& writer);
void setPuzzle(const BookBlock& block, Writer& writer);
/// This sets every diagram that no other block shows whole.
void setExamples(const BookBlock& block, Writer& writer);

/// This gives the exhibit the block's number, width and caption, where it has them.
Exhibit fitted(Exhibit exhibit, const BookBlock& block, Writer& writer);

} // namespace hexfolio::book
