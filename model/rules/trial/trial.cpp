#include "model/rules/trial/trial.h"

#include "model/base/translate.h"
#include "model/engine/gaits.h"
#include "model/engine/turns.h"
#include "model/rules/referee.h"
#include "model/rules/trial/trial_player.h"
#include "model/rules/turn_text.h"
#include "model/rules/wording/nouns.h"

#include <QLocale>

namespace hexfolio {
namespace {

constexpr int mostTrialGames = 100;
/// The work is counted in actions looked at, so that a trial is the same on every machine.
constexpr qint64 trialWork = 4'000'000;

class Trial {
public:
    Trial(Referee& referee, TrialReport& report, Progress& progress)
        : m_referee(referee), m_match(referee.match()), m_game(referee.compiled().game), m_report(report),
          m_progress(progress), m_player(m_game, m_match.position()),
          m_turnLimit(std::max(600, 3 * m_game.cellCount)) {}

    void run() {
        if (!canBegin())
            return;
        findUnreachableGoals();
        lookAtFirstTurn();
        while (m_report.games < mostTrialGames && work() < trialWork && !m_progress.isCancelled())
            playGame();
        m_report.meanTurns = int(m_turnsOfEnded / std::max(1, m_report.endedGames));
        reportGames();
    }

private:
    /// A condition has each action tried and taken back, which costs far more than listing it.
    qint64 work() const { return m_work + 4 * m_match.actionsTried(); }
    Id<Sentence> idOf(const engine::Rule& rule) const {
        return m_referee.compiled().sentences[rule.sentence].id;
    }
    Id<Sentence> firstAction() const {
        return m_game.actions.empty() ? Id<Sentence>() : idOf(m_game.actions.front());
    }
    QString nameOf(engine::Seat seat) const { return QString::fromStdString(m_game.seatNames[seat]); }
    void add(Finding::Level level, const QString& check, const QString& message, Id<Sentence> sentence = {}) {
        m_report.findings << Finding{level, check, message, {}, {}, sentence};
    }

    bool canBegin() {
        using enum Finding::Level;
        const engine::Status& status = m_match.status();
        engine::Actions legal;
        m_match.addLegalActions(legal);
        if (m_game.actions.empty())
            add(Error, "no-move",
                tr("Nobody can move, because no sentence says what a player does on a turn."));
        else if (status.verdict.cause == engine::Verdict::Cause::Ending)
            add(Error, "over-at-start",
                tr("By this sentence the game is over at the start, before anyone has moved."),
                idOf(m_game.endings[status.verdict.ending]));
        else if (legal.empty())
            add(Error, "no-move",
                tr("Nobody can move: %1 has no move at the start.").arg(nameOf(status.seat)), firstAction());
        for (engine::Seat seat = 0; seat < m_game.seatCount; ++seat) {
            if ((status.out & engine::only(seat)) != 0 && status.outBy[seat] < m_game.endings.size())
                add(Error, "over-at-start", tr("By this sentence %1 is out at the start.").arg(nameOf(seat)),
                    idOf(m_game.endings[status.outBy[seat]]));
        }
        return !legal.empty();
    }

    /// This follows each runner's gaits over an empty board, so it finds only what no game could get round.
    bool canReach(const engine::Rule& rule, engine::Seat seat) const {
        const engine::Position empty(m_game);
        for (engine::Cell start = 0; start < m_game.cellCount; ++start) {
            const engine::Occupant runner = m_match.position().occupantAt(start);
            if (!rule.pieces[seat][engine::Code(runner)])
                continue;
            engine::CellMarks seen(m_game);
            std::vector<engine::Cell> front{start};
            const auto arrive = [&](engine::Cell cell) {
                if (seen.add(cell))
                    front.push_back(cell);
            };
            while (!front.empty()) {
                const engine::Cell cell = front.back();
                front.pop_back();
                if (rule.place[seat].parts[cell] != 0)
                    return true;
                for (const engine::KindMove& move : m_game.kinds[engine::kindOf(engine::Code(runner))]
                                                        .movesByFacing[engine::facingOf(runner)]) {
                    if (engine::isHop(move.gait))
                        engine::hopsFrom(engine::DenseView{m_game, empty}, cell, move,
                                         [&](auto, auto to) { arrive(to); });
                    else
                        engine::walk(engine::DenseView{m_game, empty}, cell, move,
                                     [&](auto to, auto, int) { arrive(to); });
                }
            }
        }
        return false;
    }

