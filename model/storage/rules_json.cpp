#include "model/storage/rules_json.h"

#include "model/base/limits.h"
#include "model/rules/wording/parts.h"
#include "model/storage/setup_json.h"

namespace hexfolio {
namespace {

// In these, the id 0 stands for something that has been deleted.

template <class Entry>
QJsonArray idsToJson(const QList<Id<Entry>>& ids) {
    QJsonArray array;
    for (const Id<Entry> id : ids)
        array << id.number;
    return array;
}

/// A sentence that names what the file lacks is kept, and is then shown with that fault.
template <class Entry>
void readIds(const JsonNode& list, QList<Id<Entry>>& ids) {
    list.forEach([&](const JsonNode& node) {
        if (ids.size() >= limits::listEntries)
            list.fail(tr("A list holds at most %1 entries.").arg(limits::listEntries));
        ids << Id<Entry>{quint16(node.whole(0, 65535))};
    });
}

QJsonArray seatsToJson(engine::Seats seats) {
    QJsonArray array;
    for (int seat = 0; seat < mostPlayers; ++seat) {
        if ((seats >> seat & 1) != 0)
            array << seat + 1;
    }
    return array;
}

void readSeatNumbers(const JsonNode& list, engine::Seats& seats) {
    seats = list.isPresent() ? 0 : seats;
    list.forEach([&](const JsonNode& node) { seats |= 1U << (node.whole(1, mostPlayers) - 1); });
}

Field whoseField(PieceChoice& pieces) {
    return {"whose", {}, choiceOf(pieces.whose, whoseChoices())};
}

Field placeKindField(PlaceChoice& place) {
    return {"is", {}, choiceOf(place.kind, placeKindChoices())};
}

/// This is null for a place that the designer has not named.
quint16* numberIn(PlaceChoice& place) {
    return place.isZone()                             ? &place.zone.number
           : place.kind == PlaceChoice::Kind::Region  ? &place.region.number
           : place.kind == PlaceChoice::Kind::Terrain ? &place.terrain.number
                                                      : nullptr;
}

QJsonValue wordToJson(const Word& word) {
    return std::visit(Match{[](std::monostate) { return QJsonValue(); },
                            [](const Field& field) { return toJson(Fields{field}).value(field.key); },
                            [](const PiecesSlot& slot) {
                                QJsonObject object =
                                    slot.hasOwner ? toJson(Fields{whoseField(*slot.choice)}) : QJsonObject();
                                object["kinds"] = idsToJson(slot.choice->kinds);
                                return QJsonValue(object);
                            },
                            [](const PlaceSlot& slot) {
                                QJsonObject object = toJson(Fields{placeKindField(*slot.choice)});
                                if (const quint16* number = numberIn(*slot.choice))
                                    object["id"] = *number;
                                return QJsonValue(object);
                            },
                            [](const SeatsSlot& slot) { return QJsonValue(seatsToJson(*slot.seats)); }},
                      word.slot);
}

void readWord(const JsonNode& node, const Word& word) {
    std::visit(Match{[](std::monostate) {}, [&](const Field& field) { node.read(field); },
                     [&](const PiecesSlot& slot) {
                         if (slot.hasOwner)
                             node.readFields({whoseField(*slot.choice)});
                         readIds(node["kinds"], slot.choice->kinds);
                     },
                     [&](const PlaceSlot& slot) {
                         node.readFields({placeKindField(*slot.choice)});
                         const JsonNode id = node["id"];
                         if (quint16* number = numberIn(*slot.choice))
                             *number = quint16(id.whole(0, 65535));
                     },
                     [&](const SeatsSlot& slot) { readSeatNumbers(node, *slot.seats); }},
               word.slot);
}

Fields commonFields(Sentence& sentence) {
    Fields fields{{"on", {}, SwitchField{&sentence.isOn}}};
    if (const Field turns = turnsField(sentence); turns.applies)
        fields << turns;
    return fields;
}

QJsonObject sentenceToJson(Sentence& sentence, const Document& document) {
    QJsonObject object = toJson(commonFields(sentence));
    object["part"] = partOf(sentence.terms.part).key;
    object["seats"] =
        sentence.terms.seats == engine::everySeat ? QJsonValue() : seatsToJson(sentence.terms.seats);
    object["setups"] = idsToJson(sentence.setups);
    for (const Word& word : wordsOf(sentence, document)) {
        if (!word.key.isEmpty())
            object[word.key] = wordToJson(word);
    }
    return object;
}

void readSentence(const JsonNode& node, Sentence& sentence) {
    QList<Choice> parts;
    for (int part = 0; part < engine::partCount; ++part)
        parts << Choice{partOf(engine::Part(part)).key, partOf(engine::Part(part)).key};
    if (!node["part"].isPresent())
        node["part"].fail(tr("This key is missing."));
    node.readFields({{"part", {}, choiceOf(sentence.terms.part, parts)}});
    const Id<Sentence> id = sentence.id;
    sentence = partOf(sentence.terms.part).usual;
    sentence.id = id;
    node.readFields(commonFields(sentence));
    readSeatNumbers(node["seats"], sentence.terms.seats);
    readIds(node["setups"], sentence.setups);
    // Which slots a sentence has does not depend on the document, and their wording is not needed here.
    static const Document none;
    for (const Word& word : wordsOf(sentence, none)) {
        if (!word.key.isEmpty())
            readWord(node[word.key], word);
    }
}

Fields zoneFields(Zone& zone) {
    return {{"name", {}, TextField{&zone.name}}, {"shared", {}, SwitchField{&zone.isShared}}};
}

QJsonObject zoneToJson(Zone& zone) {
    QJsonObject object = toJson(zoneFields(zone));
    QJsonArray seats;
    for (const auto& [start, cells] : std::as_const(zone.cellsBySeat).asKeyValueRange())
        seats << QJsonObject{{"cell", toJson(start)}, {"cells", toJson(cells)}};
    object["seats"] = seats;
    object["cells"] = toJson(zone.cells);
    return object;
}

void readZone(const JsonNode& node, Zone& zone) {
    node.readFields(zoneFields(zone));
    zone.cells = node["cells"].cells();
    node["seats"].forEach([&](const JsonNode& seat) {
        zone.cellsBySeat.insert(seat["cell"].hex().value_or(Hex()), seat["cells"].cells());
    });
}

} // namespace

QJsonObject rulesToJson(const Document& document) {
    return {
        {"sentences", entriesToJson(document.rules.sentences,
                                    [&](Sentence& sentence) { return sentenceToJson(sentence, document); })},
        {"zones", entriesToJson(document.rules.zones, zoneToJson)}};
}

void readRules(const JsonNode& node, Document& document) {
    node["sentences"].readEntries(document.rules.sentences, readSentence);
    node["zones"].readEntries(document.rules.zones, readZone);
}

} // namespace hexfolio
