#include "model/editing/tryout.h"

#include "model/base/translate.h"
#include "model/rules/movement.h"
#include "model/rules/turn_text.h"

namespace hexfolio {
namespace {

bool keepsEveryKind(const Document& now, const Document& before) {
    return std::all_of(before.kinds.begin(), before.kinds.end(), [&](const PieceKind& kind) {
        const PieceKind* kept = find(now.kinds, kind.id);
        return kept && kept->role == kind.role && kept->hasFacing == kind.hasFacing;
    });
}

/// An action carries the number of its sentence, which may have changed since it was made.
bool makeAgain(engine::Match& match, engine::Actions& way) {
    for (engine::Action& action : way) {
        engine::Actions legal;
        match.addLegalActions(legal);
        const auto same = std::find_if(legal.begin(), legal.end(),
                                       [&](engine::Action each) { return each.looksLike(action); });
        const auto exact = std::find(legal.begin(), legal.end(), action);
        if (same == legal.end())
            return false;
        action = exact == legal.end() ? *same : *exact;
        match.make(action);
    }
    return match.status().phase == engine::Status::Phase::Acting;
}

} // namespace

void Tryout::follow(const Document& document, const Setup* setup) {
    const bool isSameGame = setup && m_setup == *setup &&
                            document.board.cells() == m_document.board.cells() &&
                            keepsEveryKind(document, m_document);
    if (m_referee && !m_underway.empty())
        takeBack();
    m_document = document;
    m_setup = setup ? std::optional(*setup) : std::nullopt;
    if (isSameGame)
        resumeAt(m_position);
    else
        restart();
}

void Tryout::restart() {
    m_played.clear();
    m_firstSeen = 0;
    resumeAt(m_setup.value_or(Setup()));
}

void Tryout::resumeAt(const Setup& position) {
    m_underway.clear();
    m_referee.reset();
    m_whyNoGame = m_setup ? QString() : tr("Add a sentence, and then try the game here.");
    for (const qsizetype first : {qsizetype(0), m_firstSeen, m_played.size()}) {
        if (!m_whyNoGame.isEmpty() || replayFrom(first, position))
            break;
    }
    m_position = position;
    takeStock();
}

bool Tryout::replayFrom(qsizetype first, const Setup& position) {
    const Setup start = first == 0 ? *m_setup : first < m_played.size() ? m_played[first].before : position;
    const auto referee = Referee::create(m_document, start);
    if (!referee) {
        m_whyNoGame = referee.error().message;
        return false;
    }
    for (qsizetype index = first; index < m_played.size(); ++index) {
        if (!makeAgain((*referee)->match(), m_played[index].way))
            return false;
    }
    if (first < m_played.size() && (*referee)->position().pieces != position.pieces)
        return false;
    m_referee = *referee;
    m_firstSeen = first;
    m_start = start;
    return true;
}

void Tryout::takeStock() {
    ++m_revision;
    m_legal.clear();
    m_situation = {};
    if (!m_referee)
        return;
    m_position = m_referee->position();
    m_situation = m_underway.empty() ? m_referee->situation() : Situation{m_referee->toMove()};
    m_referee->match().addLegalActions(m_legal);
}

void Tryout::make(engine::Action action) {
    engine::Match& match = m_referee->match();
    match.make(action);
    m_underway.push_back(action);
    if (match.status().phase == engine::Status::Phase::Acting) {
        for (std::size_t made = 0; made < m_underway.size(); ++made)
            match.undo();
        Played played{m_referee->position(), std::exchange(m_underway, {})};
        played.step = m_referee->make(played.way);
        // The engine keeps only the ends of a chain that captures nothing.
        if (played.way.front().verb() == engine::Verb::Move)
            played.step.route = Movement(m_document, *m_setup, played.before)
                                    .routeOf(played.step.taken[0], played.step.route.last());
        m_played << played;
    }
    takeStock();
}

void Tryout::takeBack() {
    if (!m_referee || !hasBegun())
        return;
    if (m_underway.empty() && m_played.size() == m_firstSeen) {
        --m_firstSeen;
        return resumeAt(m_played.takeLast().before);
    }
    const std::size_t count = m_underway.empty() ? m_played.takeLast().way.size() : m_underway.size();
    for (std::size_t made = 0; made < count; ++made)
        m_referee->match().undo();
    m_underway.clear();
    takeStock();
}

Diagram Tryout::asDiagram() const {
    engine::Actions actions;
    for (const Played& played : m_played.sliced(m_firstSeen))
        actions.insert(actions.end(), played.way.begin(), played.way.end());
    const CompiledGame& compiled = m_referee->compiled();
    engine::Match match(compiled.game, compiled.positionOf(m_start, m_document));
    Diagram diagram{.name = tr("Game"),
                    .setup = m_start.id,
                    .position = m_start.id ? Setup() : m_start,
                    .followsRules = true};
    diagram.moves = textOf(match, actions, "\n") + '\n';
    return diagram;
}

} // namespace hexfolio