    void findUnreachableGoals() {
        using engine::Part;
        const auto changesSides = [](const std::vector<engine::Rule>& rules) {
            return std::any_of(rules.begin(), rules.end(),
                               [](const auto& rule) { return rule.fate == engine::Fate::ChangesSides; });
        };
        if (m_game.has(Part::Place) || m_game.has(Part::MoveLine) || m_game.has(Part::Promotion) ||
            changesSides(m_game.actions) ||
            std::any_of(m_game.otherRules.begin(), m_game.otherRules.end(), changesSides))
            return;
        for (const engine::Rule& rule : m_game.endings) {
            QStringList stranded;
            for (engine::Seat seat = 0; rule.part <= Part::Fill && seat < m_game.seatCount; ++seat) {
                if ((rule.seats & engine::only(seat)) != 0 && !canReach(rule, seat))
                    stranded << nameOf(seat);
            }
            if (!stranded.isEmpty())
                add(Finding::Level::Error, "unreachable",
                    tr("That place cannot be reached by %1: no such piece has a way there.")
                        .arg(listed(stranded, tr("or"))),
                    idOf(rule));
        }
    }

    void lookAtFirstTurn() {
        const engine::Seat first = m_match.status().seat;
        Id<Sentence> ending;
        const engine::Actions win = engine::firstTurnThat(m_match, [&](const engine::Status& status) {
            const bool wins = (status.verdict.winners & engine::only(first)) != 0;
            ending = wins ? idOf(m_game.endings[status.verdict.ending]) : ending;
            return wins;
        });
        if (!win.empty())
            add(Finding::Level::Warning, "first-move",
                tr("%1 can win on the first move, with %2.").arg(nameOf(first), textOf(m_match, win)),
                ending);
        if (const FirstCapture capture = captureOnFirstMove(m_referee); capture.sentence)
            add(Finding::Level::Warning, "first-move", capture.message, capture.sentence);
    }

    void playGame() {
        const std::size_t start = m_match.depth();
        const int firstTurn = m_match.status().turn;
        engine::Actions legal, way;
        bool isStuck = false;
        while (!m_match.isOver() && !isStuck && m_match.status().turn - firstTurn < m_turnLimit &&
               work() < 3 * trialWork && m_progress.report(work(), trialWork)) {
            legal.clear();
            m_match.addLegalActions(legal);
            m_work += qint64(legal.size()) + 20;
            isStuck = legal.empty();
            if (isStuck)
                break;
            if (way.empty() && m_report.games < 4)
                noteForbidden(legal);
            way.push_back(m_player.choose(m_match, legal, m_report.games % 2 == 0));
            m_match.make(way.back());
            if (m_match.status().phase == engine::Status::Phase::Acting)
                noteUse(std::exchange(way, {}));
        }
        ++m_report.games;
        m_stuckGames += int(isStuck);
        m_report.endedGames += int(m_match.isOver());
        m_longestGame = std::max(m_longestGame, m_match.status().turn - firstTurn);
        m_turnsOfEnded += m_match.isOver() ? m_match.status().turn - firstTurn : 0;
        m_match.undoTo(start);
    }

    /// The way has just been made.
    void noteUse(const engine::Actions& way) {
        using engine::Part;
        using engine::Verb;
        const engine::Status after = m_match.status();
        const engine::Action first = way.front();
        const engine::Code arrived =
            first.verb() == Verb::Move ? m_match.position().codeAt(first.to()) : first.code();
        if (engine::isPiece(first.code()) && first.verb() != Verb::Remove)
            m_usedKinds |= 1U << engine::kindOf(first.code());
        for (std::size_t made = 0; made < way.size(); ++made)
            m_match.undo();

        QList<Id<Sentence>> used;
        const auto useFirst = [&](Part part) {
            if (!m_game.rulesOf(part).empty())
                used << idOf(m_game.rulesOf(part).front());
        };
        const Part part = first.verb() < Verb::Line     ? Part::Move
                          : first.verb() == Verb::Line  ? Part::MoveLine
                          : first.verb() == Verb::Place ? Part::Place
                                                        : Part::Remove;
        for (const engine::Rule* rule : m_match.actionRules()) {
            if (rule->part == part && rule->pieces[m_match.status().seat][first.code()])
                used << idOf(*rule);
        }
        if (first.verb() > Verb::Pass)
            useFirst(Part::Swap);
        if (way.back().verb() == Verb::Promote || (engine::isPiece(arrived) && arrived != first.code()))
            useFirst(Part::Promotion);
        if (after.capturedBy > 0)
            used << m_referee.compiled().sentences[after.capturedBy - 1].id;
        if (after.verdict.cause == engine::Verdict::Cause::Ending)
            used << idOf(m_game.endings[after.verdict.ending]);
        for (engine::Seat seat = 0; seat < m_game.seatCount; ++seat) {
            if ((after.out & ~m_match.status().out & engine::only(seat)) != 0)
                used << idOf(m_game.endings[after.outBy[seat]]);
        }
        // A short move makes a smaller figure, so it takes the place of a long one.
        const QList<Hex>& cells = m_referee.compiled().cells;
        const int length =
            first.verb() == Verb::Move ? cells[first.from()].distanceTo(cells[first.to()]) : INT_MAX;
        used.removeIf([&](Id<Sentence> id) {
            const auto known = m_report.examples.constFind(id);
            if (known == m_report.examples.cend())
                return false;
            const QList<Hex>& route = known->step.route;
            return route.size() != 2 || route[0].distanceTo(route[1]) <= std::max(2, length);
        });
        if (used.isEmpty()) {
            for (const engine::Action action : way)
                m_match.make(action);
            return;
        }
        const Step step = m_referee.make(way);
        for (const Id<Sentence> id : std::as_const(used))
            m_report.examples.insert(id, {m_referee.position(), step});
    }

