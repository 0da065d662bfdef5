#pragma once

#include "model/records/move_resolver.h"

namespace hexfolio {

/// A playthrough takes a record's moves one by one. The referee makes those that the rules allow, and free
/// play makes the others, so only what cannot be drawn is an error. It must not outlive its arguments.
class Playthrough {
public:
    using Outcome = std::variant<Step, MoveProblem>;

    Playthrough(const Document& document, const Setup& start, const Game& game,
                Referee::Strictness strictness);

    const Setup& position() const { return m_play.position(); }
    /// This is null for a document with no rules, and for a game too large to referee.
    const std::shared_ptr<Referee>& referee() const { return m_referee; }
    /// This says why there is no referee though there are rules, and is empty otherwise.
    const QString& whyNoReferee() const { return m_whyNoReferee; }
    Situation situationAtStart() const {
        return m_referee ? m_referee->situation() : Situation{m_play.toMove()};
    }

    /// This plays the move that leads to that moment, which must be its holder's.
    Outcome play(Moment moment);

    struct Bookmark {
        FreePlay::State state;
        std::size_t depth = 0;
    };
    Bookmark bookmark() const { return {m_play.state(), m_referee ? m_referee->match().depth() : 0}; }
    /// The bookmark must lie on the way to the present position.
    void goBackTo(const Bookmark& bookmark);

private:
    struct Reading {
        Intent intent;
        /// The rules allow exactly this, if they allow the move at all, though perhaps not to this player
        /// now.
        engine::Actions way;
        /// Otherwise free play makes this of it.
        Step step;
        QString warning;
        bool keepsToGaits = true;
    };

    Result<Reading> read(const Action& action, Id<Player> namedNext);
    Result<Reading> onlyCaptureAmong(const Statement& statement, qsizetype& chosen);
    void turnAfter(Step& step, Heading facing);
    QString objectionToMover(const Intent& intent, const Action& action) const;
    void undoTo(std::size_t depth);
    Step make(const Reading& reading);

    const Document& m_document;
    const Game& m_game;
    Setup m_start;
    FreePlay m_play;
    std::shared_ptr<Referee> m_referee;
    QString m_whyNoReferee;
};

inline Referee::Strictness strictnessOf(const Diagram& diagram) {
    return diagram.followsRules ? Referee::Strictness::FollowsRules : Referee::Strictness::SparesOutPlayers;
}

} // namespace hexfolio
