#include "model/rules/wording/nouns.h"

#include "model/base/translate.h"

#include <QRegularExpression>

namespace hexfolio {
namespace {

using Whose = PieceChoice::Whose;
using PlaceKind = PlaceChoice::Kind;

QString withArticle(const QString& noun) {
    static const QRegularExpression vowel("^(?!uni|eu|one)[aeiou]",
                                          QRegularExpression::CaseInsensitiveOption);
    return (noun.contains(vowel) ? tr("an %1") : tr("a %1")).arg(noun);
}

QStringList kindNames(const PieceChoice& pieces, bool namesOnlyKind, const Document& document) {
    QStringList names;
    for (const Id<PieceKind> id : pieces.kinds) {
        const PieceKind* kind = find(document.kinds, id);
        names << (kind ? kind->name.simplified() : tr("missing piece"));
    }
    if (names.isEmpty())
        names << (namesOnlyKind && document.kinds.size() == 1 ? document.kinds[0].name.simplified()
                                                              : tr("piece"));
    return names;
}

struct PlaceWords {
    const char* key;
    QString whole;
    /// Where this is empty, the parts are "parts of" the whole.
    QString parts;
};

/// A place that the designer has named has %1 for its name.
const QList<PlaceWords>& placeWords() {
    static const QList<PlaceWords> words{
        {"anywhere", tr("any cell")},
        {"objective", tr("the objective"), tr("objectives")},
        {"centre", tr("the centre")},
        {"own_start", tr("your starting cell")},
        {"rival_start", tr("a rival’s starting cell"), tr("starting cells of rivals")},
        {"opposite_start", tr("the cell opposite your start")},
        {"own_side", tr("your side"), tr("sides of yours")},
        {"opposite_side", tr("the opposite side"), tr("sides opposite yours")},
        {"sides", tr("any side"), tr("sides")},
        {"sides_without_corners", tr("any side, not counting corners"), tr("sides, not counting corners")},
        {"corners", tr("any corner"), tr("corners")},
        {"own_corner", tr("your corner")},
        {"opposite_corner", tr("the opposite corner")},
        {"rim", tr("the rim")},
        {"far_edge", tr("the far edge")},
        {"terrain", "%1"},
        {"region", "%1"},
        {"zone", tr("your %1")},
        {"rival_zone", tr("a rival’s %1")},
        {"opposite_zone", tr("the opposite %1")},
    };
    return words;
}

template <class Entry>
QString nameOrMissing(const QList<Entry>& list, Id<Entry> id) {
    const Entry* entry = find(list, id);
    return entry ? entry->name.simplified() : QString();
}

} // namespace

bool isUnique(Id<PieceKind> kind, const Document& document) {
    for (const Sentence& sentence : document.rules.sentences) {
        const PieceChoice* made = sentence.terms.part == engine::Part::Place       ? &sentence.pieces
                                  : sentence.terms.part == engine::Part::Promotion ? &sentence.others
                                                                                   : nullptr;
        if (made && sentence.isOn && (made->kinds.isEmpty() || made->kinds.contains(kind)))
            return false;
    }
    bool isFound = false;
    for (const Setup& setup : document.setups) {
        QList<Id<Player>> owners;
        for (const Piece& piece : setup.pieces) {
            if (piece.kind == kind && owners.contains(piece.owner))
                return false;
            if (piece.kind == kind)
                owners << piece.owner;
        }
        isFound = isFound || !owners.isEmpty();
    }
    return isFound;
}

QString listed(const QStringList& words, const QString& last) {
    return words.size() < 2 ? words.value(0)
                            : words.first(words.size() - 1).join(", ") + ' ' + last + ' ' + words.last();
}

QString capitalised(QString text) {
    return text.isEmpty() ? text : text.replace(0, 1, text[0].toUpper());
}

QString pluralOf(const QString& noun) {
    static const QRegularExpression hissing("(s|x|z|ch|sh)$", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression endsInY("[^aeiou]y$", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression endsInMan("(^|\\s|[sedtnrw])man$",
                                              QRegularExpression::CaseInsensitiveOption);
    if (noun.contains(endsInMan))
        return noun.chopped(2) + "en";
    return noun.contains(endsInY) ? noun.chopped(1) + "ies" : noun + (noun.contains(hissing) ? "es" : "s");
}

QString nounFor(const PieceChoice& pieces, PieceForm form, const Document& document) {
    const QStringList names = kindNames(pieces, form == PieceForm::New || form == PieceForm::Kinds, document);
    QStringList plurals;
    for (const QString& name : names)
        plurals << pluralOf(name);
    const QString either = listed(names, tr("or"));
    const auto whose = qsizetype(pieces.whose);
    switch (form) {
    case PieceForm::OneKind:
        return withArticle(either);
    case PieceForm::Kinds:
        return listed(plurals, tr("and"));
    case PieceForm::Plural:
        return QStringList{tr("your %1"),    tr("your team’s %1"),      tr("rival %1"),
                           tr("neutral %1"), tr("rival or neutral %1"), tr("anyone’s %1")}[whose]
            .arg(listed(plurals, tr("and")));
    case PieceForm::New:
    case PieceForm::One:
        break;
    }
    const bool isNew = form == PieceForm::New;
    if (pieces.whose == Whose::Yours && isNew)
        return withArticle(either);
    if (pieces.whose == Whose::Yours && pieces.kinds.size() == 1 && isUnique(pieces.kinds[0], document))
        return tr("your %1").arg(either);
    if (pieces.whose <= Whose::Team)
        return (pieces.whose == Whose::Yours ? tr("one of your %1") : tr("one of your team’s %1"))
            .arg(listed(plurals, tr("or")));
    return QStringList{tr("a rival %1"), tr("a neutral %1"), tr("a rival or neutral %1"),
                       tr("anyone’s %1")}[whose - 2]
        .arg(either);
}

QString nounFor(const PlaceChoice& place, PlaceForm form, const Document& document) {
    const PlaceWords& words = placeWords()[qsizetype(place.kind)];
    if (form == PlaceForm::Empty && place.kind == PlaceKind::Anywhere)
        return tr("any empty cell");
    if (form == PlaceForm::Parts && !words.parts.isEmpty())
        return words.parts;
    QString whole = words.whole;
    if (place.kind >= PlaceKind::Terrain) {
        const Zone* zone = place.isZone() ? find(document.rules.zones, place.zone) : nullptr;
        const QString name =
            place.kind == PlaceKind::Terrain  ? nameOrMissing(document.board.terrains, place.terrain)
            : place.kind == PlaceKind::Region ? nameOrMissing(document.board.regions, place.region)
                                              : nameOrMissing(document.rules.zones, place.zone);
        whole = name.isEmpty() ? tr("a missing place") : zone && zone->isShared ? name : whole.arg(name);
    }
    return form == PlaceForm::Parts ? tr("parts of %1").arg(whole) : whole;
}

QList<PlaceChoice> placesOnOffer(const Document& document) {
    QList<PlaceChoice> places;
    for (int kind = 0; kind < int(PlaceKind::Terrain); ++kind)
        places << PlaceChoice{PlaceKind(kind)};
    for (const Terrain& terrain : document.board.terrains)
        places << PlaceChoice{.kind = PlaceKind::Terrain, .terrain = terrain.id};
    for (const Region& region : document.board.regions)
        places << PlaceChoice{.kind = PlaceKind::Region, .region = region.id};
    for (const Zone& zone : document.rules.zones) {
        for (const PlaceKind kind : {PlaceKind::Zone, PlaceKind::RivalZone, PlaceKind::OppositeZone}) {
            if (kind == PlaceKind::Zone || !zone.isShared)
                places << PlaceChoice{.kind = kind, .zone = zone.id};
        }
    }
    return places;
}

QList<Choice> whoseChoices() {
    return {{"yours", tr("Yours")},
            {"team", tr("Your team’s")},
            {"rivals", tr("A rival’s")},
            {"neutral", tr("Neutral")},
            {"not_yours", tr("A rival’s or neutral")},
            {"anyones", tr("Anyone’s")}};
}

QList<Choice> placeKindChoices() {
    QList<Choice> choices;
    for (const PlaceWords& words : placeWords())
        choices << Choice{words.key, words.key};
    return choices;
}

QString seatNumbers(engine::Seats seats) {
    QStringList numbers;
    for (int seat = 0; seat < mostPlayers; ++seat) {
        if ((seats >> seat & 1) != 0)
            numbers << QString::number(seat + 1);
    }
    return numbers.isEmpty() ? tr("(none)") : listed(numbers, tr("and"));
}

} // namespace hexfolio
