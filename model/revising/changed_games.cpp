#include "model/base/translate.h"
#include "model/records/replay.h"
#include "model/revising/review.h"

// A diagram's text stays the same when its setup, its pieces or the rules change, but it may now tell another
// game.

namespace hexfolio {
namespace {

/// Moving one piece of a setup must stay quick, however many games start from it.
constexpr qsizetype mostCharactersToReplay = 50'000;

bool changesTheWay(const Board& now, const Board& was) {
    const HexSet repainted = now.painted.differingFrom(was.painted);
    return now.terrains != was.terrains || now.landmarks != was.landmarks ||
           std::any_of(repainted.begin(), repainted.end(), [&](Hex hex) {
               return now.painted.at(hex).terrain != was.painted.at(hex).terrain ||
                      now.painted.at(hex).edges != was.painted.at(hex).edges;
           });
}

bool playsAlike(const Step& one, const Step& other, bool comparesCells) {
    const auto outline = [](const Step& step) {
        return std::tuple(step.kind, step.mover, step.piece.kind, step.piece.owner, step.captured.size(),
                          step.put.size());
    };
    const auto kindsOf = [](const QList<Piece>& pieces) {
        QList<std::pair<Id<PieceKind>, Id<Player>>> kinds;
        for (const Piece& piece : pieces)
            kinds.emplaceBack(piece.kind, piece.owner);
        return kinds;
    };
    return outline(one) == outline(other) && kindsOf(one.captured) == kindsOf(other.captured) &&
           (!comparesCells || one.route.value(0) == other.route.value(0));
}

QString whatHappensIn(const Step& step, const Document& document) {
    const PieceKind* kind = find(document.kinds, step.piece.kind);
    const QString name = kind ? kind->name : QString();
    return step.kind == Step::Kind::Arrival ? tr("brings on a new %1").arg(name)
           : step.kind != Step::Kind::Move  ? tr("has another effect")
           : step.captured.isEmpty()        ? tr("is another move, or captures nothing")
                                            : tr("is another move, or captures something else");
}

} // namespace

QList<Damage> changedGames(const Document& edited, const Document& before) {
    if (edited.diagrams.isEmpty())
        return {};
    const bool hasNewBoard = edited.board.plan != before.board.plan;
    const bool affectsAll = hasNewBoard || edited.kinds != before.kinds || edited.rules != before.rules ||
                            changesTheWay(edited.board, before.board);
    if (!affectsAll && edited.setups == before.setups)
        return {};
    QList<Damage> damage;
    QStringList unchecked;
    qsizetype characters = 0;
    for (const Diagram& diagram : edited.diagrams) {
        const Diagram* was = find(before.diagrams, diagram.id);
        if (!was || diagram.moves.isEmpty() || was->setup != diagram.setup || damage.size() >= 3)
            continue;
        const Setup old = startOf(*was, before);
        const bool hasNewSetup = diagram.setup && old != startOf(diagram, edited);
        if (!affectsAll && !hasNewSetup)
            continue;
        if (characters += diagram.moves.size(); characters > mostCharactersToReplay) {
            unchecked << diagram.name;
            continue;
        }
        const Replay then(before, *was);
        const Replay now(edited, diagram);
        const auto changed = std::mismatch(
            now.steps().begin(), now.steps().end(), then.steps().begin(), then.steps().end(),
            [&](const Step& one, const Step& other) { return playsAlike(one, other, !hasNewBoard); });
        if (changed.first == now.steps().end() || changed.second == then.steps().end())
            continue;
        const qsizetype index = changed.first - now.steps().begin();
        damage << Damage{tr("The diagram “%1” now plays out differently: move %2, “%3”, %4.")
                             .arg(diagram.name, QString::number(index + 1),
                                  now.game().statements[index].span.in(diagram.moves).left(60),
                                  whatHappensIn(*changed.first, edited))};
        if (hasNewSetup && !affectsAll) {
            damage.last().repair =
                Repair{tr("Keep Its Old Start"), [id = diagram.id, old](Document& document) {
                           Diagram& kept = *findToEdit(document.diagrams, id);
                           kept.position = {.seats = old.seats, .pieces = old.pieces, .play = old.play};
                           kept.setup = {};
                       }};
        }
    }
    if (!unchecked.isEmpty())
        damage << Damage{tr("There are too many moves to check at each change, so look at whether %1 still "
                            "play as they did.")
                             .arg(someOf(unchecked))};
    return damage;
}

} // namespace hexfolio
