#include "model/records/played_tree.h"

#include "model/base/limits.h"
#include "model/base/translate.h"
#include "model/records/playthrough.h"

#include <QLocale>

namespace hexfolio {

MoveProblem secondGameAt(qsizetype start) {
    return {{start, start + 1}, tr("Another game starts here. Give it a diagram of its own.")};
}

const Setup& startOf(const Diagram& diagram, const Document& document) {
    const Setup* setup = find(document.setups, diagram.setup);
    return setup ? *setup : diagram.position;
}

PlayedTree::PlayedTree(const Document& document, const Diagram& diagram) : m_text(diagram.moves) {
    const QList<Game> games = parseGames(m_text, document);
    m_game = games.first();
    for (const Tag& tag : std::as_const(m_game.tags)) {
        if (tag.name == fenTag)
            m_game.doubts << Doubt{
                {tag.span,
                 tr("This position is not read here. Paste or import the whole game to start from it.")}};
    }
    play(document, diagram);
    if (games.size() > 1 && !m_errors.contains(0))
        m_errors.insert(0, secondGameAt(games[1].span.start));
}

PlayedTree::PlayedTree(const Document& document, const Diagram& diagram, Game game, QString text)
    : m_game(std::move(game)), m_text(std::move(text)) {
    play(document, diagram);
}

void PlayedTree::play(const Document& document, const Diagram& diagram) {
    m_start = startOf(diagram, document);
    Playthrough playthrough(document, m_start, m_game, strictnessOf(diagram));
    m_start.pieces = playthrough.position().pieces;
    m_situation = playthrough.situationAtStart();
    m_unchecked = playthrough.whyNoReferee();
    m_steps.resize(m_game.lineCount());
    qint64 allowance = 2 * limits::pieces;
    const auto playMove = [&](Moment moment) {
        const Playthrough::Outcome outcome = playthrough.play(moment);
        const Step* step = std::get_if<Step>(&outcome);
        allowance -= step ? step->taken.size() : 0;
        if (step && allowance >= 0)
            m_steps[moment.line] << *step;
        else
            m_errors.insert(
                moment.line,
                step ? MoveProblem{m_game.statementAt(moment).span,
                                   tr("With this move, the game has moved more than the limit of %1 pieces.")
                                       .arg(QLocale().toString(2 * limits::pieces))}
                     : std::get<MoveProblem>(outcome));
    };
    // Each move that has variations waits until they have been played, since play can only go back.
    QList<std::pair<Moment, Playthrough::Bookmark>> waiting;
    const QList<Passage> all = m_game.passages();
    for (qsizetype index = 0; index < all.size(); ++index) {
        const auto [kind, moment] = all[index];
        const bool opensNext = index + 1 < all.size() && all[index + 1].kind == Passage::Kind::Opening;
        std::optional<Moment> due;
        if (kind == Passage::Kind::Opening) {
            if (const int parent = m_game.line(moment.line).parent; m_errors.contains(parent))
                m_errors.insert(moment.line, m_errors[parent]);
        } else if (kind == Passage::Kind::Closing) {
            playthrough.goBackTo(waiting.last().second);
            due = opensNext ? due : waiting.takeLast().first;
        } else if (opensNext) {
            waiting.emplaceBack(moment, playthrough.bookmark());
        } else {
            due = moment;
        }
        if (due && !m_errors.contains(due->line))
            playMove(*due);
    }
    m_numbering = Numbering(m_game, m_steps, m_start, document);
}

std::optional<MoveProblem> PlayedTree::errorOf(int line) const {
    return m_errors.contains(line) ? std::optional(m_errors[line]) : std::nullopt;
}

QList<MoveProblem> PlayedTree::warnings() const {
    QList<MoveProblem> warnings;
    if (!m_unchecked.isEmpty() && !m_steps[0].isEmpty())
        warnings << MoveProblem{m_game.statements[0].span,
                                tr("These moves are not checked. %1").arg(m_unchecked)};
    for (const Doubt& doubt : m_game.doubts)
        warnings << doubt.problem;
    warnings << m_numbering.disagreements();
    for (int number = 0; number < m_game.lineCount(); ++number) {
        const LineOfPlay& line = m_game.line(number);
        for (qsizetype index = 0; index < m_steps[number].size(); ++index) {
            if (const QString& warning = m_steps[number][index].warning; !warning.isEmpty())
                warnings << MoveProblem{line.statements[index].span, warning};
        }
        if (std::optional<MoveProblem> error = errorOf(number);
            number > 0 && error && error->span.start > line.span.start) {
            error->message = tr("The variation stops here. %1").arg(error->message);
            warnings << *error;
        }
    }
    std::stable_sort(warnings.begin(), warnings.end(),
                     [](const MoveProblem& a, const MoveProblem& b) { return a.span.start < b.span.start; });
    return warnings;
}

QList<Passage> PlayedTree::passages() const {
    QList<Passage> played;
    qsizetype skippedDepth = 0;
    for (const Passage& passage : m_game.passages()) {
        const bool opens = passage.kind == Passage::Kind::Opening;
        if (skippedDepth > 0 ||
            (opens && !(reaches(passage.moment) &&
                        reaches({m_game.line(passage.moment.line).parent, passage.moment.frame}))))
            skippedDepth += int(opens) - int(passage.kind == Passage::Kind::Closing);
        else if (reaches(passage.moment))
            played << passage;
    }
    return played;
}

void PlayedTree::forEachMove(const std::function<void(Moment, const Setup&)>& visit) const {
    Setup position = m_start;
    QList<QList<Piece>> resumed;
    for (const auto [kind, moment] : passages()) {
        if (kind == Passage::Kind::Move) {
            visit(moment, position);
            stepAt(moment).applyTo(position);
        } else if (kind == Passage::Kind::Opening) {
            resumed << position.pieces;
            stepAt({m_game.line(moment.line).parent, moment.frame}).takeBackFrom(position);
        } else {
            position.pieces = resumed.takeLast();
        }
    }
}

} // namespace hexfolio
