#pragma once

#include "model/rules/wording/nouns.h"

// A sentence lists its words once, bound to it. The text, the editor and the file all work from that list.

namespace hexfolio {

struct PiecesSlot {
    PieceChoice* choice;
    /// Some sentences speak only of kinds.
    bool hasOwner = true;
};
struct PlaceSlot {
    PlaceChoice* choice;
    PlaceForm form = PlaceForm::Whole;
};
struct SeatsSlot {
    engine::Seats* seats;
};

struct Word {
    /// A word with a slot but no text is a detail, which the editor offers below the sentence.
    QString text;
    /// Plain words have no slot. The others are stored under this key.
    QString key;
    std::variant<std::monostate, Field, PiecesSlot, PlaceSlot, SeatsSlot> slot;
    /// A word that the others leave with no effect is stored, but is neither shown nor offered.
    bool applies = true;
};
using Phrase = QList<Word>;

/// A part builds its sentence from these phrases. It must ask for the same slots whatever their values are.
class Wording {
public:
    Wording(Sentence& sentence, const Document& document) : m_sentence(sentence), m_document(document) {}

    engine::Terms& terms() const { return m_sentence.terms; }

    /// The pattern has %1, %2 and so on for the phrases. Any that it leaves out become details.
    static Phrase say(const QString& pattern, const QList<Phrase>& phrases);
    static Phrase plain(const QString& text) { return {{text}}; }
    static Phrase onlyIf(bool applies, Phrase phrase);
    static Phrase number(const QString& key, const QString& label, int& value, int least, int most);
    /// The choices' labels are the words of the sentence.
    template <class Value>
    static Phrase choice(const QString& key, const QString& label, Value& value,
                         const QList<Choice>& choices) {
        return {{choices[qsizetype(value)].label, key, Field{key, label, choiceOf(value, choices)}}};
    }
    static Phrase flag(const QString& key, const QString& label, bool& value);

    Phrase pieces(PieceForm form) const { return piecesIn("pieces", m_sentence.pieces, form); }
    Phrase others(const QString& key, PieceForm form) const { return piecesIn(key, m_sentence.others, form); }
    Phrase place(PlaceForm form = PlaceForm::Whole) const { return placeIn("place", m_sentence.place, form); }
    Phrase otherPlace() const { return placeIn("other_place", m_sentence.otherPlace, PlaceForm::Whole); }
    Phrase team() const;
    Phrase count(int least, int most) const;
    Phrase comparison() const;
    /// This is "On your turn," for the first action, and says how any other follows the one before it.
    Phrase lead() const;
    /// This is a sentence of its own, about what becomes of captured pieces.
    Phrase fate() const;
    /// An ending that speaks of nobody in particular is about the player who has just moved.
    Phrase outcome(bool speaksOfYou = true) const;

private:
    Phrase piecesIn(const QString& key, PieceChoice& pieces, PieceForm form) const;
    Phrase placeIn(const QString& key, PlaceChoice& place, PlaceForm form) const;

    Sentence& m_sentence;
    const Document& m_document;
};

/// The words refer to the sentence, and so must not outlive it. The limits to seats, setups and turns are
/// apart.
Phrase wordsOf(Sentence& sentence, const Document& document);
/// This is empty, or says to whom and when the sentence applies: "For seat 2, in “Duel”".
QString limitsOf(const Sentence& sentence, const Document& document);
Field turnsField(Sentence& sentence);
/// This is the whole sentence, with its limits.
QString textOf(Sentence sentence, const Document& document);

} // namespace hexfolio
