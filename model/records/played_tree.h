#pragma once

#include "model/records/numbering.h"

namespace hexfolio {

/// This is a game with all its variations, each played as far as its first error. It never changes.
class PlayedTree {
public:
    PlayedTree(const Document& document, const Diagram& diagram);
    /// The game, which is one of those in `text`, takes the place of the diagram's own moves.
    PlayedTree(const Document& document, const Diagram& diagram, Game game, QString text);

    /// All of the text, past the errors too.
    const Game& game() const { return m_game; }
    const QString& text() const { return m_text; }
    const Setup& start() const { return m_start; }
    const Numbering& numbering() const { return m_numbering; }

    /// These are the steps of the line's own moves.
    const QList<Step>& stepsOf(int line) const { return m_steps[line]; }
    /// A variation that branches off beyond its parent's error has that error too.
    std::optional<MoveProblem> errorOf(int line) const;
    /// These tell of all the lines, and of the errors in variations, in the order of the text.
    QList<MoveProblem> warnings() const;

    // These take a moment that is its holder's.
    bool reaches(Moment moment) const {
        return moment.frame <= m_game.line(moment.line).branch + m_steps[moment.line].size();
    }
    const Step& stepAt(Moment moment) const {
        return m_steps[moment.line][moment.frame - m_game.line(moment.line).branch - 1];
    }
    const Situation& situationAt(Moment moment) const {
        return moment.frame > 0 ? stepAt(moment).after : m_situation;
    }

    /// These are the game's passages, less those that were not played.
    QList<Passage> passages() const;
    /// This visits each move that was played, with the position before it.
    void forEachMove(const std::function<void(Moment, const Setup&)>& visit) const;

private:
    void play(const Document& document, const Diagram& diagram);

    Game m_game;
    QString m_text;
    Setup m_start;
    Situation m_situation;
    /// This says why the rules could not be checked, if they could not.
    QString m_unchecked;
    QList<QList<Step>> m_steps;
    QMap<int, MoveProblem> m_errors;
    Numbering m_numbering;
};

/// A diagram holds one game, and this is the problem with another that starts there.
MoveProblem secondGameAt(qsizetype start);

/// The diagram's setup, or its own position.
const Setup& startOf(const Diagram& diagram, const Document& document);

} // namespace hexfolio
