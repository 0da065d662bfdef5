#pragma once

#include "model/document/document.h"

// These put a sentence's pieces, places and seats into words, with whatever names the designer has given.

namespace hexfolio {

/// The same pieces are named differently in different parts of a sentence.
enum class PieceForm {
    /// This gives "your pieces" or "rival Rooks and Queens".
    Plural,
    /// This gives "one of your pieces", "your Crown" or "a rival Pawn".
    One,
    /// This gives "a Stone" or "a neutral Wall", for a piece that is about to be placed.
    New,
    /// These two leave the owner out: "a Queen or Rook", and "Stones".
    OneKind,
    Kinds,
};
QString nounFor(const PieceChoice& pieces, PieceForm form, const Document& document);

enum class PlaceForm {
    /// This gives "the objective" or "any cell".
    Whole,
    /// This differs only in "any empty cell".
    Empty,
    /// This gives "sides" or "parts of Forest", for counting them.
    Parts,
};
QString nounFor(const PlaceChoice& place, PlaceForm form, const Document& document);

/// These are all the places that a sentence of this document can name, in the order to offer them.
QList<PlaceChoice> placesOnOffer(const Document& document);

/// The keys are the file's, and the choices are in the order of each enumeration.
QList<Choice> whoseChoices();
QList<Choice> placeKindChoices();

/// A player has just one such piece, and can never get another.
bool isUnique(Id<PieceKind> kind, const Document& document);

/// This gives "1, 3 and 5".
QString seatNumbers(engine::Seats seats);
/// This gives "A, B and C", with `last` between the last two.
QString listed(const QStringList& words, const QString& last);
QString capitalised(QString text);
QString pluralOf(const QString& noun);

} // namespace hexfolio
