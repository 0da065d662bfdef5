#pragma once

#include "model/rules/wording/parts.h"

// These word a game for a stranger who has only the book. What they return is the book's marked-up text.

namespace hexfolio::book {

/// These are the sentences of that section that are switched on, in order.
QList<Sentence> sentencesIn(RulesSection section, const Document& document);

/// A rule names players where the studio's own list names seats.
QString proseOf(const Sentence& sentence, const Document& document);
/// This explains the words that such a rule takes for granted, and is empty where there are none.
QString explanationOf(const Sentence& sentence, const Document& document);

/// Endings that follow each other and have the same outcome make one passage.
struct Endings {
    QList<Sentence> sentences;
    /// Each says in plain text when its sentence comes about.
    QStringList conditions;
    QString prose;
};
QList<Endings> endingsOf(const Document& document);
QString aimOf(const Document& document);

/// This says what holds for the moves of every kind.
QString generalRuleOfMoving(const Document& document);
/// This is a sentence or two for each way in which the kind moves.
QString movesInWords(const PieceKind& kind, const Document& document);
bool movesDiagonally(const PieceKind& kind);

QString inMidSentence(const QString& text);
/// This gives "three" or "12".
QString numberInWords(qint64 number);

} // namespace hexfolio::book
