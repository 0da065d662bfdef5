#include "model/records/playthrough.h"

#include "model/base/translate.h"

#include <QScopeGuard>

namespace hexfolio {
namespace {

Setup withFirstMover(Setup start, const Game& game, const Document& document) {
    if (const Player* named = findNamed(document.players, game.tag(toPlayTag));
        named && start.seatOf(named->id) >= 0)
        start.play.toMove = named->id;
    else if (!game.statements.isEmpty() && game.statements[0].number.hasEllipsis && start.seats.size() > 1 &&
             start.seatOf(start.play.toMove) <= 0)
        start.play.toMove = start.seats[1].player;
    return start;
}

/// A player can also go out by a move against the rules, or as a turn is cut short. The step then knows
/// nothing of the pieces that left with them.
void addDepartures(Step& step, const Setup& before, Referee& referee) {
    const engine::Position& position = referee.match().position();
    if (position.status.out == 0)
        return;
    const CompiledGame& compiled = referee.compiled();
    const auto hasLeft = [&](const Piece& piece) {
        const engine::Code code = compiled.codeOf(piece.kind, piece.owner);
        return code != engine::emptyCode &&
               (position.status.out & engine::only(engine::ownerOf(code))) != 0 &&
               position[position.countSlot(code)] == 0;
    };
    step.put.removeIf(hasLeft);
    for (const Piece& piece : before.pieces) {
        if (hasLeft(piece) && !step.taken.contains(piece))
            step.taken << piece;
    }
}

} // namespace

Playthrough::Playthrough(const Document& document, const Setup& start, const Game& game,
                         Referee::Strictness strictness)
    : m_document(document), m_game(game), m_start(withFirstMover(start, game, document)),
      m_play(document, m_start) {
    if (!hasRules(document))
        return;
    if (auto made = Referee::create(document, m_start, strictness))
        m_referee = std::move(*made);
    else
        m_whyNoReferee = made.error().message;
    // A player may be out before anyone has moved.
    if (m_referee && m_referee->match().status().out != 0)
        m_play.beginAt(m_referee->position());
}

void Playthrough::undoTo(std::size_t depth) {
    while (m_referee && m_referee->match().depth() > depth)
        m_referee->match().undo();
}

void Playthrough::goBackTo(const Bookmark& bookmark) {
    m_play.restore(bookmark.state);
    undoTo(bookmark.depth);
}

Result<Playthrough::Reading> Playthrough::onlyCaptureAmong(const Statement& statement, qsizetype& chosen) {
    QList<Reading> captures;
    for (qsizetype each = 0; each < statement.readings.size(); ++each) {
        if (const Result<Reading> reading = read(statement.readings[each], {});
            reading && reading->keepsToGaits) {
            captures << *reading;
            chosen = each;
        }
    }
    if (captures.size() == 1)
        return captures[0];
    return Diagnostic{captures.isEmpty()
                          ? tr("There is no such capture from one file to the other.")
                          : tr("More than one capture goes from that file to the other. Name the cell.")};
}

/// No sentence turns a piece, so the rules only follow.
void Playthrough::turnAfter(Step& step, Heading facing) {
    const PieceKind& kind = *find(m_document.kinds, step.piece.kind);
    const qsizetype index = step.put.indexOf(step.piece);
    if (!kind.hasFacing && step.warning.isEmpty())
        step.warning = facesNoWay(kind);
    if (!kind.hasFacing || index < 0 || step.piece.facing == facing)
        return;
    step.piece.facing = step.put[index].facing = facing;
    if (!m_referee)
        return;
    step.after = m_referee->force({.kind = Step::Kind::Edit, .put = {step.piece}});
    if (step.warning.isEmpty())
        step.warning = tr("No rule lets a piece turn.");
}

Playthrough::Outcome Playthrough::play(Moment moment) {
    const Statement& statement = m_game.statementAt(moment);
    if (statement.problem)
        return *statement.problem;
    const Id<Player> namedNext =
        moment.frame < m_game.line(moment.line).lastFrame()
            ? m_game.statementAt({moment.line, moment.frame + 1}).readings.value(0).mover
            : Id<Player>();
    std::optional<Reading> best;
    qsizetype chosen = 0;
    std::optional<MoveProblem> problem;
    for (qsizetype each = 0; each < statement.readings.size() && !(best && best->keepsToGaits); ++each) {
        const Action& action = statement.readings[each];
        const Result<Reading> reading =
            action.namesFileOnly ? onlyCaptureAmong(statement, chosen) : read(action, namedNext);
        if (reading && (!best || reading->keepsToGaits)) {
            best = *reading;
            chosen = action.namesFileOnly ? chosen : each;
        }
        if (!reading && !problem)
            problem = MoveProblem{reading.error().place.isEmpty()   ? statement.span
                                  : reading.error().place == "from" ? action.cellSpans.first()
                                                                    : action.cellSpans.last(),
                                  reading.error().message};
        if (action.namesFileOnly)
            break;
    }
    if (!best && m_document.kinds.isEmpty())
        return MoveProblem{statement.span, tr("There are no kinds of piece yet. Create one."), tr("Stone")};
    if (!best)
        return *problem;
    Step step = make(*best);
    step.reading = chosen;
    if (best->intent.facing)
        turnAfter(step, *best->intent.facing);
    if (m_referee)
        addDepartures(step, m_play.position(), *m_referee);
    m_play.apply(step);
    return step;
}

QString Playthrough::objectionToMover(const Intent& intent, const Action& action) const {
    const auto nameOf = [this](Id<Player> player) { return find(m_document.players, player)->name; };
    const Id<Player> expected = m_referee ? m_referee->toMove() : m_play.toMove();
    if (!m_referee)
        return intent.mover == expected || action.mover || !m_play.hasBegun()
                   ? QString()
                   : tr("It is %1’s turn. To move again, write “%2:” first.")
                         .arg(nameOf(expected), nameOf(intent.mover));
    const engine::Status& status = m_referee->match().status();
    const engine::Seat seat = m_referee->compiled().seatOf(intent.mover);
    if (status.verdict.isOver())
        return {};
    if ((status.resigned & engine::only(seat)) != 0)
        return tr("%1 has resigned.").arg(nameOf(intent.mover));
    if ((status.out & engine::only(seat)) != 0) {
        const std::vector<engine::Rule>& endings = m_referee->compiled().game.endings;
        return status.outBy[seat] < endings.size()
                   ? tr("%1 is out, by the rule “%2”")
                         .arg(nameOf(intent.mover), m_referee->textOf(endings[status.outBy[seat]]))
                   : tr("%1 is out.").arg(nameOf(intent.mover));
    }
    // A player may resign at any time.
    return intent.mover == expected || intent.kind == Step::Kind::Resignation
               ? QString()
               : tr("It is %1’s turn, and not %2’s.").arg(nameOf(expected), nameOf(intent.mover));
}

Result<Playthrough::Reading> Playthrough::read(const Action& action, Id<Player> namedNext) {
    const std::size_t depth = m_referee ? m_referee->match().depth() : 0;
    const auto restore = qScopeGuard([&] { undoTo(depth); });
    if (m_referee && action.mover)
        m_referee->endTurnFor(action.mover);
    const Result<Intent> intent =
        MoveResolver(m_document, m_play, m_referee.get()).intentOf(action, namedNext);
    if (!intent)
        return intent.error();
    if (m_referee)
        m_referee->endTurnFor(intent->mover);
    Reading reading{
        *intent, {}, {}, intent->kind == Step::Kind::Edit ? QString() : objectionToMover(*intent, action)};
    const bool isJudged = m_referee && intent->kind < Step::Kind::Resignation;
    if (isJudged) {
        if (m_referee->toMove() != intent->mover)
            m_referee->match().giveTurnTo(m_referee->compiled().seatOf(intent->mover));
        if (const QList<engine::Actions> ways = m_referee->waysTo(*intent); ways.size() == 1) {
            reading.way = ways[0];
            return reading;
        }
    }
    const Result<Step> step = m_play.stepOf(*intent);
    if (!step)
        return step.error();
    reading.step = *step;
    reading.keepsToGaits = step->warning.isEmpty() && (m_referee || reading.warning.isEmpty());
    if (!m_referee && !step->warning.isEmpty())
        reading.warning = step->warning;
    if (m_referee && intent->kind == Step::Kind::Turning && reading.warning.isEmpty())
        reading.warning = tr("No rule lets a piece turn.");
    if (isJudged && reading.warning.isEmpty())
        reading.warning = step->warning.isEmpty() || m_referee->match().isOver()
                              ? m_referee->objectionTo(*intent)
                              : step->warning;
    return reading;
}

Step Playthrough::make(const Reading& reading) {
    Step step = reading.step;
    if (m_referee)
        m_referee->endTurnFor(reading.intent.mover);
    if (!reading.way.empty()) {
        if (m_referee->toMove() != reading.intent.mover)
            m_referee->match().giveTurnTo(m_referee->compiled().seatOf(reading.intent.mover));
        step = m_referee->make(reading.way);
        // The engine keeps only the ends of a move that captures nothing on its way.
        if (reading.way.front().verb() == engine::Verb::Move)
            step.route = reading.intent.route.size() > 2
                             ? reading.intent.route
                             : m_play.movement().routeOf(reading.intent.piece, step.route.last());
    } else if (m_referee) {
        step.after = m_referee->force(step);
    }
    step.warning = reading.warning;
    return step;
}

} // namespace hexfolio
