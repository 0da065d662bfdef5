#pragma once

#include "model/engine/match.h"
#include "model/rules/compiled_game.h"
#include "model/rules/step.h"

namespace hexfolio {

/// The referee follows one game by its rules, and speaks of it in the document's own terms.
class Referee {
public:
    /// A record that only keeps to the rules where it can keeps the pieces and the turns of a player who is
    /// out.
    enum class Strictness { FollowsRules, SparesOutPlayers };

    /// It fails where the game is too large to be played.
    static Result<std::shared_ptr<Referee>> create(const Document& document, const Setup& start,
                                                   Strictness strictness = Strictness::FollowsRules);
    Referee(Document document, Setup start, CompiledGame compiled);
    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;

    const Document& document() const { return m_document; }
    const Setup& start() const { return m_start; }
    const CompiledGame& compiled() const { return m_compiled; }
    engine::Match& match() { return m_match; }
    /// From here on, a player who is out is skipped.
    void followRules() { m_compiled.game.sparesOutPlayers = false; }

    Id<Player> toMove() const { return m_compiled.playerOf(m_match.status().seat); }
    Situation situation();
    /// This is the position with all that play needs to go on from it.
    Setup position() const { return m_compiled.setupOf(m_match.position(), m_start, m_document); }
    QString textOf(const engine::Rule& rule) const;

    /// Each way is a whole action, with its chain and its promotion, that does what the intent says.
    QList<engine::Actions> waysTo(const Intent& intent) { return waysTo(intent, Vetting::Legal); }
    /// This says which rule forbids an intent of the player to move, where that has not exactly one way.
    QString objectionTo(const Intent& intent);
    /// This leaves out what is left of a turn, as far as that is optional, so that the player can move.
    void endTurnFor(Id<Player> player);

    Step make(const engine::Actions& way);
    /// This follows a step that the rules did not allow, an edit or a resignation, and returns how the game
    /// then stands.
    Situation force(const Step& step);

private:
    enum class Vetting { Legal, Candidates };

    QList<engine::Actions> waysTo(const Intent& intent, Vetting vetting);
    engine::Actions actionsNow(Vetting vetting);
    QList<engine::Actions> waysToMove(const Intent& intent, Vetting vetting);
    void followHops(const QList<engine::Cell>& landings, bool isExact, Vetting vetting,
                    engine::Actions& sofar, QMap<quint64, engine::Actions>& ways);
    QList<engine::Actions> withPromotions(const engine::Actions& way, Id<PieceKind> wanted);
    QString objectionToNoCandidate(const Intent& intent);
    std::shared_ptr<const GameResult> result();
    QString nameOf(Id<Player> player) const { return find(m_document.players, player)->name; }

    Document m_document;
    Setup m_start;
    CompiledGame m_compiled;
    engine::Match m_match;
    /// By sentence. A record that goes on after the end asks for its ending at every move.
    QHash<qsizetype, QString> m_endingTexts;
    /// A move that gives only its two ends is sought among this many hops at most.
    int m_hopsLeft = 0;
};

} // namespace hexfolio
