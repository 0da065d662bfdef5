#include "model/base/translate.h"
#include "model/document/naming.h"
#include "model/document/pieces.h"
#include "model/rules/movement.h"
#include "model/rules/referee.h"

// This part of Referee finds the actions that an intent stands for, or the rule that forbids it.

namespace hexfolio {
namespace {

QString breaksRule(const QString& sentence) {
    return tr("That breaks the rule “%1”").arg(sentence);
}

/// A line that moves sideways may be written from either of its ends.
bool isLine(engine::Action action, engine::Cell first, engine::Cell last, engine::Cell to,
            const engine::Game& game) {
    const int way = int(action.way());
    return action.verb() == engine::Verb::Line &&
           ((action.from() == first && action.over() == last && action.to() == to) ||
            (action.from() == last && action.over() == first && game.adjacent[first][way] == to));
}

} // namespace

engine::Actions Referee::actionsNow(Vetting vetting) {
    engine::Actions actions;
    if (vetting == Vetting::Legal) {
        m_match.addLegalActions(actions);
    } else if (!m_match.isOver()) {
        m_match.addCandidates(actions);
        if (m_match.status().phase == engine::Status::Phase::Hopping)
            actions.emplace_back(engine::Verb::Stop);
    }
    return actions;
}

QList<engine::Actions> Referee::waysTo(const Intent& intent, Vetting vetting) {
    using engine::Verb;
    if (intent.kind == Step::Kind::Move) {
        QList<engine::Actions> ways;
        for (const engine::Actions& way : waysToMove(intent, vetting))
            ways << withPromotions(way, intent.promotion);
        return ways;
    }
    const engine::Cell cell = m_compiled.numberOf(intent.piece.cell);
    const engine::Code code = m_compiled.codeOf(intent.piece.kind, intent.piece.owner);
    QList<engine::Actions> ways;
    for (const engine::Action action : actionsNow(vetting)) {
        const Verb verb = action.verb();
        const bool isHere = action.to() == cell && engine::kindOf(action.code()) == engine::kindOf(code);
        const bool isExact =
            (intent.kind == Step::Kind::Arrival && verb == Verb::Place && isHere && action.code() == code) ||
            (intent.kind == Step::Kind::Removal && verb == Verb::Remove && isHere) ||
            (intent.kind == Step::Kind::Pass && (verb == Verb::Pass || verb == Verb::Stop));
        if (isExact)
            return {{action}};
        // With pieces on the board from the start, swapping their colours would not be swapping sides.
        if (intent.kind == Step::Kind::Swap && verb > Verb::Pass)
            return {{engine::Action(intent.swapsSides || !m_start.pieces.isEmpty() ? Verb::SwapSides
                                                                                   : Verb::SwapPieces)}};
        if (intent.kind == Step::Kind::Arrival && verb == Verb::Place && isHere && !intent.namesOwner)
            ways << engine::Actions{action};
    }
    return ways;
}

QList<engine::Actions> Referee::waysToMove(const Intent& intent, Vetting vetting) {
    using engine::Verb;
    QList<engine::Cell> route;
    for (const Hex cell : intent.route)
        route << m_compiled.numberOf(cell);
    if (m_match.position().codeAt(route.first()) != m_compiled.codeOf(intent.piece.kind, intent.piece.owner))
        return {};
    std::optional<engine::Action> single;
    for (const engine::Action action : actionsNow(vetting)) {
        const bool hasEnds = action.from() == route.first() && action.to() == route.last();
        const bool fits = intent.lineEnd ? isLine(action, route.first(), m_compiled.numberOf(*intent.lineEnd),
                                                  route.last(), m_compiled.game)
                          : action.verb() == Verb::Passant ? hasEnds
                          : intent.isEnPassant             ? false
                          : action.verb() == Verb::Line    ? hasEnds && action.isAlongLine()
                                                           : hasEnds && action.verb() == Verb::Move;
        // The plainest reading is meant, unless the text says otherwise.
        if (fits && (!single || action < *single))
            single = action;
    }
    if (single && route.size() == 2)
        return {{*single}};
    QMap<quint64, engine::Actions> chains;
    for (const bool isExact : {true, false}) {
        engine::Actions sofar;
        m_hopsLeft = 5000;
        if (chains.isEmpty() && !intent.lineEnd && !intent.isEnPassant && (isExact || route.size() == 2))
            followHops(route, isExact, vetting, sofar, chains);
    }
    if (!chains.isEmpty() || !single)
        return chains.values();
    const Setup now = position();
    return Movement(m_document, now, now).follows(intent.piece, intent.route)
               ? QList<engine::Actions>{{*single}}
               : QList<engine::Actions>();
}

void Referee::followHops(const QList<engine::Cell>& landings, bool isExact, Vetting vetting,
                         engine::Actions& sofar, QMap<quint64, engine::Actions>& ways) {
    using engine::Verb;
    const auto hops = qsizetype(sofar.size());
    const bool isThere =
        hops > 0 && sofar.back().to() == landings.last() && (!isExact || hops + 1 == landings.size());
    if (hops > 0 && m_match.status().phase != engine::Status::Phase::Hopping) {
        if (isThere)
            ways.insert(m_match.hash(), sofar);
        return;
    }
    for (const engine::Action action : actionsNow(vetting)) {
        const bool stops = action.verb() == Verb::Stop && isThere;
        const bool goesOn = action.verb() == Verb::Hop && (hops > 0 || action.from() == landings.first()) &&
                            (!isExact || action.to() == landings.value(hops + 1, engine::noCell));
        if (!stops && (!goesOn || --m_hopsLeft < 0))
            continue;
        m_match.make(action);
        sofar.push_back(action);
        if (stops)
            ways.insert(m_match.hash(), sofar);
        else
            followHops(landings, isExact, vetting, sofar, ways);
        sofar.pop_back();
        m_match.undo();
    }
}

QList<engine::Actions> Referee::withPromotions(const engine::Actions& way, Id<PieceKind> wanted) {
    if (!wanted && !m_compiled.game.has(engine::Part::Promotion))
        return {way};
    engine::Cell end = engine::noCell;
    for (const engine::Action action : way) {
        end = action.verb() == engine::Verb::Stop ? end : action.to();
        m_match.make(action);
    }
    const auto isWanted = [&](engine::Code code) {
        return !wanted || m_compiled.kinds.value(engine::kindOf(code)) == wanted;
    };
    QList<engine::Actions> ways;
    if (m_match.status().phase == engine::Status::Phase::Promoting) {
        for (const engine::Action choice : actionsNow(Vetting::Candidates)) {
            if (isWanted(choice.code()))
                ways.emplaceBack(way).push_back(choice);
        }
    } else if (isWanted(m_match.position().codeAt(end))) {
        ways << way;
    }
    for (std::size_t made = 0; made < way.size(); ++made)
        m_match.undo();
    return ways;
}

QString Referee::objectionTo(const Intent& intent) {
    if (const auto over = result())
        return over->ending.isEmpty() ? tr("The game is already over: %1.").arg(over->summary)
                                      : tr("The game is already over, by the rule “%1”").arg(over->ending);
    const QList<engine::Actions> legal = waysTo(intent, Vetting::Legal);
    if (!legal.isEmpty()) {
        const engine::Verb verb = legal.first().back().verb();
        return verb == engine::Verb::Promote && !intent.promotion
                   ? tr("Say what the piece becomes, as in “=%1”.")
                         .arg(QString::fromStdString(
                             m_compiled.game.kinds[engine::kindOf(legal.first().back().code())].name))
               : verb == engine::Verb::Place
                   ? tr("Say whose piece is placed, before its name.")
                   : tr("More than one chain of hops ends there. Give every landing.");
    }
    const engine::Actions way = waysTo(intent, Vetting::Candidates).value(0);
    const engine::Rule* broken = nullptr;
    std::size_t made = 0;
    for (; made < way.size() && !broken; ++made) {
        broken = m_match.objectionTo(way[made]);
        m_match.make(way[made]);
    }
    for (; made > 0; --made)
        m_match.undo();
    return broken ? breaksRule(textOf(*broken)) : objectionToNoCandidate(intent);
}

QString Referee::objectionToNoCandidate(const Intent& intent) {
    using engine::Part;
    const engine::Game& game = m_compiled.game;
    if (intent.kind == Step::Kind::Pass || intent.kind == Step::Kind::Swap) {
        const bool isPass = intent.kind == Step::Kind::Pass;
        const std::vector<engine::Rule>& rules = game.rulesOf(isPass ? Part::Pass : Part::Swap);
        const engine::Rule* compulsion = m_match.objectionTo(engine::Action(engine::Verb::Pass));
        return rules.empty()
                   ? (isPass ? tr("No rule lets a player pass.") : tr("No rule lets a player swap."))
                   : breaksRule(textOf(isPass && compulsion ? *compulsion : rules.front()));
    }
    if (intent.promotion) {
        Intent plain = intent;
        plain.promotion = {};
        if (!waysTo(plain, Vetting::Candidates).isEmpty())
            return game.has(Part::Promotion) ? breaksRule(textOf(game.rulesOf(Part::Promotion).front()))
                                             : tr("No rule lets a piece become another.");
    }
    const Naming naming(m_document.board);
    const QString piece = describe(m_document, intent.piece);
    QString problem = intent.kind == Step::Kind::Removal ? tr("%1 may not be taken off %2.")
                      : intent.kind == Step::Kind::Move  ? tr("%1 may not move from %2 to %3.")
                                                         : tr("%1 may not be placed on %2.");
    QString to;
    if (intent.kind == Step::Kind::Move) {
        to = naming.nameOf(intent.route.last());
        const Setup now = position();
        const auto victim = pieceAt(m_document, now, intent.route.last(), PieceKind::Level::Solid);
        if (victim && Movement(m_document, m_start, now).reaches(intent.piece, victim->cell) &&
            intent.piece.owner == intent.mover && game.has(Part::Move)) {
            // A rule that holds only on other turns is the reason.
            for (const engine::Rule& rule : game.rulesOf(Part::Landing)) {
                if (const engine::Seat seat = m_match.status().seat;
                    rule.turns != engine::Turns::Every && (rule.seats & engine::only(seat)) != 0 &&
                    rule.pieces[seat][m_compiled.codeOf(intent.piece.kind, intent.piece.owner)] &&
                    rule.others[seat][m_compiled.codeOf(victim->kind, victim->owner)])
                    return breaksRule(textOf(rule));
            }
            return tr("No rule lets %1 capture %2 by landing on it.")
                .arg(piece, describe(m_document, *victim));
        }
    }
    problem = to.isEmpty() ? problem.arg(piece, naming.nameOf(intent.piece.cell))
                           : problem.arg(piece, naming.nameOf(intent.piece.cell), to);
    QStringList rules;
    for (const engine::Rule* rule : m_match.actionRules())
        rules << textOf(*rule);
    return problem + ' ' +
           (rules.isEmpty() ? tr("No rule says what %1 does on a turn.").arg(nameOf(intent.mover))
                            : tr("The rule is “%1”").arg(rules.join(' ')));
}

} // namespace hexfolio
