#pragma once

#include "model/rules/wording/words.h"

namespace hexfolio {

/// The list of rules shows its sentences under these headings.
enum class RulesSection { Turn, Pieces, Capture, End };
QString nameOf(RulesSection section);

/// This is one kind of sentence, as the list to add from shows it and as a file names it.
struct SentencePart {
    QString key;
    QString name;
    QString explanation;
    /// The list also finds it by these words.
    QString synonyms;
    /// This sketches it on a small board: a row a line, and a letter a cell. model/drawing/rule_sketch.h has
    /// the letters.
    QString sketch;
    /// A new sentence starts as this. The first of a part also has the defaults for a file that leaves words
    /// out.
    Sentence usual;
    Phrase (*words)(const Wording&);

    RulesSection section() const;
    bool variesByTurn() const;
};

/// A part that is often used in two ways is listed once for each.
const QList<SentencePart>& sentenceParts();
const SentencePart& partOf(engine::Part part);

QList<SentencePart> turnParts();
QList<SentencePart> pieceParts();
QList<SentencePart> captureParts();
QList<SentencePart> endingParts();

} // namespace hexfolio
