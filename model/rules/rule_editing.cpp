#include "model/rules/rule_editing.h"

#include "model/base/translate.h"
#include "model/document/edits/seating.h"
#include "model/rules/compiled_game.h"
#include "model/rules/places.h"
#include "model/rules/wording/parts.h"

namespace hexfolio {
namespace {

RulesSection sectionOf(const Sentence& sentence) {
    return partOf(sentence.terms.part).section();
}

void insertInSection(Rules& rules, Sentence& sentence) {
    sentence.id = addEntry(rules.sentences, sentence);
    qsizetype place = rules.sentences.size() - 1;
    while (place > 0 && sectionOf(rules.sentences[place - 1]) > sectionOf(sentence))
        --place;
    rules.sentences.move(rules.sentences.size() - 1, place);
}

void seatPlayers(Document& document) {
    const Result<QList<Seat>> seats = usualSeats(document.board, 2);
    if (!document.setups.isEmpty() || !seats)
        return;
    while (document.players.size() < 2)
        addPlayer(document.players);
    Setup setup{.name = tr("2 players"), .seats = *seats};
    for (qsizetype seat = 0; seat < 2; ++seat)
        setup.seats[seat].player = document.players[seat].id;
    addEntry(document.setups, setup);
}

QList<PieceKind> unitsOf(const Document& document) {
    QList<PieceKind> units = document.kinds;
    units.removeIf([](const PieceKind& kind) { return kind.role != PieceKind::Role::Unit; });
    return units;
}

/// An ending is of no use by itself, so the first sentence brings the usual turn with it.
void addUsualTurn(Document& document) {
    const bool moves = std::any_of(document.setups.begin(), document.setups.end(),
                                   [](const Setup& setup) { return !setup.pieces.isEmpty(); });
    for (Sentence sentence : defaultSentences(document)) {
        if (sentence.terms.part == engine::Part::Move && !moves)
            sentence = partOf(engine::Part::Place).usual;
        const bool canCapture =
            std::any_of(document.kinds.begin(), document.kinds.end(), [&](const PieceKind& kind) {
                return std::any_of(kind.moves.begin(), kind.moves.end(), [&](const MoveRule& move) {
                    return move.use != MoveRule::Use::MoveOnly &&
                           engine::isHop(move.gait) == (sentence.terms.part == engine::Part::Hopping);
                });
            });
        sentence.others.whose =
            engine::isAction(sentence.terms.part) ? sentence.others.whose : PieceChoice::Whose::Rivals;
        if (engine::isAction(sentence.terms.part) || (moves && canCapture))
            insertInSection(document.rules, sentence);
    }
}

bool hasReserves(const Rules& rules) {
    return std::any_of(rules.sentences.begin(), rules.sentences.end(), [](const Sentence& sentence) {
        return sentence.terms.part == engine::Part::Reserve ||
               sentence.terms.fate >= engine::Fate::ToCaptorsReserve;
    });
}

Id<PieceKind> counterpartOf(const PieceKind& kind, const Document& document, const Document& source) {
    if (const PieceKind* named = findNamed(document.kinds, kind.name))
        return named->id;
    QList<PieceKind> alike = unitsOf(document);
    if (alike.size() != 1 || unitsOf(source).size() != 1)
        alike.removeIf([&](const PieceKind& other) {
            return other.moves != kind.moves || findNamed(source.kinds, other.name);
        });
    return alike.size() == 1 ? alike[0].id : Id<PieceKind>();
}

template <class Entry>
Id<Entry> namesakeOf(Id<Entry> id, const QList<Entry>& theirs, const QList<Entry>& ours) {
    const Entry* entry = find(theirs, id);
    const Entry* namesake = entry ? findNamed(ours, entry->name) : nullptr;
    return namesake ? namesake->id : Id<Entry>();
}

} // namespace

Id<Sentence> addSentence(Document& document, Sentence sentence) {
    seatPlayers(document);
    if (document.kinds.isEmpty())
        addEntry(document.kinds,
                 {.name = tr("Stone"), .letters = "S", .art = "figures/stone", .sizePercent = 86});
    if (document.rules.sentences.isEmpty() && engine::isEnding(sentence.terms.part))
        addUsualTurn(document);
    if (sentence.place.kind == PlaceChoice::Kind::Objective &&
        Places(document, document.setups.value(0)).cellsOf(sentence.place, 0).isEmpty())
        sentence.place.kind = PlaceChoice::Kind::Centre;
    if (sentence.terms.fromReserve && !hasReserves(document.rules)) {
        Sentence reserve = partOf(engine::Part::Reserve).usual;
        insertInSection(document.rules, reserve);
    }
    const bool isRoyal = sentence.terms.part == engine::Part::Lost ||
                         sentence.terms.part == engine::Part::RoyalSafety ||
                         sentence.terms.threat != engine::Threat::Either;
    for (const PieceKind& kind : unitsOf(document)) {
        if (isRoyal && sentence.pieces.kinds.isEmpty() && isUnique(kind.id, document))
            sentence.pieces.kinds = {kind.id};
    }
    insertInSection(document.rules, sentence);
    return sentence.id;
}

bool moveSentence(Rules& rules, Id<Sentence> id, int places) {
    const qsizetype from = indexOf(rules.sentences, id);
    for (qsizetype to = from + places; from >= 0 && to >= 0 && to < rules.sentences.size(); to += places) {
        if (sectionOf(rules.sentences[to]) == sectionOf(rules.sentences[from])) {
            rules.sentences.move(from, to);
            return true;
        }
    }
    return false;
}

void borrowRules(Document& document, const Document& source) {
    const bool hasSameBoard = document.board.cells() == source.board.cells();
    if (document.kinds.isEmpty() && document.diagrams.isEmpty()) {
        document.kinds = source.kinds;
        document.storedArt.insert(source.storedArt);
        if (document.setups.isEmpty() && hasSameBoard) {
            document.players = source.players;
            document.setups = source.setups;
        }
    }
    seatPlayers(document);
    const QList<Zone> own = document.rules.zones;
    document.rules = source.rules;
    for (Zone& zone : document.rules.zones) {
        // Cells painted for another board would mean nothing on this one.
        if (const Zone* namesake = findNamed(own, zone.name); namesake || !hasSameBoard)
            zone = namesake
                       ? Zone{zone.id, zone.name, namesake->isShared, namesake->cells, namesake->cellsBySeat}
                       : Zone{zone.id, zone.name, zone.isShared};
    }
    for (Sentence& sentence : document.rules.sentences) {
        for (PieceChoice* pieces : {&sentence.pieces, &sentence.others}) {
            for (Id<PieceKind>& id : pieces->kinds)
                id = find(source.kinds, id) ? counterpartOf(*find(source.kinds, id), document, source) : id;
        }
        for (PlaceChoice* place : {&sentence.place, &sentence.otherPlace}) {
            place->terrain = namesakeOf(place->terrain, source.board.terrains, document.board.terrains);
            place->region = namesakeOf(place->region, source.board.regions, document.board.regions);
        }
        for (Id<Setup>& id : sentence.setups)
            id = namesakeOf(id, source.setups, document.setups);
    }
}

void setSwap(Document& document, bool isOn) {
    bool isStated = false;
    for (Sentence& sentence : document.rules.sentences) {
        if (sentence.terms.part == engine::Part::Swap) {
            sentence.isOn = isOn;
            isStated = true;
        }
    }
    if (Sentence swap = partOf(engine::Part::Swap).usual; isOn && !isStated && hasRules(document))
        insertInSection(document.rules, swap);
}

} // namespace hexfolio
