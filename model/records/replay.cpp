#include "model/records/replay.h"

#include "model/base/limits.h"
#include "model/base/translate.h"
#include "model/base/typed_text.h"
#include "model/document/naming.h"
#include "model/records/playthrough.h"

#include <QLocale>

namespace hexfolio {

MoveProblem secondGameAt(qsizetype start) {
    return {{start, start + 1}, tr("Another game starts here. Give it a diagram of its own.")};
}

Replay::Replay(const Document& document, const Diagram& diagram) {
    const QList<Game> games = parseGames(diagram.moves, document);
    m_game = games.first();
    play(document, diagram);
    if (games.size() > 1 && !m_error)
        m_error = secondGameAt(games[1].span.start);
}

Replay::Replay(const Document& document, const Diagram& diagram, Game game) : m_game(std::move(game)) {
    play(document, diagram);
}

void Replay::play(const Document& document, const Diagram& diagram) {
    const Setup& start = startOf(diagram, document);
    Playthrough playthrough(document, start, m_game, strictnessOf(diagram));
    m_checkpoints.insert(0, start)->pieces = playthrough.position().pieces;
    m_start = playthrough.situationAtStart();
    m_unchecked = playthrough.whyNoReferee();
    qint64 allowance = 2 * limits::pieces;
    const QList<Statement>& statements = m_game.statements;
    for (qsizetype index = 0; index < statements.size() && !m_error; ++index) {
        const Statement& statement = statements[index];
        const Playthrough::Outcome outcome = playthrough.play(index);
        if (const auto* problem = std::get_if<MoveProblem>(&outcome)) {
            m_error = *problem;
            break;
        }
        allowance -= std::get<Step>(outcome).taken.size();
        if (allowance < 0) {
            m_error = MoveProblem{statement.span,
                                  tr("With this move, the game has moved more than the limit of %1 pieces.")
                                      .arg(QLocale().toString(2 * limits::pieces))};
            break;
        }
        m_steps << std::get<Step>(outcome);
        if (statement.caption.text.size() > longestCaption().size())
            m_wordiestFrame = lastFrame();
        // Spaced by their size, so that together they take no more memory than the steps.
        if (lastFrame() - m_checkpoints.lastKey() >=
            std::max<qsizetype>(64, playthrough.position().pieces.size() / 8))
            m_checkpoints.insert(lastFrame(), playthrough.position());
    }
}

QList<MoveProblem> Replay::warnings() const {
    QList<MoveProblem> warnings;
    if (!m_unchecked.isEmpty() && !m_steps.isEmpty())
        warnings << MoveProblem{m_game.statements[0].span,
                                tr("These moves are not checked. %1").arg(m_unchecked)};
    for (qsizetype index = 0; index < m_steps.size(); ++index) {
        if (!m_steps[index].warning.isEmpty())
            warnings << MoveProblem{m_game.statements[index].span, m_steps[index].warning};
    }
    return warnings;
}

Setup Replay::positionAt(int frame) const {
    const auto checkpoint = std::prev(m_checkpoints.upperBound(frame));
    Setup position = *checkpoint;
    for (int index = checkpoint.key(); index < frame; ++index)
        m_steps[index].applyTo(position);
    return position;
}

QString describe(const Situation& situation, const Document& document) {
    const Player* next = find(document.players, situation.next);
    if (situation.result || !next)
        return situation.result ? situation.result->summary : QString();
    return (situation.check ? tr("%1 to play, in check") : tr("%1 to play")).arg(next->name.left(30));
}

const Setup& startOf(const Diagram& diagram, const Document& document) {
    const Setup* setup = find(document.setups, diagram.setup);
    return setup ? *setup : diagram.position;
}

QString frameName(const Replay& replay, int frame, const Document& document) {
    if (frame == 0)
        return tr("Start");
    const Step& step = replay.steps()[frame - 1];
    const PieceKind* kind = find(document.kinds, step.piece.kind);
    QString what = kind ? kind->name : QString();
    if (kind && document.kinds.size() == 1)
        what = withTrueMinus(Naming(document.board).nameOf(step.piece.cell));
    if (step.kind == Step::Kind::Removal)
        what = "× " + what;
    if (!kind)
        what = step.kind == Step::Kind::Pass   ? tr("pass")
               : step.kind == Step::Kind::Swap ? tr("swap")
                                               : tr("resign");
    return tr("%1. %2").arg(QString::number(frame), what);
}

} // namespace hexfolio
