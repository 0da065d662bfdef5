#include "model/records/replay.h"

#include "model/base/limits.h"
#include "model/base/translate.h"
#include "model/base/typed_text.h"
#include "model/document/naming.h"
#include "model/records/table.h"

#include <QLocale>

namespace hexfolio {

void Step::applyTo(Setup& position) const {
    QList<Piece>& pieces = position.pieces;
    // A swap changes every piece, and one at a time that would take the square of their number.
    if (taken.size() == pieces.size()) {
        pieces = put;
        std::sort(pieces.begin(), pieces.end());
        return;
    }
    for (const Piece& each : taken)
        pieces.erase(std::lower_bound(pieces.cbegin(), pieces.cend(), each));
    for (const Piece& each : put)
        pieces.insert(std::lower_bound(pieces.cbegin(), pieces.cend(), each), each);
}

Replay::Replay(const Document& document, const Diagram& diagram) {
    const QList<Game> games = parseGames(diagram.moves, document);
    m_game = games.first();
    play(document, startOf(diagram, document));
    if (games.size() > 1 && !m_error) {
        const qsizetype start = games[1].span.start;
        m_error =
            MoveProblem{{start, start + 1}, tr("Another game starts here. Give it a diagram of its own.")};
    }
}

Replay::Replay(const Document& document, const Setup& start, Game game) : m_game(std::move(game)) {
    play(document, start);
}

void Replay::play(const Document& document, const Setup& start) {
    m_checkpoints.insert(0, start);
    Table table(document, start);
    qint64 allowance = 2 * limits::pieces;
    const QList<Statement>& statements = m_game.statements;
    for (qsizetype index = 0; index < statements.size() && !m_error; ++index) {
        const Statement& statement = statements[index];
        const bool hasNext = index + 1 < statements.size() && !statements[index + 1].readings.isEmpty();
        const Table::Outcome outcome =
            statement.problem
                ? Table::Outcome(*statement.problem)
                : table.play(statement, hasNext ? statements[index + 1].readings[0].mover : Id<Player>());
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
            std::max<qsizetype>(64, table.position().pieces.size() / 8))
            m_checkpoints.insert(lastFrame(), table.position());
    }
}

QList<MoveProblem> Replay::warnings() const {
    QList<MoveProblem> warnings;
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

Id<Player> Replay::turnAt(int frame) const {
    return frame > 0 ? m_steps[frame - 1].next : m_checkpoints.first().seats.value(0).player;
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
