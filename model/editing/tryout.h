#pragma once

#include "model/rules/referee.h"

namespace hexfolio {

/// A tryout is a game that is played one action at a time, while its rules may still change.
class Tryout {
public:
    /// This goes on from the same position by the rules as they are now. Another board, another setup or the
    /// loss of a kind of piece starts a new game.
    void follow(const Document& document, const Setup* setup);

    /// This is null while there is no game to play, and whyNoGame() then says why.
    Referee* referee() const { return m_referee.get(); }
    /// Work on another thread keeps the game alive with this, and plays on a copy of the match.
    std::shared_ptr<const Referee> sharedReferee() const { return m_referee; }
    const QString& whyNoGame() const { return m_whyNoGame; }
    /// It differs after every change.
    quint64 revision() const { return m_revision; }

    bool hasBegun() const { return !m_played.isEmpty() || !m_underway.empty(); }
    const Setup& position() const { return m_position; }
    const Situation& situation() const { return m_situation; }
    const engine::Actions& legalActions() const { return m_legal; }
    /// These are the actions of a chain or a promotion that is not yet complete.
    const engine::Actions& underway() const { return m_underway; }
    const Step* lastStep() const { return m_played.isEmpty() ? nullptr : &m_played.last().step; }

    /// The action must be one of the legal ones.
    void make(engine::Action action);
    void takeBack();
    void restart();

    /// Where the earlier moves would not lead here by today's rules, it starts from a position of its own.
    Diagram asDiagram() const;

private:
    struct Played {
        Setup before;
        engine::Actions way;
        Step step;
    };

    void resumeAt(const Setup& position);
    bool replayFrom(qsizetype first, const Setup& position);
    void takeStock();

    Document m_document;
    std::optional<Setup> m_setup;
    std::shared_ptr<Referee> m_referee;
    QString m_whyNoGame;
    quint64 m_revision = 0;

    QList<Played> m_played;
    /// The referee began at `m_start`, and has seen the moves from this one on.
    qsizetype m_firstSeen = 0;
    Setup m_start;
    engine::Actions m_underway;

    Setup m_position;
    Situation m_situation;
    engine::Actions m_legal;
};

} // namespace hexfolio
