#include "model/editing/move_chooser.h"

#include "model/base/translate.h"
#include "model/document/pieces.h"
#include "model/rules/movement.h"

namespace hexfolio {
namespace {

using engine::noCell;
using engine::Verb;
using Phase = engine::Status::Phase;

/// A line is sent to the cell that its leading end would reach, which no other direction shares.
engine::Cell targetOf(engine::Action action, const engine::Game& game) {
    if (action.verb() != Verb::Line)
        return action.to();
    const int way = int(action.way());
    const int angle = floorMod(way - int(action.lineDirection()), 6);
    return angle <= 1 || angle == 5 ? game.adjacent[action.over()][way] : action.to();
}

bool hasEnds(engine::Action action, engine::Cell one, engine::Cell other) {
    return action.verb() == Verb::Line &&
           std::minmax({action.from(), action.over()}) == std::minmax({one, other});
}

} // namespace

MoveChooser::Grip MoveChooser::grip() const {
    if (m_tryout.referee() && match().status().phase != Phase::Acting)
        return {match().status().active(), match().status().active()};
    return m_gripRevision == m_tryout.revision() ? m_grip : Grip();
}

void MoveChooser::take(Grip grip) {
    m_grip = grip;
    m_gripRevision = m_tryout.revision();
}

bool MoveChooser::putDown() {
    const bool wasHolding = grip().first != noCell || grip().asked != noCell;
    if (!m_tryout.underway().empty())
        m_tryout.takeBack();
    take({});
    return wasHolding;
}

std::optional<engine::Action> MoveChooser::lineBetween(engine::Cell one, engine::Cell other) const {
    for (const engine::Action action : m_tryout.legalActions()) {
        if (hasEnds(action, one, other))
            return action;
    }
    return {};
}

QList<engine::Cell> MoveChooser::cellsOf(engine::Action line) const {
    QList<engine::Cell> cells{line.from()};
    while (line.verb() == Verb::Line && cells.last() != line.over())
        cells << compiled().game.adjacent[cells.last()][line.lineDirection()];
    return cells;
}

Piece MoveChooser::pieceOn(engine::Cell cell) const {
    return compiled().pieceOf(match().position().occupantAt(cell), cell, m_tryout.referee()->document());
}

QList<Hex> MoveChooser::held() const {
    const Grip now = grip();
    if (now.first == noCell)
        return now.asked == noCell ? QList<Hex>() : QList{compiled().cells[now.asked]};
    const std::optional<engine::Action> line = lineBetween(now.first, now.last);
    QList<Hex> cells;
    for (const engine::Cell cell : line ? cellsOf(*line) : QList{now.first})
        cells << compiled().cells[cell];
    return cells;
}

QList<MoveChooser::Offer> MoveChooser::offers() const {
    const Grip now = grip();
    QMap<engine::Cell, engine::Action> byCell;
    for (const engine::Action action : m_tryout.legalActions()) {
        const bool fits = now.first == noCell ? action.verb() == Verb::Place || action.verb() == Verb::Remove
                          : now.first != now.last ? hasEnds(action, now.first, now.last)
                                                  : action.verb() < Verb::Line && action.from() == now.first;
        // Move text means the plainest of two actions with the same ends, and so does a click.
        if (const engine::Cell target = fits ? targetOf(action, compiled().game) : noCell;
            fits && action <= byCell.value(target, action))
            byCell.insert(target, action);
    }
    // The cells between take the way in which one of the line's ends lands on them.
    for (const engine::Cell end : {now.first, now.last}) {
        for (const engine::Action action : m_tryout.legalActions()) {
            const bool isSideways = hasEnds(action, now.first, now.last) && !action.isAlongLine();
            if (const engine::Cell landing =
                    isSideways ? compiled().game.adjacent[end][action.way()] : noCell;
                isSideways)
                byCell.insert(landing, byCell.value(landing, action));
        }
    }
    QList<Offer> offers;
    for (const auto& [cell, action] : byCell.asKeyValueRange())
        offers << Offer{compiled().cells[cell], action,
                        action.verb() == Verb::Hop || action.verb() == Verb::Passant ||
                            engine::isPiece(match().position().codeAt(cell))};
    return offers;
}

HexSet MoveChooser::pieces() const {
    const Grip now = grip();
    if (now.first != now.last)
        return {};
    QList<Hex> cells;
    for (const engine::Action action : m_tryout.legalActions()) {
        const bool isLine = action.verb() == Verb::Line;
        if (action.verb() <= Verb::Line && (now.first == noCell || (isLine && action.over() == now.first)))
            cells << compiled().cells[action.from()];
        if (isLine && (now.first == noCell || action.from() == now.first))
            cells << compiled().cells[action.over()];
    }
    return HexSet(cells);
}

QList<Piece> MoveChooser::arrivalsOf(engine::Action action) const {
    if (action.verb() == Verb::Place || action.verb() == Verb::Promote)
        return {compiled().pieceOf(compiled().game.occupantOf(action.code()), action.to(),
                                   m_tryout.referee()->document())};
    QList<Piece> arrivals;
    for (const engine::Cell cell : action.verb() <= Verb::Line ? cellsOf(action) : QList<engine::Cell>()) {
        const engine::Cell to =
            action.verb() == Verb::Line ? compiled().game.adjacent[cell][action.way()] : action.to();
        arrivals.emplaceBack(pieceOn(cell)).cell = compiled().cells[to];
    }
    return arrivals;
}

QList<MoveChooser::Option> MoveChooser::options() const {
    QList<Option> options;
    for (const engine::Action action : m_tryout.legalActions()) {
        const Verb verb = action.verb();
        if (verb == Verb::Promote || (verb == Verb::Place && action.to() == grip().asked)) {
            const Document& document = m_tryout.referee()->document();
            const Piece piece = arrivalsOf(action).first();
            options << Option{piece.owner == m_tryout.situation().next
                                  ? find(document.kinds, piece.kind)->name
                                  : describe(document, piece),
                              action, piece};
        } else if (verb == Verb::Stop) {
            options << Option{
                match().status().phase == Phase::Hopping ? tr("Stop here") : tr("Skip this action"), action};
        } else if (verb >= Verb::Pass) {
            options << Option{verb == Verb::Pass ? tr("Pass") : tr("Swap"), action};
        }
    }
    return options;
}

Status MoveChooser::click(Hex hex) {
    if (!m_tryout.referee())
        return Diagnostic{m_tryout.whyNoGame()};
    const engine::Cell cell = compiled().numberOf(hex);
    const Grip now = grip();
    const engine::Actions& legal = m_tryout.legalActions();
    const auto withVerb = [&](Verb verb, engine::Cell to) {
        engine::Actions found;
        std::copy_if(legal.begin(), legal.end(), std::back_inserter(found),
                     [&](engine::Action action) { return action.verb() == verb && action.to() == to; });
        return found;
    };
    const bool isActing = match().status().phase == Phase::Acting;
    const bool isHeld = cell == now.first && now.first == now.last;
    // A piece that could be moved or removed is first taken in hand, and is removed by a second click.
    engine::Actions meant = isHeld && !isActing                 ? withVerb(Verb::Stop, noCell)
                            : isHeld || !pieces().contains(hex) ? withVerb(Verb::Remove, cell)
                                                                : engine::Actions();
    for (const Offer& offer : now.first == noCell ? QList<Offer>() : offers())
        meant = offer.cell == hex ? engine::Actions{offer.action} : meant;
    if (meant.empty() && now.first == noCell)
        meant = withVerb(Verb::Place, cell);

    const bool isOwn =
        engine::isPiece(match().position().codeAt(cell)) && !match().isOver() &&
        std::any_of(legal.begin(), legal.end(), [&](engine::Action action) {
            return action.verb() <= Verb::Line &&
                   engine::ownerOf(action.code()) == engine::ownerOf(match().position().codeAt(cell));
        });
    if (meant.size() > 1)
        take({.asked = cell});
    else if (!meant.empty())
        m_tryout.make(meant.front());
    else if (isActing && (isHeld || cell == compiled().game.offBoard()))
        take({});
    else if (isActing && isOwn)
        take({cell != now.last && lineBetween(now.first, cell) ? now.first : cell, cell});
    else
        return Diagnostic{objectionTo(cell)};
    return {};
}

QString MoveChooser::objectionTo(engine::Cell cell) const {
    Referee& referee = *m_tryout.referee();
    const engine::Game& game = compiled().game;
    const Grip now = grip();
    if (match().status().phase == Phase::Promoting)
        return tr("First choose what the piece becomes.");
    if (cell == game.offBoard())
        return tr("The piece is in the middle of a chain. Go on with it, or take it back.");
    const Hex hex = compiled().cells[cell];
    Intent intent{.mover = referee.toMove()};
    if (match().isOver())
        return referee.objectionTo(intent);
    if (now.first != noCell) {
        intent.kind = Step::Kind::Move;
        intent.piece = pieceOn(now.first);
        intent.route = {intent.piece.cell, hex};
        if (const engine::Rule* compulsion =
                cell == now.first ? referee.match().objectionTo(engine::Action(Verb::Stop)) : nullptr)
            return tr("The chain must go on, by the rule “%1”").arg(referee.textOf(*compulsion));
        const bool hasGaits = !find(referee.document().kinds, intent.piece.kind)->moves.isEmpty();
        if (now.first == now.last && hasGaits && match().status().phase == Phase::Acting &&
            game.has(engine::Part::Move) &&
            !Movement(referee.document(), referee.start(), m_tryout.position()).reaches(intent.piece, hex))
            return tr("%1 cannot get there by the way that it moves. The dots show where it may go.")
                .arg(describe(referee.document(), intent.piece));
        if (now.first == now.last)
            return referee.objectionTo(intent);
    }
    return objectionToCell(cell);
}

QString MoveChooser::objectionToCell(engine::Cell cell) const {
    Referee& referee = *m_tryout.referee();
    const QString mover = find(referee.document().players, referee.toMove())->name;
    const engine::Code code = match().position().codeAt(cell);
    const bool holdsLine = grip().first != noCell;
    QString cause = holdsLine ? tr("That line may not move there.") : tr("It is %1’s turn.").arg(mover);
    QStringList sentences;
    for (const engine::Rule* rule : match().actionRules()) {
        sentences << referee.textOf(*rule);
        const engine::Codes& pieces = rule->pieces[match().status().seat];
        if (!holdsLine && rule->part == engine::Part::Remove && pieces[code])
            return referee.objectionTo({Step::Kind::Removal, referee.toMove(), pieceOn(cell)});
        if (holdsLine || rule->part != engine::Part::Place)
            continue;
        engine::Code placed = engine::emptyCode;
        compiled().game.forEachCode(pieces, [&](engine::Code each) {
            placed = !rule->fromReserve || match().position()[match().position().reserveSlot(each)] > 0
                         ? each
                         : placed;
        });
        if (code == engine::emptyCode && placed != engine::emptyCode)
            return referee.objectionTo({Step::Kind::Arrival, referee.toMove(),
                                        compiled().pieceOf(placed, cell, referee.document())});
        cause = code == engine::emptyCode ? tr("%1’s reserve is empty.").arg(mover)
                                          : tr("That cell is not empty.");
    }
    return sentences.isEmpty() ? tr("No rule says what %1 does on a turn.").arg(mover)
                               : tr("%1 The rule is “%2”").arg(cause, sentences.join(' '));
}

} // namespace hexfolio