    void noteForbidden(const engine::Actions& legal) {
        engine::Actions candidates;
        m_match.addCandidates(candidates);
        const auto refused = std::find_if(candidates.begin(), candidates.end(), [&](engine::Action action) {
            return candidates.size() > legal.size() &&
                   std::find(legal.begin(), legal.end(), action) == legal.end();
        });
        // An empty board is no example of anything.
        const engine::Rule* rule = refused == candidates.end() || m_match.status().turn < 2
                                       ? nullptr
                                       : m_match.objectionTo(*refused);
        if (!rule || rule->part == engine::Part::Surrounding || m_report.examples.contains(idOf(*rule)))
            return;
        const CompiledGame& compiled = m_referee.compiled();
        Step step{.mover = m_referee.toMove(),
                  .piece = compiled.pieceOf(refused->code(), refused->to(), m_referee.document())};
        if (refused->from() != engine::noCell)
            step.route = {compiled.cells[refused->from()], compiled.cells[refused->to()]};
        m_report.examples.insert(idOf(*rule), {m_referee.position(), step, true});
    }

    void reportGames() {
        using enum Finding::Level;
        const QString games = counted(m_report.games, tr("%1 trial game"), tr("%1 trial games"));
        const Id<Sentence> firstEnding =
            m_game.endings.empty() ? Id<Sentence>() : idOf(m_game.endings.front());
        if (m_match.hasOverrun())
            add(Warning, "intricate",
                tr("Some chains of captures had too many branches to follow to their ends."));
        if (m_stuckGames > 0)
            add(Warning, "stuck",
                tr("In %1 of %2 a player had no move, and no sentence says what happens then.")
                    .arg(QString::number(m_stuckGames), games),
                firstAction());
        if (m_game.endings.empty())
            add(Warning, "no-end", tr("No sentence ends the game, so no trial game ended."));
        else if (m_report.endedGames == 0 && m_stuckGames < m_report.games)
            add(Warning, "no-end",
                tr("No trial game ended within %1 turns. The trial plays carelessly, so real games may end "
                   "all the same.")
                    .arg(QLocale().toString(m_longestGame)),
                firstEnding);
        for (const engine::Rule& rule : m_game.endings) {
            if (m_report.endedGames > 0 && !m_report.examples.contains(idOf(rule)))
                add(Warning, "unused", tr("This ending was never used in %1.").arg(games), idOf(rule));
        }
        for (int kind = 0; kind < int(m_game.kinds.size()); ++kind) {
            const PieceKind& own = *find(m_referee.document().kinds, m_referee.compiled().kinds[kind]);
            if (own.role == PieceKind::Role::Unit && (m_usedKinds >> kind & 1) == 0)
                add(Warning, "unused", tr("The piece “%1” was never used in %2.").arg(own.name, games),
                    firstAction());
        }
    }

    Referee& m_referee;
    engine::Match& m_match;
    const engine::Game& m_game;
    TrialReport& m_report;
    Progress& m_progress;
    TrialPlayer m_player;
    int m_turnLimit;
    qint64 m_work = 0;
    qint64 m_turnsOfEnded = 0;
    int m_stuckGames = 0;
    int m_longestGame = 0;
    std::uint32_t m_usedKinds = 0;
};

} // namespace

TrialReport runTrial(const Document& document, const Setup& setup, Progress& progress) {
    TrialReport report;
    if (!hasRules(document)) {
        report.findings << Finding{
            Finding::Level::Warning, "no-rules",
            tr("This document has no rules, so any move that can be drawn is allowed.")};
        return report;
    }
    const auto referee = Referee::create(document, setup);
    if (!referee) {
        report.findings << Finding{Finding::Level::Error, "unplayable", referee.error().message};
        return report;
    }
    report.findings = (*referee)->compiled().conflicts;
    Trial(**referee, report, progress).run();
    return report;
}

QString summaryOf(const TrialReport& report) {
    const QString games =
        counted(report.games, tr("%1 quick, careless game"), tr("%1 quick, careless games"));
    if (report.endedGames == 0)
        return report.games == 0 ? QString() : tr("The trial played %1, and none ended.").arg(games);
    return tr("The trial played %1. %2 ended, after about %3.")
        .arg(games, report.endedGames == report.games ? tr("All") : QString::number(report.endedGames),
             counted(report.meanTurns, tr("%1 turn"), tr("%1 turns")));
}

} // namespace hexfolio
