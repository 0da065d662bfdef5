#include "model/rules/wording/words.h"

#include "model/base/translate.h"
#include "model/rules/wording/parts.h"

#include <QRegularExpression>

namespace hexfolio {
namespace {

Phrase asDetails(Phrase phrase) {
    phrase.removeIf([](const Word& word) { return word.key.isEmpty(); });
    for (Word& word : phrase)
        word.text.clear();
    return phrase;
}

} // namespace

Phrase Wording::say(const QString& pattern, const QList<Phrase>& phrases) {
    static const QRegularExpression marker("%([1-9])");
    Phrase words;
    QList<Phrase> left = phrases;
    qsizetype said = 0;
    for (const QRegularExpressionMatch& match : marker.globalMatch(pattern)) {
        words << plain(pattern.sliced(said, match.capturedStart() - said))
              << std::exchange(left[match.captured(1).toInt() - 1], {});
        said = match.capturedEnd();
    }
    words << plain(pattern.sliced(said));
    for (const Phrase& phrase : std::as_const(left))
        words << asDetails(phrase);
    words.removeIf([](const Word& word) { return word.text.isEmpty() && word.key.isEmpty(); });
    return words;
}

Phrase Wording::onlyIf(bool applies, Phrase phrase) {
    if (applies)
        return phrase;
    phrase = asDetails(phrase);
    for (Word& word : phrase)
        word.applies = false;
    return phrase;
}

Phrase Wording::number(const QString& key, const QString& label, int& value, int least, int most) {
    return {{QString::number(value), key, Field{key, label, WholeField{&value, least, most}}}};
}

Phrase Wording::flag(const QString& key, const QString& label, bool& value) {
    return {{{}, key, Field{key, label, SwitchField{&value}}}};
}

Phrase Wording::piecesIn(const QString& key, PieceChoice& pieces, PieceForm form) const {
    return {{nounFor(pieces, form, m_document), key, PiecesSlot{&pieces, form < PieceForm::OneKind}}};
}

Phrase Wording::placeIn(const QString& key, PlaceChoice& place, PlaceForm form) const {
    return {{nounFor(place, form, m_document), key, PlaceSlot{&place, form}}};
}

Phrase Wording::team() const {
    return {{seatNumbers(terms().team), "team", SeatsSlot{&terms().team}}};
}

Phrase Wording::count(int least, int most) const {
    return number("count", tr("How many"), terms().count, least, most);
}

Phrase Wording::comparison() const {
    return choice("comparison", tr("Compared"), terms().comparison,
                  {{"at_least", tr("at least")}, {"exactly", tr("exactly")}, {"at_most", tr("at most")}});
}

Phrase Wording::lead() const {
    const QList<Sentence>& sentences = m_document.rules.sentences;
    const auto earlier = std::find_if(sentences.begin(), sentences.end(), [this](const Sentence& other) {
        const bool meets =
            (other.terms.seats & terms().seats) != 0 &&
            (other.setups.isEmpty() || m_sentence.setups.isEmpty() || other.setups == m_sentence.setups);
        return other.id == m_sentence.id || (other.isOn && engine::isAction(other.terms.part) && meets);
    });
    const bool isFirst = !m_sentence.id || earlier == sentences.end() || earlier->id == m_sentence.id;
    return (isFirst ? plain(tr("On your turn,")) : Phrase()) +
           onlyIf(!isFirst,
                  choice("lead", tr("Follows as"), terms().lead,
                         {{"or", tr("Or")}, {"then", tr("Then")}, {"then_may", tr("Then you may")}}));
}

Phrase Wording::fate() const {
    // Leaving the board goes without saying.
    return say(terms().fate == engine::Fate::Removed ? QString() : tr(" Captured pieces %1."),
               {choice("fate", tr("Captured pieces"), terms().fate,
                       {{"removed", tr("leave the board")},
                        {"changes_sides", tr("change sides")},
                        {"to_captors_reserve", tr("join the captor’s reserve")},
                        {"to_owners_reserve", tr("return to their owner’s reserve")}})});
}

Phrase Wording::outcome(bool speaksOfYou) const {
    using enum engine::Outcome;
    const auto either = [speaksOfYou](const QString& you, const QString& mover) {
        return speaksOfYou ? you : mover;
    };
    return choice("outcome", tr("Outcome"), terms().outcome,
                  {{"win", either(tr("you win"), tr("whoever moved last wins"))},
                   {"lose", either(tr("you lose"), tr("whoever moved last loses"))},
                   {"draw", tr("the game is drawn")},
                   {"out", either(tr("you are out"), tr("whoever moved last is out"))},
                   {"share", either(tr("you get a share of the point"),
                                    tr("whoever moved last gets a share of the point"))},
                   {"most_pieces", tr("the most pieces win")},
                   {"fewest_pieces", tr("the fewest pieces win")},
                   {"largest_group", tr("the largest group wins")}}) +
           onlyIf(terms().outcome == Share,
                  say(tr(", %1 per cent"),
                      {number("share_percent", tr("Share"), terms().sharePercent, 0, 100)})) +
           onlyIf(terms().outcome == Out,
                  say(either(tr(", and your pieces %1"), tr(", and their pieces %1")),
                      {choice("army", tr("The pieces"), terms().piecesLeave,
                              {{"stays", tr("stay where they are")}, {"leaves", tr("leave the board")}})}));
}

Phrase wordsOf(Sentence& sentence, const Document& document) {
    Phrase words = partOf(sentence.terms.part).words(Wording(sentence, document));
    const auto first =
        std::find_if(words.begin(), words.end(), [](const Word& word) { return !word.text.isEmpty(); });
    first->text = capitalised(first->text);
    return words;
}

Field turnsField(Sentence& sentence) {
    return {"turns", tr("Turns"),
            choiceOf(sentence.terms.turns, {{"every", tr("on every turn")},
                                            {"first_of_game", tr("on the game’s first turn")},
                                            {"after_first_of_game", tr("after the game’s first turn")},
                                            {"first_of_each", tr("on each player’s first turn")},
                                            {"after_first_of_each", tr("after each player’s first turn")}}),
            partOf(sentence.terms.part).variesByTurn()};
}

QString limitsOf(const Sentence& sentence, const Document& document) {
    QStringList limits;
    if (const engine::Seats seats = sentence.terms.seats; seats != engine::everySeat)
        limits
            << ((seats & (seats - 1)) == 0 ? tr("for seat %1") : tr("for seats %1")).arg(seatNumbers(seats));
    QStringList setups;
    for (const Id<Setup> id : sentence.setups) {
        const Setup* setup = find(document.setups, id);
        setups << (setup ? tr("“%1”").arg(setup->name.simplified()) : tr("a missing setup"));
    }
    if (!setups.isEmpty())
        limits << tr("in %1").arg(listed(setups, tr("and")));
    Sentence copy = sentence;
    if (const Field turns = turnsField(copy); turns.applies && sentence.terms.turns != engine::Turns::Every)
        limits << std::get<ChoiceField>(turns.access).choices[qsizetype(sentence.terms.turns)].label;
    return capitalised(limits.join(", "));
}

QString textOf(Sentence sentence, const Document& document) {
    const QString limits = limitsOf(sentence, document);
    QString text = limits.isEmpty() ? limits : limits + ": ";
    for (const Word& word : wordsOf(sentence, document))
        text += word.text;
    return text;
}

} // namespace hexfolio
