#include "views/tools/rules/rules_tools.h"

#include "model/rules/places.h"
#include "model/rules/wording/words.h"
#include "views/tools/rules/rules_picks.h"

namespace hexfolio {

Field setupField(const Document& document, Picks& picks) {
    const QList<Setup>& setups = document.setups;
    ChoiceField choice{{},
                       int(std::max<qsizetype>(0, indexOf(setups, picks.setup))),
                       [&picks, setups](int index) { picks.setup = setups.value(index).id; }};
    for (const Setup& setup : setups)
        choice.choices << Choice{QString::number(setup.id.number), setup.name};
    if (setups.isEmpty())
        choice.choices << Choice{"none", tr("None yet")};
    return {"setup", tr("Setup"), choice, setups.size() > 1};
}

QList<PlaceChoice> shownPlaces(const Session& session) {
    if (rulesPicks(session).hoveredPlace)
        return {*rulesPicks(session).hoveredPlace};
    if (!pickedSentence(session) || session.picks().tool == tools::zone)
        return {};
    Sentence sentence = *pickedSentence(session);
    QList<PlaceChoice> places;
    for (const Word& word : wordsOf(sentence, session.document())) {
        if (const auto* slot = std::get_if<PlaceSlot>(&word.slot);
            slot && word.applies && slot->choice->kind != PlaceChoice::Kind::Anywhere)
            places << *slot->choice;
    }
    return places;
}

void showPlaces(Overlay& overlay, Playtest& playtest) {
    const Session& session = playtest.session();
    const Setup* setup = session.setup();
    if (!setup || setup->seats.isEmpty())
        return;
    const Places places(session.document(), *setup);
    const QList<PlaceChoice> shown = shownPlaces(session);
    const qsizetype seat = playtest.shownSeat();
    for (qsizetype index = 0; index < shown.size(); ++index) {
        const PlaceChoice& place = shown[index];
        for (const HexSet& part :
             isOnOutline(place) ? places.partsOf(place, seat) : QList{places.cellsOf(place, seat)})
            overlay.outline(part, index == 0 ? selectionColour : Colour::rgb(0xd78bff), 0.3);
    }
}

void showSituation(Overlay& overlay, const Situation& situation) {
    if (situation.result)
        overlay.outline(situation.result->cells, Colour::rgb(0xff7a1a), 0.15);
    if (situation.check)
        overlay.outline({*situation.check}, removalColour, 0.35);
}

} // namespace hexfolio
